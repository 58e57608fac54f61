"""Where the rows begin in a text of puzzles, and what stands above them."""

import re

from ladder_cli.inputs.cells import DELIMITERS, split_cells
from ladder_cli.inputs.headers import Header, could_name, find_header, stands_over_numbers
from ladder_cli.inputs.rows.fields import IN_ORDER
from ladder_cli.inputs.rows.guess.head import CODE, DELIMITERS_OR_SPACE, Head
from ladder_cli.inputs.rows.lines import cells_of
from ladder_cli.inputs.rows.puzzles import PuzzleReader
from ladder_cli.inputs.text import LineStream
from ladder_cli.words.numbers import is_number

_NAME_OF_A_START = re.compile("start|from|beg")
_MOST_UNKNOWN_NAMES = 8  # with only spaces between them; a line with more is a sentence


class PuzzleHead(Head):
    """The head of a file of puzzles."""

    def __init__(self, stream: LineStream, reader: PuzzleReader) -> None:
        self._path_in = reader.path_in
        self._header_names_a_start = not (reader.fields.declared or reader.default_ends)
        super().__init__(stream, reader)

    def header(self) -> Header | None:
        found = find_header(self.lines, DELIMITERS_OR_SPACE, self._names_fields)
        return found or find_header(self.lines, DELIMITERS, self._is_header_with_unknown_names)

    def header_in(self, line: str) -> Header | None:
        # Every row of a file with no header comes here, and this rules out nearly all at once.
        if self._header_names_a_start and not _NAME_OF_A_START.search(line.lower()):
            return None
        return super().header_in(line)

    def later_header(self, line: str) -> Header | None:
        return self.header_in(line)

    def is_title(self, line: str) -> bool:
        """True for `Spring puzzles;;`, or for a sentence above a table."""
        if line.startswith("sep="):
            return True
        if self._path_in(line):
            return False
        if cells_of(line, self._shapes.fits).is_delimited:
            return self._is_lone_cell_title(line)
        return self._is_sentence_above_table(line)

    def _is_preamble(self, line: str) -> bool:
        """True also for the count of rows with which an online judge's input begins."""
        is_count = line.strip(" \t,;").isdecimal() and not self._reader.default_ends
        return not line or is_count

    def _rows_have_begun(self) -> bool:
        *earlier, line = self.lines
        if earlier and self.header_in(earlier[-1]):
            return True
        if self.header_in(line):
            return False
        if self._path_in(line):
            return True
        cells = self._puzzle_cells(line)
        if re.search(CODE, line) or not self._could_be_puzzle(cells):
            return False
        # Two words may be a title or a header instead, unless another such line came before.
        follows_another = any(self._could_be_puzzle(self._puzzle_cells(each)) for each in earlier)
        return follows_another or self._is_surely_puzzle(cells)

    def _puzzle_cells(self, line: str) -> list[str]:
        """Return a line's cells, with those that would be its ends and its par first."""
        if self._reader.fields.positions:
            return self._in_order(self._reader.cells_by_position(line))
        return cells_of(line, self._shapes.fits).texts

    def _in_order(self, cells: list[str]) -> list[str]:
        """Return the start, target and par among some cells, where the user gave positions."""
        if not self._reader.fields.positions:
            return cells
        found = self._reader.keyless_places
        places = [found[field][0] for field in IN_ORDER if field in found]
        return [cells[place] for place in places if place < len(cells)]

    def _is_sentence_above_table(self, line: str) -> bool:
        fits = self._shapes.fits
        cells = cells_of(line, fits).texts
        is_sentence = len(cells) > 2 and not self._could_be_puzzle(cells)
        return is_sentence and cells_of(self.lines[-1], fits).is_delimited

    def _could_be_puzzle(self, cells: list[str]) -> bool:
        """Tell whether a row has its ends, and no word where its par would be."""
        fits = self._shapes.fits
        ends_needed = 1 if self._reader.default_ends else 2
        has_two_ends = len(cells) > 1 and fits(cells[1])
        ends = cells[:2] if has_two_ends else cells[:ends_needed]
        if len(ends) < ends_needed or not all(fits(end) for end in ends):
            return False
        if ends[0].istitle() != ends[-1].istitle():
            return False  # it is a title, such as "Spring puzzles"
        after_ends = "".join(cells[len(ends) : len(IN_ORDER)])
        return not after_ends.isalpha()

    def _is_surely_puzzle(self, cells: list[str]) -> bool:
        if any(is_number(cell) for cell in cells[1:]):
            return True
        are_even = len({len(end) for end in cells[:2]}) == 1 or self._shapes.lengths_may_differ
        return are_even and not cells[0].istitle() and not self._reader.fields.in_header(cells)

    def _names_fields(self, header: Header) -> bool:
        """True for `from,to,par`. False for the puzzles `start stare` and `start 4`."""
        names = [name for name in header.names if name]
        found = self._reader.fields.in_header(names)
        is_sentence = not header.delimiter and len(names) > len(found) + _MOST_UNKNOWN_NAMES
        if is_sentence or self._is_code(header):
            return False
        return self._reader.has_both_ends(found) and not self._is_row_after_all(header)

    def _is_header_with_unknown_names(self, header: Header) -> bool:
        """True for a line such as `first,last,steps` that does not look like the rows below it."""
        names = [name for name in header.names if name]
        rows = [split_cells(line, header.delimiter) for line in self.lines]
        above = rows[: header.place]
        below = [row for row in rows[header.place + 1 :] if any(row)]
        if len(names) < 2 or not below or not could_name(names):
            return False
        if any(self._could_be_puzzle(self._in_order(row)) for row in above):
            return False
        names_a_field = bool(self._reader.fields.in_header(names))
        cells = self._in_order(header.names)
        could_be_row = self._begins_with_pair(header._replace(names=cells))
        if stands_over_numbers(self.lines, header):
            return names_a_field or not could_be_row
        if names_a_field and not could_be_row:
            return True
        are_no_words = not any(self._shapes.fits(name) for name in list(filter(None, cells))[:2])
        return are_no_words and self._could_be_puzzle(self._in_order(below[0]))
