"""Joins the lines that one quoted cell of CSV spans, so that each row is on one line."""

import io
import re
from collections import deque
from collections.abc import Iterable, Iterator

from ladder_cli.inputs.cells import DELIMITERS
from ladder_cli.words.pieces import each_line

NumberedLine = tuple[int, str]
_MOST_LINES_IN_A_CELL = 10_000
_CLOSES_CELL = rf'[^"]*" *(?:[{DELIMITERS}]|$)'


def with_whole_rows(text: str) -> str:
    if '"' not in text or not any(line.count('"') % 2 for line in each_line(text)):
        return text
    with io.StringIO() as joined:  # a list of all the rows would take ten times the room
        joined.writelines(f"{row}\n" for _, row in whole_rows(enumerate(each_line(text))))
        return joined.getvalue()


def whole_rows(numbered: Iterable[NumberedLine], line_break: str = " ") -> Iterator[NumberedLine]:
    """Yield the numbered lines, with those that one quoted cell spans joined into the first.

    The `line_break` is put between them.
    """
    lines = iter(numbered)
    ahead: deque[NumberedLine] = deque()  # were read in search of a closing quote
    while True:
        taken = ahead.popleft() if ahead else next(lines, None)
        if taken is None:
            return
        number, row = taken
        while '"' in row and _ends_in_open_cell(row):
            last_line = _read_to_next_quote(lines, ahead)
            if not re.match(_CLOSES_CELL, _without_doubled_quotes(last_line)):
                break  # the quote was a stray one
            row += "".join(line_break + line for _, line in ahead)
            ahead.clear()
        yield number, row


def _read_to_next_quote(lines: Iterator[NumberedLine], ahead: deque[NumberedLine]) -> str:
    """Read ahead until the last line has a quote, or a cell would be too long. Return that line."""
    last_line = ""
    if ahead:
        _, last_line = ahead[-1]
    while '"' not in _without_doubled_quotes(last_line) and len(ahead) < _MOST_LINES_IN_A_CELL:
        following = next(lines, None)
        if following is None:
            break
        ahead.append(following)
        _, last_line = following
    return last_line


def _ends_in_open_cell(line: str) -> bool:
    """Tell whether a line's last quote has no partner, and stands at the start of a cell."""
    if line.count('"') % 2 == 0:
        return False
    before_quote = _without_doubled_quotes(line).rpartition('"')[0].rstrip(" ")
    return not before_quote or before_quote[-1] in DELIMITERS


def _without_doubled_quotes(line: str) -> str:
    return line.replace('""', "")
