"""Files of words with their clues: a table, a glossary of lines, or JSON."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Notes, Source, reading
from ladder_cli.inputs.bytes.text import read_text
from ladder_cli.inputs.forms.cells import (
    DELIMITERS,
    column_of,
    heading,
    headword,
    marked_up,
    split_rows,
    unquoted,
    without_bullet,
)
from ladder_cli.inputs.forms.containers import parts_of
from ladder_cli.inputs.forms.content import is_empty, list_content
from ladder_cli.inputs.forms.data import parse_data
from ladder_cli.inputs.forms.header import Header, find_header
from ladder_cli.inputs.pieces import mostly, share, spread
from ladder_cli.inputs.words.bundled import easy_clues
from ladder_cli.inputs.words.lists import is_bundled
from ladder_cli.spelling import Spelling, is_digits, is_letters

Pair = tuple[str, str]

_WORD = re.compile("(head)?words?|answer|term|entry|solution")
_CLUE = re.compile("clues?|hints?|definitions?|meaning|description|text")
_AFTER_WORD = re.compile(r"\s*(?:[-–—:=]+>?\s+|[:=]|\s)\s*")


def read_clues(source: Source, notes: Notes, spelling: Spelling) -> dict[str, str]:
    """Return each word's first clue. The bundled `easy` has clues too."""
    with reading(source.name):
        is_easy = source.name == "easy" and is_bundled(source)
        pairs = easy_clues().items() if is_easy else _pairs(read_text(source, notes), source)
        clues: dict[str, str] = {}
        for word, clue in pairs:
            if clue.strip():
                with suppress(InputError):  # a phrase or a title is no rung's word
                    clues.setdefault(spelling.parse(headword(word)), " ".join(clue.split()))
    if not (clues or is_easy):
        raise InputError(f"{source.name} has no clues. Write a word and its clue on each line.")
    return clues


def _pairs(text: str, source: Source) -> Sequence[Pair]:
    data = None if source.is_sheet else parse_data(text, source.name)
    if data and len(pairs := list(_pairs_in(data.value))) > data.prose_lines:
        return pairs
    lines = [line for line in list_content(text, _is_word).split("\n") if not is_empty(line)]
    if header := find_header(lines, DELIMITERS, lambda header: bool(_places(header.names))):
        return _under_header(lines[header.place + 1 :], header)
    for delimiter in DELIMITERS:
        if mostly(delimiter in line for line in spread(lines)) and (
            pairs := _in_columns(lines, delimiter)
        ):
            return pairs
    return list(map(_word_and_rest, lines))


def _places(names: Sequence[str]) -> tuple[int, int] | None:
    """Return where the word and the clue are among some names, if both are there."""
    headings = list(map(heading, names))
    found = [
        next((i for i, name in enumerate(headings) if known.fullmatch(name)), None)
        for known in (_WORD, _CLUE)
    ]
    return None if found[0] is None or found[1] is None else (found[0], found[1])


def _under_header(lines: Sequence[str], header: Header) -> list[Pair]:
    word, clue = _places(header.names) or (0, 1)
    rows = split_rows(lines, header.delimiter)
    if clue == len(header.names) - 1:
        rows = [_with_last_whole(row, clue, header.delimiter or " ") for row in rows]
    return list(zip(column_of(rows, word), column_of(rows, clue), strict=True))


def _in_columns(lines: Sequence[str], delimiter: str) -> list[Pair]:
    """Take the column that is most nearly all words, and the longest of the others."""
    rows = split_rows(lines, delimiter)
    columns = [column_of(spread(rows), i) for i in range(min(max(map(len, rows)), 50))]
    fitting = [
        share(_is_word(headword(cell.strip())) and not cell.strip().isdigit() for cell in cells)
        for cells in columns
    ]
    word = fitting.index(max(fitting))
    others = [i for i in range(len(columns)) if i != word]
    if (
        fitting[word] <= 0.5
        or not others
        or (word and delimiter != "\t" and len(set(map(len, rows))) > 1)
    ):
        return []
    if len(set(map(len, rows))) > 1 and delimiter != "\t":  # the clues hold the delimiter
        rows, others = [_with_last_whole(row, 1, delimiter) for row in rows], [1]
    clue = max(others, key=lambda i: sum(map(len, columns[i])))
    return list(zip(column_of(rows, word), column_of(rows, clue), strict=True))


def _with_last_whole(row: list[str], last: int, delimiter: str) -> list[str]:
    """Join up a last cell that was split at a delimiter that no one had quoted."""
    return [*row[:last], f"{delimiter} ".join(filter(None, map(str.strip, row[last:])))]


def _word_and_rest(line: str) -> Pair:
    line = without_bullet(line)
    word, rest = [*_AFTER_WORD.split(line, maxsplit=1), ""][:2]
    return marked_up(line) or word, unquoted(rest.lstrip("*_ "))


def _pairs_in(value: Any) -> Iterator[Pair]:
    for part in parts_of(value):
        members = list(part.values()) if isinstance(part, dict) else part
        places = _places(list(part)) if isinstance(part, dict) and len(part) < 20 else None
        if places and all(isinstance(members[i], str) for i in places):
            yield members[places[0]], members[places[1]]
        elif isinstance(part, dict):
            for key, held in part.items():
                clue = _clue_in(held)
                yield from [(key, clue)] if clue else _pairs_in(held)
        elif len(part) == 2 and all(isinstance(item, str) for item in part):
            yield part[0], part[1]
        else:
            yield from (pair for item in part for pair in _pairs_in(item))


def _clue_in(held: Any) -> str | None:
    """Return the clue that a word's key holds: a string, the first of some, or a field."""
    if isinstance(held, dict) and not _places(list(held)):
        held = next((held[key] for key in held if _CLUE.fullmatch(heading(key))), None)
    first = held[0] if isinstance(held, list) and held else held
    return first if isinstance(first, str) else None


def _is_word(cell: str) -> bool:
    return bool(cell) and (is_letters(cell) or is_digits(cell))
