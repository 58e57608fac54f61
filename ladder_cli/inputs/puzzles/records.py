"""Puzzles in JSON, JSON Lines or source code: the records with two ends, at any depth."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ladder_cli.inputs.bytes.line_stream import LineStream
from ladder_cli.inputs.forms.containers import Lines, Map, Packed, is_container, parts_of
from ladder_cli.inputs.forms.content import is_comment
from ladder_cli.inputs.forms.data import parse_data
from ladder_cli.inputs.forms.literals import JSON
from ladder_cli.inputs.puzzles.fields import FIELDS_IN_ORDER, NO_ENDS, Fields
from ladder_cli.puzzles.batch import Row

_MOST_FIELDS = 100


def data_rows(lines: LineStream, fields: Fields) -> Iterator[Row | None]:
    """Yield a row for each puzzle, and None for a line with none."""
    if not _is_json_lines(lines, fields):
        yield from _document_rows(lines, fields)
        return
    for line in lines:
        if not line.strip() or is_comment(line, fields.fits):
            yield None
        elif (value := _parsed(line)) is None:
            fault = "This line is not valid JSON. Write one whole object on each line."
            yield Row(lines.number, fault=fault)
        else:
            found = list(_records(value, fields)) or [value]
            yield from (_row(lines.number, record, fields) for record in found)


def _is_json_lines(lines: LineStream, fields: Fields) -> bool:
    first = lines.waiting[0]
    if not first.lstrip().startswith(("{", "[")) or re.match(r"\s*\[\s*[\[{]", first):
        return False
    if (value := _parsed(first)) is not None:
        if isinstance(value, list):
            return bool(value)
        return _is_puzzle(value, fields) or not any(map(_holds_containers, value.values()))
    # A broken first line must not lose the rest.
    is_opening = re.search(r"[\[{,]\s*$", first)
    return not is_opening and _parsed(lines.peek(1) or "") is not None


def _document_rows(lines: LineStream, fields: Fields) -> Iterator[Row]:
    text = "\n" * lines.number + lines.rest()
    data = parse_data(text, lines.name, located=True)
    outermost = data.value if data else []
    records = _records(outermost, fields, is_file=True)
    if next(_records(outermost, fields, is_file=True), None) is None:
        records = _other_members(outermost)
    line, counted_to = 1, 0
    for position, record in enumerate(records, 1):
        offset = max(getattr(record, "offset", 0), counted_to)
        line, counted_to = line + text.count("\n", counted_to, offset), offset
        yield _row(position, record, fields)._replace(file_line=line)


def _records(value: Any, fields: Fields, is_file: bool = False) -> Iterator[Any]:
    """Yield the puzzles within a value, and whatever stands among them as one should."""
    if isinstance(value, Packed):
        value = _whole_record(value, fields) or value
    if _is_puzzle(value, fields) and not (is_file and any(True for _ in _within(value, fields))):
        yield value
    else:
        yield from _within(value, fields)


def _within(value: Any, fields: Fields) -> Iterator[Any]:
    for part in parts_of(value):
        members = list(part.values()) if isinstance(part, dict) else part
        are_puzzles = [_is_puzzle(member, fields) for member in members]
        is_list_of_them = isinstance(part, list) and any(are_puzzles)
        for member, is_puzzle in zip(members, are_puzzles, strict=True):
            inner = _records(member, fields) if is_container(member) and not is_puzzle else iter(())
            if (first := next(inner, None)) is not None:
                yield from chain([first], inner)
            elif is_puzzle or is_list_of_them or _has_an_end(member, fields):
                yield member


def _whole_record(value: Packed, fields: Fields) -> dict[str, Any] | None:
    """Return a long map as one, if it is a puzzle that brings its own list."""
    if len(value) > _MOST_FIELDS:
        return None
    whole = Map()
    for part in parts_of(value):
        if isinstance(part, Map):
            whole.update(part)
            whole.offset = part.offset
        elif part:
            return None
    return whole if _is_puzzle(whole, fields) else None


def _is_puzzle(value: Any, fields: Fields) -> bool:
    """Tell a puzzle from anything else, such as a record whose ends are a range of dates."""
    found = _fields_of(value, fields)
    if "start" in found:
        return ("target" in found or fields.target is not None) and _has_an_end(value, fields)
    path = value[found["path"]] if "path" in found else None
    return isinstance(path, list) and len(path) > 1 and all(isinstance(word, str) for word in path)


def _has_an_end(value: Any, fields: Fields) -> bool:
    found = _fields_of(value, fields)
    for field in ("start", "target"):
        if (
            field in found
            and isinstance(end := value[found[field]], str)
            and fields.fits(end.strip())
        ):
            return True
    return False


def _fields_of(value: Any, fields: Fields) -> dict[str, str]:
    is_record = isinstance(value, dict) and len(value) <= _MOST_FIELDS
    return fields.find(tuple(value)) if is_record else {}


def _other_members(value: Any) -> Iterator[Any]:
    """Yield the innermost maps and arrays, for data in which no record names its ends."""
    if isinstance(value, Lines):
        yield from (line.replace(",", " ").split() for line in value[0].split("\n") if line.strip())
        return
    for part in parts_of(value):
        members = part.values() if isinstance(part, dict) else part
        is_record = isinstance(part, dict) and not any(map(_holds_containers, members))
        is_row = isinstance(part, list) and not any(map(is_container, members))
        if is_record or is_row:
            yield from [part] if part else ()
        else:
            yield from (each for member in members for each in _other_members(member))


def _holds_containers(value: Any) -> bool:
    """Tell whether a value is more than a scalar, or than an array of scalars."""
    if isinstance(value, list) and not isinstance(value, Lines):
        return any(map(is_container, value))
    return is_container(value)


def _row(line: int, value: Any, fields: Fields) -> Row:
    if isinstance(value, list) and len(value) <= len(FIELDS_IN_ORDER):
        return fields.row(line, dict(zip(FIELDS_IN_ORDER, value, strict=False)))
    if not isinstance(value, dict):
        return Row(line, fault=NO_ENDS)
    if Packed in map(type, value.values()):
        value = {key: _unpacked(held) for key, held in value.items()}
    return fields.row_of(line, value)


def _unpacked(value: Any) -> Any:
    return (
        [item for part in parts_of(value) for item in part] if isinstance(value, Packed) else value
    )


def _parsed(line: str) -> Any:
    try:
        value = JSON.decode(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, list | dict) else None
