"""The header of a table: the row near its top that names the columns."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ladder_cli.inputs.cells import split_cells, unquoted
from ladder_cli.words.numbers import is_number
from ladder_cli.words.pieces import mostly

MOST_LINES_ABOVE = 50

_LONGEST_HEADER = 20_000
_MOST_WORDS_IN_A_NAME = 5
_NO_VALUE = r"(?i)#\w|\W*(n\W?a|null|none|nan|inf)\W*$"  # such as #REF! or n/a


class Header(NamedTuple):
    """A row of names, and how it was split. A delimiter of None stands for white space."""

    place: int  # the number of lines above it
    delimiter: str | None
    names: list[str]


def find_header(
    lines: Sequence[str], delimiters: Sequence[str | None], accepts: Callable[[Header], bool]
) -> Header | None:
    """Return the first row near the top that `accepts` takes, by any of the delimiters."""
    for place, line in enumerate(lines[:MOST_LINES_ABOVE]):
        if len(line) > _LONGEST_HEADER:
            continue
        for delimiter in delimiters:
            if delimiter is None or delimiter in line:
                names = [unquoted(cell) for cell in split_cells(line, delimiter)]
                header = Header(place=place, delimiter=delimiter, names=names)
                if accepts(header):
                    return header
    return None


def stands_over_numbers(top: Sequence[str], header: Header) -> bool:
    """Tell whether a column of numbers begins just under a row, as under `Wort;Anzahl`."""
    if not could_name(header.names):
        return False
    rows = [split_cells(line, header.delimiter) for line in top]
    above = rows[: header.place]
    below = [row for row in rows[header.place + 1 :] if any(row)]
    for column, name in enumerate(header.names):
        if not name and column > 0:  # R leaves the first column without a name
            continue
        numbers_below = [_has_number(row, column) for row in below]
        has_number_above = any(_has_number(row, column) for row in above)
        if mostly(numbers_below) and numbers_below[0] and not has_number_above:
            return True
    return False


def _has_number(row: Sequence[str], column: int) -> bool:
    return column < len(row) and is_number(row[column])


def could_name(cells: Sequence[str]) -> bool:
    """Tell whether some cells could name columns, unlike data, prose or a word for no value."""
    for cell in cells:
        is_prose = len(cell.split()) > _MOST_WORDS_IN_A_NAME
        if is_prose or is_number(cell) or re.match(_NO_VALUE, cell):
            return False
    return True
