"""What counts as a word, and when two spellings are the same word."""

from itertools import filterfalse

from ladder_cli.errors import InputError
from ladder_cli.wording import quoted

MAX_LETTERS = 256

_LETTER_APOSTROPHE = "\u02bc"  # Unicode files it as a letter


def composed(text: str) -> str:
    """Unicode NFC."""
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFC", text)


def canonical(text: str) -> str:
    """The form in which words are compared. Lower-casing can free more letters to compose."""
    return composed(composed(text).lower())


def is_letters(text: str) -> bool:
    """Letters of any script, with their combining marks."""
    if text.isascii():
        return text.isalpha()
    if _LETTER_APOSTROPHE in text or not text[0].isalpha():
        return False
    import unicodedata

    return text.isalpha() or all(unicodedata.category(char)[0] in "LM" for char in text)


def only_letters(lines: str) -> set[str]:
    """The lines that pass `is_letters`, found with far fewer calls."""
    entries = lines.split("\n")
    words = set(filter(str.isalpha, entries))
    if _LETTER_APOSTROPHE in lines:
        words = set(filter(is_letters, words))
    if not lines.isascii():  # a word with a combining mark is not `isalpha`
        words.update(filter(is_letters, filterfalse(str.isalpha, entries)))
    return words


def is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit()


def parse_word(text: str) -> str:
    """A word that a user typed, in canonical form."""
    if text.isascii() and text.isalpha() and len(text) <= MAX_LETTERS:  # batches do this a lot
        return text.lower()
    word = canonical(text.strip())
    if not (is_letters(word) or is_digits(word)):
        raise InputError(f"{quoted(text)} is not a word. Use letters only, or digits only.")
    if len(word) > MAX_LETTERS:
        raise InputError(f"{quoted(text)} is too long. A word has at most {MAX_LETTERS} letters.")
    return word
