"""What is demanded of a puzzle: of its words, of its ends, and of the two ends as a pair."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from operator import ne
from typing import NamedTuple

from ladder_cli.words.vocabulary import Vocabulary

Pair = frozenset[str]
"""The two ends of a puzzle. They have no order, since a puzzle and its reverse are the same."""


class Demands(NamedTuple):
    """The demands on one run's puzzles. The default of each field demands nothing."""

    letters: int
    unique: bool = False  # a puzzle must have only one shortest ladder
    familiar: Vocabulary | None = None  # the only words that an answer may hold
    never: Vocabulary | None = None  # words that no answer may hold
    ends: Vocabulary | None = None  # the only words that may be ends; they count as familiar
    target: str | None = None  # the target of every puzzle; it counts as familiar and fit
    past: AbstractSet[Pair] = frozenset()  # puzzles that must not be repeated
    detours: int | None = None  # the fewest that a puzzle may have
    unfit: Vocabulary | None = None  # a dictionary's own words that are not fit to print

    def may_use(self, word: str) -> bool:
        """Tell whether a word may stand in a puzzle's answer."""
        if self.never is not None and word in self.never:
            return False
        if word == self.target:
            return True
        if self.unfit is not None and word in self.unfit:
            return False
        if self.ends is not None and word in self.ends:
            return True
        return self.familiar is None or word in self.familiar

    def may_choose_as_end(self, word: str) -> bool:
        """Tell whether a usable word may be an end that the setter chooses."""
        return len(word) == self.letters and self._is_among_ends(word)

    def may_pair(self, start: str, target: str, moves: int) -> bool:
        """Tell whether two ends that are so many moves apart would make a puzzle."""
        if self.detours and count_detours(start, target, moves) < self.detours:
            return False
        return frozenset((start, target)) not in self.past

    def are_met_by(self, path: Sequence[str]) -> bool:
        """Tell whether a shortest ladder would do as an answer, leaving `unique` aside."""
        start, target = path[0], path[-1]
        if self.target is None:
            suits_as_target = self._is_among_ends(target)
        else:
            suits_as_target = target == self.target
        return (
            suits_as_target
            and self._is_among_ends(start)
            and all(self.may_use(word) for word in path)
            and self.may_pair(start, target, moves=len(path) - 1)
        )

    def _is_among_ends(self, word: str) -> bool:
        return self.ends is None or word in self.ends


def count_detours(start: str, target: str, moves: int) -> int:
    """Count the moves beyond one for each place in which the ends differ."""
    places_that_differ = sum(map(ne, start, target))
    return moves - places_that_differ
