"""The lines of a file that say something. Quoted cells are joined first, then comments go."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from ladder_cli.inputs.forms.cells import DELIMITERS, is_error_value, marked_up
from ladder_cli.inputs.pieces import each_line, mostly, pieces, sample_lines

Fits = Callable[[str], bool]

_MOST_LINES_IN_A_CELL = 10_000
_LINES_AT_ONCE = 10_000
_EMPTY = re.compile(rf'[\s"{DELIMITERS}]*')
_FIRST_CELL = re.compile(rf'\s*"?([^\s"{DELIMITERS}]*)([^"{DELIMITERS}]*)')
_COMMENT = re.compile(r'\s*(?:"?#|//|```)')
_LIST_COMMENT = re.compile(r"\s*(?:/?\*|(?:;+|%+|--) |sep=.$)")
_MAY_BE_COMMENT = re.compile(r'\n[ \t]*(?:"?#|[/*`;%]|--|sep=).*')
_CLOSES_CELL = re.compile(rf'[^"]*" *(?:[{DELIMITERS}]|$)')


def is_empty(line: str) -> bool:
    return _EMPTY.fullmatch(line) is not None


def is_comment(line: str, fits: Fits) -> bool:
    """Tell whether a line is a comment or a Markdown fence, not data that starts like one."""
    return _COMMENT.match(line) is not None and not _starts_with_data(line, fits)


def without_remark(line: str, fits: Fits) -> str:
    """Return a line without the comment at its end. Within quotes a # is just text."""
    if "#" in line or "//" in line:
        for mark in re.finditer(r"(?<=\s)(?:#|//)\S*", line):
            if line.count('"', 0, mark.start()) % 2:
                break
            if not _starts_with_data(mark[0], fits):
                return line[: mark.start()].rstrip()
    return line


def list_content(text: str, fits: Fits) -> str:
    """Return the text of a list with a row on each line, and no line that is a comment."""
    if '"' in text and any(line.count('"') % 2 for line in each_line(text)):
        rows = (row for _, row in whole_rows(enumerate(each_line(text))))
        text = "\n".join(map("\n".join, iter(lambda: list(islice(rows, _LINES_AT_ONCE)), [])))
    lines = [line.lstrip() for line in sample_lines(text) if line.strip()]
    has_stars = mostly(line.startswith(("* ", "- ")) for line in lines if line[0] != "#")

    def kept(found: re.Match[str]) -> str:
        line = found[0].strip()
        is_entry = marked_up(line) or (has_stars and line[0] == "*") or fits(line)
        is_remark = _LIST_COMMENT.match(line) and not (is_entry or _starts_with_data(line, fits))
        return "" if is_remark or is_comment(line, fits) else found[0]

    return "".join(_MAY_BE_COMMENT.sub(kept, "\n" + piece) for piece in pieces(text)).strip("\n")


def whole_rows(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines, with those that one quoted cell spans joined into the first."""
    lines = iter(numbered)
    ahead: deque[tuple[int, str]] = deque()
    while taken := ahead.popleft() if ahead else next(lines, None):
        number, row = taken
        while '"' in row and _ends_in_open_cell(row):
            while len(ahead) < _MOST_LINES_IN_A_CELL and not (ahead and _has_quote(ahead[-1][1])):
                if (following := next(lines, None)) is None:
                    break
                ahead.append(following)
            # A stray quote is left alone, unless the next one closes a cell properly.
            if not (ahead and _CLOSES_CELL.match(ahead[-1][1].replace('""', ""))):
                break
            row = " ".join([row, *(line for _, line in ahead)])
            ahead.clear()
        yield number, row


def _has_quote(line: str) -> bool:
    return '"' in line.replace('""', "")


def _ends_in_open_cell(line: str) -> bool:
    if not line.count('"') % 2:
        return False
    before = line.replace('""', "").rpartition('"')[0].rstrip(" ")
    return before[-1:] in DELIMITERS


def _starts_with_data(line: str, fits: Fits) -> bool:
    """A legal code, a spreadsheet's error value and a column called # all look like comments."""
    found = _FIRST_CELL.match(line)
    assert found
    token, cell = found[1], (found[1] + found[2]).strip()
    is_column = set(token) == {"#"} and not found[2] and found.end() < len(line.rstrip())
    return (
        (is_column and line[found.end()] != "\t")
        or is_error_value(token)
        or is_error_value(cell)
        or (fits(token) and not (token == "#" and found[2].strip()[:2].isalpha()))
    )
