"""Patterns for words, as in a shell: ? is any letter, * is any run, and [abc] is one of a *choice*.

A choice may hold ranges, as in [a-e], and one that starts with ! or ^ is any letter but those.
Its letters are read like a word's, the longest first, so in Spanish [bch] is b or ch. Commas may
stand between them: [b,c,h].
"""

import fnmatch
import re
from itertools import pairwise

from ladder_cli.messages import InputError, quoted
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.spelling import is_mark

_WILDCARDS = ("?", "*")
_PIECE = re.compile(
    r"""
    \[ [^\[\]]* \]    # a choice
    | [^?*\[\]]+      # a run of letters
    | .               # a wildcard, or a bracket that has no partner
    """,
    re.VERBOSE,
)


class WordPattern:
    """A pattern in a list's own letters.

    Attributes:
        matches: Tells whether a word fits.
        length: How many letters such a word has, or None if that is open.
    """

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self._text = text
        self._lexicon = lexicon
        places = [place for piece in _PIECE.findall(text) for place in self._places_of(piece)]
        # Unlike a plain translation to a regex, fnmatch's stays quick with many stars.
        self.matches = re.compile(fnmatch.translate("".join(places))).match
        self.length = None if "*" in places else len(places)

    def _places_of(self, piece: str) -> list[str]:
        """Return what stands in each place of the word, as fnmatch writes it."""
        if piece in _WILDCARDS:
            return [piece]
        if piece == "[":
            raise self._error("a [ is never closed. End each choice with ], as in [abc].")
        if piece == "]":
            raise self._error("a ] closes nothing. Start each choice with [, as in [abc].")
        if piece.startswith("["):
            return [self._choice(piece[1:-1])]
        return list(self._letters(piece))

    def _choice(self, inside: str) -> str:
        negation = ""
        if inside.startswith(("!", "^")):
            negation = "!"
            inside = inside[1:]
        items = inside.replace(",", " ").split()
        if not items:
            raise self._error("a choice is empty. Put letters between its brackets, as in [abc].")
        if any(wildcard in inside for wildcard in _WILDCARDS):
            raise self._error("a choice holds ? or *. Put only letters in it, as in [abc].")
        return f"[{negation}{''.join(map(self._letters_and_ranges, items))}]"

    def _letters_and_ranges(self, item: str) -> str:
        """Read one item of a choice, such as ac-ex, which means a, c to e, and x."""
        texts = item.split("-")
        if not all(texts):
            raise self._error("a range lacks an end. Write both, as in [a-e].")
        runs = [self._letters(text) for text in texts]
        if any(len(run) == 1 for run in runs[1:-1]):
            raise self._error("two ranges share a letter. Give each its own ends, as in [a-ce-g].")
        ranges = [self._range(before[-1], after[0]) for before, after in pairwise(runs)]
        return "".join(runs + ranges)

    def _range(self, first: str, last: str) -> str:
        """A range goes by Unicode's order, and has the long letters that start within it."""
        spelling = self._lexicon.spelling
        for end in map(spelling.spell, (first, last)):
            if len(end) > 1:
                raise self._error(f"{quoted(end)} can't end a range. List the letters one by one.")
        if first > last:
            raise self._error(f"the range {first}-{last} runs backward. Write {last}-{first}.")
        return f"{first}-{last}{spelling.long_letters_from(first, last)}"

    def _letters(self, text: str) -> str:
        try:
            return self._lexicon.parse(text)
        except InputError:
            raise self._error(
                f"{quoted(self._misfit(text))} can't be part of a word in this list. Use ? for any "
                "one letter, * for any run of them, and [abc] for one of several."
            ) from None

    def _misfit(self, text: str) -> str:
        """Return the first character that is no letter, or the whole text if there is none."""
        for character in text:
            if not is_mark(character) and not self._lexicon.is_word(character):
                return character
        return text

    def _error(self, cause_and_fix: str) -> InputError:
        return InputError(f"In the pattern {quoted(self._text)}, {cause_and_fix}")
