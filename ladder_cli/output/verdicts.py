"""The reports on a ladder that someone found, and on a file of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ladder_cli.inputs.rows.puzzle_file import PuzzleFiles
from ladder_cli.messages import with_flags
from ladder_cli.output.cells import (
    BAD,
    GOOD,
    UNKNOWN,
    Cell,
    Styled,
    marked,
    marked_path,
    styled,
    work_facts,
)
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report
from ladder_cli.output.streamed import LONGEST_CELL, StreamedReport, grade_cell
from ladder_cli.output.terminal import Terminal
from ladder_cli.results.rows import Row
from ladder_cli.results.verdict import Verdict

LettersOf = Callable[[str], Sequence[str]]
"""Splits a word into its letters, which in some alphabets have several characters."""


class VerdictReport(Report):
    """The report on one ladder."""

    columns = (*PATH_COLUMNS, "valid", "fewest_moves", "optimal", "problems")

    def __init__(self, verdict: Verdict, letters_of: LettersOf) -> None:
        self._verdict = verdict
        self._words = [letters_of(word) for word in verdict.path or ()]

    def records(self) -> Iterable[Record]:
        return [self._verdict.to_dict()]

    def rows(self) -> Iterable[Record]:
        return [_csv_row(self._verdict)]

    def plain(self) -> Iterable[str]:
        return [self._verdict.verdict or "", *_faults(self._verdict)]

    def draw(self, page: Page) -> None:
        page.say(self._verdict.verdict or "", self._style())
        page.long_table((">Step", "Word", "Check"), range(len(self._words)), self._table_row)
        page.facts(work_facts({"list": self._verdict.list}))

    def _style(self) -> str:
        if not self._verdict.valid:
            return BAD
        return GOOD if self._verdict.optimal else UNKNOWN

    def _table_row(self, step: int) -> list[Cell]:
        before = self._words[step - 1] if step else None
        return [step, marked(self._words[step], before), self._check_of(step)]

    def _check_of(self, step: int) -> Styled:
        for faulty in self._verdict.problems:
            if faulty["step"] == step:
                return styled(with_flags(faulty["problem"]), BAD)
        if step == self._verdict.first_detour:
            return styled(f"lost par: no nearer to {self._verdict.target}", UNKNOWN)
        return styled("ok", "green")


class VerdictsReport(StreamedReport[Verdict]):
    """The report on a file of answers."""

    noun = "ladder"
    headers = (">Line", "Name", ">Moves", ">Par", "Check", "Details")

    def __init__(
        self,
        verdicts: Iterable[Verdict],
        terminal: Terminal,
        *,
        files: PuzzleFiles,
        letters_of: LettersOf,
    ) -> None:
        super().__init__(verdicts, terminal, files)
        own_columns = ("first_detour", "line", "name", "ok", "reason")
        self.columns = (*VerdictReport.columns, *own_columns, *self._columns_for_file())
        self._letters_of = letters_of

    def records(self) -> Iterator[Record]:
        for verdict in self._with_reasons():
            yield self._with_file(verdict.to_dict(), self.row_of(verdict))

    def rows(self) -> Iterator[Record]:
        for verdict in self._with_reasons():
            yield self._with_file(_csv_row(verdict), self.row_of(verdict))

    def plain(self) -> Iterator[str]:
        return (self.explanation(verdict) for verdict in self._with_reasons())

    def _with_reasons(self) -> Iterator[Verdict]:
        """Yield the verdicts, and say on stderr why any could not be reached."""
        for verdict in self._with_summary():
            yield verdict
            if verdict.reason:
                self._complain(verdict)

    def row_of(self, verdict: Verdict) -> Row:
        assert verdict.row is not None
        return verdict.row

    def explanation(self, verdict: Verdict) -> str:
        sentence = with_flags(str(verdict))
        return f"{verdict.name}: {sentence}" if verdict.name else sentence

    def annotation(self, verdict: Verdict) -> str:
        """Name the puzzle too, since all the rows of minified JSON are on one line."""
        if not verdict.path:
            return self.explanation(verdict)
        return f"{verdict.start} to {verdict.target}: {self.explanation(verdict)}"

    def table_row(self, verdict: Verdict) -> list[Cell]:
        return [
            self._line_cell(self.row_of(verdict)),
            (verdict.name or "")[:LONGEST_CELL],
            str(verdict.moves) if verdict.path else "",
            _par_cell(verdict),
            grade_cell(verdict),
            self._details(verdict),
        ]

    def _details(self, verdict: Verdict) -> Styled:
        sentence = styled(with_flags(str(verdict)))
        if not verdict.path:
            return sentence
        ladder = marked_path([self._letters_of(word) for word in verdict.path])
        if verdict.optimal and not verdict.unfamiliar_for_par:
            return ladder
        return ladder + styled("\n") + sentence


def _par_cell(verdict: Verdict) -> str:
    if not verdict.path:
        return ""
    if verdict.gave_up:
        return "?"
    return "none" if verdict.fewest_moves is None else str(verdict.fewest_moves)


def _csv_row(verdict: Verdict) -> Record:
    return verdict.to_dict() | {"status": verdict.status, "problems": "; ".join(_faults(verdict))}


def _faults(verdict: Verdict) -> list[str]:
    """Return a sentence on each faulty step, without its full stop."""
    return [f"{step['word']} {with_flags(step['problem'])}" for step in verdict.problems]
