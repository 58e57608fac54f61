"""Work on a long text a piece at a time, since a list of all its lines takes ten times its room."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_PIECE = 1 << 16
_FIRST_LINES = 10  # are sampled without a gap, since titles stand there
_SAMPLE_ITEMS, _SAMPLE_CHARACTERS, _LONGEST_SAMPLED = 2000, 1 << 20, 20_000


def pieces(text: str, boundary: str = "\n") -> Iterator[str]:
    """Yield the text in pieces, cut at matches of the pattern `boundary`, which are dropped."""
    start, search = 0, re.compile(boundary).search
    while cut := search(text, start + _PIECE):
        yield text[start : cut.start()]
        start = cut.end()
    yield text[start:]


def each_line(text: str) -> Iterator[str]:
    return (line for piece in pieces(text) for line in piece.split("\n"))


def sample_lines(text: str) -> list[str]:
    """Return enough lines, in order and from all over, to judge a text by."""
    is_short = len(text) < _SAMPLE_CHARACTERS and text.count("\n") < _SAMPLE_ITEMS
    lines, start, stride = [], 0, 0 if is_short else len(text) // _SAMPLE_ITEMS
    while start < len(text):
        end = text.find("\n", start) % (len(text) + 1)
        lines.append(text[start : min(end, start + _LONGEST_SAMPLED)])
        skip = max(stride, len(lines[-1]) * len(text) // _SAMPLE_CHARACTERS)
        skip *= len(lines) > _FIRST_LINES
        start = text.find("\n", max(start + skip, end)) % (len(text) + 1) + 1
    return lines


def spread(items: Sequence[T]) -> Sequence[T]:
    """Return enough of the items, from all over, to judge them by."""
    return items[:: len(items) // _SAMPLE_ITEMS + 1]


def share(flags: Iterable[object]) -> float:
    truths = list(map(bool, flags))
    return sum(truths) / len(truths) if truths else 0


def mostly(flags: Iterable[object]) -> bool:
    return share(flags) > 0.5
