"""JSON, and arrays pasted from source code or a problem statement."""

import json
import re
from collections import Counter
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.reading import Reading, Table, mostly, spread, unquoted

_DEEPEST = 32
_MOST_FIELDS = 20
_LIST_KEYS = ("words", "wordlist", "word_list", "deadends", "dead_ends")
_QUOTES = "\"'`“‘"
_HEAD = 1 << 16  # where an array must begin

# An opening bracket that starts a line or follows an assignment, before a quote or a number.
_ARRAY = re.compile(
    r"""(?m)(?:^[ \t]*|^[^\n"'#]{0,200}?(?:[=:(]|\bdefault|\breturn)[^\n]{0,600}?)"""
    r"""([\[{(])(?:\s|(?:#|//)[^\n]*\n){0,200}(?=["'`“‘]|[^\s,\[\]{}()]{1,256}\s*,)"""
)
_TOKEN = re.compile(
    r"""//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"""
    r"""|“[^“”\n]*”|‘[^‘’\n]*’|[\[\]{}():]|[^\s,\[\]{}():]+""",
    re.DOTALL,
)

JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
"""Numbers stay as they were written: they may be codes or words."""


def too_deep(name: str) -> InputError:
    return InputError(f"{name} is nested too deeply to be a list. Save it as one flat array.")


def read_structured(text: str, reading: Reading) -> Table | None:
    """The data as a table, or None if the text is not of this kind."""
    looks_like_json = re.match(r'\s*(?:\[\s*(?:["\[{\]]|\Z)|\{\s*(?:["}]|\Z))', text)
    try:
        if looks_like_json:
            try:
                return _tabulate(_parse_documents(text), reading)
            except json.JSONDecodeError:
                pass  # it may be JavaScript or Python, which are read more forgivingly
        start = text.index(looks_like_json[0].lstrip()[0]) if looks_like_json else _find_array(text)
        if start is None:
            return None
        arrays = _parse_literals(text, start, reading)
        return _tabulate(arrays[0] if len(arrays) == 1 else dict(enumerate(arrays)), reading)
    except RecursionError:
        raise too_deep(reading.source.name) from None


def _parse_documents(text: str) -> Any:
    try:
        return JSON.decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        return [JSON.decode(line) for line in text.split("\n") if line.strip()]


def _find_array(text: str) -> int | None:
    """Where the first array starts, unless it is a mere aside in a file of another kind."""
    found = _ARRAY.search(text, 0, _HEAD)
    if found is None:
        return None
    before, bracket = text[found.start() : found.start(1)], found[1]
    is_code = not before.strip() or re.search(r"=|\b(default|return)\b", before)
    quoted = text[found.end()] in _QUOTES
    if is_code and (quoted or bracket != "("):
        return found.start(1)
    return found.start(1) if quoted and bracket == "[" and "\t" not in before else None


def _parse_literals(text: str, start: int, reading: Reading) -> list[Any]:
    """The outermost arrays and maps from `start` on. What lies between them is code or prose."""
    # A problem statement goes on to show the answer, whose words are not the list.
    answer = re.compile(r"(?m)^Output\b").search(text, start)
    stack: list[list[Any]] = [[]]
    for found in _TOKEN.finditer(text, start, answer.start() if answer else len(text)):
        token = found[0]
        if token in "[{(":
            stack.append([])
            if len(stack) > _DEEPEST:
                raise RecursionError
        elif len(stack) == 1 or token.startswith(("//", "#", "/*")):
            continue
        elif token in "]})":
            items = stack.pop()
            if token == "}" and None in items:
                pairs = zip(items, items[1:], items[2:], strict=False)
                stack[-1].append({str(key): value for key, colon, value in pairs if colon is None})
            elif len(stack) > 1 or not stack[0] or any(map(_is_data, items)):
                stack[-1].append(items)
        elif token == ":":
            stack[-1].append(None)
        else:
            stack[-1].append(_string(token) if token[0] in _QUOTES else _Bare(token))
    if len(stack) > 1:
        last_line = text.rstrip().count("\n") + 1
        raise InputError(
            f"{reading.source.name}, line {last_line}: it ends inside a bracket, so it seems to be "
            "cut off. Get a whole copy, or close the bracket."
        )
    return stack[0]


class _Bare(str):
    """An item without quotes: a word in the first array, but mere code in a later one."""


def _is_data(item: Any) -> bool:
    return item is not None and not isinstance(item, _Bare)


def _string(token: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), unquoted(token))


def _tabulate(value: Any, reading: Reading, depth: int = 0) -> Table:
    if depth > _DEEPEST:
        raise RecursionError
    if isinstance(value, dict):
        return _tabulate_map(value, reading, depth)
    items = value if isinstance(value, list) else [value]
    sample = spread(items)
    if mostly(isinstance(item, dict) and _is_record(item, reading) for item in sample):
        records = [item for item in items if isinstance(item, dict)]
        keys = Counter(key for record in spread(records) for key in record)
        header = [key for key, _ in keys.most_common(_MOST_FIELDS)]
        return Table([[_cell(record.get(key)) for key in header] for record in records], header)
    if sample and all(_is_row(item, reading) for item in sample):
        return Table([list(map(_cell, item)) for item in items if isinstance(item, list)], [])
    rows = []
    for item in items:
        if isinstance(item, str):
            rows.append([item.strip()])
        elif isinstance(item, list | dict):
            rows += (row[:1] for row in _tabulate(item, reading, depth + 1).rows)
    return Table(rows, [])


def _tabulate_map(value: dict[Any, Any], reading: Reading, depth: int) -> Table:
    """The entries are either the keys or what the keys hold: whichever there are more of."""
    groups = {key: held for key, held in value.items() if isinstance(held, list | dict)}
    named = [key for key in groups if str(key).lower() in _LIST_KEYS]
    if named:
        return _tabulate(groups[named[0]], reading, depth + 1)
    keys = [[str(key), _cell(held)] for key, held in value.items() if held is not False]
    if not groups:
        if reading.of_words and not any(reading.fits(key) for key, _ in keys):
            return Table([[held] for _, held in keys], [])
        return Table(keys, ["word", ""])
    tables = [_tabulate(held, reading, depth + 1) for held in groups.values()]
    sizes = [{cell for row in table.rows for cell in row if reading.fits(cell)} for table in tables]
    if len(set().union(*sizes)) < sum(reading.fits(str(key)) for key in groups):
        return Table(keys, ["word", ""])
    tables = [table for table, entries in zip(tables, sizes, strict=True) if entries] or tables
    if len(tables) > 1:
        reading.note(f"{reading.source.name} holds {len(tables):,} lists; all were read as one.")
    return Table([row for table in tables for row in table.rows], tables[0].header)


def _is_record(item: dict[Any, Any], reading: Reading) -> bool:
    return any(isinstance(held, str) and reading.fits(held) for held in item.values())


def _is_row(item: Any, reading: Reading) -> bool:
    """Like ["lamp", 12]; a list of entries alone is a group of them instead."""
    if not isinstance(item, list) or not all(isinstance(cell, str) for cell in item):
        return False
    return 0 < sum(map(reading.fits, item)) < len(item) <= 4


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
