"""The cheapest route through any network, given as a list of one-way edges.

    ladder-cli solve examples/edges.py examples/ferries.csv Harbour Lighthouse

The file is CSV, with the columns from, to and cost.
"""

import csv
from collections import defaultdict
from collections.abc import Iterable

from ladder_cli import Puzzle


class Route(Puzzle[str]):
    def __init__(self, file: str, start: str, goal: str) -> None:
        self.start, self.goal = start, goal
        self.edges: defaultdict[str, dict[str, float]] = defaultdict(dict)
        with open(file, encoding="utf-8-sig", newline="") as lines:
            for edge in csv.DictReader(lines):
                onward, cost = self.edges[edge["from"]], float(edge["cost"])
                onward[edge["to"]] = min(cost, onward.get(edge["to"], cost))

    def neighbours(self, state: str) -> Iterable[str]:
        return self.edges[state]

    def move_cost(self, before: str, after: str) -> float:
        return self.edges[before][after]
