"""The report of generated puzzles. Its CSV and JSON are what users store."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING

from ladder_cli.output.cells import Cell, marked_path, work_facts
from ladder_cli.output.report import Record, Report
from ladder_cli.puzzles.ladder.generate.setter import Made
from ladder_cli.puzzles.ladder.lexicon import Lexicon

if TYPE_CHECKING:
    from ladder_cli.output.page import Page


class Generated(Report):
    def __init__(
        self, puzzles: Iterable[Made], lexicon: Lexicon, seed: int, first_date: date | None
    ) -> None:
        self._puzzles, self._lexicon, self._seed, self._first_date = (
            puzzles,
            lexicon,
            seed,
            first_date,
        )

    @property
    def columns(self) -> Sequence[str]:
        return (
            "start",
            "target",
            "moves",
            "shortest_count",
            "path",
            *["date"] * bool(self._first_date),
        )

    def records(self) -> Iterator[Record]:
        for day, (words, shortest_count) in enumerate(self._puzzles):
            path = list(map(self._lexicon.spell, words))
            yield {
                "start": path[0],
                "target": path[-1],
                "moves": len(path) - 1,
                "shortest_count": str(shortest_count),
                "path": path,
                **({"date": str(self._first_date + timedelta(day))} if self._first_date else {}),
                "seed": self._seed,
                "list": self._lexicon.summary(len(words[0])),
            }

    def plain(self) -> Iterator[str]:
        for record in self.records():
            yield (f"{record['date']}: " if self._first_date else "") + " ".join(record["path"])

    def draw(self, page: Page) -> None:
        def row(numbered: tuple[int, Record]) -> list[Cell]:
            number, record = numbered
            ladder = marked_path(list(map(self._lexicon.letters, record["path"])))
            figures = record["moves"], int(record["shortest_count"])
            return [record.get("date", number), record["start"], record["target"], *figures, ladder]

        if records := list(self.records()):
            first = "Date" if self._first_date else ">#"
            headers = (first, "Start", "Target", ">Moves", ">Ways", "First ladder")
            page.long_table(headers, enumerate(records, 1), row)
            page.facts(work_facts(records[0]) | {"Seed": str(self._seed)})
