"""The cheapest route through any network, given as a list of one-way edges.

    ladder-cli solve examples/edges.py examples/ferries.csv Harbour Lighthouse

The file is CSV, with the columns from, to and cost.
"""

import csv
from collections import defaultdict

from ladder_cli import Puzzle


class Route(Puzzle[str]):
    def __init__(self, file: str, start: str, goal: str) -> None:
        self.start = start
        self.goal = goal
        self.costs: defaultdict[str, dict[str, float]] = defaultdict(dict)
        with open(file, encoding="utf-8-sig", newline="") as lines:
            for edge in csv.DictReader(lines):
                self.add_edge(edge["from"], edge["to"], float(edge["cost"]))
        places = set(self.costs).union(*self.costs.values())
        for place in (start, goal):
            if place not in places:
                raise ValueError(f"{file} has no place called {place}.")

    def add_edge(self, before: str, after: str, cost: float) -> None:
        """Of two edges between the same places, keep the cheaper."""
        onward = self.costs[before]
        if after not in onward or cost < onward[after]:
            onward[after] = cost

    def neighbours(self, state: str) -> list[str]:
        return list(self.costs[state])

    def move_cost(self, before: str, after: str) -> float:
        return self.costs[before][after]
