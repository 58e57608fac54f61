"""What all the parts of one run share."""

from typing import NamedTuple

from ladder_cli.ladders.generate.choice import Triple
from ladder_cli.messages import Notes
from ladder_cli.results.generated import Shortfall
from ladder_cli.search.budget import Budget
from ladder_cli.words.lexicon import Lexicon


class RunContext(NamedTuple):
    """The list, the seed and the limits of a run, and where it sends its remarks."""

    lexicon: Lexicon
    seed: int
    used_triples: set[Triple] | None  # of the answers so far, if the run is to be varied
    budget: Budget
    notes: Notes

    def fall_short(self, status: str, reason: str) -> Shortfall:
        """Say at once why a puzzle is missing, and return that for the run to record."""
        self.notes.alert(reason)
        return Shortfall(status, reason)
