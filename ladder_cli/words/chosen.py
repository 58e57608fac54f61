"""A word list that was chosen from among other text, perhaps with each word's count."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from ladder_cli.messages import plural, some_of
from ladder_cli.words.numbers import parse_numbers
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import Spelling
from ladder_cli.words.textlist import TextList

_TOKEN = r"[^\s!-&(-,./:-@\[-`{-~0-9“”„«»，、：；（）【】]+"
# A problem statement names its ends beside its list, and again in its answer.
_A_PUZZLES_OWN = (
    r"""(?i)\b(begin|start|end|target|from|to|goal)_?(word|gene)?\W?\s*[:=]\s*["']\w+"""
    r"|(?s:\nOutput\b[\s:]+[\d\[].*)"
)
_MOST_COUNTED = 100_000


class Part(NamedTuple):
    """Some entries as written, one a line, and likewise their counts."""

    entries: str
    counts: str = ""

    @classmethod
    def of(cls, entries: str, counts: Sequence[str]) -> "Part":
        return cls(entries, "\0".join(counts).replace("\n", " ").replace("\0", "\n"))


def words_in(text: str) -> Iterator[str]:
    """Yield what could be words in any text."""
    return filter(None, (token.strip("'") for token in re.findall(_TOKEN, text)))


class ChosenList(TextList):
    def __init__(self, source: str, parts: list[Part], names: bool, spelling: Spelling) -> None:
        super().__init__(source, "\n".join(part.entries for part in parts), names, spelling)
        self._counted = [part for part in parts if part.counts]
        self.has_counts = bool(self._counted)
        self._in_file: dict[int, set[str]] = {}

    def chosen_from(self, file: str, advice: str) -> None:
        """Keep the file's whole text, and what to say of a word that stands elsewhere in it."""
        self._file, self._advice = file, f"It stands in {self.source}, {advice}"

    def summary(self, where: str) -> str:
        """Return how many words were read, from where, and the first few."""
        first: dict[str, None] = {}
        for piece in pieces(self._text):
            usable = self._usable(piece, self._keep_names)
            first |= dict.fromkeys(filter(usable.__contains__, self._lowered(piece).split("\n")))
            if len(first) > _MOST_COUNTED:
                return f"over {_MOST_COUNTED:,} words from {where} ({some_of(first, 3)})"
        return f"{plural(len(first), 'word')} from {where} ({some_of(first, 3)})"

    def counts(self, length: int) -> Mapping[str, float]:
        words: list[str] = []
        numbers: list[str] = []
        for entries, counts in self._counted:
            written = self._lowered(entries).split("\n")
            is_wanted = list(map(length.__eq__, map(len, written)))
            words += compress(written, is_wanted)
            numbers += compress(counts.split("\n"), is_wanted)
        numbers = [number.partition("#")[0].strip() for number in numbers]
        totals: defaultdict[str, float] = defaultdict(float)
        for word, count in zip(words, parse_numbers(numbers), strict=True):
            totals[word] += count
        return {word: count for word, count in totals.items() if count > 0}

    def why_missing(self, word: str) -> str | None:
        if (length := len(word)) not in self._in_file:
            texts = map(self._lowered, pieces(re.sub(_A_PUZZLES_OWN, " ", self._file), r"[\s,]"))
            self._in_file[length] = {w for t in texts for w in words_in(t) if len(w) == length}
        advice = self._advice if word in self._in_file[length] else None
        return super().why_missing(word) or advice
