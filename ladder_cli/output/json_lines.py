"""JSON: one object on one line for each result."""

import json
from collections.abc import Iterable
from typing import Any

from ladder_cli.output.records import Record
from ladder_cli.output.terminal import Terminal, stdout_encoding

_READABLE = json.JSONEncoder(ensure_ascii=False)


def write_json(terminal: Terminal, record: Record) -> None:
    terminal.line(_encoded(record))


def write_json_with(terminal: Terminal, record: Record, key: str, items: Iterable[Any]) -> None:
    """Add an array that is written as it is made, however long it gets."""
    terminal.write(f'{_encoded(record)[:-1]}, "{key}": [')
    for place, item in enumerate(items):
        terminal.write((", " if place else "") + _encoded(item))
    terminal.line("]}")


def _encoded(value: Any) -> str:
    text = _READABLE.encode(value)
    return text if text.isprintable() and stdout_encoding() == "utf-8" else json.dumps(value)
