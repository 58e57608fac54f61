"""Batch files: lines of `start target [moves]`, CSV or TSV as spreadsheets save it, or JSON."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice
from operator import not_

from ladder_cli.errors import InputError
from ladder_cli.inputs.cells import DELIMITERS, is_comment, is_empty, split_cells
from ladder_cli.inputs.line_stream import LineStream
from ladder_cli.inputs.puzzle_fields import FIELDS_IN_ORDER, find_fields, make_row
from ladder_cli.inputs.source import Note, Source
from ladder_cli.puzzles.batch import Row
from ladder_cli.wording import quoted

_CHUNK = 10_000
_MOST_EMPTY_LINES = 2_000_000  # in a row; a spreadsheet can save a million
_MOST_LINES_ABOVE = 50  # titles above a header
_MOST_LINES_IN_A_CELL = 50
_LONGEST_LINE = 100_000
_MAY_BE_HEADER = re.compile(r"(?!\s*# *\w).*(?:start|from|begin)", re.IGNORECASE)


def read_puzzles(source: Source, note: Note) -> Iterator[list[Row]]:
    """The rows in chunks. A chunk ends where the input pauses, so a slow pipe gets answers."""
    lines = LineStream(source, note)
    chunk: list[Row] = []
    last_row = 0
    for row in _rows(lines, note):
        if row:
            chunk.append(row)
            last_row = lines.number + 1
        elif lines.number - last_row > _MOST_EMPTY_LINES:
            raise InputError(f"{source.name} has millions of lines without a puzzle. Remove them.")
        if chunk and (len(chunk) == _CHUNK or not (lines.waiting or lines.is_document)):
            yield chunk
            chunk = []
    if chunk:
        yield chunk
    if not last_row:
        raise InputError(f"{source.name} has no puzzles. Write one a line: start target [moves].")


def _rows(lines: LineStream, note: Note) -> Iterator[Row | None]:
    """None stands for a line with no row."""
    while (line := lines.peek(0)) is not None and _is_blank(line):
        lines.take()
        yield None
    if re.match(r'\s*(?:\{|\[\s*(?:["\[{\]]|$))', line or ""):
        from ladder_cli.inputs.puzzle_json import json_rows

        yield from json_rows(lines)
    elif header := _find_header(lines):
        yield from _rows_under_header(lines, *header, note)
    else:
        yield from _bare_rows(lines, note)


def _is_blank(line: str) -> bool:
    """Or a comment. A header may start with a column called #."""
    if is_comment(line.lstrip('"')):
        return not _header_delimiter(line, DELIMITERS)
    return is_empty(line)


def _header_delimiter(line: str, delimiters: str) -> str | None:
    if len(line) > _LONGEST_LINE or not _MAY_BE_HEADER.match(line):
        return None
    for delimiter in delimiters:
        names = split_cells(line, delimiter.strip(" ") or None)
        if {"start", "target"} <= find_fields(tuple(names)).keys():
            return delimiter
    return None


def _find_header(lines: LineStream) -> tuple[str | None, list[str]] | None:
    """If there is a header, take it and the titles above it; return its delimiter and names."""
    puzzles_above = 0
    for place in range(_MOST_LINES_ABOVE):
        # Once a line looks like a puzzle, don't keep it waiting for lines yet to come.
        if puzzles_above > 1 or (puzzles_above and place == len(lines.waiting)):
            break
        if (line := lines.peek(place)) is None:
            break
        if delimiter := _header_delimiter(line, DELIMITERS + " "):
            separator = delimiter.strip(" ") or None
            if any(_is_puzzle(split_cells(lines.waiting[i], separator)) for i in range(place)):
                break
            for _ in range(place + 1):
                lines.take()
            return separator, split_cells(line, separator)
        puzzles_above += not _is_blank(line) and _is_puzzle(_bare_cells(line)[0])
    return None


def _is_puzzle(cells: list[str]) -> bool:
    """Two words or codes, then nothing or a number; a title of two words looks the same."""
    if len(cells) < 2 or not all(cell and " " not in cell for cell in cells[:2]):
        return False
    alike = cells[0].isdigit() == cells[1].isdigit() and cells[0].istitle() == cells[1].istitle()
    return alike and all(map(str.isalnum, cells[:2])) and not "".join(cells[2:3]).isalpha()


