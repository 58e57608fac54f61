"""The report of generated puzzles. Its CSV and JSON are what users store."""

from collections.abc import Iterator

from ladder_cli.ladders.generate.run import Run
from ladder_cli.output.cells import GOOD, Cell, marked_path, styled, work_facts
from ladder_cli.output.report import Page, Record, Report

_COLUMNS = ("start", "target", "moves", "shortest_count", "path")
_OPTIONAL = ("date", "detours", "replaced")


class Generated(Report):
    def __init__(self, run: Run) -> None:
        self._run, self._lexicon = run, run.lexicon
        self.columns = (*_COLUMNS, "date") if run.is_dated else _COLUMNS
        self.words: set[str] = set()
        self.replaced = 0

    def records(self) -> Iterator[Record]:
        for made in self._run:
            self.words.update(made.path or () if made.replaced is not False else ())
            self.replaced += bool(made.replaced)
            said = made._asdict().items()
            record = {k: v for k, v in said if v is not None or k not in _OPTIONAL}
            listed = self._lexicon.summary(len(self._lexicon.parse(made.start)))
            ways = made.shortest_count and str(made.shortest_count)
            yield record | {"shortest_count": ways, "list": listed}

    def plain(self) -> Iterator[str]:
        for record in self.records():
            yield (f"{record['date']}: " if "date" in record else "") + " ".join(_words(record))

    def draw(self, page: Page) -> None:
        def row(numbered: tuple[int, Record]) -> list[Cell]:
            number, record = numbered
            ladder = marked_path(list(map(self._lexicon.letters, _words(record))))
            ladder += styled(" (new)", GOOD) if record.get("replaced") else []
            figures = (int(record[key]) if record[key] else "" for key in _COLUMNS[2:4])
            return [record.get("date", number), record["start"], record["target"], *figures, ladder]

        if records := list(self.records()):
            first = "Date" if self._run.is_dated else ">#"
            headers = (first, "Start", "Target", ">Moves", ">Ways", "First ladder")
            page.long_table(headers, enumerate(records, 1), row)
            page.facts(work_facts(records[0]) | {"Seed": str(self._run.seed)})


def _words(record: Record) -> list[str]:
    """Return a puzzle's ladder, or only the ends of a row that could not be mended."""
    return list(record["path"] or (record["start"], record["target"]))
