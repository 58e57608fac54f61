"""A word list kept as one text, an entry a line, so that only the lengths in play cost much."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from functools import cached_property

from ladder_cli.inputs.reading import Entries, mostly, spread
from ladder_cli.puzzles.ladder.wordlist import WordList
from ladder_cli.spelling import MAX_LETTERS, canonical, composed, is_digits, only_letters

_LENGTHS_BEFORE_GROUPING = 4  # a pass per length is quicker until about this many
_PIECE = 1 << 15


def list_of(words: Iterable[str], source: str, names: bool = True) -> WordList:
    text = "\n".join(word.strip().replace("\n", " ") for word in words)
    return TextList(source, text, names=names)


class TextList(WordList):
    def __init__(
        self, source: str, text: str, entries: Entries | None = None, names: bool = True
    ) -> None:
        """`entries` gives the counts, if there are any. Without `names`, capitals are dropped."""
        self.source, self._keep_names = source, names
        self._text = _with_final_lengths(text)
        self._counted = entries if entries and entries.counts else None
        self.has_counts = self._counted is not None
        self.numeric = is_numeric(self._text)
        self._words: dict[int, set[str]] = {}
        self._written: dict[int, str] = {}  # the entries of a length, in their own letter case
        self._grouped = False

    def has_words(self) -> bool:
        entries = re.finditer(rf"(?m)^.{{1,{MAX_LETTERS}}}$", self._text)
        return any(self._usable(entry[0], self._keep_names) for entry in entries)

    def lengths(self) -> Iterable[int]:
        if not self._grouped:
            groups = defaultdict(list)
            for entry in self._text.split("\n"):
                groups[len(entry)].append(entry)
            self._written = {n: "\n".join(groups[n]) for n in groups if 0 < n <= MAX_LETTERS}
            self._grouped = True
        return list(self._written)

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            self._words[length] = self._usable(self._as_written(length), self._keep_names)
        return self._words[length]

    def counts(self, length: int) -> Mapping[str, float]:
        totals: defaultdict[str, float] = defaultdict(float)
        if self._counted:
            for item, count in zip(self._counted.items, self._counted.counts or (), strict=True):
                if len(item) == length or not item.isascii():
                    totals[canonical(item)] += count
        return {word: count for word, count in totals.items() if count > 0 and len(word) == length}

    def names_among(self, words: AbstractSet[str]) -> set[str]:
        names: set[str] = set()
        for length in set(map(len, words)):
            written, listed = self._as_written(length), self.words(length)
            # Nearly always each word stands there in lower case, which is quick to see.
            if others := set(filter(listed.__contains__, words)).difference(written.split("\n")):
                names |= others - self._usable(written, names=False)
        return names if names and self._is_mostly_lower_case else set()

    @cached_property
    def _is_mostly_lower_case(self) -> bool:
        text = self._text
        starts = (text.rfind("\n", 0, place) + 1 for place in spread(range(len(text))))
        return mostly(not text[start].isupper() for start in starts)

    def _as_written(self, length: int) -> str:
        if length not in self._written and len(self._written) >= _LENGTHS_BEFORE_GROUPING:
            self.lengths()
        if length not in self._written and not self._grouped and 0 < length <= MAX_LETTERS:
            # Spelled-out dots after a literal are much the fastest form of this pattern.
            line = re.compile(f"(?m)\n{'.' * length}$")
            first = line.match("\n" + self._text[: length + 1])
            self._written[length] = "".join([first[0] if first else "", *line.findall(self._text)])
        return self._written.get(length, "")

    def _usable(self, written: str, names: bool) -> set[str]:
        if not names:
            written = "\n".join(entry for entry in written.split("\n") if not entry[:1].isupper())
        if self.numeric:
            return set(filter(is_digits, written.split("\n")))
        return only_letters(written.lower())


def pieces(text: str) -> Iterator[str]:
    """For a test of the whole text: small copies stay in the cache, and a large one does not."""
    return (text[first : first + _PIECE] for first in range(0, len(text), _PIECE))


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
        text = composed(text)
        lowered = text.lower()
        if len(lowered) != len(text) or composed(lowered) != lowered:
            return "\n".join(map(_respelled, text.split("\n")))
    return text


def _respelled(entry: str) -> str:
    """For the few entries, such as İzmir, whose length changes in lower case."""
    word = canonical(entry)
    if len(word) == len(entry):
        return entry
    capital = word[0].upper()
    return capital + word[1:] if entry[0].isupper() and capital.lower() == word[0] else word
