"""Batch files in JSON or JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.cells import is_comment
from ladder_cli.inputs.line_stream import LineStream
from ladder_cli.inputs.puzzle_fields import FIELDS_IN_ORDER, find_fields, make_row
from ladder_cli.inputs.structured import JSON, too_deep
from ladder_cli.puzzles.batch import Row


def json_rows(lines: LineStream) -> Iterator[Row | None]:
    """The next line must say something. None stands for a line with no row."""
    if not _is_json_lines(lines):
        yield from _document_rows(lines)
        return
    for line in lines:
        if not line.strip() or is_comment(line):
            yield None
        elif (value := _parsed(line)) is None:
            fault = "This line is not valid JSON. Write one whole object on each line."
            yield Row(lines.number, fault=fault)
        else:
            yield _row(lines.number, value)


def _is_json_lines(lines: LineStream) -> bool:
    value = _parsed(lines.waiting[0])
    if value is not None:
        return _puzzles_in(value) is None
    # A broken first line must not lose the rest.
    second = lines.peek(1) or ""
    is_opening = re.search(r"[\[{]\s*$", lines.waiting[0])
    return not is_opening and second.startswith("{") and _parsed(second) is not None


def _document_rows(lines: LineStream) -> Iterator[Row]:
    text = "\n" * lines.number + re.sub(r"(?m)^[ \t]*(?:#|//|```).*", "", lines.rest())
    blank, at, position = re.compile(r"\s*"), 0, 0
    # There may be several documents, as jq prints them.
    while (gap := blank.match(text, at)) and gap.end() < len(text):
        try:
            value, at = JSON.raw_decode(text, gap.end())
        except RecursionError:
            raise too_deep(lines.name) from None
        except json.JSONDecodeError as error:
            raise InputError(
                f"{lines.name}, line {error.lineno}: this is not valid JSON ({error.msg}). "
                "Mend it there, or get a whole copy if it is cut off."
            ) from None
        puzzles = _puzzles_in(value)
        for puzzle in [value] if puzzles is None else puzzles:
            position += 1
            yield _row(position, puzzle)


def _parsed(line: str) -> Any:
    try:
        return JSON.decode(line)
    except (ValueError, RecursionError):
        return None


def _puzzles_in(value: Any) -> list[Any] | None:
    """The puzzles in an array, or in an object around one; None for a single puzzle."""
    if isinstance(value, dict) and "start" not in find_fields(tuple(value)):
        arrays = [held for held in value.values() if isinstance(held, list) and _puzzles_in(held)]
        return arrays[0] if len(arrays) == 1 else None
    if isinstance(value, list) and not (value and all(isinstance(x, str) for x in value)):
        return value
    return None


def _row(line: int, value: Any) -> Row:
    if isinstance(value, list) and len(value) <= len(FIELDS_IN_ORDER):
        return make_row(line, dict(zip(FIELDS_IN_ORDER, value, strict=False)))
    if not isinstance(value, dict):
        return Row(line, fault='A puzzle is an object like {"start": "cold", "target": "warm"}.')
    values = list(value.values())
    return make_row(line, {field: values[i] for field, i in find_fields(tuple(value)).items()})
