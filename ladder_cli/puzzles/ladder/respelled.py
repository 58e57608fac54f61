"""A word list in a game's own alphabet."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cache

from ladder_cli.errors import InputError
from ladder_cli.puzzles.ladder.vocabulary import Companion, Vocabulary
from ladder_cli.spelling import MAX_LETTERS, Spelling


def respelled(listed: Vocabulary, spelling: Spelling) -> Vocabulary:
    if spelling.is_usual:
        return listed
    if not (found := Respelled(listed, spelling)).lengths():
        raise InputError(
            f"No word of {listed.source} fits `alphabet`. Add the list's letters to it."
        )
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
