"""A word list in a game's own alphabet."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet

from ladder_cli.errors import InputError
from ladder_cli.puzzles.ladder.vocabulary import Companion, Vocabulary
from ladder_cli.spelling import Spelling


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
        self._origins: defaultdict[int, dict[str, list[str]]] = defaultdict(dict)
        texts = [text for length in original.lengths() for text in original.words(length)]
        for text, word in zip(texts, spelling.respell(texts), strict=True):
            if word:
                self._origins[len(word)].setdefault(word, []).append(text)
        self._counts: dict[int, Mapping[str, float]] = {}

    def lengths(self) -> Iterable[int]:
        return list(self._origins)

    def words(self, length: int) -> AbstractSet[str]:
        return self._origins.get(length, {}).keys()

    def levels(self, length: int) -> Mapping[str, int]:
        if not self.has_levels:
            return {}
        levels, origins = self._original.levels, self._origins.get(length, {})
        return {word: min(levels(len(text))[text] for text in origins[word]) for word in origins}

    def counts(self, length: int) -> Mapping[str, float]:
        if not self.has_counts:
            return {}
        origins = self._origins.get(length, {})
        totals = {word: sum(sorted(map(self._count, origins[word]))) for word in origins}
        return {word: count for word, count in totals.items() if count}

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        origins = {word: self._origins[len(word)][word] for word in words if word in self}
        names = self._original.names_among({text for texts in origins.values() for text in texts})
        return {word for word in origins if names.issuperset(origins[word])}

    def why_missing(self, word: str) -> str | None:
        return self._original.why_missing(self.spelling.spell(word))

    def companion(self, name: Companion) -> Vocabulary | None:
        companion = self._original.companion(name)
        return companion and Respelled(companion, self.spelling)

    def _count(self, text: str) -> float:
        if len(text) not in self._counts:
            self._counts[len(text)] = self._original.counts(len(text))
        return self._counts[len(text)].get(text, 0)
