"""A board of any size or an endless one, a knight's jumps on it, and how squares are written."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from ladder_cli.messages import InputError, quoted

Square = tuple[int, int]
"""The column x and the row y, each from zero."""

JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
COLUMN_LETTERS = ascii_lowercase

_MOST_DIGITS = 18
_FROM_ONE = f"[1-9][0-9]{{0,{_MOST_DIGITS - 1}}}"
_SIGNED = f"-?[0-9]{{1,{_MOST_DIGITS}}}"


class BoardSize(NamedTuple):
    width: int
    height: int


class Chessboard:
    """The squares on which a knight may land. An endless board has no `size`."""

    def __init__(self, size: str, blocked: Iterable[str]) -> None:
        self.size = _parse_size(size)
        self.blocked = frozenset(map(self.parse, blocked))

    def neighbours(self, square: Square) -> list[Square]:
        x, y = square
        reached = [(x + dx, y + dy) for dx, dy in JUMPS]
        if self.size is not None:
            width, height = self.size
            reached = [(x, y) for x, y in reached if 0 <= x < width and 0 <= y < height]
        return [near for near in reached if near not in self.blocked]

    def parse(self, text: str) -> Square:
        """Return the square of this board that is written like a1 or like 0,0."""
        x, y = _parse_square(text)
        if self.size is not None:
            width, height = self.size
            if not (0 <= x < width and 0 <= y < height):
                raise InputError(
                    f"The square {quoted(text)} is off the {width}x{height} board. "
                    "Choose another square, or a larger or infinite `board`."
                )
        return x, y


def _parse_square(text: str) -> Square:
    typed = text.strip().lower()
    if named := re.fullmatch(f"(?P<letter>[a-z])(?P<row>{_FROM_ONE})", typed):
        return COLUMN_LETTERS.index(named["letter"]), int(named["row"]) - 1
    if counted := re.fullmatch(rf"\(?(?P<x>{_SIGNED}) *, *(?P<y>{_SIGNED})\)?", typed):
        return int(counted["x"]), int(counted["y"])
    raise InputError(
        f"{quoted(text)} is not a square. Write it like a1, or from zero like 0,0, "
        f"with at most {_MOST_DIGITS} digits to a number."
    )


def _parse_size(text: str) -> BoardSize | None:
    typed = text.strip().lower()
    if typed == "infinite":
        return None
    if size := re.fullmatch(f"(?P<width>{_FROM_ONE}) *[x×] *(?P<height>{_FROM_ONE})", typed):
        return BoardSize(width=int(size["width"]), height=int(size["height"]))
    raise InputError(
        f"The board {quoted(text)} is not a size. "
        "Write its width and height from 1 up, like 8x8, or write infinite."
    )
