"""Lines to rows of cells, as spreadsheets and people separate them."""

import csv
import re
from collections.abc import Iterable, Sequence

from ladder_cli.inputs.reading import unquoted

DELIMITERS = "\t;|,"  # the comma is last because it also turns up inside cells


_EMPTY = re.compile(rf'[\s"{DELIMITERS}]*')
_COMMENT = re.compile(r"\s*(?:#(?!N/A|DIV/0!|NAME\?|(?:REF|VALUE|NUM|NULL)!)|//|```)")


def is_comment(line: str) -> bool:
    """A Markdown fence counts as one. A spreadsheet's error value, such as #N/A, does not."""
    return _COMMENT.match(line) is not None


def is_empty(line: str) -> bool:
    return _EMPTY.fullmatch(line) is not None


def split_cells(line: str, delimiter: str | None) -> list[str]:
    """One record. None stands for white space."""
    return split_rows([line], delimiter)[0]


def split_rows(lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
    if delimiter and any('"' in line for line in lines):
        try:
            ended = (line + "\n" for line in lines)
            rows = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
            return [list(map(unquoted, row)) for row in rows]
        except csv.Error:
            pass  # a stray quote must not swallow the lines after it
    return [list(map(unquoted, line.split(delimiter))) for line in lines]


def heading(cell: str) -> str:
    """A column's name without case, spacing or punctuation."""
    return re.sub(r"[\W_]+", "", cell.lower())


def is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+$]?[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)? ?[%):]?", cell) is not None


def parse_numbers(cells: Iterable[str]) -> list[float]:
    """A column's values, with 0 for what is no number.

    1,234 and 1.234 are read as thousands only if the whole column can be. Where that is a wrong
    guess every value is scaled alike, so their order, which is all that matters, is kept.
    """
    column = [cell.strip("$%): ") if is_number(cell) else "0" for cell in cells]
    grouped = re.compile(r"\d+|[1-9]\d{0,2}(?:[.,' ]\d{3})+")
    if all(map(grouped.fullmatch, column)):
        return [_finite(re.sub(r"\D", "", cell)) for cell in column]
    # Otherwise the last point or comma is the decimal mark.
    parts = (re.split("[.,]", re.sub("[' ]", "", cell)) for cell in column)
    return [_finite("".join(part[:-1]) + "." + part[-1] if part[1:] else part[0]) for part in parts]


def _finite(number: str) -> float:
    return min(float(number), 1e300)
