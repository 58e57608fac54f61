"""Files of words with their clues: a table, a glossary of lines, or JSON."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ladder_cli.inputs.cells import Wanted, heading, is_wordlike, unquoted
from ladder_cli.inputs.headers import CLUE_NAMES
from ladder_cli.inputs.lists.guess.layouts import choose
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError, Notes, reading
from ladder_cli.words.bundled import easy_clues, is_bundled
from ladder_cli.words.spelling import is_digits
from ladder_cli.words.vocabulary import Vocabulary

_NAMES = "(head)?words?|answer|term|entry|solution"


def read_clues(source: Source, notes: Notes, listed: Vocabulary) -> dict[str, str]:
    """Return the first clue for each word, spelled as in a list. The bundled `easy` has some."""
    is_easy = source.name == "easy" and is_bundled(source.path)
    clues: dict[str, str] = {}
    with reading(source.name):
        for word, clue in easy_clues().items() if is_easy else _pairs(source, notes, listed):
            if clue.strip():
                with suppress(InputError):  # a phrase or a title is no rung's word
                    clues.setdefault(listed.spelling.parse(word), " ".join(clue.split()))
    if not (clues or is_easy):
        raise InputError(f"{source.name} has no clues. Write a word and its clue on each line.")
    return clues


def _pairs(source: Source, notes: Notes, listed: Vocabulary) -> Iterator[tuple[str, str]]:
    wanted = Wanted(source, is_digits if listed.numeric else is_wordlike, _NAMES, with_clues=True)
    for entries, table, beside in choose(read_text(source, notes), wanted).parts:
        place = 1 if beside is None else beside
        clues = [_clue_in(held) for column in table.columns[place : place + 1] for held in column]
        if table.delimiter is not None and place >= len(table.names) - 1:
            # The last cell may hold a delimiter that no one has quoted.
            rests = zip(*table.columns[place:], strict=True)
            clues = [f"{table.delimiter} ".join(filter(None, map(str.strip, r))) for r in rests]
        clues = [unquoted(re.sub(r"^(?:[*_]+|>) ", "", clue)) for clue in clues]
        yield from zip(entries.split("\n"), clues, strict=False)


def _clue_in(held: Any) -> str:
    """Return the clue in a cell: a string, the first of some, or a field."""
    if isinstance(held, dict):
        named = (held[key] for key in held if re.fullmatch(f"{CLUE_NAMES}|text", heading(key)))
        held = next(named, "")
    first = held[0] if isinstance(held, list) and held else held
    return first if isinstance(first, str) else ""
