"""The one shape that a list takes, whether it came as text, as data or as a sheet."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

MOST_COLUMNS = 300

TableKind = Literal["text", "list", "records", "map"]
"""What a table was made from: lines of text, or in data a list, some records, or a map."""


class Table(NamedTuple):
    """Perhaps a header, then rows. A long file is a run of these, so it is never all held."""

    names: Sequence[str]
    columns: Sequence[Sequence[Any]]
    kind: TableKind = "text"
    record_depth: int = 0  # how many records stand around it, its own included
    # What to put back between cells that were wrongly split, as rows of unequal length suggest:
    # the delimiter, "" for white space, or None if there are no such cells.
    rejoin_with: str | None = None

    def cells(self, place: int) -> Sequence[str]:
        """Return a column as text, which is empty where a row has none."""
        if not self.columns:
            return []
        if place >= len(self.columns):
            return [""] * len(self.columns[0])
        if self.kind == "text":
            return self.columns[place]
        return [cell if isinstance(cell, str) else "" for cell in self.columns[place]]


def columns_of(rows: Iterable[Sequence[Any]]) -> list[Sequence[Any]]:
    """Return the columns of some rows. A short row gets empty cells."""
    return list(zip_longest(*(row[:MOST_COLUMNS] for row in rows), fillvalue=""))


def grid_of(text: str, delimiter: str | None) -> list[Sequence[str]] | None:
    """Return the columns of unquoted rows that are all equally long, or else None.

    One split makes them all, which is several times faster than a split for each row.
    """
    if delimiter not in ("\t", ";", ",") or '"' in text:
        return None
    # Each line end becomes a cell, so in a true grid they make a column of their own.
    cells = text.replace("\n", f"{delimiter}\n{delimiter}").split(delimiter)
    cells.append("\n")
    width = cells.index("\n")
    stride = width + 1
    last_column = cells[width::stride]
    row_count = text.count("\n") + 1
    if last_column != ["\n"] * row_count:
        return None
    return [cells[place::stride] for place in range(min(width, MOST_COLUMNS))]


def members_of(value: Any) -> list[Any]:
    """Return the items of an array or the values of a map. Anything else has none."""
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, list):
        return value
    return []
