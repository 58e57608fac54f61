"""Select words from a list: by pattern, by length, and by distance from a word."""

import re
from collections.abc import Iterable
from fnmatch import translate

from ladder_cli.messages import InputError, quoted
from ladder_cli.search.budget import Budget
from ladder_cli.words.lexicon import Lexicon


def matching_words(lexicon: Lexicon, *, pattern: str, letters: int | None) -> list[str]:
    """Return, sorted, the usable words that fit a pattern and have so many `letters`, if given."""
    return Selection(lexicon, pattern, letters).everywhere()


def matching_rings(
    lexicon: Lexicon, *, word: str, pattern: str, letters: int | None, budget: Budget
) -> list[list[str]]:
    """Return the matching words at 0, 1, 2, ... moves from a word, which need not be listed."""
    return Selection(lexicon, pattern, letters).around(word, budget)


class Selection:
    def __init__(self, lexicon: Lexicon, pattern: str, letters: int | None) -> None:
        """In the pattern, ? is one letter and * any run."""
        try:
            spelled = re.sub(r"[^?*]+", lambda run: lexicon.parse(run[0]), pattern)
        except InputError:
            fix = "Use the list's letters, ? for any one of them and * for any run."
            raise InputError(f"{quoted(pattern)} is not a pattern. {fix}") from None
        self._lexicon, self._letters = lexicon, letters
        self._matches = re.compile(translate(spelled)).match
        self._length = letters or (None if "*" in spelled else len(spelled))

    def everywhere(self) -> list[str]:
        listed = self._lexicon.listed
        lengths = listed.lengths() if self._length is None else [self._length]
        return self._kept(word for length in lengths for word in listed.words(length))

    def around(self, typed: str, budget: Budget) -> list[list[str]]:
        """Return the words at each distance from a word, which need not be listed."""
        centre = self._lexicon.parse(typed)
        if centre in self._lexicon.avoided:
            return []
        rings = list(self._lexicon.rings(centre, budget))
        return [self._kept(filter(self._lexicon.listed.__contains__, ring)) for ring in rings]

    def _kept(self, words: Iterable[str]) -> list[str]:
        matching = (word for word in words if self._letters in (None, len(word)))
        kept = set(filter(self._matches, matching)) - self._lexicon.avoided
        return sorted(map(self._lexicon.spell, kept))
