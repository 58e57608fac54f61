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
_NAMED = "(?P<letter>[a-z])(?P<row>[1-9][0-9]*)"
_COUNTED = r"[(\[]?(?P<x>-?[0-9]+) *, *(?P<y>-?[0-9]+)[)\]]?"
_SIZE = "(?P<width>[1-9][0-9]*)(?: *[x×,] *(?P<height>[1-9][0-9]*))?"


class BoardSize(NamedTuple):
    width: int
    height: int


class Chessboard:
    """The squares on which a knight may land. An endless board has no `size`."""

    def __init__(self, size: str, blocked: Iterable[str]) -> None:
        self.size = _parse_size(size)
        self.blocked = frozenset(
            self.parse(text) for given in blocked for text in _squares_in(given)
        )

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
        if self.size is None:
            return x, y
        width, height = self.size
        if 0 <= x < width and 0 <= y < height:
            return x, y
        board = f"the {width}x{height} board"
        if "," in text:
            board += f", which runs from 0,0 to {width - 1},{height - 1}"
        raise InputError(
            f"The square {quoted(text)} is off {board}. "
            "Choose another square, or a larger or infinite `board`."
        )


def _squares_in(text: str) -> list[str]:
    """Part a list such as "b3,c2" or "1,2 2,1". Anything else is left whole, for its error."""
    pattern = f"(?i){_NAMED}|{_COUNTED}"
    between_squares = re.sub(pattern, "", text)
    if between_squares.strip(" ,;"):
        return [text]
    return [found[0] for found in re.finditer(pattern, text)] or [text]


def _parse_square(text: str) -> Square:
    typed = text.strip().lower()
    if named := re.fullmatch(_NAMED, typed):
        return COLUMN_LETTERS.index(named["letter"]), _number(named["row"]) - 1
    if counted := re.fullmatch(_COUNTED, typed):
        return _number(counted["x"]), _number(counted["y"])
    raise InputError(f"{quoted(text)} is not a square. Write it like a1, or from zero like 0,0.")


def _parse_size(text: str) -> BoardSize | None:
    typed = text.strip().lower()
    if typed in ("infinite", "inf"):
        return None
    if size := re.fullmatch(_SIZE, typed):
        width = _number(size["width"])
        height = _number(size["height"] or size["width"])
        return BoardSize(width=width, height=height)
    raise InputError(
        f"The board {quoted(text)} is not a size. "
        "Write its width and height from 1 up, like 8x8, or write infinite."
    )


def _number(digits: str) -> int:
    if len(digits.removeprefix("-")) > _MOST_DIGITS:
        raise InputError(
            f"The number {quoted(digits)} is too large for a board. "
            f"Use at most {_MOST_DIGITS} digits."
        )
    return int(digits)
