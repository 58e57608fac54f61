"""The word list as the commands have it: the library's, and what only they need to ask of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ladder_cli.ladders.wording import LadderWording
from ladder_cli.wordlist import WordList
from ladder_cli.words.rules import Rules
from ladder_cli.words.vocabulary import Without

if TYPE_CHECKING:
    from ladder_cli.ladders.play import Round, Unplayable
    from ladder_cli.search.budget import Limits
    from ladder_cli.search.contest import Contender


class CommandWordList(WordList):
    """A `WordList` with the methods that serve the command line and are no part of the library.

    Every word that they take or give is spelled as the user writes it.
    """

    @property
    def source(self) -> str:
        """Where the words came from, such as "english" or a file's name."""
        return self._lexicon.listed.source

    @property
    def rules(self) -> Rules:
        """The kinds of move that are allowed."""
        return self._lexicon.rules

    @property
    def is_dictionary(self) -> bool:
        """Whether any of the list is from SCOWL, so that an unlisted word is probably a slip."""
        return self._lexicon.listed.companion("common") is not None

    @property
    def knows_sensitive_words(self) -> bool:
        """Whether a bundled list says which words are sensitive, and so are not familiar."""
        return isinstance(self._lexicon.familiar, Without)

    def start_round(self, start: str, target: str, *, limits: Limits) -> Round | Unplayable:
        """Start a game for a person to play, or return why it can't be played."""
        from ladder_cli.ladders.play import start_round

        return start_round(
            start, target, lexicon=self._lexicon, limits=limits, progress=self._notes.progress
        )

    def contenders(
        self, start: str, target: str, *, minimise: str, neighbours: str
    ) -> list[Contender]:
        """Return the ways to solve a ladder that are worth comparing."""
        from ladder_cli.ladders.contest import ladder_contenders

        return ladder_contenders(
            self._lexicon, start, target, minimise=minimise, neighbours=neighbours
        )

    def rings(
        self, word: str, pattern: str, letters: int | None, limits: Limits
    ) -> list[list[str]]:
        """Return the words that fit a pattern, in a list for each number of moves from a word."""
        from ladder_cli.ladders.listing import matching_rings

        return matching_rings(
            self._lexicon, word=word, pattern=pattern, letters=letters, budget=self._budget(limits)
        )

    def count_of_length(self, letters: int) -> int:
        """Return how many listed words have this many letters."""
        return len(self._lexicon.listed.words(letters))

    def wording(self) -> LadderWording:
        """Return what puts this list's ladders into words, for a table or a picture."""
        return LadderWording(self._lexicon)

    def lengths(self) -> list[int]:
        """Return the lengths of which the list has any word, shortest first."""
        listed = self._lexicon.listed
        return sorted(length for length in listed.lengths() if listed.words(length))

    def letters_of(self, word: str) -> list[str]:
        """Return a word's letters. In some alphabets, one letter has several characters."""
        return list(self._lexicon.letters(self._lexicon.parse(word)))

    def is_unfamiliar(self, word: str) -> bool:
        """Tell whether some words are known to be familiar, and this is not one of them."""
        return self._lexicon.is_unfamiliar(self._lexicon.parse(word))

    def summary(self, lengths: Iterable[int]) -> dict[str, str | int]:
        """Return the list's `source`, and the `count` of words in play at these lengths."""
        return self._lexicon.summary(*lengths)

    def names_among(self, words: Iterable[str]) -> list[str]:
        """Return, sorted, those of the words that are listed only with a capital."""
        parsed = {self._lexicon.parse(word) for word in words}
        names = self._lexicon.listed.names_among(parsed)
        return sorted(self._lexicon.spell(name) for name in names)

    def unlisted_among(self, words: Iterable[str]) -> list[str]:
        """Return, in their order, those of the words that are not in the list."""
        return [word for word in words if self._lexicon.parse(word) not in self._lexicon.listed]
