"""A word list kept as one text, an entry a line, so that only the lengths in play cost much.

An *entry* is a line as it was written. It gives a word if, in lower case, it is letters alone.
A *name* is an entry that starts with a capital.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import filterfalse

from ladder_cli.messages import reading
from ladder_cli.words.cache import Cache
from ladder_cli.words.pieces import mostly, pieces, sample_lines
from ladder_cli.words.spelling import (
    MAX_LETTERS,
    Spelling,
    canonical,
    composed,
    is_digits,
    only_letters,
    without_joiners,
)
from ladder_cli.words.vocabulary import Respelled, Vocabulary

_LENGTHS_BEFORE_GROUPING = 4  # a pass for each length is quicker until about this many
_MOST_TITLE_LINES = 3  # above a list of numbers

_LINE_BUT_NO_COMMENT = r"(?m)^[ \t]*[^\s#].*"
_LETTER = r"[^\W\d_]"


class TextList(Vocabulary):
    """The words of a text that has an entry on each line."""

    def __init__(self, source: str, text: str, keep_names: bool, spelling: Spelling) -> None:
        """The `spelling` is used only to put the entries in lower case."""
        self.source = source
        self._keep_names = keep_names
        self._lowered = spelling.lowered
        self._text = _normalised(text)
        self.numeric = is_numeric(self._text)
        self._words: Cache[int, set[str]] = Cache()
        # The first few lengths that are asked for each get their own scan of the text.
        self._entries_found: Cache[int, str] = Cache()
        # After _LENGTHS_BEFORE_GROUPING such scans, one more groups all the entries by length.
        self._entries_grouped: dict[int, str] | None = None

    def has_words(self, names: bool) -> bool:
        """Tell whether any entry gives a word, where names count only if `names` is true."""
        entries = re.finditer(rf"(?m)^.{{1,{MAX_LETTERS}}}$", self._text)
        return any(self._words_of(entry[0], keep_names=names) for entry in entries)

    def lengths(self) -> Iterable[int]:
        return list(self._all_entries())

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            words: set[str] = set()
            with reading(self.source):
                for piece in pieces(self._entries(length)):
                    words |= self._words_of(piece, keep_names=self._keep_names)
            self._words[length] = words
        return self._words[length]

    def groups(self) -> Iterable[AbstractSet[str]]:
        return (self._words_of(piece, keep_names=self._keep_names) for piece in pieces(self._text))

    def why_missing(self, word: str) -> str | None:
        if self._keep_names:
            return None
        lines = self._entries(len(word)).lower()
        if f"\n{word}\n" in f"\n{lines}\n":
            return f"It stands in {self.source} with a capital; drop `no_names`."
        return None

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        names: set[str] = set()
        for length in set(map(len, words)):
            names |= self._names_of_length(length, words)
        if names and self._is_mostly_lower_case:
            return names
        return set()

    def _names_of_length(self, length: int, words: AbstractSet[str]) -> set[str]:
        listed = self.words(length)
        entries = self._entries(length).split("\n")
        # Nearly always each word stands there in lower case, which is quick to see.
        never_in_lower_case = {word for word in words if word in listed}.difference(entries)
        if not never_in_lower_case:
            return set()
        # Subtract entries such as iOS: a name starts with its capital.
        not_lower_case = filterfalse(str.islower, entries)
        mixed_case = filterfalse(str.istitle, not_lower_case)
        return never_in_lower_case - self._words_of("\n".join(mixed_case), keep_names=False)

    @cached_property
    def _is_mostly_lower_case(self) -> bool:
        return mostly(not line[:1].isupper() for line in sample_lines(self._text))

    def _entries(self, length: int) -> str:
        """Return the entries of one length, a line each."""
        if length in self._entries_found:
            return self._entries_found[length]
        is_grouped = self._entries_grouped is not None
        if is_grouped or len(self._entries_found) >= _LENGTHS_BEFORE_GROUPING:
            return self._all_entries().get(length, "")
        entries = _lines_of_length(self._text, length)
        self._entries_found[length] = entries
        return entries

    def _all_entries(self) -> dict[int, str]:
        if self._entries_grouped is None:
            self._entries_grouped = _lines_by_length(self._text)
        return self._entries_grouped

    def _words_of(self, entries: str, *, keep_names: bool) -> set[str]:
        """Return the words that some lines give."""
        if not keep_names:
            entries = "\n".join(entry for entry in entries.split("\n") if not entry[:1].isupper())
        if self.numeric:
            return set(filter(is_digits, entries.split("\n")))
        return only_letters(self._lowered(entries))


def list_of(words: Iterable[str], source: str, names: bool, spelling: Spelling) -> Vocabulary:
    """Return the list of some words in memory. Names are kept only if `names` is true."""
    text = "\n".join(word.strip().replace("\n", " ") for word in words)
    listed = TextList(source, text, names, spelling)
    if spelling.is_usual:
        return listed
    return Respelled(listed, spelling)


def is_numeric(text: str) -> bool:
    """Tell whether a text is numbers alone, but for comments and a title or header above them."""
    title_lines = 0
    number_lines = 0
    for found in re.finditer(_LINE_BUT_NO_COMMENT, text):
        line = found[0]
        if re.search(_LETTER, line):
            title_lines += 1
            if number_lines or title_lines > _MOST_TITLE_LINES:
                return False
        elif re.search(r"\d", line):
            number_lines += 1
    return number_lines > title_lines


def _lines_of_length(text: str, length: int) -> str:
    if not 0 < length <= MAX_LETTERS:
        return ""
    # Spelled-out dots after a literal are much the fastest form of this pattern.
    line = re.compile(f"(?m)\n{'.' * length}$")
    return "".join("".join(line.findall("\n" + piece)) for piece in pieces(text))


def _lines_by_length(text: str) -> dict[int, str]:
    """Group the lines in one pass. They are joined again after each piece, to save memory."""
    blocks = defaultdict(list)
    for piece in pieces(text):
        lines_of_piece = defaultdict(list)
        for line in piece.split("\n"):
            lines_of_piece[len(line)].append(line)
        for length, lines in lines_of_piece.items():
            blocks[length].append("\n".join(lines))
    return {length: "\n".join(blocks[length]) for length in blocks if 0 < length <= MAX_LETTERS}


def _normalised(text: str) -> str:
    """Put the text in NFC and drop joiners, so that each entry has the length of its word."""
    if _is_latin_1(text):  # which has nothing to compose
        return text
    text = composed(without_joiners(text))
    if all(len(canonical(piece)) == len(piece) for piece in pieces(text)):
        return text
    mended = ("\n".join(map(_as_long_as_its_word, piece.split("\n"))) for piece in pieces(text))
    return "\n".join(mended)


def _is_latin_1(text: str) -> bool:
    try:
        for piece in pieces(text):
            piece.encode("latin-1")
    except UnicodeEncodeError:
        return False
    return True


def _as_long_as_its_word(entry: str) -> str:
    """Mend one of the few entries, such as J̌ab, whose length changes in lower case."""
    word = canonical(entry)
    if len(word) == len(entry):
        return entry
    capital = word[0].upper()
    can_stay_a_name = entry[0].isupper() and capital.lower() == word[0]
    return capital + word[1:] if can_stay_a_name else word
