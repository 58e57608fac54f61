"""Numbers as people and spreadsheets write them, and as they add without rounding."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

_ANY_NUMBER = r"""(?x)
    [-+$]? [.,]? \d
    [\d.,' ]{0,999}       # more digits, with any marks for thousands or decimals
    (?: [eE] [-+]? \d+ )?
    [ ]? [%):]?           # as in 5 %, or in a rank such as 5) or 5:
"""
_SMALL_DECIMAL = r"""(?x)
    [-+]? \d{1,9}
    (?! \.\d{3}$ )        # three digits after the mark might be thousands
    (?: \.\d+ )?
    (?: [eE] [-+]? \d\d? )?
"""
_IN_THOUSANDS = r"[1-9]\d{0,2}(?:[.,' ]\d{3})+"

_MOST_DIGITS = 4000  # `int` refuses not many more
_LARGEST = 1e300  # stands for all above it, so that no count is infinite


def is_number(cell: str) -> bool:
    """Tell whether a cell holds a number in any usual form, such as 1,234.5 or 12%."""
    return re.fullmatch(_ANY_NUMBER, cell) is not None


def whole_number(cell: str) -> int | None:
    """Parse a cell that holds a whole number, or return None if it holds none.

    "4", "4.0" and "4,0" all give 4. "1,000" gives None, since it may be one or a thousand.
    """
    if cell.isdecimal() and len(cell) < _MOST_DIGITS:
        return int(cell)
    text = cell.strip().replace("−", "-").replace(",", ".")
    if re.fullmatch(_SMALL_DECIMAL, text) and float(text).is_integer():
        return int(float(text))
    return None


def parse_numbers(cells: Sequence[str]) -> list[float]:
    """Return a column's values, with 0 for what is no number.

    1,234 and 1.234 are read as thousands only if the whole column can be. Where that is a wrong
    guess every value is scaled alike, so their order, which is all that matters, is kept.
    """
    # Most cells are digits alone. They are let through first, since a column may have millions.
    column = [cell if cell.isdecimal() else _without_units(cell) for cell in cells]
    in_thousands = re.compile(_IN_THOUSANDS)
    if all(cell.isdecimal() or in_thousands.fullmatch(cell) for cell in column):
        plain = (cell if cell.isdecimal() else re.sub(r"\D", "", cell) for cell in column)
    else:
        plain = (_with_decimal_point(cell) for cell in column)
    return [min(float(cell), _LARGEST) for cell in plain]


def _without_units(cell: str) -> str:
    return cell.strip("$%): ") if is_number(cell) else "0"


def _with_decimal_point(number: str) -> str:
    """Take the last point or comma for the decimal mark, and drop all other marks."""
    unspaced = number.replace("'", "").replace(" ", "")
    whole, point, decimals = unspaced.replace(",", ".").rpartition(".")
    return whole.replace(".", "") + point + decimals


@lru_cache(maxsize=4096)
def exact(number: float) -> "int | Fraction":
    """Return a float's printed decimal as an exact number, so that 0.1 + 0.2 ties with 0.3."""
    from fractions import Fraction

    fraction = Fraction(str(number))
    if fraction.denominator == 1:
        return fraction.numerator
    return fraction
