"""Rebuild the 15-puzzle's pattern tables: run this module, which needs NumPy.

A breadth-first search runs back from the goal over the placings of one group of tiles. Moving any
other tile is free, so a placing goes with the set of cells that the blank can reach, as 16 bits.
"""

import zlib
from pathlib import Path
from typing import Any

import numpy as np

from ladder_cli.puzzles.tiles.tables import FILE, GROUPS, SIDE

Numbers = Any  # an array of them

_NOT_LEFT, _NOT_RIGHT = 0xEEEE, 0x7777  # the cells outside the first and the last column


def table(group: tuple[int, ...]) -> bytes:
    size = 16 ** len(group)
    excess, seen, arriving = np.zeros(size, np.uint8), *np.zeros((2, size), np.uint16)
    arriving[sum(tile << 4 * place for place, tile in enumerate(group))] = 1
    for moves in range(100):
        placings = np.flatnonzero(arriving & ~seen).astype(np.int32)
        cells = [placings >> 4 * place & 15 for place in range(len(group))]
        free = ~sum(1 << at for at in cells) & 0xFFFF
        blanks = _flooded(arriving[placings].astype(np.int32), free)
        is_new = seen[placings] == 0
        manhattan: Numbers = sum(_apart(at, home) for at, home in zip(cells, group, strict=True))
        excess[placings[is_new]] = (moves - manhattan[is_new]) // 2
        seen[placings] |= blanks.astype(np.uint16)
        arriving[:] = 0
        for place, at in enumerate(cells):
            for step in (-SIDE, -1, 1, SIDE):
                to = np.clip(at + step, 0, 15)
                legal = (to == at + step) & (_apart(at, to) == 1) & (blanks >> to & 1 == 1)
                moved = placings[legal] + (step << 4 * place)
                arriving[moved] |= (1 << at[legal]).astype(np.uint16)
    return bytes(excess)


def _flooded(blanks: Numbers, free: Numbers) -> Numbers:
    while True:
        across = (blanks & _NOT_RIGHT) << 1 | (blanks & _NOT_LEFT) >> 1
        beside = blanks << SIDE | blanks >> SIDE | across
        if np.array_equal(wider := blanks | beside & free, blanks):
            return blanks
        blanks = wider


def _apart(a: Numbers, b: Numbers) -> Numbers:
    return abs(a // SIDE - b // SIDE) + abs(a % SIDE - b % SIDE)


if __name__ == "__main__":
    tables = b"".join(map(table, GROUPS))
    Path(FILE).write_bytes(zlib.compress(tables, 9))
    print(f"Set _CHECKSUM in tables.py to {zlib.crc32(tables):#x}.")
