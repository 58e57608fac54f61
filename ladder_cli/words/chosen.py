"""A word list taken from part of a file, such as one column, perhaps with each word's count."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from ladder_cli.messages import plural, some_of
from ladder_cli.words.cache import Cache
from ladder_cli.words.numbers import parse_numbers
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import Spelling
from ladder_cli.words.textlist import TextList

# All of ASCII's punctuation but the apostrophe and the hyphen, which may stand inside an entry.
_PUNCTUATION = '!"#$%&()*+,./:;<=>?@[\\]^_`{|}~' + "“”„«»，、：；（）【】"
_TOKEN = rf"[^\s0-9{re.escape(_PUNCTUATION)}]+"

# A problem statement names its ends beside its list, and again in its answer.
_STATED_END = r"""\b(begin|start|end|target|from|to|goal)_?(word|gene)?\W?\s*[:=]\s*["']\w+"""
_STATED_ANSWER = r"(?s:\nOutput\b[\s:]+[\d\[].*)"

_MOST_COUNTED = 100_000
_WORDS_SHOWN = 3


class Part(NamedTuple):
    """Entries as written, one a line, and their counts on the matching lines."""

    entries: str
    counts: str = ""

    @classmethod
    def of(cls, entries: str, counts: Sequence[str]) -> "Part":
        """Return the part with these cells as its counts. A cell may hold line breaks."""
        lines = "\n".join(counts)
        if lines.count("\n") >= len(counts):  # which is rare, so only then is each cell looked at
            lines = "\n".join(cell.replace("\n", " ") for cell in counts)
        return cls(entries, lines)


def words_in(text: str) -> Iterator[str]:
    """Yield what could be words in any text."""
    for token in re.findall(_TOKEN, text):
        if unquoted := token.strip("'"):
            yield unquoted


class ChosenList(TextList):
    """The words in some parts of a file, such as one column of a table."""

    def __init__(
        self, source: str, parts: list[Part], keep_names: bool, spelling: Spelling
    ) -> None:
        text = "\n".join(part.entries for part in parts)
        super().__init__(source, text, keep_names, spelling)
        self._counted_parts = [part for part in parts if part.counts]
        self.has_counts = bool(self._counted_parts)
        self._file_text = ""
        self._advice = ""
        self._words_in_file: Cache[int, set[str]] = Cache()

    def chosen_from(self, file_text: str, advice: str) -> None:
        """Remember the file's whole text, and the advice for a word that is elsewhere in it."""
        self._file_text = file_text
        self._advice = f"It stands in {self.source}, {advice}"

    def summary(self, where: str) -> str:
        """Return how many words were read, from where, and the first few."""
        in_order: dict[str, None] = {}
        for piece in pieces(self._text):
            words = self._words_of(piece, keep_names=self._keep_names)
            entries = self._lowered(piece).split("\n")
            in_order.update(dict.fromkeys(filter(words.__contains__, entries)))
            if len(in_order) > _MOST_COUNTED:
                amount = f"over {_MOST_COUNTED:,} words"
                break
        else:
            amount = plural(len(in_order), "word")
        return f"{amount} from {where} ({some_of(in_order, _WORDS_SHOWN)})"

    def counts(self, length: int) -> Mapping[str, float]:
        words: list[str] = []
        cells: list[str] = []
        for part in self._counted_parts:
            entries = self._lowered(part.entries).split("\n")
            has_length = [len(entry) == length for entry in entries]
            words += compress(entries, has_length)
            cells += compress(part.counts.split("\n"), has_length)
        numbers = parse_numbers([_without_comment(cell) for cell in cells])
        totals: defaultdict[str, float] = defaultdict(float)
        for word, number in zip(words, numbers, strict=True):
            totals[word] += number
        return {word: total for word, total in totals.items() if total > 0}

    def why_missing(self, word: str) -> str | None:
        if reason := super().why_missing(word):
            return reason
        if word in self._anywhere_in_file(len(word)):
            return self._advice
        return None

    def _anywhere_in_file(self, length: int) -> set[str]:
        """Return the whole file's words of one length, but for those that only state a puzzle."""
        if length not in self._words_in_file:
            text = re.sub(f"(?i){_STATED_END}|{_STATED_ANSWER}", " ", self._file_text)
            found: set[str] = set()
            for piece in pieces(text, boundary=r"[\s,]"):
                words = words_in(self._lowered(piece))
                found.update(word for word in words if len(word) == length)
            self._words_in_file[length] = found
        return self._words_in_file[length]


def _without_comment(cell: str) -> str:
    before, _, _ = cell.partition("#")
    return before.strip()
