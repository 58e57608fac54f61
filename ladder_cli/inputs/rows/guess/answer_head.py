"""Where the rows begin in a text of answers, and what stands above them."""

import re

from ladder_cli.inputs.cells import split_cells
from ladder_cli.inputs.headers import Header, find_header
from ladder_cli.inputs.rows.answers import AnswerReader
from ladder_cli.inputs.rows.guess.answers import (
    columns_under,
    is_forms_header,
    is_ladder,
    may_be_ladder,
)
from ladder_cli.inputs.rows.guess.head import CODE, DELIMITERS_OR_SPACE, Head
from ladder_cli.inputs.rows.lines import cells_of
from ladder_cli.inputs.text import LineStream

_OPENS_MAP = r"""\{\s*["']?[\w ]+["']?\s*[:=]"""
_OPENS_ARRAY_OF_MANY = r"(?m)\[\s*(\[|$)"


class AnswerHead(Head):
    """The head of a file of answers, such as a form's export."""

    def __init__(self, stream: LineStream, reader: AnswerReader) -> None:
        self._answer_in = reader.answer_in
        super().__init__(stream, reader)

    def header(self) -> Header | None:
        return find_header(self.lines, DELIMITERS_OR_SPACE, self._names_fields)

    def names(self, header: Header) -> tuple[str, ...]:
        """Return a header's names, with `name` and `path` for the two columns that count."""
        fields = self._reader.fields
        known = {*fields.places(tuple(header.names)), *fields.declared}
        names = list(header.names)
        for field, place in columns_under(names, self._sample_row(header), self._shapes).items():
            if field not in known:
                names[place] = field
        return tuple(names)

    def _sample_row(self, header: Header) -> list[str]:
        """Return the first row that has a ladder in it, since the very first may be unanswered."""
        for line in self.lines[header.place + 1 :]:
            cells = split_cells(line, header.delimiter)
            if any(is_ladder(cell, self._shapes) for cell in cells):
                return cells
        return []

    def cells_under(self, names: tuple[str, ...], cells: list[str]) -> list[str]:
        """A ladder in the last column may run on past it, if its commas were not quoted."""
        last = len(names) - 1
        if len(cells) > len(names) and last in self._reader.fields.places(names).get("path", ()):
            return [*cells[:last], " ".join(cells[last:])]
        return cells

    def is_title(self, line: str) -> bool:
        """True for `Report of class 4,`. A line that could be a wrong answer is judged as one."""
        if line.startswith("sep="):
            return True
        if not cells_of(line, self._shapes.fits).is_delimited or may_be_ladder(line, self._shapes):
            return False
        return self._is_lone_cell_title(line)

    def _opens_data(self) -> bool:
        """A pupil's `['cat', 'cot']` is no data."""
        text = "\n".join(self.lines)
        has_records = re.search(_OPENS_MAP, text) or re.search(_OPENS_ARRAY_OF_MANY, text)
        return bool(has_records) and super()._opens_data()

    def _rows_have_begun(self) -> bool:
        if header := self.header():
            # A header may need a whole ladder below it to show what it means.
            has_rows = header.place < len(self.lines) - 1
            return has_rows and "path" in self._reader.fields.places(self.names(header))
        line = self.lines[-1]
        if re.search(CODE, line):
            return False
        words = self._answer_in(line).words
        is_wrong_answer = self._shapes.is_pair(words[-2:]) and not words[0].istitle()
        return is_wrong_answer or self._shapes.is_mostly_moves(words)

    def _names_fields(self, header: Header) -> bool:
        """True for `Name,Answer`, but not the ladder `path bath`."""
        names = [name for name in header.names if name]
        is_sentence = not header.delimiter and len(names) > 1
        if is_sentence or self._is_code(header):
            return False
        found = self._reader.fields.in_header(names)
        if is_forms_header(names, self._shapes):
            return bool(header.delimiter) or len(found) == 1
        is_enough = "path" in found or self._reader.has_both_ends(found)
        return is_enough and not self._is_row_after_all(header)
