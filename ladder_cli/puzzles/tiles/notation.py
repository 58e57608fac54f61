"""Boards as people write and paste them."""

import re
from math import isqrt
from typing import NamedTuple

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.puzzles.tiles.frame import BLANK, Board

_Rows = list[list[str]]

_SHORTEST_SIDE = 2
_LONGEST_SIDE = 10
_MOST_TILES_OF_ONE_DIGIT = 10
_DECORATION = r"""(?x)
    \# .*                   # a comment
    | \[                    # the start of an array
    | ["']                  # the quotes around a string in one
    | [|\u2500-\u257f]      # the lines of a drawn frame
    | \+? [-=]{2,} \+?      # or of one in ASCII
"""
_BLANK_MARK = r"(?i)_+|\b(?:null|none)\b"
_TILE = r"(?P<number>[0-9]{1,9})(?:\.0+)?"  # an array of floats is printed as 1.0, 2.0
_TABLE_WITH_SEMICOLONS = r"[\d;]+(?:[\r\n]+[\d;]+)+"  # anywhere else, a semicolon ends a row
_SIZE_LINE = r"(?P<height>[1-9]\d?)(?: ?[x× ] ?(?P<width>[1-9]\d?))?"


class ParsedBoard(NamedTuple):
    tiles: Board
    width: int

    @property
    def shape(self) -> str:
        return f"{len(self.tiles) // self.width} rows of {self.width}"


class _BoardFault(Exception):
    """What is wrong with a board, as the end of a sentence about it."""


def parse_board(text: str, role: str = "board") -> ParsedBoard:
    """Return the board that some text shows, or raise an InputError that names its role."""
    if not text.strip():
        raise InputError(f"The {role} is empty. Write it like 1,2,3/4,0,5.")
    try:
        rows = _with_digits_parted(_without_size_line(_rows_of(text)))
        tiles = [_tile(cell) for row in rows for cell in row]
        width = _width_of(rows)
        _require_each_once(tiles)
    except _BoardFault as fault:
        raise InputError(f"The {role} {quoted(text)} {fault}. Write it like 1,2,3/4,0,5.") from None
    return ParsedBoard(bytes(tiles), width)


def is_board(text: str) -> bool:
    try:
        parse_board(text)
    except InputError:
        return False
    return True


def _rows_of(text: str) -> _Rows:
    text = text.replace("(", "[").replace(")", "]")  # a tuple is written like an array
    if text.count("[") != text.count("]"):
        raise _BoardFault("has unmatched brackets")
    bare = re.sub(_DECORATION, " ", text)
    bare = re.sub(_BLANK_MARK, str(BLANK), bare)
    if re.fullmatch(_TABLE_WITH_SEMICOLONS, bare.strip()):
        bare = bare.replace(";", ",")
    is_nested = text.count("]") > 1  # then a line break may fall inside a row
    lines = re.split(r"\]" if is_nested else r"[/;\r\n\]]", bare)
    rows = [line.replace(",", " ").split() for line in lines]
    return [row for row in rows if row]


def _without_size_line(rows: _Rows) -> _Rows:
    """Drop a first line such as `3` or `2 3`, if it gives the size of the board under it."""
    if not rows:
        return rows
    first, *rest = rows
    size = re.fullmatch(_SIZE_LINE, " ".join(first))
    if size is None:
        return rows
    height = int(size["height"])
    width = int(size["width"] or height)
    cells = [cell for row in rest for cell in row]
    if min(height, width) < _SHORTEST_SIDE or len(cells) != height * width:
        return rows
    # "2 3" may instead be the first row of a board two wide. It is a size only if the rows under
    # it hold every tile.
    if len(first) == 2 and set(cells) != {str(tile) for tile in range(len(cells))}:
        return rows
    if len(rest) > 1:
        return rest
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _with_digits_parted(rows: _Rows) -> _Rows:
    """Split 123/405/786 into digits. No board is one column wide, so a lone cell is a whole row."""
    digits = "".join(cell for row in rows for cell in row)
    is_one_column = all(len(row) == 1 for row in rows)
    if is_one_column and digits.isdecimal() and len(digits) <= _MOST_TILES_OF_ONE_DIGIT:
        return [list(cell) for (cell,) in rows]
    return rows


def _tile(cell: str) -> int:
    tile = re.fullmatch(_TILE, cell)
    if tile is None:
        raise _BoardFault(f"has {quoted(cell)}, which is not a tile's number or _ for the blank")
    return int(tile["number"])


def _width_of(rows: _Rows) -> int:
    """Return the width of a board that is written in rows, or of a square one in a single row."""
    lengths = [len(row) for row in rows]
    cells = sum(lengths)
    if len(set(lengths)) > 1:
        raise _BoardFault(f"has rows of different lengths ({', '.join(map(str, lengths))})")
    if len(rows) > 1:
        width = lengths[0]
    else:
        width = isqrt(cells)
        if width < _SHORTEST_SIDE or width * width != cells:
            raise _BoardFault(f"has {plural(cells, 'cell')}, not a square; put / between its rows")
    height = cells // width
    if min(height, width) < _SHORTEST_SIDE or max(height, width) > _LONGEST_SIDE:
        raise _BoardFault(f"has {height} rows of {width}; sizes run from 2x2 to 10x10")
    return width


def _require_each_once(tiles: list[int]) -> None:
    missing = set(range(len(tiles))).difference(tiles)
    if not missing:
        return
    highest = len(tiles) - 1
    lack = "no blank" if BLANK in missing else f"no tile {min(missing)}"
    for tile in tiles:
        if tile > highest:
            raise _BoardFault(f"has tile {tile} (the highest is {highest}) and {lack}")
        if tiles.count(tile) > 1:
            repeated = "the blank" if tile == BLANK else f"tile {tile}"
            raise _BoardFault(f"has {repeated} more than once and {lack}")
