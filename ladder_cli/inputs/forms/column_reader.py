"""Read some columns of a whole table, once its form is known."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ladder_cli.inputs.forms.cells import column_of, headword, is_number, split_cells, split_rows
from ladder_cli.inputs.forms.content import without_remark
from ladder_cli.inputs.forms.form import Part, Wanted
from ladder_cli.inputs.forms.header import Header
from ladder_cli.inputs.pieces import pieces

_NEEDS_CLEANING = re.compile(r"[\t -&(-,/-@\[-`{-~“‘„«（【〔]")


class ColumnReader:
    def __init__(
        self, delimiter: str | None, header: Header | None, width: int | None, wanted: Wanted
    ) -> None:
        """Where white space parts the cells, a row wider than `width` holds a phrase."""
        self._delimiter, self._header, self._wanted = delimiter, header, wanted
        self._width = None if delimiter else width

    def parts(self, body: str, chosen: list[int], counts: int | None) -> Iterator[Part]:
        for piece in pieces(body):
            column = self._grid(piece) or partial(column_of, self._rows(piece))
            numbers = None if counts is None else "\n".join(column(counts))
            for cells in map(column, chosen):
                entries = "\n".join(cells)
                is_clean = not (_NEEDS_CLEANING.search(entries) or "\n'" in "\n" + entries)
                if not (is_clean and self._wanted.of_words):
                    entries = "\n".join([cleaned(cell, self._wanted) for cell in cells])
                yield Part(entries, numbers)

    def _grid(self, piece: str) -> Callable[[int], list[str]] | None:
        """Return the columns of rows that are all alike and unquoted, split at one stroke."""
        delimiter = self._delimiter
        if delimiter not in ("\t", ";", ",") or '"' in piece or self._may_repeat_header(piece):
            return None
        # Each line end becomes a cell, so in a true grid they make a column of their own.
        cells = f"{piece}\n".replace("\n", f"{delimiter}\n{delimiter}").split(delimiter)[:-1]
        step = cells.index("\n") + 1
        ends = cells[step - 1 :: step]
        if not len(ends) == ends.count("\n") == piece.count("\n") + 1:
            return None
        return lambda i: cells[i::step] if i < step - 1 else [""] * len(ends)

    def _rows(self, piece: str) -> list[list[str]]:
        lines = piece.split("\n")
        if self._header and self._may_repeat_header(piece):
            names = self._header.names
            lines = [line for line in lines if split_cells(line, self._delimiter) != names]
        if self._delimiter == "|":
            lines = [line for line in lines if line.strip("|-: ")]  # Markdown's rule
        if not self._delimiter and ("#" in piece or "//" in piece):
            lines = [without_remark(line, self._wanted.fits) for line in lines]
        rows = split_rows(lines, self._delimiter)
        if self._width:
            return [row for row in rows if len(row) <= self._width or words_in(row) == 1]
        return rows

    def _may_repeat_header(self, piece: str) -> bool:
        """Files that were joined have their header more than once."""
        return self._header is not None and all(name in piece for name in self._header.names)


def cleaned(cell: str, wanted: Wanted) -> str:
    cell = cell.strip()
    return cell if not wanted.of_words and wanted.fits(cell) else headword(cell)


def words_in(row: Sequence[str]) -> int:
    return len(row) - sum(map(is_number, row))
