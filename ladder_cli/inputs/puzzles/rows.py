"""Puzzles in lines of `start target [moves]`, or in a table as a spreadsheet saves it."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile, zip_longest
from operator import not_

from ladder_cli.inputs.bytes.line_stream import LineStream
from ladder_cli.inputs.bytes.source import Notes
from ladder_cli.inputs.forms.cells import DELIMITERS, is_number, split_cells, unquoted
from ladder_cli.inputs.forms.content import is_comment, is_empty, whole_rows, without_remark
from ladder_cli.inputs.forms.header import Header, could_name, find_header
from ladder_cli.inputs.puzzles.fields import FIELDS_IN_ORDER, Fields
from ladder_cli.puzzles.batch import Row
from ladder_cli.wording import quoted

_DELIMITERS = [*DELIMITERS, None]
_NOT_IN_A_TABLE = ("words", "deadends")


def is_blank(line: str, fields: Fields) -> bool:
    """Tell whether a line is empty or a comment. A header may start like one."""
    if is_comment(line, fields.fits):
        return bool(re.match(r"\s*# +\w", line)) or not _header_in(line, fields)
    return is_empty(line) and not fields.fits(line.split(",")[0].strip().replace('""', '"'))


def is_plainly_a_puzzle(head: Sequence[str], fields: Fields) -> bool:
    """Tell whether the last of a file's first lines shows that no header is still to come."""
    if len(head) > 1 and _header_in(head[-2], fields):
        return True
    cells = _bare_cells(head[-1], fields)[0]
    if not _could_be_puzzle(cells, fields):
        return False
    # Two words may be a title or a header instead, unless another such line came before.
    is_even = not fields.even or len(set(map(len, cells[:2]))) == 1
    is_usual = is_even and not cells[0].istitle() and not fields.find(tuple(cells))
    earlier = (_could_be_puzzle(_bare_cells(line, fields)[0], fields) for line in head[:-1])
    return is_usual or any(map(is_number, cells[1:])) or any(earlier)


def text_rows(
    lines: LineStream, head: list[str], notes: Notes, fields: Fields
) -> Iterator[Row | None]:
    """Yield a row for each puzzle, and None for a line with none."""
    header = find_header(head, _DELIMITERS, partial(_names_ends, fields))
    header = header or find_header(head, DELIMITERS, partial(_names_others, head, fields))
    for _ in range(header.place + 1 if header else 0):
        lines.take()
    has_begun = False
    for number, line in whole_rows((lines.number, line) for line in lines):
        cells = line.split()
        if header:
            yield _under_header(number, line, header, fields)
        elif len(cells) == 2 and "".join(cells).isalpha() and len(cells[0]) == len(cells[1]):
            has_begun = True
            yield Row(number, cells[0], cells[1])  # the usual line, in the fewest steps
        elif is_blank(line, fields):
            yield None
        elif late := _header_in(line, fields):
            header = late if late.delimiter else None
            yield None
        elif not has_begun and _is_title(line, head, fields):
            notes.note(
                f"{lines.name}, line {number}: skipped the title {quoted(line.strip(DELIMITERS))}."
            )
            yield None
        else:
            has_begun = True
            yield _bare_row(number, line, fields)


def _header_in(line: str, fields: Fields) -> Header | None:
    if not (fields.named or re.search("(?i)start|from|begin", line)):
        return None
    return find_header([line], _DELIMITERS, partial(_names_ends, fields))


def _names_ends(fields: Fields, header: Header) -> bool:
    """With one target for all, a line such as `start 4` or `start stare` is still a puzzle."""
    if not fields.names_ends(header.names):
        return False
    cells = list(filter(None, header.names))
    if len(fields.find(tuple(cells))) > 1 or fields.named:
        return True
    return not any(map(is_number, cells)) and not (cells[1:] and _is_usual_pair(cells, fields))


def _is_usual_pair(cells: Sequence[str], fields: Fields) -> bool:
    return all(map(fields.fits, cells[:2])) and len(cells[0]) == len(cells[1]) > 1


