"""The 15-puzzle's additive pattern tables, which derive_tables.py makes.

They are for the goal in which tile n is at cell n, so the blank is at 0. A table is for one group
of tiles, and its index holds their cells, four bits each. It gives their excess: the fewest moves
of those tiles alone that bring them home, less their Manhattan distance, halved. No move counts in
two groups, so the groups' moves add up to a number that is never too high.
"""

import os
import zlib
from functools import cache

from ladder_cli.messages import InputError

SIDE = 4
CELLS = SIDE * SIDE
BITS_PER_CELL = 4
GROUPS = ((1, 2, 4, 5, 8, 9), (3, 6, 7, 10, 11, 15), (12, 13, 14))
FILE = os.path.join(os.path.dirname(__file__), "tables.zlib")

_SIZES = [CELLS ** len(group) for group in GROUPS]
OFFSETS = [sum(_SIZES[:group]) for group in range(len(GROUPS))]
"""Where each table begins in what `load` returns."""

_CHECKSUM = 0x95A5EFB6


@cache
def load() -> bytes:
    """Return the tables one after another, or refuse if they are not the ones that were shipped."""
    try:
        with open(FILE, "rb") as file:
            tables = zlib.decompress(file.read(), bufsize=sum(_SIZES))
    except (OSError, zlib.error):
        tables = b""
    if zlib.crc32(tables) != _CHECKSUM:
        raise InputError(f"The tables in {FILE} are missing or damaged. Install ladder-cli again.")
    return tables
