"""Lines to cells as spreadsheets and people separate them, and cells to what they say."""

import re
from collections.abc import Sequence
from contextlib import suppress

DELIMITERS = "\t;|,"  # the comma is last because it also turns up inside cells

_LONGEST_CELL = 1000  # far more than any word, yet short enough for patterns that backtrack
_QUOTE_PAIRS = ('""', "''", "``", "“”", "‘’", "„“", "«»")
_NUMBER = re.compile(r"[-+$]?[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)? ?[%):]?")
_BULLET = re.compile(r"(?:[-*+•] +(?:\[[ xX]\] +)?|\d{1,7}[.)、] *(?=[^\d\s]))")
_MARKUP = re.compile(
    r"(\*{1,3}|_{1,3}|`)(?P<a>[^*_`]+)\1|\[\[(?P<b>[^\]|]+)|\[(?P<c>[^\]]+)\]\("
    r"|(?:<\w[^<>]*>)+(?P<d>[^<>]+)<"
)
_ASIDE = re.compile(
    r"(?<=\S)\s*(?:[\[（【〔]|\([^()]*\)(?!\w)|/[^/]+/(?!\w)|/\d|(?<=\s)(?:#|//)).*"
)


def split_cells(line: str, delimiter: str | None) -> list[str]:
    """Return the cells of one row, trimmed. A delimiter of None stands for white space."""
    return [cell.strip() for cell in split_rows([line], delimiter)[0]]


def split_rows(lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
    """Return a row for each line. A stray quote spoils neither its own row nor any other."""
    if delimiter and len(delimiter) == 1 and '"' in "".join(lines):
        import csv

        csv.field_size_limit(max(csv.field_size_limit(), *map(len, lines)))
        with suppress(csv.Error):
            rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
            if len(rows) == len(lines):
                return rows
        if len(lines) > 1:
            return [split_rows([line], delimiter)[0] for line in lines]
    return [line.split(delimiter) for line in lines]


def column_of(rows: Sequence[Sequence[str]], i: int) -> list[str]:
    return [row[i] if i < len(row) else "" for row in rows]


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS else cell


def without_bullet(text: str) -> str:
    """Return a line or cell without the bullet or number that a list gave it."""
    bullet = _BULLET.match(text := text.strip())
    return text[bullet.end() :] if bullet else text


def marked_up(text: str) -> str | None:
    """Return what Markdown or a tag sets apart at the start of the text, if anything."""
    found = _MARKUP.match(text)
    return found and found[found.lastgroup or 0].strip().rstrip(":")


def headword(cell: str) -> str:
    """Return a cell without its quotes, bullet and markup, or a bracket or remark after it."""
    if cell.isalnum():
        return cell
    cell = unquoted(without_bullet(cell[:_LONGEST_CELL]))
    return _ASIDE.sub("", marked_up(cell) or cell).rstrip()


def heading(cell: str) -> str:
    """Return a column's or a key's name without case, separators or a bracket after it."""
    return re.sub(r"(?<=.)\(.*|[\W_]+", "", cell[:_LONGEST_CELL].lower())


def is_number(cell: str) -> bool:
    return len(cell) < _LONGEST_CELL and _NUMBER.fullmatch(cell) is not None


def is_error_value(cell: str) -> bool:
    """Tell whether a cell is a spreadsheet's error value in some language, such as #WERT!."""
    pattern = r"#(?:[¡¿]?\w[\w/. ]{0,30}[!?]|\w{1,2}/\w|NV|YOK|HIÁNYZIK|GETTING_DATA)"
    return cell == cell.upper() and re.fullmatch(pattern, cell) is not None


def parse_numbers(cells: Sequence[str]) -> list[float]:
    """Return a column's values, with 0 for what is no number.

    1,234 and 1.234 are read as thousands only if the whole column can be. Where that is a wrong
    guess every value is scaled alike, so their order, which is all that matters, is kept.
    """
    column = [cell.strip("$%): ") if cell.isdecimal() or is_number(cell) else "0" for cell in cells]
    grouped = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3})+")
    if all(cell.isdecimal() or grouped.fullmatch(cell) for cell in column):
        return [_finite(cell if cell.isdecimal() else re.sub(r"\D", "", cell)) for cell in column]
    # Otherwise the last point or comma is the decimal mark.
    parts = (re.split("[.,]", re.sub("[' ]", "", cell)) for cell in column)
    return [_finite("".join(part[:-1]) + "." + part[-1] if part[1:] else part[0]) for part in parts]


def _finite(number: str) -> float:
    return min(float(number), 1e300)
