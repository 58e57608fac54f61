"""A word list kept as one text, an entry a line, so that only the lengths in play cost much."""

import re
from collections import defaultdict
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import filterfalse

from ladder_cli.messages import reading
from ladder_cli.words import spelling as spellings
from ladder_cli.words.pieces import mostly, pieces, sample_lines
from ladder_cli.words.spelling import MAX_LETTERS, Spelling, canonical, is_digits, only_letters
from ladder_cli.words.vocabulary import Respelled, Vocabulary

_LENGTHS_BEFORE_GROUPING = 4  # a pass per length is quicker until about this many


class TextList(Vocabulary):
    def __init__(self, source: str, text: str, names: bool, spelling: Spelling) -> None:
        """Without `names`, capitalised entries are dropped. `spelling` only lowers the rest."""
        self.source, self._keep_names, self._lowered = source, names, spelling.lowered
        self._text = _with_final_lengths(text)
        self.numeric = is_numeric(self._text)
        self._words: dict[int, set[str]] = {}
        self._written: dict[int, str] = {}  # the entries of a length, in their own letter case
        self._grouped = False

    def has_words(self, names: bool) -> bool:
        entries = re.finditer(rf"(?m)^.{{1,{MAX_LETTERS}}}$", self._text)
        return any(self._usable(entry[0], names) for entry in entries)

    def lengths(self) -> Iterable[int]:
        if not self._grouped:
            written = defaultdict(list)
            for piece in pieces(self._text):
                groups = defaultdict(list)
                for entry in piece.split("\n"):
                    groups[len(entry)].append(entry)
                for length, entries in groups.items():
                    written[length].append("\n".join(entries))
            self._written = {n: "\n".join(written[n]) for n in written if 0 < n <= MAX_LETTERS}
            self._grouped = True
        return list(self._written)

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            with reading(self.source):
                words: set[str] = set()
                for piece in pieces(self._as_written(length)):
                    words |= self._usable(piece, self._keep_names)
                self._words[length] = words
        return self._words[length]

    def groups(self) -> Iterable[AbstractSet[str]]:
        return (self._usable(piece, self._keep_names) for piece in pieces(self._text))

    def why_missing(self, word: str) -> str | None:
        if not self._keep_names and f"\n{word}\n" in f"\n{self._as_written(len(word)).lower()}\n":
            return f"It stands in {self.source} with a capital; drop `no_names`."
        return None

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        names: set[str] = set()
        for length in set(map(len, words)):
            entries, listed = self._as_written(length).split("\n"), self.words(length)
            # Nearly always each word stands there in lower case, which is quick to see.
            if others := set(filter(listed.__contains__, words)).difference(entries):
                mixed = filterfalse(str.istitle, filterfalse(str.islower, entries))  # such as iOS
                names |= others - self._usable("\n".join(mixed), names=False)
        return names if names and self._is_mostly_lower_case else set()

    @cached_property
    def _is_mostly_lower_case(self) -> bool:
        return mostly(not line[:1].isupper() for line in sample_lines(self._text))

    def _as_written(self, length: int) -> str:
        if length not in self._written and len(self._written) >= _LENGTHS_BEFORE_GROUPING:
            self.lengths()
        if length not in self._written and not self._grouped and 0 < length <= MAX_LETTERS:
            # Spelled-out dots after a literal are much the fastest form of this pattern.
            find = re.compile(f"(?m)\n{'.' * length}$").findall
            found = ("".join(find("\n" + piece)) for piece in pieces(self._text))
            self._written[length] = "".join(found)
        return self._written.get(length, "")

    def _usable(self, written: str, names: bool) -> set[str]:
        if not names:
            written = "\n".join(entry for entry in written.split("\n") if not entry[:1].isupper())
        if self.numeric:
            return set(filter(is_digits, written.split("\n")))
        return only_letters(self._lowered(written))


def list_of(words: Iterable[str], source: str, names: bool, spelling: Spelling) -> Vocabulary:
    """Return the list of some words that are already in memory."""
    text = "\n".join(word.strip().replace("\n", " ") for word in words)
    listed = TextList(source, text, names, spelling)
    return listed if spelling.is_usual else Respelled(listed, spelling)


def is_numeric(text: str) -> bool:
    """Numbers alone, though a title, a header or comments may stand above them."""
    lines = (found[0] for found in re.finditer(r"(?m)^[ \t]*[^\s#].*", text))
    worded = numbered = 0
    for line in lines:
        if re.search(r"[^\W\d_]", line):
            worded += 1
            if numbered or worded > 3:
                return False
        else:
            numbered += bool(re.search(r"\d", line))
    return numbered > worded


def _with_final_lengths(text: str) -> str:
    """Compose the text, so that each entry is as long as the word that it stands for."""
    try:
        for piece in pieces(text):
            piece.encode("latin-1")  # has nothing to compose
    except UnicodeEncodeError:
        text = spellings.composed(spellings.without_joiners(text))
        if any(len(canonical(piece)) != len(piece) for piece in pieces(text)):
            entries = (map(_as_long_as_its_word, piece.split("\n")) for piece in pieces(text))
            return "\n".join(map("\n".join, entries))
    return text


def _as_long_as_its_word(entry: str) -> str:
    """For the few entries, such as J̌ab, whose length changes in lower case."""
    word = canonical(entry)
    if len(word) == len(entry):
        return entry
    capital = word[0].upper()
    return capital + word[1:] if entry[0].isupper() and capital.lower() == word[0] else word
