"""A word list, which gives up its words one length at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Any, NamedTuple

# Each of these outweighs the sum over any ladder of those before it, and of the levels.
_COUNTED, _UNRANKED, _UNFAMILIAR = 1 << 30, 1 << 60, 1 << 90


class WordList(ABC):
    source: str
    numeric = False  # its words are numbers
    has_levels = has_counts = False  # the two ways to know how rare a word is

    @abstractmethod
    def lengths(self) -> Iterable[int]:
        """Every length at which there may be words."""

    @abstractmethod
    def words(self, length: int) -> AbstractSet[str]: ...

    def levels(self, length: int) -> Mapping[str, int]:
        """Return the words' levels: the higher, the fewer people know the word."""
        return {}

    def counts(self, length: int) -> Mapping[str, float]:
        """Return how often each word is used, where that is more than never."""
        return {}

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        """Those that are listed only with a capital, in a list where most words have none."""
        return set()

    def why_missing(self, word: str) -> str | None:
        """Return a sentence on why an unlisted word was not read, if its file has it."""
        return None

    def familiar(self) -> "WordList | None":
        """The words that people know, where the list comes with such a part."""
        return None

    def __contains__(self, word: str) -> bool:
        return word in self.words(len(word))


def union(parts: Sequence[WordList]) -> WordList:
    return parts[0] if len(parts) == 1 else _Union(parts)


class _Union(WordList):
    def __init__(self, parts: Sequence[WordList]) -> None:
        self._parts = parts
        self._words: dict[int, set[str]] = {}
        self.source = " + ".join(part.source for part in parts)
        self.numeric = any(part.numeric for part in parts)
        self.has_levels = any(part.has_levels for part in parts)
        self.has_counts = any(part.has_counts for part in parts)

    def lengths(self) -> Iterable[int]:
        return {length for part in self._parts for length in part.lengths()}

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            self._words[length] = set().union(*(part.words(length) for part in self._parts))
        return self._words[length]

    def levels(self, length: int) -> Mapping[str, int]:
        found = [pair for part in self._parts for pair in part.levels(length).items()]
        return dict(sorted(found, reverse=True))  # a word's lowest comes last, and stays

    def counts(self, length: int) -> Mapping[str, float]:
        return dict(sorted(pair for part in self._parts for pair in part.counts(length).items()))

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        names = {word for word in words if word in self}
        for part in self._parts:
            names -= {word for word in names if word in part} - part.names_among(names)
        return names

    def why_missing(self, word: str) -> str | None:
        return next(filter(None, (part.why_missing(word) for part in self._parts)), None)

    def familiar(self) -> WordList | None:
        return next(filter(None, (part.familiar() for part in self._parts)), None)


class Ranks(dict[str, Any]):
    """Each word's unfamiliarity and rarity as one rank, worked out when it is first needed."""

    def __init__(self, listed: WordList, familiar: WordList | None) -> None:
        self._listed, self._familiar = listed, familiar
        self._known: dict[int, tuple[Mapping[str, int], Mapping[str, float]]] = {}

    def __missing__(self, word: str) -> Any:
        if (length := len(word)) not in self._known:
            self._known[length] = self._listed.levels(length), self._listed.counts(length)
        levels, counts = self._known[length]
        penalty = levels.get(word, _COUNTED if word in counts else _UNRANKED)
        if self._familiar is not None and word not in self._familiar:
            penalty += _UNFAMILIAR
        count = 1 if word in levels else counts.get(word, 1)
        self[word] = _Rarity(penalty, -_exact(count)) if self._listed.has_counts else penalty
        return self[word]


class _Rarity(NamedTuple):
    """A rank on a list with counts. Adding two multiplies their counts, with no rounding."""

    penalty: int
    negated_count: Any

    def __add__(self, other: Any) -> Any:
        return _Rarity(self.penalty + other.penalty, -self.negated_count * other.negated_count)


def _exact(count: float) -> Any:
    if count == int(count):
        return int(count)
    from fractions import Fraction

    return Fraction(repr(count))