def _rows_under_header(
    lines: LineStream, delimiter: str | None, names: list[str], note: Note
) -> Iterator[Row | None]:
    columns = find_fields(tuple(names))
    columns = {field: columns[field] for field in (*FIELDS_IN_ORDER, "status") if field in columns}
    if "moves" not in columns and len(list(filter(None, names))) > 2:
        note(f"{lines.name} has no column named moves or par, so no par is checked.")
    for number, record in _records(lines):
        cells = split_cells(record, delimiter)
        numbers_a_row = 0 not in columns.values() and re.match(r"\s*#\d", record)
        if (_is_blank(record) and not numbers_a_row) or cells == names:
            yield None
        else:
            cells += [""] * (len(names) - len(cells))
            yield make_row(number, {field: _as_typed(cells[i]) for field, i in columns.items()})


def _bare_rows(lines: LineStream, note: Note) -> Iterator[Row | None]:
    begun = False
    for number, record in _records(lines):
        cells = record.split()
        if len(cells) == 2 and cells[0].isalnum() and cells[1].isalnum():  # the usual line
            begun = True
            yield Row(number, cells[0], cells[1])
            continue
        if _is_blank(record) or _header_delimiter(record, DELIMITERS + " "):
            yield None
            continue
        cells, delimited = _bare_cells(record)
        if not begun and _is_title(cells, delimited, lines):
            title = quoted(record.strip(DELIMITERS))
            note(f"{lines.name}, line {number}: skipped the title {title}.")
            yield None
        elif len(cells) > len(FIELDS_IN_ORDER) and not delimited:
            fault = "This line has more than a start, a target and moves. Put # before a remark."
            yield Row(number, cells[0], cells[1], fault=fault)
        else:
            begun = True
            yield make_row(number, dict(zip(FIELDS_IN_ORDER, map(_as_typed, cells), strict=False)))


def _is_title(cells: list[str], delimited: bool, lines: LineStream) -> bool:
    """In a spreadsheet's first rows: one cell, which no one would take for half a puzzle."""
    if delimited:
        filled = list(filter(None, cells))
        return len(filled) == 1 and (" " in filled[0] or filled[0].istitle())
    following = next((line for line in islice(lines.waiting, 5) if line.strip()), "")
    is_sentence = len(cells) > 2 and not _is_puzzle(cells)
    return cells[0].startswith("sep=") or (is_sentence and _bare_cells(following)[1])


def _bare_cells(line: str) -> tuple[list[str], bool]:
    """The cells of a line with no header to go by, and whether more than spaces parted them."""
    line = re.sub(r" #.*", "", line)
    for delimiter in DELIMITERS:
        if delimiter in line.strip(" ") and not line.startswith("sep="):
            cells = list(dropwhile(not_, split_cells(line, delimiter)))
            lone = not any(cells[1:]) and (delimiter != "\t" or len(line.split()) > 3)
            if lone or (cells[1:] and " " not in cells[0]):
                return cells, True
    return split_cells(line, None), False


def _as_typed(cell: str) -> str:
    """Without the apostrophe that tells a spreadsheet to keep a cell as text."""
    return cell[1:] if re.match(r"'[-+=@\d]", cell) else cell


def _records(lines: LineStream) -> Iterator[tuple[int, str]]:
    """Each line with its number; a quoted cell that spans lines makes one record of them."""
    for line in lines:
        number = lines.number
        if line.count('"') % 2 and re.search(rf'(^|[{DELIMITERS}]) *"(?:[^"]|"")*$', line):
            for ahead in range(_MOST_LINES_IN_A_CELL):
                following = lines.peek(ahead)
                if following is None or following.count('"') % 2:
                    # A stray quote is left alone, unless this one closes a cell properly.
                    if re.match(rf'(?:[^"]|"")*"([{DELIMITERS}]|$)', following or ""):
                        line = " ".join([line, *(lines.take() for _ in range(ahead + 1))])
                    break
        yield number, line
