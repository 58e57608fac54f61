"""What counts as a word, and when two spellings are the same word."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from ladder_cli.messages import InputError, quoted

MAX_LETTERS = 256

_LETTER_APOSTROPHE = "\u02bc"  # Unicode files it as a letter


def composed(text: str) -> str:
    """Return the text in Unicode's normal form C."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", text)


def canonical(text: str) -> str:
    """Return the form in which words are compared. Lower-casing can free letters to compose."""
    if text.isascii():
        return text.lower()
    return composed(composed(without_joiners(text)).lower().replace("i\u0307", "i"))


def without_joiners(text: str) -> str:
    return text.replace("\u200c", "").replace("\u200d", "")


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return composed("".join(part for part in parts if not is_mark(part)))


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def is_letters(text: str) -> bool:
    """Tell whether the text is letters of any script, with their combining marks."""
    if text.isascii():
        return text.isalpha()
    if _LETTER_APOSTROPHE in text or not text[0].isalpha():
        return False
    return text.isalpha() or all(unicodedata.category(char)[0] in "LM" for char in text)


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
    return text.isascii() and text.isdigit()


class Spelling:
    """The usual spelling, in which each code point is one letter.

    Inside the program a *word* always has one character for each letter. Text becomes a word
    by `parse`, and a word becomes text again by `spell`.
    """

    is_usual = True

    def lowered(self, text: str) -> str:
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
        """See all of a list before its parts are respelled, so that their order can't matter."""

    def respell(self, texts: Sequence[str]) -> Sequence[str]:
        """Return the word for each lowered text, or an empty string where it does not fit."""
        return texts

    def spell(self, word: str) -> str:
        return word

    def letters(self, word: str) -> Sequence[str]:
        """Return the letters of a word, or of one that is already spelled, as they are printed."""
        return word


USUAL = Spelling()
