"""A word list, which gives up its words one length at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet

UNRANKED = 1 << 40
"""The rarity of a word that its list says nothing about: rarer than any that it does rank."""


class WordList(ABC):
    source: str
    numeric = False  # its words are numbers
    ranked = False  # it knows how rare its words are

    @abstractmethod
    def lengths(self) -> Iterable[int]:
        """Every length at which there may be words."""

    @abstractmethod
    def words(self, length: int) -> AbstractSet[str]: ...

    def rarity(self, length: int) -> Mapping[str, int]:
        return {}

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        """Those that are listed only with a capital, in a list where most words have none."""
        return set()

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
        self.ranked = any(part.ranked for part in parts)

    def lengths(self) -> Iterable[int]:
        return {length for part in self._parts for length in part.lengths()}

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            self._words[length] = set().union(*(part.words(length) for part in self._parts))
        return self._words[length]

    def rarity(self, length: int) -> Mapping[str, int]:
        least: dict[str, int] = {}
        for part in self._parts:
            for word, rarity in part.rarity(length).items():
                least[word] = min(rarity, least.get(word, UNRANKED))
        return least

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        names = {word for word in words if word in self}
        for part in self._parts:
            names -= {word for word in names if word in part} - part.names_among(names)
        return names

    def familiar(self) -> WordList | None:
        return next(filter(None, (part.familiar() for part in self._parts)), None)
