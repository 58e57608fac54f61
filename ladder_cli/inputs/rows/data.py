"""The rows of a file of data: JSON, JSON Lines, source code or pasted examples."""

import re
from collections import deque
from collections.abc import Iterator, KeysView
from typing import Any

from ladder_cli.inputs.comments import is_comment
from ladder_cli.inputs.containers import CutOff
from ladder_cli.inputs.json_data import json_values
from ladder_cli.inputs.literals import parse_data
from ladder_cli.inputs.rows import examples
from ladder_cli.inputs.rows.guess import wrappers
from ladder_cli.inputs.rows.reader import RowReader
from ladder_cli.inputs.table import members_of
from ladder_cli.inputs.text import LineStream
from ladder_cli.results.rows import Row

_NOT_JSON = "This line is not valid JSON. Write one whole record on each line."
_OPENS_RECORD = r"\s*(\{|\[(?!\s*[\[{\]]))"  # a map, or an array that does not begin with another
_GOES_ON = r"[\[{,]\s*$"


def is_json_lines(lines: LineStream, reader: RowReader) -> bool:
    """True for a record on each line, even if the first is broken. False for one document."""
    first = lines.buffered[0]
    if not re.match(_OPENS_RECORD, first):
        return False
    value = _container_in(first)
    if value is None:
        return not re.search(_GOES_ON, first) and _container_in(lines.peek(1) or "") is not None
    return reader.is_row(value) or wrappers.is_flat(value)


def rows_in_json_lines(lines: LineStream, reader: RowReader) -> Iterator[Row | None]:
    """Yield each line's rows, or None for a line that has none, so that a pause can be noticed."""
    # Most files have the same keys on every line, which spares a test of each.
    keys_of_a_row: KeysView[str] | None = None
    for number, line in lines:
        if not line.strip() or is_comment(line, reader.shapes.fits):
            yield None
        elif (value := _container_in(line, with_numerals=reader.keeps_others)) is None:
            yield reader.malformed(number, _NOT_JSON)
        elif isinstance(value, dict) and (value.keys() == keys_of_a_row or reader.is_row(value)):
            keys_of_a_row = value.keys()
            yield reader.from_value(number, value)
        else:
            for record in wrappers.keyed_records_in([value], reader).records or [value]:
                yield reader.from_value(number, record)


def _container_in(line: str, with_numerals: bool = False) -> Any:
    """Return the array or the map that a line is, or None if it is not one with any members.

    `with_numerals` marks each number as a `Numeral`, and is several times slower.
    """
    try:
        values = json_values(line, located=with_numerals) or []
    except (CutOff, RecursionError):
        return None
    return values[0] if len(values) == 1 and members_of(values[0]) else None


def rows_in_document(text: str, reader: RowReader, is_source_code: bool) -> Iterator[Row]:
    """Yield the rows of a whole text. Each has its position from 1 as its `line`."""
    if not is_source_code and examples.has_example(text):
        text = examples.as_records(text)
    found = wrappers.records_in(parse_data(text, reader.file, located=True).value, reader)
    reader.note_surroundings(wrappers=found.wrappers, skipped=found.skipped)
    waiting = deque(found.records)
    del found  # so that each record is freed once it is a row
    position = 0
    line = 1
    counted_to = 0
    while waiting:
        record = waiting.popleft()
        offset = max(getattr(record, "offset", 0), counted_to)
        line += text.count("\n", counted_to, offset)
        counted_to = offset
        position += 1
        yield reader.from_value(line, record)._replace(line=position, file_line=line)
