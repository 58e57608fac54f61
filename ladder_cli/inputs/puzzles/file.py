"""Batch files, whose rows are given as they arrive. No pause in a stream changes how it is read."""

import re
from collections.abc import Iterator

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.line_stream import LineStream
from ladder_cli.inputs.bytes.source import Notes, Source, reading
from ladder_cli.inputs.puzzles.fields import NO_ENDS, Fields
from ladder_cli.inputs.puzzles.rows import is_blank, is_plainly_a_puzzle, text_rows
from ladder_cli.puzzles.batch import Row
from ladder_cli.wording import some_of

_CHUNK = 10_000  # rows, with this many words of their own lists counted as one
_OWN_WORDS_A_ROW = 10
_MOST_EMPTY_LINES = 2_000_000  # in a row; a spreadsheet can save a million
_MOST_LINES_ABOVE, _LONGEST_IN_HEAD = 200, 20_000


def read_puzzles(source: Source, notes: Notes, fields: Fields) -> Iterator[list[Row]]:
    """Yield the rows in chunks. A chunk ends where the input pauses, so a slow pipe is answered."""
    with reading(source.name):
        lines = LineStream(source, notes)
        chunk: list[Row] = []
        size = last_row = 0
        has_puzzle = has_begun = False
        for row in _rows(lines, notes, fields):
            if row:
                chunk.append(row)
                size += 1 + len(row.words or row.deadends or ()) // _OWN_WORDS_A_ROW
                last_row = lines.number
                # Records that all lack an end, or a named field, get one error; so they wait.
                has_puzzle |= not fields.names_seen or row.fault != NO_ENDS
                has_begun = has_begun or (has_puzzle and not fields.unseen_field())
            elif lines.number - last_row > _MOST_EMPTY_LINES:
                raise InputError(
                    f"{source.name} has millions of lines without a puzzle. Remove them."
                )
            if chunk and has_begun and (size >= _CHUNK or not (lines.waiting or lines.is_document)):
                _note_unchecked_par(fields, source.name, notes)
                yield chunk
                chunk, size = [], 0
    if not has_begun:
        raise fields.no_puzzle(source.name)
    if chunk:
        _note_unchecked_par(fields, source.name, notes)
        yield chunk


def _note_unchecked_par(fields: Fields, name: str, notes: Notes) -> None:
    if fields.numbers_unchecked and not fields.checks_par:
        notes.note(
            f"{name}: no par is checked, though it has numbers under "
            f"{some_of(fields.numbers_unchecked)}. If one is the par, add --fields moves=NAME."
        )


def _rows(lines: LineStream, notes: Notes, fields: Fields) -> Iterator[Row | None]:
    """Yield a row for each puzzle, and None for a line with none."""
    while (line := lines.peek(0)) is not None and is_blank(line, fields):
        lines.take()
        yield None
    head = _head(lines, fields)
    if not lines.source.is_sheet and _opens_data(head):
        from ladder_cli.inputs.puzzles.records import data_rows

        yield from data_rows(lines, fields)
    else:
        yield from text_rows(lines, head, notes, fields)


def _head(lines: LineStream, fields: Fields) -> list[str]:
    """Return the lines that show a file's form, waiting for no more of them than that takes."""
    head: list[str] = []
    while len(head) < _MOST_LINES_ABOVE and (line := lines.peek(len(head))) is not None:
        head.append(line[:_LONGEST_IN_HEAD])
        ends_data = line.rstrip()[-1:] in ("}", "]") and _opens_data(head)
        if ends_data or is_plainly_a_puzzle(head, fields):
            break
    return head


def _opens_data(head: list[str]) -> bool:
    """A table is not data, though one of its cells may be an array."""
    text = "\n".join(head)
    if not any(mark in text for mark in "[{(`=") or re.match(r"[\w ]+[,;\t][\w ]+[,;\t]", text):
        return False
    from ladder_cli.inputs.forms.data import opens_data

    return opens_data(text)
