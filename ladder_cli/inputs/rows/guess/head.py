"""The head of a file: as few lines as show its form, so that a stream need not wait."""

import re
from abc import ABC, abstractmethod

from ladder_cli.inputs.cells import DELIMITERS
from ladder_cli.inputs.comments import is_comment, is_empty, without_trailing_comment
from ladder_cli.inputs.headers import Header, find_header
from ladder_cli.inputs.literals import opening
from ladder_cli.inputs.rows.examples import has_example
from ladder_cli.inputs.rows.lines import cells_of
from ladder_cli.inputs.rows.reader import RowReader
from ladder_cli.inputs.text import LineStream
from ladder_cli.words.numbers import is_number

CODE = r"^(import|package|using) |[={]"
"""A line of a program, which is neither a header nor a row."""

DELIMITERS_OR_SPACE = (*DELIMITERS, None)

_MOST_LINES = 200
_LONGEST_LINE = 20_000
_MOST_SKIPPED = 2_000_000  # empty lines at the top; a spreadsheet can save a million

_OPENS_BLOCK_COMMENT = r'\s*(/\*|""")'
_TABLE_ROW = r"([\w ]+[,;\t]){2}"
_MARKDOWN_RULE = r"\|[|: ]*-[-|: ]*"


class Head(ABC):
    """The first lines of a file, in which every comment counts as an empty line.

    A subclass knows what the rows look like: puzzles, or answers.

    Attributes:
        lines: Those lines. They are still to be taken from the stream.
        has_data: Whether the file is JSON or the like, and not lines of text.
    """

    def __init__(self, stream: LineStream, reader: RowReader) -> None:
        self.lines: list[str] = []
        self._reader = reader
        self._shapes = reader.shapes
        self._comment_closer = ""  # what ends the block comment or docstring that is open
        self._look_ahead(stream)
        self.has_data = not stream.source.is_workbook and self._opens_data()

    # What each kind of row decides.

    @abstractmethod
    def header(self) -> Header | None:
        """Return the header among the lines, if there is one."""

    @abstractmethod
    def is_title(self, line: str) -> bool:
        """Tell whether a line above the first row, in a file with no header, is no row."""

    @abstractmethod
    def _rows_have_begun(self) -> bool:
        """Tell whether the last line shows that no header or data is still to come."""

    @abstractmethod
    def _names_fields(self, header: Header) -> bool:
        """Tell whether some cells name the fields that a row needs."""

    def names(self, header: Header) -> tuple[str, ...]:
        """Return the names by which the fields under a header are found."""
        return tuple(header.names)

    def cells_under(self, names: tuple[str, ...], cells: list[str]) -> list[str]:
        """Return a row's cells as its writer meant them."""
        return cells

    def later_header(self, line: str) -> Header | None:
        """Return the header that a line among the rows is, as where files were joined."""
        return None

    def _is_preamble(self, line: str) -> bool:
        """Tell whether a first line is to be dropped in silence."""
        return not line

    # Looking ahead.

    def _look_ahead(self, stream: LineStream) -> None:
        while len(self.lines) < _MOST_LINES:
            place = len(self.lines)
            line = stream.peek(place)
            if line is None:
                return
            line = stream.buffered[place] = self._outside_block_comments(line)
            line = "" if self.is_blank(line) else line[:_LONGEST_LINE]
            if not self.lines and self._is_preamble(line) and stream.number < _MOST_SKIPPED:
                next(iter(stream))
                continue
            self.lines.append(line)
            closes_data = line.rstrip().endswith(("}", "]")) and self._opens_data()
            if closes_data or self._rows_have_begun():
                return

    def _outside_block_comments(self, line: str) -> str:
        """Return what is left of a line, for each line in turn."""
        if not self._comment_closer:
            opener = re.match(_OPENS_BLOCK_COMMENT, line)
            if not opener or self._shapes.fits(opener[1]) or self._opens_data():
                return line
            self._comment_closer = opener[1][::-1]
            line = line[opener.end() :]
        _, closed, rest = line.partition(self._comment_closer)
        if closed:
            self._comment_closer = ""
        return rest

    def _opens_data(self) -> bool:
        """A table is no data, though one of its cells may be an array."""
        text = "\n".join(self.lines)
        return bool(opening(text) or has_example(text)) and not re.match(_TABLE_ROW, text)

    # Single lines.

    def is_blank(self, line: str, header: Header | None = None) -> bool:
        """True for an empty line, a comment or Markdown's `|---|`.

        False for a header such as NumPy's `#start,end`, or a numbered row such as `#1,lamp,fire`.
        """
        fits = self._shapes.fits
        if is_comment(line, fits):
            return not self._is_hidden_by_hash(line, header)
        if header and re.fullmatch(_MARKDOWN_RULE, line) and not fits("-"):
            return True
        first_cell = line.split(",")[0].strip().replace('""', '"')
        return is_empty(line) and not fits(first_cell)  # a lock may have such symbols

    def _is_hidden_by_hash(self, line: str, header: Header | None) -> bool:
        """Tell whether a line that looks like a comment is a numbered row, or else a header."""
        if header:
            fields = self._reader.fields.places(tuple(header.names))
            first_is_field = any(places[0] == 0 for places in fields.values())
            return bool(re.match(r"\s*#\d", line)) and not first_is_field
        if not re.match(r'"?#[^ #]', line):
            return False
        hidden = self.header_in(line)
        return bool(hidden and hidden.delimiter)

    def header_in(self, line: str) -> Header | None:
        """Return the header that one line is, if it names the fields that a row needs."""
        return find_header([line], DELIMITERS_OR_SPACE, self._names_fields)

    def _is_code(self, header: Header) -> bool:
        return bool(re.search(CODE if header.delimiter else "[:;{=]", " ".join(header.names)))

    def _is_row_after_all(self, header: Header) -> bool:
        """True for a row that happens to hold a field's name: `start 4`, `date,late # easy`."""
        fields = self._reader.fields
        if fields.has_names:
            return False  # the user says that there is a header
        names = [name for name in header.names if name]
        if len(fields.in_header(names)) > 1:
            return False
        return any(is_number(name) for name in names) or self._begins_with_pair(header)

    def _begins_with_pair(self, header: Header) -> bool:
        """Tell whether a line's first two cells, without any remark, could be a puzzle's ends."""
        names = [without_trailing_comment(name, self._shapes.fits) for name in header.names if name]
        return self._shapes.is_pair(names)

    def _is_lone_cell_title(self, line: str) -> bool:
        """True for `Spring puzzles;;`, which a spreadsheet has padded to the width of its table."""
        first, *others = [cell for cell in cells_of(line, self._shapes.fits).texts if cell] or [""]
        return not others and (" " in first or (first.istitle() and not self._reader.default_ends))
