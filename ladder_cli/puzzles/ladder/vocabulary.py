"""A word list, which gives up its words one length at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Literal

from ladder_cli.spelling import USUAL, Spelling

Companion = Literal["common", "base", "sensitive", "odd"]


class Vocabulary(ABC):
    source: str
    spelling: Spelling = USUAL
    numeric = False  # its words are numbers
    has_levels = has_counts = False  # the two ways to know how rare a word is

    @abstractmethod
    def lengths(self) -> Iterable[int]:
        """Return every length at which there may be words."""

    @abstractmethod
    def words(self, length: int) -> AbstractSet[str]: ...

    def groups(self) -> Iterable[AbstractSet[str]]:
        """Return all the words, some at a time, and if possible without keeping them."""
        return map(self.words, self.lengths())

    def levels(self, length: int) -> Mapping[str, int]:
        """Return the words' levels: the higher, the fewer people know the word."""
        return {}

    def counts(self, length: int) -> Mapping[str, float]:
        """Return how often each word is used, where that is more than never."""
        return {}

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        """Return those listed only with a capital, in a list where most words have none."""
        return set()

    def why_missing(self, word: str) -> str | None:
        """Return a sentence on why an unlisted word was not read, if its file has it."""
        return None

    def companion(self, name: Companion) -> "Vocabulary | None":
        """Return one of the lists that come with a bundled dictionary, if this holds one."""
        return None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.words(len(word))


def union(parts: Sequence[Vocabulary]) -> Vocabulary:
    return parts[0] if len(parts) == 1 else _Union(parts)


class _Union(Vocabulary):
    def __init__(self, parts: Sequence[Vocabulary]) -> None:
        self._parts = parts
        self._words: dict[int, set[str]] = {}
        self.source = " + ".join(part.source for part in parts)
        self.spelling = parts[0].spelling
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

    def companion(self, name: Companion) -> Vocabulary | None:
        return next(filter(None, (part.companion(name) for part in self._parts)), None)


class Without(Vocabulary):
    """The words of one list that are not on another."""

    def __init__(self, whole: Vocabulary, dropped: Vocabulary) -> None:
        self._whole, self._dropped, self.source = whole, dropped, whole.source
        self._words: dict[int, AbstractSet[str]] = {}

    def lengths(self) -> Iterable[int]:
        return self._whole.lengths()

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            self._words[length] = self._whole.words(length) - self._dropped.words(length)
        return self._words[length]
