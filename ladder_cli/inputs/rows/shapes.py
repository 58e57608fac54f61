"""What the puzzles of one kind look like, so that a reader can tell their parts from other text."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ladder_cli.inputs.cells import Fits
from ladder_cli.words.pieces import mostly


class Shapes(NamedTuple):
    """Two tests on text as a user wrote it. Neither asks whether a word is in the list."""

    fits: Fits
    """Whether it could be an end: a word, say, or a code of the lock."""

    is_move: Callable[[str, str], bool]
    """Whether one move leads from one to another."""

    def could_be_end(self, value: Any) -> bool:
        """Tell whether a value of any type is text that could be an end."""
        return isinstance(value, str) and self.fits(value.strip())

    def is_pair(self, cells: Sequence[str]) -> bool:
        """Tell whether the first two cells look like the two ends of a puzzle."""
        if len(cells) < 2:
            return False
        first, second = cells[:2]
        if not (self.fits(first) and self.fits(second)):
            return False
        return len(first) == len(second) > 1 or self.is_move(first, second)

    def legal_steps(self, words: Sequence[str]) -> list[bool]:
        """Return, for each word but the first, whether it is one move from the word before."""
        return [self.is_move(before, after) for before, after in pairwise(words)]

    def is_mostly_moves(self, words: Sequence[str]) -> bool:
        """Tell a ladder, perhaps with a slip in it, from a name or a sentence."""
        return mostly(self.legal_steps(words))

    @property
    def lengths_may_differ(self) -> bool:
        """Whether a move may add or drop a letter."""
        return self.is_move("a", "an")
