"""Boards as people write and paste them."""

import re
from math import isqrt

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.puzzles.tiles.frame import Board

_SIDES = range(2, 11)


def parse_board(text: str) -> tuple[Board, int]:
    """Return a board and its width."""

    def fault(problem: str) -> InputError:
        return InputError(f"The board {quoted(text)} {problem}. Write it like 1,2,3/4,0,5.")

    if text.count("[") != text.count("]"):
        raise fault("has unmatched brackets")
    bare = re.sub(r"#.*|[\[|\u2500-\u257f]|\+?[-=]{2,}\+?", " ", text)  # a drawn frame too
    row_end = r"\]" if text.count("]") > 1 else r"[/;\r\n\]]"
    lines = re.split(row_end, re.sub("_+", "0", bare))
    rows = [cells for line in lines if (cells := line.replace(",", " ").split())]
    rows = _under_size(rows) or rows
    cells = [cell for row in rows for cell in row]
    for cell in cells:
        if not re.fullmatch("[0-9]{1,9}", cell):
            raise fault(f"has {quoted(cell)}, which is not a tile's number or _ for the blank")
    if len({len(row) for row in rows}) > 1:
        raise fault(f"has rows of different lengths ({', '.join(str(len(r)) for r in rows)})")
    width = len(rows[0]) if len(rows) > 1 else isqrt(len(cells))
    if len(rows) < 2 and (width < 2 or width * width != len(cells)):
        raise fault(f"has {plural(len(cells), 'cell')}, not a square; put / between its rows")
    if width not in _SIDES or len(cells) // width not in _SIDES:
        raise fault(f"has {len(cells) // width} rows of {width}; sizes run from 2x2 to 10x10")
    tiles = list(map(int, cells))
    if missing := set(range(len(tiles))).difference(tiles):
        wrong = next(tile for tile in tiles if tile >= len(tiles) or tiles.count(tile) > 1)
        excess = "more than once" if wrong < len(tiles) else f"(the highest is {len(tiles) - 1})"
        lack = f"tile {min(missing)}" if min(missing) else "blank"
        raise fault(f"has {f'tile {wrong}' if wrong else 'the blank'} {excess} and no {lack}")
    return bytes(tiles), width


def _under_size(rows: list[list[str]]) -> list[list[str]] | None:
    """Return the rows under a first line such as `3` or `2 3`, if that gives their size."""
    size = re.fullmatch(r"([1-9]\d?)(?: ?[x× ] ?([1-9]\d?))?", " ".join(rows[0]) if rows else "")
    cells = [cell for row in rows[1:] for cell in row]
    if size is None:
        return None
    high, wide = int(size[1]), int(size[2] or size[1])
    is_first_row = len(rows[0]) == 2 and set(cells) != set(map(str, range(len(cells))))
    if min(high, wide) < 2 or len(cells) != high * wide or is_first_row:
        return None
    return rows[1:] if rows[2:] else [cells[i : i + wide] for i in range(0, len(cells), wide)]
