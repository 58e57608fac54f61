"""How a list's words rank, which settles the order of equally short ladders."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ladder_cli import exact
from ladder_cli.puzzles.ladder.vocabulary import Vocabulary

# Each of these outweighs the sum over any ladder of those before it, and of the levels.
_COUNTED, _UNRANKED, _UNFAMILIAR = 1 << 30, 1 << 60, 1 << 90


class Ranks(dict[str, Any]):
    """Each word's unfamiliarity and rarity as one rank, worked out when it is first needed."""

    def __init__(self, listed: Vocabulary, familiar: Vocabulary | None) -> None:
        self._listed, self._familiar = listed, familiar
        self._known: dict[int, tuple[Mapping[str, int], Mapping[str, float]]] = {}

    def __missing__(self, word: str) -> Any:
        if (length := len(word)) not in self._known:
            self._known[length] = self._listed.levels(length), self._listed.counts(length)
        levels, counts = self._known[length]
        penalty = levels.get(word, _COUNTED if word in counts else _UNRANKED)
        if self._familiar is not None and word not in self._familiar:
            penalty += _UNFAMILIAR
        count: Any = 1 if word in levels else counts.get(word, 1)
        count = int(count) if count == int(count) else exact.exact(count)
        self[word] = _Rarity(penalty, -count) if self._listed.has_counts else penalty
        return self[word]


class _Rarity(NamedTuple):
    """A rank on a list with counts. Adding two multiplies their counts, with no rounding."""

    penalty: int
    negated_count: Any

    def __add__(self, other: Any) -> Any:
        return _Rarity(self.penalty + other.penalty, -self.negated_count * other.negated_count)
