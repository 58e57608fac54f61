"""Files of words with their clues: a table, a glossary of lines, or JSON."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ladder_cli.inputs.cells import unquoted
from ladder_cli.inputs.entries import is_wordlike
from ladder_cli.inputs.lists.guess.choice import Excerpt
from ladder_cli.inputs.lists.guess.columns import is_name_of_clues
from ladder_cli.inputs.lists.guess.layouts import choose
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError, Notes, reading
from ladder_cli.words.bundled import easy_clues, is_bundled
from ladder_cli.words.spelling import is_digits
from ladder_cli.words.vocabulary import Vocabulary

_NAMES_OF_WORDS = "(head)?words?|answer|term|entry|solution"
_LEFTOVER_MARKUP = r"^(?:[*_]+|>) "  # as from `**cat:** a pet` or `cat -> a pet`

_WordAndClue = tuple[str, str]


def read_clues(source: Source, notes: Notes, listed: Vocabulary) -> dict[str, str]:
    """Return the first clue for each word, keyed in the spelling of `listed`.

    The name `easy` gives the bundled clues.
    """
    if source.name == "easy" and is_bundled(source.path):
        return _first_clues(easy_clues().items(), listed)
    with reading(source.name):
        clues = _first_clues(_words_and_clues(source, notes, listed), listed)
    if not clues:
        raise InputError(f"{source.name} has no clues. Write a word and its clue on each line.")
    return clues


def _first_clues(pairs: Iterable[_WordAndClue], listed: Vocabulary) -> dict[str, str]:
    clues: dict[str, str] = {}
    for word, clue in pairs:
        if clue.strip():
            with suppress(InputError):  # a phrase or a title is no rung's word
                clues.setdefault(listed.spelling.parse(word), " ".join(clue.split()))
    return clues


def _words_and_clues(source: Source, notes: Notes, listed: Vocabulary) -> Iterator[_WordAndClue]:
    fits = is_digits if listed.numeric else is_wordlike
    wanted = Wanted(source=source, fits=fits, header_pattern=_NAMES_OF_WORDS, with_clues=True)
    for excerpt in choose(read_text(source, notes), wanted).excerpts:
        words = excerpt.entries.split("\n")
        for word, clue in zip(words, _clues_beside(excerpt), strict=False):
            yield word, unquoted(re.sub(_LEFTOVER_MARKUP, "", clue))


def _clues_beside(excerpt: Excerpt) -> list[str]:
    table = excerpt.table
    place = 1 if excerpt.beside is None else excerpt.beside
    if place >= len(table.columns):
        return []
    is_last_named_column = place >= len(table.names) - 1
    if table.rejoin_with is not None and is_last_named_column:
        # A clue with a delimiter in it, which no one has quoted, was cut into several cells.
        rows = zip(*table.columns[place:], strict=True)
        return [_rejoined(cells, table.rejoin_with) for cells in rows]
    return [_clue_in(cell) for cell in table.columns[place]]


def _rejoined(cells: Iterable[str], delimiter: str) -> str:
    return f"{delimiter} ".join(cell.strip() for cell in cells if cell.strip())


def _clue_in(cell: Any) -> str:
    """Return the clue in a cell: a string, the first of several, or a field of a record."""
    if isinstance(cell, dict):
        cell = next((value for key, value in cell.items() if is_name_of_clues(key)), "")
    if isinstance(cell, list) and cell:
        cell = cell[0]
    return cell if isinstance(cell, str) else ""
