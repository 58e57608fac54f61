"""The one reader of files of puzzles. Rows are given as they arrive, and no pause changes them."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from typing import Any

from ladder_cli.inputs.cells import split_cells
from ladder_cli.inputs.comments import is_comment, whole_rows
from ladder_cli.inputs.containers import LongString
from ladder_cli.inputs.json_data import JSON
from ladder_cli.inputs.literals import parse_data
from ladder_cli.inputs.rows.fields import Fields
from ladder_cli.inputs.rows.guess.head import EXAMPLE, Head
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.table import Table, columns_of, members_of
from ladder_cli.inputs.text import LineStream
from ladder_cli.messages import InputError, Notes, quoted, reading
from ladder_cli.results.rows import Row

_CHUNK = 10_000
_MOST_EMPTY_LINES = 2_000_000  # in a row; a spreadsheet can save a million

# An example runs through the lines that are no prose, and then through any output.
_WHOLE_EXAMPLE = EXAMPLE + r".*(?:\n(?!\W*[A-Z]\w+\b(?!\s*=)).*)*(?:\s*[^\w\n]*Output\b[\s*:`]*.*)?"

_Record = tuple[int, Sequence[str], Sequence[Any]]
"""A line's number, the names over it and its cells. Under no names it is one cell, whole."""


def read_rows(source: Source, notes: Notes, fields: Fields) -> Iterator[list[Row]]:
    """Yield the rows in chunks. A chunk ends where the input pauses, so a slow pipe is answered."""
    rows: list[Row] = []
    given = 0
    with reading(source.name):
        head = Head(lines := LineStream(source, notes), fields)
        records = _in_data(lines, fields) if head.has_data else _in_text(lines, head, notes)
        for chunk in _chunks(records, lines):
            for table in _tables(chunk, "records" if head.has_data else "text"):
                rows += fields.rows(table)
            if given or fields.have_begun(source.name, notes):  # else there may be just one error
                for place, row in enumerate(rows if lines.is_document else ()):
                    rows[place] = row._replace(line=given + place + 1, file_line=row.line)
                yield rows
                given, rows = given + len(rows), []
    if not given:
        raise fields.no_puzzle(source.name)


def _chunks(records: Iterator[_Record | None], lines: LineStream) -> Iterator[list[_Record]]:
    """Gather the records, among which None stands for a line that has none."""
    chunk, last = [], 0
    for record in records:
        if record:
            chunk.append(record)
            last = lines.number
        elif lines.number - last > _MOST_EMPTY_LINES:
            raise InputError(f"{lines.source.name} has millions of empty lines. Remove them.")
        if len(chunk) == _CHUNK or (chunk and not (lines.waiting or lines.is_document)):
            yield chunk
    yield chunk


def _tables(chunk: list[_Record], kind: str) -> Iterator[Table]:
    """Empty a chunk into a table for each run of records with the same names."""
    for names, run in groupby(chunk, itemgetter(1)):
        numbers, _, cells = zip(*run, strict=True)
        yield Table(names, columns_of(cells), numbers, kind)
    chunk.clear()


def _in_text(lines: LineStream, head: Head, notes: Notes) -> Iterator[_Record | None]:
    header, has_begun = head.header(), False
    top, names = (lines.number + header.place + 1, head.names(header)) if header else (0, [])
    is_path_last = head.fields.find(names).get("path") == len(names) - 1
    for number, line in whole_rows(lines):
        if number <= top or (not line[:1].isalnum() and head.is_blank(line, header)):
            yield None
        elif header:
            cells = split_cells(line, header.delimiter)
            if is_path_last and head.fields.of_answers and cells[len(names) :]:  # unquoted commas
                cells[len(names) - 1 :] = [" ".join(cells[len(names) - 1 :])]
            yield None if cells == header.names else (number, names, cells)
        elif not head.fields.of_answers and (late := head.header_in(line)):  # files were joined
            header, names = late if late.delimiter else None, late.names
            yield None
        elif not has_begun and head.is_title(line):
            notes.note(f"{lines.source.name}, line {number}: skipped the title {quoted(line)}.")
            yield None
        else:
            has_begun = True
            yield number, (), [line]


