"""The report of generated puzzles. Its CSV and JSON are what users store."""

from collections.abc import Iterator

from ladder_cli.output.cells import Cell, marked_path, work_facts
from ladder_cli.output.report import Page, Record, Report
from ladder_cli.puzzles.ladder.generate.run import Run


class Generated(Report):
    def __init__(self, run: Run) -> None:
        self._run, self._lexicon = run, run.lexicon
        self.columns = ("start", "target", "moves", "shortest_count", "path", "date")[
            : 5 + run.is_dated
        ]
        self.words: set[str] = set()

    def records(self) -> Iterator[Record]:
        for made in self._run:
            self.words.update(made.path)
            record = {key: value for key, value in made._asdict().items() if value is not None}
            listed = self._lexicon.summary(len(self._lexicon.parse(made.start)))
            yield record | {"shortest_count": str(made.shortest_count), "list": listed}

    def plain(self) -> Iterator[str]:
        for record in self.records():
            yield (f"{record['date']}: " if "date" in record else "") + " ".join(record["path"])

    def draw(self, page: Page) -> None:
        def row(numbered: tuple[int, Record]) -> list[Cell]:
            number, record = numbered
            ladder = marked_path(list(map(self._lexicon.letters, record["path"])))
            figures = record["moves"], int(record["shortest_count"])
            return [record.get("date", number), record["start"], record["target"], *figures, ladder]

        if records := list(self.records()):
            first = "Date" if self._run.is_dated else ">#"
            headers = (first, "Start", "Target", ">Moves", ">Ways", "First ladder")
            page.long_table(headers, enumerate(records, 1), row)
            page.facts(work_facts(records[0]) | {"Seed": str(self._run.seed)})
