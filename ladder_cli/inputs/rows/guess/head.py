"""The head of a file of puzzles: as few lines as show its form, so that a stream need not wait."""

import re
from collections.abc import Sequence

from ladder_cli.inputs.cells import DELIMITERS, split_cells
from ladder_cli.inputs.comments import is_comment, is_empty
from ladder_cli.inputs.headers import Header, could_name, find_header, stands_over_numbers
from ladder_cli.inputs.literals import opening
from ladder_cli.inputs.rows.fields import Fields
from ladder_cli.inputs.rows.guess import answers
from ladder_cli.inputs.text import LineStream
from ladder_cli.words.numbers import is_number

_MOST_LINES, _LONGEST, _MOST_SKIPPED = 200, 20_000, 2_000_000
EXAMPLE = r"(?m)^[^\w\n]*Input\b[\s*:`]*(?=\w+\s*=)"

_CODE = r"^(import|package|using) |[={]"
_RECORD = r"""(?m)\{\s*["']?[\w ]+["']?\s*[:=]|\[\s*(\[|$)"""


class Head:
    def __init__(self, stream: LineStream, fields: Fields) -> None:
        """Look ahead in a stream. Comments count as empty lines, and are taken if they lead."""
        self.fields, self._lines = fields, list[str]()
        is_any = fields.named or fields.ends or fields.of_answers
        self._in_header = re.compile("." if is_any else "start|from|beg")
        lines, closer = self._lines, ""
        while len(lines) < _MOST_LINES and (line := stream.peek(len(lines))) is not None:
            opener = None if closer else re.match(r'\s*(/\*|""")', line)
            if opener and not (fields.fits(opener[1]) or self._opens_data()):
                closer, line = opener[1][::-1], line[opener.end() :]
            if closer:  # of a block comment or a docstring
                _, closed, line = line.partition(closer)
                closer, stream.waiting[len(lines)] = "" if closed else closer, line
            line = "" if self.is_blank(line) else line[:_LONGEST]
            if not lines and (not line or self._is_count(line)) and stream.number < _MOST_SKIPPED:
                next(iter(stream))
                continue
            lines.append(line)
            ends_data = line.rstrip()[-1:] in ("}", "]") and self._opens_data()
            if ends_data or (self._has_answers if fields.of_answers else self._has_rows)():
                break
        self.has_data = not stream.source.is_sheet and self._opens_data()

    def is_blank(self, line: str, header: Header | None = None) -> bool:
        """For empty lines, comments and Markdown's rule, but not NumPy's `#start,end`, nor `#1`."""
        fits = self.fields.fits
        if not is_comment(line, fits):
            is_rule = header and re.fullmatch(r"\|[-|: ]*-[-|: ]*", line) and not fits("-")
            first = line.split(",")[0].strip().replace('""', '"')  # a lock may have such symbols
            return bool(is_rule) or (is_empty(line) and not fits(first))
        if header:
            return not re.match(r"\s*#\d", line) or 0 in self.fields.find(header.names).values()
        named = re.match(r'"?#[^ #]', line) and self.header_in(line)
        return not (named and named.delimiter)

    def _is_count(self, line: str) -> bool:
        """For a judge's input, which begins with its number of rows."""
        fields = self.fields
        return not (fields.ends or fields.of_answers) and line.strip(" \t,;").isdecimal()

    def _opens_data(self) -> bool:
        """A table is no data, though a cell may be an array; nor is a pupil's `['cat', 'cot']`."""
        text = "\n".join(self._lines)
        may_be_data = not self.fields.of_answers or re.search(_RECORD, text)
        is_opened = opening(text) or re.search(EXAMPLE, text)
        return bool(may_be_data and is_opened and not re.match(r"([\w ]+[,;\t]){2}", text))

    def _has_rows(self) -> bool:
        """Tell whether the last line shows that no header or data is still to come."""
        *earlier, line = self._lines
        if earlier and self.header_in(earlier[-1]):
            return True
        if self.header_in(line) or self.fields.path_in(line):
            return not self.header_in(line)
        cells = [] if re.search(_CODE, line) else self.fields.cells_of(line)[0]
        # Two words may be a title or a header instead, unless another such line came before.
        is_even = len(set(map(len, cells[:2]))) == 1 or self.fields.is_move("a", "an")
        is_usual = is_even and not "".join(cells[:1]).istitle() and not self.fields.find(cells)
        above = (self._could_be_puzzle(self.fields.cells_of(each)[0]) for each in earlier)
        is_sure = is_usual or any(map(is_number, cells[1:]))
        return self._could_be_puzzle(cells) and (is_sure or any(above))

    def _has_answers(self) -> bool:
        """Likewise for answers. A header may need a whole ladder to show what it means."""
        header, line = self.header(), self._lines[-1]
        if header:
            has_rows = header.place < len(self._lines) - 1
            return has_rows and "path" in self.fields.find(self.names(header))
        words = (self.fields.path_in(line) or {})["path"]
        is_wrong = self._is_pair(words[-2:]) and not words[0].istitle()
        is_answer = is_wrong or answers.is_ladder(" ".join(words), self.fields.is_move)
        return is_answer and not re.search(_CODE, line)

    def names(self, header: Header) -> list[str]:
        """Return a header's names. In a table of answers, those of the two that count are fixed."""
        names, known = list(header.names), {*self.fields.find(header.names), *self.fields.named}
        rows = (split_cells(line, header.delimiter) for line in self._lines[header.place + 1 :])
        is_move = self.fields.is_move
        row = next((row for row in rows if any(answers.is_ladder(x, is_move) for x in row)), [])
        found = answers.columns_under(names, row, is_move) if self.fields.of_answers else {}
        for field in found.keys() - known:
            names[found[field]] = field
        return names

    def _could_be_puzzle(self, cells: Sequence[str]) -> bool:
        """Tell whether a row has its ends, and then nothing or a number."""
        fits, least = self.fields.fits, 1 if self.fields.ends else 2
        ends = cells[: 2 if cells[1:] and fits(cells[1]) else least]
        if len(ends) < least or not all(map(fits, ends)) or ends[0].istitle() != ends[-1].istitle():
            return False
        return not "".join(cells[len(ends) : 3]).isalpha()

    def _is_pair(self, cells: Sequence[str]) -> bool:
        if len(cells) < 2 or not all(map(self.fields.fits, cells[:2])):
            return False
        return len(cells[0]) == len(cells[1]) > 1 or self.fields.is_move(cells[0], cells[1])

    def header(self) -> Header | None:
        found = find_header(self._lines, [*DELIMITERS, None], self._names_fields)
        return found or find_header(self._lines, DELIMITERS, self._names_others)

    def header_in(self, line: str) -> Header | None:
        if self._in_header.search(line.lower()):
            return find_header([line], [*DELIMITERS, None], self._names_fields)
        return None

    def _names_fields(self, header: Header) -> bool:
        """For `from,to,par`, but not the ladder `path bath`, nor `start 4` with one target."""
        names = list(filter(None, header.names))
        known = len(self.fields.find(names))
        if re.search(_CODE if header.delimiter else "[:;{=]", " ".join(names)):
            return False
        if not header.delimiter and len(names) > (1 if self.fields.of_answers else known + 8):
            return False  # it is a sentence
        if self.fields.of_answers and answers.is_forms_header(names, self.fields.is_move):
            return bool(header.delimiter) or known == 1
        is_row = known < 2 and (any(map(is_number, names)) or self._is_pair(names))
        return self.fields.are_enough(names) and (bool(self.fields.named) or not is_row)

    def _names_others(self, header: Header) -> bool:
        """For `first,last,steps` or `Word 1,Word 2`: a header too, being unlike the next row."""
        names = list(filter(None, header.names))
        rows = [split_cells(line, header.delimiter) for line in self._lines]
        below = next(filter(any, rows[header.place + 1 :]), None)
        has_begun = self.fields.of_answers or any(map(self._could_be_puzzle, rows[: header.place]))
        if has_begun or below is None or len(names) < 2 or not could_name(names):
            return False
        is_known, are_ends = bool(self.fields.find(names)), self._is_pair(names)
        if stands_over_numbers(self._lines, header):
            return is_known or not are_ends
        is_odd = not any(map(self.fields.fits, names[:2])) and self._could_be_puzzle(below)
        return is_odd or (is_known and not are_ends)

    def is_title(self, line: str) -> bool:
        """For `Spring puzzles;;` or a sentence above a table, which no one takes for a puzzle."""
        cells, is_delimited = self.fields.cells_of(line)
        is_wrong_answer = not is_delimited or answers.may_be_ladder(line, self.fields.is_move)
        if is_wrong_answer if self.fields.of_answers else self.fields.path_in(line):
            return line.startswith("sep=")
        if is_delimited:
            first, *others = list(filter(None, cells)) or [""]
            return not others and (" " in first or (first.istitle() and not self.fields.ends))
        is_sentence = len(cells) > 2 and not self._could_be_puzzle(cells)
        return line.startswith("sep=") or (is_sentence and self.fields.cells_of(self._lines[-1])[1])
