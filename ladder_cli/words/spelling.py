"""What counts as a word, and when two spellings are the same word."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from ladder_cli.messages import InputError, quoted

MAX_LETTERS = 256

_LETTER_APOSTROPHE = "\u02bc"  # Unicode files it as a letter
_NON_JOINER = "\u200c"
_JOINER = "\u200d"
_LOWERED_DOTTED_I = "i\u0307"  # what Python makes of İ: an i with a second dot


def composed(text: str) -> str:
    """Return the text in Unicode's normal form C."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", text)


def canonical(text: str) -> str:
    """Return the form in which words are compared: composed, and in lower case."""
    if text.isascii():
        return text.lower()
    lowered = composed(without_joiners(text)).lower().replace(_LOWERED_DOTTED_I, "i")
    return composed(lowered)  # again, since some letters have a composed form only in lower case


def without_joiners(text: str) -> str:
    """Drop the invisible characters that only say how letters are drawn together."""
    return text.replace(_NON_JOINER, "").replace(_JOINER, "")


def without_accents(text: str) -> str:
    """Drop every combining mark, so that père becomes pere."""
    parts = unicodedata.normalize("NFD", text)
    return composed("".join(part for part in parts if not is_mark(part)))


def is_mark(character: str) -> bool:
    """Tell whether a character is a combining mark, such as an accent or a vowel sign."""
    return unicodedata.category(character).startswith("M")


def is_letters(text: str) -> bool:
    """Tell whether the text is letters of any script, with their combining marks."""
    if text.isascii():
        return text.isalpha()
    if _LETTER_APOSTROPHE in text or not text[0].isalpha():
        return False
    return text.isalpha() or all(char.isalpha() or is_mark(char) for char in text)


def only_letters(lines: str) -> set[str]:
    """Return the lines that pass `is_letters`, found with far fewer calls."""
    entries = lines.split("\n")
    words = set(filter(str.isalpha, entries))
    if _LETTER_APOSTROPHE in lines:
        words = set(filter(is_letters, words))
    if not lines.isascii():  # a word with a combining mark is not `isalpha`
        words.update(filter(is_letters, filterfalse(str.isalpha, entries)))
    return words


def is_digits(text: str) -> bool:
    """Tell whether the text is digits from 0 to 9, as the words of a prime ladder are."""
    return text.isascii() and text.isdigit()


class Spelling:
    """The usual spelling, in which each code point is one letter.

    Inside the program a *word* always has one character for each letter. Text becomes a word
    by `parse`, and a word becomes text again by `spell`.
    """

    is_usual = True

    def lowered(self, text: str) -> str:
        """Return the text composed and in lower case, but not yet respelled."""
        return canonical(text)

    def parse(self, text: str) -> str:
        """Return the word that a user typed."""
        if text.isascii() and text.isalpha() and len(text) <= MAX_LETTERS:  # batches do this a lot
            return text.lower()
        word = canonical(text.strip())
        if not (is_letters(word) or is_digits(word)):
            raise InputError(f"{quoted(text)} is not a word. Use letters only, or digits only.")
        if len(word) > MAX_LETTERS:
            raise InputError(f"{quoted(text)} is too long. Use at most {MAX_LETTERS} letters.")
        return word

    def learn(self, groups: Iterable[Iterable[str]]) -> None:
        """Give codes to all of a list's long letters first, so reading order can't change them."""

    def respell(self, texts: Sequence[str]) -> Sequence[str]:
        """Return the word for each lowered text, or an empty string where it does not fit."""
        return texts

    def spell(self, word: str) -> str:
        """Return a word as it is printed."""
        return word

    def letters(self, word: str) -> Sequence[str]:
        """Return the letters of a word, or of one that is already spelled, as they are printed."""
        return word

    def long_letters_from(self, first: str, last: str) -> str:
        """Return the codes of the long letters, such as ch, that start within a range."""
        return ""


USUAL = Spelling()
