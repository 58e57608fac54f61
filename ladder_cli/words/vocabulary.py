"""A word list, which gives up its words one length at a time, and the lists made of others."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from functools import cache
from typing import Literal

from ladder_cli.messages import InputError
from ladder_cli.words.spelling import MAX_LETTERS, USUAL, Spelling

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


def respelled(listed: Vocabulary, spelling: Spelling) -> Vocabulary:
    if spelling.is_usual:
        return listed
    if not (found := Respelled(listed, spelling)).lengths():
        raise InputError(f"No word of {listed.source} fits `alphabet`. Add the list's letters.")
    return found


class Respelled(Vocabulary):
    """Words that become alike are one: it has their lowest level, and the sum of their counts."""

    def __init__(self, original: Vocabulary, spelling: Spelling) -> None:
        self._original, self.spelling = original, spelling
        self.source, self.numeric = original.source, original.numeric
        self.has_levels, self.has_counts = original.has_levels, original.has_counts
        self._texts: defaultdict[int, list[str]] = defaultdict(list)  # lines, by their new length
        spelling.learn(original.groups())
        for texts in map(list, original.groups()):
            alike = defaultdict(list)
            for text, word in zip(texts, spelling.respell(texts), strict=True):
                if word and len(text) <= MAX_LETTERS:
                    alike[len(word)].append(text)
            for length, found in alike.items():
                self._texts[length].append("\n".join(found))
        self._origins, self._counts = cache(self._origins_of), cache(original.counts)

    def _origins_of(self, length: int) -> dict[str, tuple[str, ...]]:
        """Return each word with the ways that the original list has it."""
        origins: dict[str, tuple[str, ...]] = {}
        texts = list({text for lines in self._texts.get(length, ()) for text in lines.split("\n")})
        for text, word in zip(texts, self.spelling.respell(texts), strict=True):
            origins[word] = (*origins.get(word, ()), text)
        return origins

    def lengths(self) -> Iterable[int]:
        return list(self._texts)

    def words(self, length: int) -> AbstractSet[str]:
        return self._origins(length).keys()

    def levels(self, length: int) -> Mapping[str, int]:
        levels, origins = self._original.levels, self._origins(length) if self.has_levels else {}
        return {word: min(levels(len(text))[text] for text in origins[word]) for word in origins}

    def counts(self, length: int) -> Mapping[str, float]:
        origins = self._origins(length).items() if self.has_counts else ()
        parts = {word: [self._counts(len(x)).get(x, 0) for x in texts] for word, texts in origins}
        return {word: sum(sorted(counts)) for word, counts in parts.items() if any(counts)}

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        origins = {word: self._origins(len(word))[word] for word in words if word in self}
        names = self._original.names_among({text for texts in origins.values() for text in texts})
        return {word for word in origins if names.issuperset(origins[word])}

    def why_missing(self, word: str) -> str | None:
        return self._original.why_missing(self.spelling.spell(word))

    def companion(self, name: Companion) -> Vocabulary | None:
        companion = self._original.companion(name)
        return companion and Respelled(companion, self.spelling)
