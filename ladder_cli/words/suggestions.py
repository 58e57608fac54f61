"""What to suggest for a word that is not in the list."""

from collections.abc import Set as AbstractSet

from ladder_cli.search.budget import UNLIMITED, Budget
from ladder_cli.words.cache import Cache
from ladder_cli.words.neighbours import Finder, Substitute
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import without_accents
from ladder_cli.words.vocabulary import Vocabulary


class Suggester:
    """Finds the listed words that a typed one may have been meant for."""

    def __init__(self, listed: Vocabulary) -> None:
        self._listed = listed
        self._finders: Cache[int, Finder] = Cache()
        self._accented: Cache[int, dict[str, str]] = Cache()

    def one_slip_from(self, typed: str) -> AbstractSet[str]:
        """Return the words with one letter changed, added or dropped, or with two swapped."""
        swaps = {_swapped(typed, place) for place in range(len(typed) - 1)}
        found = {word for word in swaps if word in self._listed}
        return found.union(self._finder(len(typed)).neighbours(Budget(UNLIMITED), typed))

    def accent_advice(self, word: str) -> str | None:
        """Return a sentence on a listed word that differs only in its accents, if there is one."""
        if not self._listed.spelling.is_usual:
            return None
        plain = without_accents(word)
        twin = plain if plain in self._listed else self._accented_words(len(word)).get(plain)
        if not twin:
            return None
        setting = '`alphabet="a-z"`' if plain.isascii() else "`alphabet`"
        return f"But {twin} is, and {setting} ignores accents."

    def _finder(self, length: int) -> Finder:
        if length not in self._finders:
            words: set[str] = set()
            for near_length in range(max(length - 1, 1), length + 2):
                words.update(self._listed.words(near_length))
            self._finders[length] = Substitute(words, Rules(add_drop=True))
        return self._finders[length]

    def _accented_words(self, length: int) -> dict[str, str]:
        """Return, for each spelling without accents, the first word that has some."""
        if length not in self._accented:
            accented = [word for word in self._listed.words(length) if not word.isascii()]
            by_plain: dict[str, str] = {}
            for word in sorted(accented):
                by_plain.setdefault(without_accents(word), word)
            self._accented[length] = by_plain
        return self._accented[length]


def _swapped(word: str, place: int) -> str:
    """Return a word with the letter in one place and the next the other way round."""
    return word[:place] + word[place + 1] + word[place] + word[place + 2 :]
