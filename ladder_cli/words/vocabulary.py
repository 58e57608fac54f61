"""A word list that is read one length at a time, and its unions, differences and respellings."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Literal

from ladder_cli.messages import InputError
from ladder_cli.words.cache import Cache
from ladder_cli.words.spelling import MAX_LETTERS, USUAL, Spelling

Companion = Literal["common", "base", "sensitive", "odd"]
"""The lists that come with a bundled dictionary and classify its words.

They hold those that are familiar (common), familiar and uninflected (base), unfit to print
(sensitive), and too strained for a generated answer (odd).
"""


class Vocabulary(ABC):
    """A list of words, and what it knows of them. It knows nothing of moves.

    Attributes:
        source: What a message calls it: a file's name, or a bundled list's.
        spelling: How its words are spelled.
        numeric: Whether its words are numbers.
        has_levels: Whether its words have SCOWL levels, which are higher for rarer words.
        has_counts: Whether it says how often its words are used.
    """

    source: str
    spelling: Spelling = USUAL
    numeric = False
    has_levels = False
    has_counts = False

    @abstractmethod
    def lengths(self) -> Iterable[int]:
        """Return every length at which there may be words."""

    @abstractmethod
    def words(self, length: int) -> AbstractSet[str]:
        """Return the words of one length."""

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
    """Return the list of the words that are in any of the parts."""
    if len(parts) == 1:
        return parts[0]
    return _Union(parts)


class _Union(Vocabulary):
    """A word in several parts has the lowest of its levels, and the highest of its counts."""

    def __init__(self, parts: Sequence[Vocabulary]) -> None:
        self._parts = parts
        self._words: Cache[int, set[str]] = Cache()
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
        lowest: dict[str, int] = {}
        for part in self._parts:
            for word, level in part.levels(length).items():
                if word not in lowest or level < lowest[word]:
                    lowest[word] = level
        return lowest

    def counts(self, length: int) -> Mapping[str, float]:
        highest: dict[str, float] = {}
        for part in self._parts:
            for word, count in part.counts(length).items():
                if word not in highest or count > highest[word]:
                    highest[word] = count
        return highest

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        """A word is a name only if it is one in every part that has it."""
        names = {word for word in words if word in self}
        for part in self._parts:
            in_part = {word for word in names if word in part}
            ordinary_in_part = in_part - part.names_among(names)
            names -= ordinary_in_part
        return names

    def why_missing(self, word: str) -> str | None:
        for part in self._parts:
            if reason := part.why_missing(word):
                return reason
        return None

    def companion(self, name: Companion) -> Vocabulary | None:
        for part in self._parts:
            if companion := part.companion(name):
                return companion
        return None


class Without(Vocabulary):
    """The words of one list that are not on another."""

    def __init__(self, whole: Vocabulary, dropped: Vocabulary) -> None:
        self.source = whole.source
        self._whole = whole
        self._dropped = dropped
        self._words: Cache[int, AbstractSet[str]] = Cache()

    def lengths(self) -> Iterable[int]:
        return self._whole.lengths()

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            self._words[length] = self._whole.words(length) - self._dropped.words(length)
        return self._words[length]


def respelled(listed: Vocabulary, spelling: Spelling) -> Vocabulary:
    """Return a list in a game's spelling. It is an error if that leaves no word."""
    if spelling.is_usual:
        return listed
    in_spelling = Respelled(listed, spelling)
    if not in_spelling.lengths():
        raise InputError(
            f"No word of {listed.source} fits `alphabet`. Add the list's letters to it."
        )
    return in_spelling


class Respelled(Vocabulary):
    """A list in a game's own alphabet.

    A word's *origins* are its spellings in the original list, such as père and pere.
    Words that become alike are one: it has their lowest level, and the sum of their counts.
    """

    def __init__(self, original: Vocabulary, spelling: Spelling) -> None:
        self.source = original.source
        self.spelling = spelling
        self.numeric = original.numeric
        self.has_levels = original.has_levels
        self.has_counts = original.has_counts
        self._original = original
        spelling.learn(original.groups())
        self._blocks = _blocks_by_new_length(original, spelling)
        self._origins_by_length: Cache[int, dict[str, tuple[str, ...]]] = Cache()
        self._original_counts: Cache[int, Mapping[str, float]] = Cache()

    def lengths(self) -> Iterable[int]:
        return list(self._blocks)

    def words(self, length: int) -> AbstractSet[str]:
        return self._origins(length).keys()

    def levels(self, length: int) -> Mapping[str, int]:
        if not self.has_levels:
            return {}
        return {
            word: min(self._original.levels(len(origin))[origin] for origin in origins)
            for word, origins in self._origins(length).items()
        }

    def counts(self, length: int) -> Mapping[str, float]:
        if not self.has_counts:
            return {}
        totals = {}
        for word, origins in self._origins(length).items():
            # Sorted, so that the rounding of the sum does not depend on the order of a set.
            counts = sorted(map(self._original_count, origins))
            if any(counts):
                totals[word] = sum(counts)
        return totals

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        origins = {word: self._origins(len(word))[word] for word in words if word in self}
        names = self._original.names_among(set[str]().union(*origins.values()))
        return {word for word in origins if names.issuperset(origins[word])}

    def why_missing(self, word: str) -> str | None:
        return self._original.why_missing(self.spelling.spell(word))

    def companion(self, name: Companion) -> Vocabulary | None:
        companion = self._original.companion(name)
        if companion is None:
            return None
        return Respelled(companion, self.spelling)

    def _origins(self, length: int) -> dict[str, tuple[str, ...]]:
        """Return each word of one length with its origins."""
        if length not in self._origins_by_length:
            blocks = self._blocks.get(length, [])
            texts = list({text for block in blocks for text in block.split("\n")})
            origins: dict[str, tuple[str, ...]] = {}
            for text, word in zip(texts, self.spelling.respell(texts), strict=True):
                origins[word] = (*origins.get(word, ()), text)
            self._origins_by_length[length] = origins
        return self._origins_by_length[length]

    def _original_count(self, origin: str) -> float:
        length = len(origin)
        if length not in self._original_counts:
            self._original_counts[length] = self._original.counts(length)
        return self._original_counts[length].get(origin, 0)


def _blocks_by_new_length(original: Vocabulary, spelling: Spelling) -> dict[int, list[str]]:
    """Sort a list's words by the length that they get, as blocks of lines to save memory."""
    blocks = defaultdict(list)
    for group in original.groups():
        texts = list(group)
        by_length = defaultdict(list)
        for text, word in zip(texts, spelling.respell(texts), strict=True):
            if word and len(text) <= MAX_LETTERS:
                by_length[len(word)].append(text)
        for length, lines in by_length.items():
            blocks[length].append("\n".join(lines))
    return dict(blocks)
