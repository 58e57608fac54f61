"""Patterns for words, as in a shell: ? is any one letter, and * is any run of letters."""

import fnmatch
import re

from ladder_cli.messages import InputError, quoted
from ladder_cli.words.lexicon import Lexicon


class WordPattern:
    """A pattern in a list's own letters.

    Attributes:
        matches: Tells whether a word fits.
        length: How many letters such a word has, or None if that is open.
    """

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        try:
            parsed = re.sub(r"[^?*]+", lambda letters: lexicon.parse(letters[0]), text)
        except InputError:
            raise InputError(
                f"{quoted(text)} is not a pattern. "
                "Use the list's letters, ? for any one of them and * for any run."
            ) from None
        self.matches = re.compile(fnmatch.translate(parsed)).match
        self.length = None if "*" in parsed else len(parsed)
