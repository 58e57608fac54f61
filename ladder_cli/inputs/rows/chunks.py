"""Read one file, and give its rows in chunks as they arrive.

A pause in the input affects where a chunk ends, never how a row is read.
"""

from collections.abc import Callable, Iterator

from ladder_cli.inputs.literals import is_source_code
from ladder_cli.inputs.rows import data
from ladder_cli.inputs.rows.guess.head import Head
from ladder_cli.inputs.rows.reader import RowReader
from ladder_cli.inputs.rows.text import rows_in_text
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.text import LineStream
from ladder_cli.messages import InputError, Notes, reading
from ladder_cli.results.rows import Row

_MOST_ROWS_IN_A_CHUNK = 10_000
_ENOUGH_CHARACTERS_FOR_A_CHUNK = 1 << 20  # rows that have their own word lists can be long
_MOST_CONSECUTIVE_EMPTY_LINES = 2_000_000  # a spreadsheet can save a million


def read_chunks(
    source: Source, reader: RowReader, head_of: Callable[[LineStream], Head], notes: Notes
) -> Iterator[list[Row]]:
    """Yield a file's rows, or raise the one error that says why it has none.

    The puzzles of a chunk are searched together, so a large chunk is quicker. A chunk ends early
    where the input pauses, so that a slow pipe is answered. Rows are held back until one of them
    shows that the file is understood.
    """
    held: list[Row] = []
    with reading(source.name):
        lines = LineStream(source, notes)
        for chunk in _in_chunks(_rows(lines, reader, head_of, notes), lines):
            held += chunk
            if reader.is_understood:
                yield held
                held = []
    if not reader.is_understood:
        raise reader.error()


def _rows(
    lines: LineStream, reader: RowReader, head_of: Callable[[LineStream], Head], notes: Notes
) -> Iterator[Row | None]:
    lines.peek(0)  # buffers the first lines
    if not lines.source.is_workbook and is_source_code("\n".join(lines.buffered), reader.file):
        return data.rows_in_document(lines.rest(), reader, is_source_code=True)
    head = head_of(lines)
    if not head.has_data:
        return rows_in_text(lines, head, reader, notes)
    if data.is_json_lines(lines, reader):
        return data.rows_in_json_lines(lines, reader)
    return data.rows_in_document(lines.rest(), reader, is_source_code=False)


def _in_chunks(rows: Iterator[Row | None], lines: LineStream) -> Iterator[list[Row]]:
    """Gather the rows, among which None stands for a line that has none."""
    chunk = []
    last_line_with_row = 0
    characters_before_chunk = 0
    for row in rows:
        if row:
            chunk.append(row)
            last_line_with_row = lines.number
        elif lines.number - last_line_with_row > _MOST_CONSECUTIVE_EMPTY_LINES:
            raise InputError(f"{lines.source.name} has millions of empty lines. Remove them.")
        if not chunk:
            continue
        try:
            is_complete = _is_complete(chunk, lines, characters_before_chunk)
        except InputError:  # the next block is damaged, but the rows so far are still answered
            yield chunk
            raise
        if is_complete:
            yield chunk
            chunk = []
            characters_before_chunk = lines.characters_read
    if chunk:
        yield chunk


def _is_complete(chunk: list[Row], lines: LineStream, characters_before_chunk: int) -> bool:
    """Tell whether a chunk has enough rows or enough text, or the input has paused.

    Looking for a pause reads ahead, so it raises InputError if the next block is damaged.
    """
    if len(chunk) == _MOST_ROWS_IN_A_CHUNK:
        return True
    if lines.buffered or lines.is_all_read:  # what has been read is in memory anyway
        return False
    is_long = lines.characters_read - characters_before_chunk >= _ENOUGH_CHARACTERS_FOR_A_CHUNK
    return is_long or lines.has_paused()
