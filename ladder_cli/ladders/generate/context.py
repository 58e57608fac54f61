"""What all the parts of one run share."""

from typing import NamedTuple

from ladder_cli.ladders.generate.answer_log import AnswerLog
from ladder_cli.messages import Notes
from ladder_cli.results.generated import Shortfall
from ladder_cli.search.budget import Budget
from ladder_cli.words.lexicon import Lexicon


class RunContext(NamedTuple):
    """A run's list, seed and limits, its answers so far, and where it sends its remarks."""

    lexicon: Lexicon
    seed: int
    answers: AnswerLog
    budget: Budget
    notes: Notes

    def fall_short(self, status: str, reason: str) -> Shortfall:
        """Say at once why a puzzle is missing, and return that for the run to record."""
        self.notes.flush()  # so that the puzzles before it come first, even in a pipe
        self.notes.alert(reason)
        return Shortfall(status, reason)