def _names_others(head: list[str], fields: Fields, header: Header) -> bool:
    """Tell whether a row is a header all the same, by how it differs from the row below."""
    names = list(filter(None, header.names))
    below = next((line for line in head[header.place + 1 :] if not is_empty(line)), None)
    if below is None or len(names) < 2 or not all(map(could_name, names)):
        return False
    if any(
        _could_be_puzzle(split_cells(line, header.delimiter), fields)
        for line in head[: header.place]
    ):
        return False
    cells = split_cells(below, header.delimiter)
    is_known = bool(fields.find(tuple(names)))
    over_number = any(
        name and is_number(cell) for name, cell in zip(header.names, cells, strict=False)
    )
    are_ends = _is_usual_pair(names, fields)
    if over_number:
        return is_known or not are_ends
    is_odd = not any(map(fields.fits, names[:2])) and _could_be_puzzle(cells, fields)
    return is_odd or (is_known and not are_ends)


def _under_header(number: int, line: str, header: Header, fields: Fields) -> Row | None:
    cells, names = split_cells(line, header.delimiter), header.names
    found = fields.find(tuple(names))
    if cells == names or not (
        line[:1].isalnum() or _says_something(line, names[0] in found.values(), fields)
    ):
        return None
    record: dict[str, str] = {}
    for name, cell in zip_longest(names, cells[: len(names)], fillvalue=""):
        record.setdefault(name, _as_typed(cell, fields))
    for field in found.keys() & _NOT_IN_A_TABLE:
        del record[found[field]]
    return fields.row_of(number, record)


def _says_something(line: str, starts_with_field: bool, fields: Fields) -> bool:
    """Tell a row, which another first column may number as #1, from a comment or a rule."""
    if not starts_with_field and re.match(r"\s*#\d", line):
        return True
    is_rule = re.fullmatch(r"\|[-|: ]*-[-|: ]*", line) and not fields.fits("-")
    return not (is_rule or is_blank(line, fields))


def _bare_row(number: int, line: str, fields: Fields) -> Row:
    cells, is_delimited = _bare_cells(line, fields)
    if fields.target and len(cells) == 2 and is_number(cells[1]) and not fields.fits(cells[1]):
        cells.insert(1, "")
    if len(cells) > len(FIELDS_IN_ORDER) and not is_delimited:
        fault = "This line has more than a start, a target and moves. Put # before a remark."
        return Row(number, cells[0], cells[1], fault=fault)
    return fields.row(number, dict(zip(FIELDS_IN_ORDER, cells, strict=False)))


def _could_be_puzzle(cells: Sequence[str], fields: Fields) -> bool:
    """Tell whether a row has its ends, and then nothing or a number."""
    ends = cells[: 1 if fields.target and not (cells[1:] and fields.fits(cells[1])) else 2]
    if len(ends) < (1 if fields.target else 2) or not all(map(fields.fits, ends)):
        return False
    return ends[0].istitle() == ends[-1].istitle() and not "".join(cells[len(ends) : 3]).isalpha()


def _is_title(line: str, head: list[str], fields: Fields) -> bool:
    """In a spreadsheet's first rows: one cell, which no one would take for half a puzzle."""
    cells, is_delimited = _bare_cells(line, fields)
    if is_delimited:
        filled = list(filter(None, cells))
        return len(filled) == 1 and (
            " " in filled[0] or (filled[0].istitle() and not fields.target)
        )
    is_sentence = len(cells) > 2 and not _could_be_puzzle(cells, fields)
    return line.startswith("sep=") or (is_sentence and _bare_cells(head[-1], fields)[1])


def _bare_cells(line: str, fields: Fields) -> tuple[list[str], bool]:
    """Return the cells of a line under no header, and whether more than spaces parted them."""
    line = without_remark(line, fields.fits)
    outside_quotes = re.sub(r'"[^"]*"', "_", line).strip(" ")
    for delimiter in DELIMITERS:
        if delimiter in outside_quotes and not (line.startswith("sep=") or fields.fits(delimiter)):
            cells = [
                _as_typed(cell, fields) for cell in dropwhile(not_, split_cells(line, delimiter))
            ]
            is_lone = not any(cells[1:]) and (delimiter != "\t" or len(line.split()) > 3)
            if is_lone or (cells[1:] and " " not in cells[0]):
                return cells, True
    return [_as_typed(cell, fields) for cell in line.split()], False


def _as_typed(cell: str, fields: Fields) -> str:
    """Return a cell without quotes, or the apostrophe that keeps it text in a spreadsheet."""
    if "'" not in cell and cell[:1].isalnum():
        return cell
    if re.match(r"'[-+=@']", cell) and (fields.fits("'") or not cell.endswith("'")):
        return cell[1:]
    return cell if fields.fits(cell) else re.sub(r"^'(?=\d)", "", unquoted(cell))
