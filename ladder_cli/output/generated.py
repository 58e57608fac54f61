"""The report of generated puzzles. Its CSV and JSON are what users store."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ladder_cli.output.cells import Cell, marked_path, work_facts
from ladder_cli.output.report import Record, Report
from ladder_cli.puzzles.ladder.generate import Made
from ladder_cli.puzzles.ladder.lexicon import Lexicon

if TYPE_CHECKING:
    from ladder_cli.output.page import Page


class Generated(Report):
    columns = ("start", "target", "moves", "shortest_count", "path")

    def __init__(self, puzzles: Iterable[Made], lexicon: Lexicon, seed: int) -> None:
        self._puzzles, self._lexicon, self._seed = puzzles, lexicon, seed

    def records(self) -> Iterator[Record]:
        for path, shortest_count in self._puzzles:
            yield {
                "start": path[0],
                "target": path[-1],
                "moves": len(path) - 1,
                "shortest_count": str(shortest_count),
                "path": path,
                "seed": self._seed,
                "list": self._lexicon.summary(len(path[0])),
            }

    def plain(self) -> Iterable[str]:
        return (" ".join(path) for path, _ in self._puzzles)

    def draw(self, page: Page) -> None:
        def row(numbered: tuple[int, Made]) -> list[Cell]:
            number, (path, ways) = numbered
            return [number, path[0], path[-1], len(path) - 1, ways, marked_path(path)]

        if puzzles := list(self._puzzles):
            headers = (">#", "Start", "Target", ">Moves", ">Ways", "First ladder")
            page.long_table(headers, enumerate(puzzles, 1), row)
            listed = self._lexicon.summary(len(puzzles[0].path[0]))
            page.facts(work_facts({"list": listed}) | {"Seed": str(self._seed)})
