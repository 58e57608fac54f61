"""Rebuild the 15-puzzle's pattern tables: run this module, which needs NumPy.

A breadth-first search runs back from the goal over the placings of one group of tiles. A placing
is an index into the group's table. Moving any other tile is free, so a placing goes with the set of
cells that the blank can reach, as 16 bits. Each step works on a whole layer, as arrays.
"""

import zlib
from pathlib import Path
from typing import Any

import numpy as np

from ladder_cli.puzzles.tiles.tables import BITS_PER_CELL, CELLS, FILE, GROUPS, SIDE

Numbers = Any  # an array, with a number for each placing

_EVERY_CELL = 0xFFFF
_NOT_FIRST_COLUMN = 0xEEEE
_NOT_LAST_COLUMN = 0x7777
_CELL_STEPS = (-SIDE, -1, 1, SIDE)  # up, left, right and down


def table(group: tuple[int, ...]) -> bytes:
    """Return the excess of every placing of a group of tiles."""
    size = CELLS ** len(group)
    excess = np.zeros(size, np.uint8)
    seen = np.zeros(size, np.uint16)  # for each placing, the cells on which the blank has been
    arriving = np.zeros(size, np.uint16)  # and those on which it arrives in this layer
    at_home = sum(tile << (BITS_PER_CELL * place) for place, tile in enumerate(group))
    arriving[at_home] = 1  # the blank's home is cell 0
    moves = 0
    while (placings := np.flatnonzero(arriving & ~seen).astype(np.int32)).size:
        cells = [(placings >> (BITS_PER_CELL * place)) % CELLS for place in range(len(group))]
        blanks = _flooded(arriving[placings].astype(np.int32), cells)
        manhattan: Numbers = sum(map(_apart, cells, group))
        is_new = seen[placings] == 0
        excess[placings[is_new]] = (moves - manhattan[is_new]) // 2
        seen[placings] |= blanks.astype(np.uint16)
        arriving = _after_a_slide(placings, cells, blanks, size)
        moves += 1
    return bytes(excess)


def _flooded(blanks: Numbers, cells: list[Numbers]) -> Numbers:
    """Return the cells that the blank can reach without moving a tile of the group."""
    taken = sum(1 << cell for cell in cells)
    free = _EVERY_CELL ^ taken
    while True:
        across = ((blanks & _NOT_LAST_COLUMN) << 1) | ((blanks & _NOT_FIRST_COLUMN) >> 1)
        up_and_down = (blanks << SIDE) | (blanks >> SIDE)
        wider = blanks | ((across | up_and_down) & free)
        if np.array_equal(wider, blanks):
            return blanks
        blanks = wider


def _after_a_slide(placings: Numbers, cells: list[Numbers], blanks: Numbers, size: int) -> Numbers:
    """Return the next layer: for each placing, the cells that a sliding tile leaves blank."""
    arriving = np.zeros(size, np.uint16)
    for place, cell in enumerate(cells):
        for step in _CELL_STEPS:
            to = np.clip(cell + step, 0, CELLS - 1)
            is_on_board = (to == cell + step) & (_apart(cell, to) == 1)
            can_slide = is_on_board & ((blanks >> to) & 1 == 1)
            moved = placings[can_slide] + (step << (BITS_PER_CELL * place))
            arriving[moved] |= (1 << cell[can_slide]).astype(np.uint16)
    return arriving


def _apart(cell: Numbers, other: Numbers) -> Numbers:
    return abs(cell // SIDE - other // SIDE) + abs(cell % SIDE - other % SIDE)


if __name__ == "__main__":
    tables = b"".join(map(table, GROUPS))
    Path(FILE).write_bytes(zlib.compress(tables, level=zlib.Z_BEST_COMPRESSION))
    print(f"Set _CHECKSUM in tables.py to {zlib.crc32(tables):#x}.")