def _in_data(lines: LineStream, fields: Fields) -> Iterator[_Record | None]:
    if _is_json_lines(lines, fields):
        fault = InputError("This line is not valid JSON. Write one whole record on each line.")
        for number, line in lines:
            if not line.strip() or is_comment(line, fields.fits):
                yield None
            else:
                value = _json(line) or fault
                yield from (_record(number, x) for x in [*_puzzles_in([value], fields)] or [value])
        return
    text, number, counted_to = lines.rest(), 1, 0
    if re.search(EXAMPLE, text):
        text = _as_records(text)
    found = parse_data(text, lines.source.name, located=True)[0]
    found = deque(_puzzles_in(found, fields)) or deque(_innermost(found))
    while found:
        value = found.popleft()  # so that it is freed once it is a row
        offset = max(getattr(value, "offset", 0), counted_to)
        number, counted_to = number + text.count("\n", counted_to, offset), offset
        yield _record(number, value)


def _as_records(statement: str) -> str:
    """Put braces round each `Input: a = 1` with its `Output: 5`, and blank out all other lines."""
    records, end = ["["], 0
    for found in re.finditer(_WHOLE_EXAMPLE, statement):
        fields = re.sub(r"Input\b[*:]*|[*`>]", " ", re.sub(r"Output\b[*:]*", ", Output:", found[0]))
        records += "\n" * statement.count("\n", end, found.start()), "{", fields, "},"
        end = found.end()
    return "".join([*records, "]"])


def _record(number: int, value: Any) -> _Record:
    if isinstance(value, dict) and value:
        return number, tuple(value), list(value.values())
    return number, (), [None if isinstance(value, str) else value]


def _is_json_lines(lines: LineStream, fields: Fields) -> bool:
    """For a record on each line, the first of which may be broken, but not a whole document."""
    first = lines.waiting[0]
    if not re.match(r"\s*(\{|\[(?!\s*[\[{\]]))", first):
        return False
    if (value := _json(first)) is None:
        return not re.search(r"[\[{,]\s*$", first) and _json(lines.peek(1) or "") is not None
    return fields.is_puzzle(value) or _is_flat(value)


def _json(line: str) -> Any:
    with suppress(ValueError, RecursionError):
        if isinstance(value := JSON.decode(line), list | dict):
            return value
    return None


def _puzzles_in(value: Any, fields: Fields) -> Iterator[Any]:
    """Yield the puzzles within a value, and whatever stands among them as one should."""
    members = members_of(value)
    are_puzzles = list(map(fields.is_puzzle, members))
    is_list_of_them = isinstance(value, list) and any(are_puzzles)
    for member, is_puzzle in zip(members, are_puzzles, strict=True):
        if not is_puzzle and members_of(member) and (inner := list(_puzzles_in(member, fields))):
            yield from inner
        elif is_puzzle or is_list_of_them or fields.has_an_end(member):
            yield member


def _innermost(value: Any) -> Iterator[Any]:
    """Yield the innermost maps and arrays, for data in which no record names its ends."""
    if isinstance(value, LongString):
        yield from (line.replace(",", " ").split() for line in value[0].split("\n") if line.strip())
    elif members_of(value) and _is_flat(value):
        yield value
    else:
        yield from (each for member in members_of(value) for each in _innermost(member))


def _is_flat(value: Any) -> bool:
    """Tell whether a value is an array of scalars, or a map of scalars and such arrays."""
    if isinstance(value, dict):
        return all(not isinstance(v, dict | LongString) and _is_flat(v) for v in value.values())
    return not any(isinstance(item, list | dict) for item in members_of(value))
