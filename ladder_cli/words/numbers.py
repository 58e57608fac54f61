"""Numbers as people and spreadsheets write them, and as they add without rounding."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

_NUMBER = r"[-+$]?[.,]?\d[\d.,' ]{0,999}(?:[eE][-+]?\d+)? ?[%):]?"


def is_number(cell: str) -> bool:
    return re.fullmatch(_NUMBER, cell) is not None


def whole_number(cell: str) -> int | None:
    """Return the value of 4, 4.0 or 4,0, but not of 1,000, which might be one or a thousand."""
    if cell.isdecimal() and len(cell) < 4000:
        return int(cell)
    pattern = r"[-+]?\d{1,9}(?!\.\d{3}$)(?:\.\d+)?(?:[eE][-+]?\d\d?)?"
    found = re.fullmatch(pattern, cell.strip().replace("−", "-").replace(",", "."))
    return int(float(found[0])) if found and float(found[0]).is_integer() else None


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


@lru_cache(maxsize=4096)
def exact(number: float) -> int | Fraction:
    """Return the exact number that one is printed as, so that 0.1 + 0.2 ties with 0.3."""
    found = Fraction(str(number))
    return found.numerator if found.denominator == 1 else found
