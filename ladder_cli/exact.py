"""Numbers that add and multiply without rounding, so that equal totals tie."""

from fractions import Fraction
from functools import lru_cache


@lru_cache(maxsize=4096)
def exact(number: float) -> int | Fraction:
    """Return the exact number that one is printed as, so that 0.1 + 0.2 ties with 0.3."""
    found = Fraction(str(number))
    return found.numerator if found.denominator == 1 else found
