"""Splits lines into cells, as spreadsheets and people separate them."""

import csv
import re
from collections.abc import Callable, Sequence

Fits = Callable[[str], bool]
"""A test of whether a cell looks like one entry: a word, say, or a legal code."""

DELIMITERS = "\t;|,"  # the comma is last because it also turns up inside cells
LONGEST = 1000  # far more than any word, yet short enough for patterns that backtrack

_QUOTE_PAIRS = ('""', "''", "``", "“”", "‘’", "„“", "«»")


def split_cells(line: str, delimiter: str | None) -> list[str]:
    """Return the cells of one row, trimmed. A delimiter of None stands for white space."""
    return [cell.strip() for cell in split_rows([line], delimiter)[0]]


def split_rows(lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
    """Return a row for each line. A stray quote spoils neither its own row nor any other."""
    if delimiter and len(delimiter) == 1 and '"' in "".join(lines):
        rows = _csv_rows(lines, delimiter)
        if len(rows) == len(lines):
            return rows
        if len(lines) > 1:
            return [split_rows([line], delimiter)[0] for line in lines]
    return [line.split(delimiter) for line in lines]


def _csv_rows(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """Return the rows of some lines, or none if they are not valid CSV."""
    longest_line = max(map(len, lines))
    csv.field_size_limit(max(csv.field_size_limit(), longest_line))
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return []


def unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS:
        return cell[1:-1].strip()
    return cell


def normalised_name(cell: str) -> str:
    """Return a column's or a key's name without case, separators or a bracket after it."""
    return re.sub(r"(?<=.)\(.*|[\W_]+", "", cell[:LONGEST].lower())
