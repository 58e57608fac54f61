"""The lines of a file that say something. Quoted cells are joined first, then comments go."""

import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from ladder_cli.inputs.cells import DELIMITERS, Fits, marked_up
from ladder_cli.words.pieces import each_line, mostly, pieces, sample_lines

_MOST_LINES_IN_A_CELL = 10_000
_EMPTY = rf'[\s"{DELIMITERS}]*'
_FIRST_CELL = rf'\s*"?([^\s"{DELIMITERS}]*)([^"{DELIMITERS}]*)'
_COMMENT = r'\s*(?:"?#|//|```)'
_LIST_COMMENT = r"\s*(?:/?\*|(?:;+|%+|--) |sep=.$)"
_MAY_BE_COMMENT = r'\n[ \t]*(?:"?#|[/*`;%]|--|sep=).*'
_ERROR_VALUE = r"#(?:[¡¿]?\w[\w/. ]{0,30}[!?]|\w{1,2}/\w|NV|YOK|HIÁNYZIK|GETTING_DATA)"  # #WERT!
_CLOSES_CELL = rf'[^"]*" *(?:[{DELIMITERS}]|$)'


def is_empty(line: str) -> bool:
    return re.fullmatch(_EMPTY, line) is not None


def is_comment(line: str, fits: Fits) -> bool:
    """Tell whether a line is a comment or a Markdown fence, not data that starts like one."""
    return re.match(_COMMENT, line) is not None and not _is_data(line, fits)


def without_remark(line: str, fits: Fits) -> str:
    """Return a line without the comment at its end. Within quotes a # is just text."""
    if "#" in line or "//" in line:
        for mark in re.finditer(r"(?<=\s)(?:#|//)\S*", line):
            if line.count('"', 0, mark.start()) % 2:
                break
            if not _is_data(mark[0], fits):
                return line[: mark.start()].rstrip()
    return line


def list_content(text: str, fits: Fits) -> str:
    """Return the text of a list with a row on each line, and no line that is a comment."""
    if '"' in text and any(line.count('"') % 2 for line in each_line(text)):
        with io.StringIO() as joined:  # a list of all the rows would take ten times the room
            joined.writelines(f"{row}\n" for _, row in whole_rows(enumerate(each_line(text))))
            text = joined.getvalue()
    lines = [line.lstrip() for line in sample_lines(text) if line.strip()]
    has_stars = mostly(line.startswith(("* ", "- ")) for line in lines if line[0] != "#")

    def kept(found: re.Match[str]) -> str:
        line = found[0].strip()
        is_entry = marked_up(line) or (has_stars and line[0] == "*") or _is_data(line, fits)
        is_remark = re.match(_LIST_COMMENT, line) and not (is_entry or fits(line))
        return "" if is_remark or is_comment(line, fits) else found[0]

    return "".join(re.sub(_MAY_BE_COMMENT, kept, f"\n{x}") for x in pieces(text)).strip("\n")


def whole_rows(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines, with those that one quoted cell spans joined into the first."""
    lines = iter(numbered)
    ahead: deque[tuple[int, str]] = deque()
    while taken := ahead.popleft() if ahead else next(lines, None):
        number, row = taken
        while '"' in row and _ends_in_open_cell(row):
            has_quote = ahead and '"' in ahead[-1][1].replace('""', "")
            for following in islice(lines, 0 if has_quote else _MOST_LINES_IN_A_CELL - len(ahead)):
                ahead.append(following)
                if '"' in following[1].replace('""', ""):
                    break
            # A stray quote is left alone, unless the next one closes a cell properly.
            if not (ahead and re.match(_CLOSES_CELL, ahead[-1][1].replace('""', ""))):
                break
            row = " ".join([row, *(line for _, line in ahead)])
            ahead.clear()
        yield number, row


def _ends_in_open_cell(line: str) -> bool:
    before = line.replace('""', "").rpartition('"')[0].rstrip(" ")
    return line.count('"') % 2 == 1 and before[-1:] in DELIMITERS


def _is_data(line: str, fits: Fits) -> bool:
    """A legal code, a spreadsheet's error value and a column called # all look like comments."""
    found = re.match(_FIRST_CELL, line)
    assert found
    token, cell = found[1], (found[1] + found[2]).strip()
    is_column = re.match(r'\s*"?#+[";|,]', line) and found.end() < len(line.rstrip())
    is_error = any(each.isupper() and re.fullmatch(_ERROR_VALUE, each) for each in (token, cell))
    is_code = fits(token) and not (token == "#" and found[2].strip()[:2].isalpha())
    return bool(is_column or is_error or is_code)
