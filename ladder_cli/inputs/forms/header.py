"""Find the row that names a table's columns."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ladder_cli.inputs.forms.cells import heading, is_number, split_cells, unquoted

MOST_LINES_ABOVE = 50

_MOST_WORDS_IN_A_NAME = 5
_LONGEST_HEADER = 20_000


class Header(NamedTuple):
    place: int
    """The number of lines above it."""
    delimiter: str | None
    names: list[str]


def find_header(
    lines: Sequence[str], delimiters: Sequence[str | None], accepts: Callable[[Header], bool]
) -> Header | None:
    """Return the first row near the top that `accepts` takes, by any of the delimiters."""
    for place, line in enumerate(lines[:MOST_LINES_ABOVE]):
        for delimiter in delimiters if len(line) <= _LONGEST_HEADER else ():
            if delimiter is None or delimiter in line:
                header = Header(place, delimiter, list(map(unquoted, split_cells(line, delimiter))))
                if accepts(header):
                    return header
    return None


def could_name(cell: str) -> bool:
    """Tell whether a cell could name a column, unlike data, prose or a word for no value."""
    is_missing = heading(cell) in ("na", "null", "none", "nan", "inf") or re.match(r"#\w", cell)
    return not (is_missing or is_number(cell)) and len(cell.split()) <= _MOST_WORDS_IN_A_NAME
