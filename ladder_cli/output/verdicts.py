"""The reports on a ladder that someone found, and on a file of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ladder_cli.output.cells import (
    BAD,
    GOOD,
    UNKNOWN,
    Cell,
    marked,
    marked_path,
    moves_cell,
    styled,
    work_facts,
)
from ladder_cli.output.report import PATH_COLUMNS, Record, Report
from ladder_cli.output.streamed import Streamed, kind_cell
from ladder_cli.output.terminal import with_flags
from ladder_cli.puzzles.ladder.check import Judged, Verdict
from ladder_cli.wording import plural

if TYPE_CHECKING:
    from ladder_cli.output.page import Page


class VerdictReport(Report):
    columns = (*PATH_COLUMNS, "valid", "fewest_moves", "optimal", "problems")

    def __init__(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self._problems = {step: with_flags(text) for step, text in verdict.problems.items()}

    def records(self) -> list[Record]:
        verdict, words = self._verdict, self._verdict.words
        record = {
            "start": words[0],
            "target": words[-1],
            "path": words,
            "valid": not self._problems,
            "moves": verdict.moves,
            "fewest_moves": verdict.best.moves,
            "optimal": verdict.optimal,
            "first_detour": verdict.first_detour,
            "problems": [
                {"word": words[step], "problem": problem, "step": step}
                for step, problem in self._problems.items()
            ],
            "verdict": self._summary(),
            "list": verdict.best.game.facts()["list"],
        }
        return [record]

    def rows(self) -> Iterable[Record]:
        return [self.records()[0] | {"status": self.status, "problems": "; ".join(self._faults())}]

    @property
    def status(self) -> str:
        return "invalid" if self._problems else "valid"

    def sentence(self) -> str:
        """Return the whole verdict on one line."""
        details = [f"{fault}." for fault in self._faults()]
        if self._verdict.first_detour and not details:
            details = [f"Move {self._verdict.first_detour} lost par."]
        return " ".join([self._summary(), *details])

    def plain(self) -> Iterable[str]:
        return [self._summary(), *self._faults()]

    def draw(self, page: Page) -> None:
        words, problems = self._verdict.words, self._problems
        letters = list(map(self._verdict.best.game.parts, words))

        def row(step: int) -> list[Cell]:
            check = styled(problems[step], BAD) if step in problems else styled("ok", "green")
            if step == self._verdict.first_detour and step not in problems:
                check = styled(f"lost par: no nearer to {words[-1]}", UNKNOWN)
            return [step, marked(letters[step], letters[step - 1] if step else None), check]

        page.say(self._summary(), BAD if problems else GOOD if self._verdict.optimal else UNKNOWN)
        page.long_table((">Step", "Word", "Check"), range(len(words)), row)
        page.facts(work_facts(self.records()[0]))

    def _faults(self) -> list[str]:
        return [f"{self._verdict.words[step]} {text}" for step, text in self._problems.items()]

    def _summary(self) -> str:
        verdict, fewest = self._verdict, self._verdict.best.moves
        if verdict.problems:
            return f"Not valid: {plural(len(verdict.problems), 'faulty step')}."
        valid = f"Valid, in {plural(verdict.moves, 'move')}"
        if fewest is None:
            return f"{valid}; whether fewer would do is unknown."
        return (
            f"{valid}; {'none is shorter' if verdict.optimal else f'it can be done in {fewest}'}."
        )


class VerdictsReport(Streamed[Judged]):
    noun = "ladder"
    headers = (">Line", "Name", ">Moves", ">Par", "Check", "Details")
    columns = (*VerdictReport.columns, "first_detour", "line", "name", "ok", "reason")

    def records(self) -> Iterator[Record]:
        return map(self._record, self._told())

    def rows(self) -> Iterator[Record]:
        for record in self.records():
            problems = (f"{each['word']} {each['problem']}" for each in record["problems"])
            yield record | {"problems": "; ".join(problems)}

    def plain(self) -> Iterator[str]:
        for each in self._told():
            yield self.complaint(each)
            if each.kind in ("malformed", "gave up"):
                self._complain(each)

    def complaint(self, outcome: Judged) -> str:
        return (f"{outcome.row.name}: " if outcome.row.name else "") + _sentence(outcome)

    def table_row(self, outcome: Judged) -> list[Cell]:
        row, verdict = outcome.row, outcome.verdict
        figures, details = ["", ""], styled(_sentence(outcome))
        if verdict:
            figures = [str(verdict.moves), moves_cell(verdict.best.status, verdict.best.moves)]
            ladder = marked_path(list(map(verdict.best.game.parts, verdict.words)))
            details = ladder if verdict.optimal else ladder + styled("\n") + details
        return [str(row.line_in_file), (row.name or "")[:80], *figures, kind_cell(outcome), details]

    def _record(self, outcome: Judged) -> Record:
        if outcome.kind in ("malformed", "gave up"):
            self._complain(outcome)
        record = dict.fromkeys(self.columns) | {"status": "error", "valid": False, "problems": []}
        if outcome.verdict:
            report = VerdictReport(outcome.verdict)
            record = report.records()[0] | {"status": report.status}
        reason = _sentence(outcome) if outcome.kind in ("malformed", "gave up") else None
        row = outcome.row
        return record | {
            "reason": reason,
            "line": row.line,
            "name": row.name,
            "ok": outcome.kind == "ok",
        }


def _sentence(outcome: Judged) -> str:
    if outcome.verdict is None:
        return with_flags(outcome.row.fault or "")
    limit = outcome.verdict.best.reason if outcome.kind == "gave up" else ""
    return with_flags(f"{VerdictReport(outcome.verdict).sentence()} {limit}".rstrip())
