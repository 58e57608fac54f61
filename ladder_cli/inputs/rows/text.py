"""The rows of a file of text: lines, CSV or a sheet."""

from collections.abc import Iterator

from ladder_cli.inputs.cells import split_cells
from ladder_cli.inputs.quoted_cells import whole_rows
from ladder_cli.inputs.rows.guess.head import Head
from ladder_cli.inputs.rows.reader import RowReader
from ladder_cli.inputs.text import LineStream
from ladder_cli.messages import Notes, quoted
from ladder_cli.results.rows import Row


def rows_in_text(
    lines: LineStream, head: Head, reader: RowReader, notes: Notes
) -> Iterator[Row | None]:
    """Yield each line's row, or None for a line that has none, so that a pause can be noticed."""
    header = head.header()
    names = head.names(header) if header else ()
    last_line_above = lines.number + header.place + 1 if header else 0
    has_seen_row = False
    # A cell of several lines is read as one, unless it is to be written out again as it was.
    line_break = "\n" if reader.keeps_others else " "
    for number, line in whole_rows(lines, line_break=line_break):
        if number <= last_line_above or (not line[:1].isalnum() and head.is_blank(line, header)):
            yield None
        elif header:
            cells = head.cells_under(names, split_cells(line, header.delimiter))
            is_header_again = cells == header.names
            yield None if is_header_again else reader.from_cells(number, names, cells)
        elif later := head.later_header(line):
            if later.delimiter:
                header = later
                names = head.names(header)
            yield None
        elif not has_seen_row and head.is_title(line):
            notes.note(f"{reader.file}, line {number}: skipped the title {quoted(line)}.")
            yield None
        else:
            has_seen_row = True
            yield reader.from_line(number, line)
