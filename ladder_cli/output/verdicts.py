"""The report on a ladder that someone found."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, Cell, marked, styled, work_facts
from ladder_cli.output.report import PATH_COLUMNS, Record, Report
from ladder_cli.output.terminal import with_flags
from ladder_cli.puzzles.ladder.check import Verdict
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
            "problems": [
                {"word": words[step], "problem": problem, "step": step}
                for step, problem in self._problems.items()
            ],
            "verdict": self._summary(),
            "list": verdict.best.game.facts()["list"],
        }
        return [record]

    def rows(self) -> Iterable[Record]:
        status = "invalid" if self._problems else "valid"
        return [self.records()[0] | {"status": status, "problems": "; ".join(self._faults())}]

    def plain(self) -> Iterable[str]:
        return [self._summary(), *self._faults()]

    def draw(self, page: Page) -> None:
        words, problems = self._verdict.words, self._problems

        def row(step: int) -> list[Cell]:
            check = styled(problems[step], BAD) if step in problems else styled("ok", "green")
            return [step, marked(words[step], words[step - 1] if step else None), check]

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
