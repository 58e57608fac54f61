"""Which words are preferred. Of the ladders of one length, the best has the least sum of ranks."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from ladder_cli.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from fractions import Fraction

# A word's penalty is its level. With no level, it is _HAS_ONLY_A_COUNT or _HAS_NO_LEVEL_OR_COUNT.
# An unfamiliar word gets _UNFAMILIAR on top. Each constant exceeds any ladder's total of the
# smaller penalties.
_HAS_ONLY_A_COUNT = 1 << 30
_HAS_NO_LEVEL_OR_COUNT = 1 << 60
_UNFAMILIAR = 1 << 90


class Ranks(dict[str, Any]):
    """Each word's rank, worked out when it is first looked up. The lower, the better known.

    A rank is a penalty or, on a list with counts, a `_CountedRank`. Either can be added and
    compared. This is a dict because a search looks ranks up too often to call a Python method.
    """

    def __init__(self, listed: Vocabulary, familiar: Vocabulary | None) -> None:
        self._listed = listed
        self._familiar = familiar
        self._levels: dict[int, Mapping[str, int]] = {}
        self._counts: dict[int, Mapping[str, float]] = {}

    def __missing__(self, word: str) -> Any:
        rank = self._rank_of(word)
        self[word] = rank
        return rank

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle none of what can be worked out again."""
        return Ranks, (self._listed, self._familiar)

    def _rank_of(self, word: str) -> "int | _CountedRank":
        levels = self._levels_of(len(word))
        counts = self._counts_of(len(word))
        count: float = 1
        if word in levels:
            penalty = levels[word]
        elif word in counts:
            penalty = _HAS_ONLY_A_COUNT
            count = counts[word]
        else:
            penalty = _HAS_NO_LEVEL_OR_COUNT
        if self._familiar is not None and word not in self._familiar:
            penalty += _UNFAMILIAR
        if self._listed.has_counts:
            return _CountedRank(penalty, negated_count=-_exactly(count))
        return penalty

    def _levels_of(self, length: int) -> Mapping[str, int]:
        if length not in self._levels:
            self._levels[length] = self._listed.levels(length)
        return self._levels[length]

    def _counts_of(self, length: int) -> Mapping[str, float]:
        if length not in self._counts:
            self._counts[length] = self._listed.counts(length)
        return self._counts[length]


class _CountedRank(NamedTuple):
    """A rank on a list with counts. Adding two multiplies their counts, with no rounding."""

    penalty: int
    negated_count: "int | Fraction"  # so that the commoner word sorts first

    def __add__(self, other: Any) -> Any:
        product = self.negated_count * other.negated_count
        return _CountedRank(self.penalty + other.penalty, -product)


def _exactly(count: float) -> "int | Fraction":
    if count == int(count):
        return int(count)
    from ladder_cli.words.numbers import exact

    return exact(count)
