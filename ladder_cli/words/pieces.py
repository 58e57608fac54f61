"""Ways to read and judge a long text without splitting it all, which takes ten times the memory.

`pieces` and `each_line` walk the whole text. `sample_lines` and `spread` take a sample, and
`share` and `mostly` say how much of a sample passes a test.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_PIECE = 1 << 16  # characters, and then up to the next boundary

_SAMPLE_ITEMS = 2000
_SAMPLE_CHARACTERS = 1 << 20
_LONGEST_SAMPLED_LINE = 20_000
_TITLE_LINES = 10  # the first lines are sampled without a gap, since titles stand there


def pieces(text: str, boundary: str = "\n") -> Iterator[str]:
    """Yield the text in pieces, cut at matches of the pattern `boundary`, which are dropped."""
    pattern = re.compile(boundary)
    start = 0
    while cut := pattern.search(text, start + _PIECE):
        yield text[start : cut.start()]
        start = cut.end()
    yield text[start:]


def each_line(text: str) -> Iterator[str]:
    """Yield the lines of a text, with only one piece of them in memory."""
    for piece in pieces(text):
        yield from piece.split("\n")


def sample_lines(text: str) -> list[str]:
    """Return enough lines, in order and from all over, to judge a text by."""
    is_short = len(text) < _SAMPLE_CHARACTERS and text.count("\n") < _SAMPLE_ITEMS
    least_stride = 0 if is_short else len(text) // _SAMPLE_ITEMS
    lines = []
    start = 0
    while start < len(text):
        end = _end_of_line(text, start)
        line = text[start : min(end, start + _LONGEST_SAMPLED_LINE)]
        lines.append(line)
        if len(lines) > _TITLE_LINES:
            # Skip further after a long line, so that the sample stays near _SAMPLE_CHARACTERS.
            stride = max(least_stride, len(line) * len(text) // _SAMPLE_CHARACTERS)
            end = _end_of_line(text, max(start + stride, end))
        start = end + 1
    return lines


def _end_of_line(text: str, place: int) -> int:
    end = text.find("\n", place)
    return len(text) if end == -1 else end


def spread(items: Sequence[T]) -> Sequence[T]:
    """Return enough of the items, from all over, to judge them by."""
    step = len(items) // _SAMPLE_ITEMS + 1
    return items[::step]


def share(flags: Iterable[object]) -> float:
    """Return what part of the flags are true, from 0 to 1. With no flags it is 0."""
    truths = list(map(bool, flags))
    if not truths:
        return 0
    return sum(truths) / len(truths)


def mostly(flags: Iterable[object]) -> bool:
    """Tell whether more than half of the flags are true."""
    return share(flags) > 0.5
