"""CSV: a header, and a row for each result."""

import csv
from collections.abc import Iterable, Sequence
from typing import Any

from ladder_cli.output.records import Record
from ladder_cli.output.terminal import Terminal, printable


class CsvRows:
    def __init__(self, terminal: Terminal, columns: Sequence[str]) -> None:
        self._columns = columns
        self._writer = csv.writer(terminal, lineterminator="\n")
        self._writer.writerow(columns)

    def write(self, record: Record) -> None:
        self._writer.writerow([_cell(record.get(column)) for column in self._columns])


def write_csv(terminal: Terminal, columns: Sequence[str], records: Iterable[Record]) -> None:
    rows = CsvRows(terminal, columns)
    for record in records:
        rows.write(record)


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        value = " ".join(map(str, value))
    if not isinstance(value, str):
        return value
    # A spreadsheet would run these as formulas; the apostrophe makes them text.
    return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + printable(value)
