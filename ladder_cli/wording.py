"""Small helpers for the sentences that results, notes and errors are made of."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

UNCOMPUTED = "#FORMULA!"  # stands, like a sheet's error value, for a formula with no stored value

_LONGEST_QUOTE = 80


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def series(items: Iterable[str], conjunction: str = "or") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def some_of(items: Iterable[str], most: int = 10) -> str:
    """Return the first few items with commas between, and a sign if there are more."""
    first = list(islice(items, most + 1))
    return ", ".join([item[:_LONGEST_QUOTE] for item in first[:most]] + ["..."] * len(first[most:]))


def quoted(text: str) -> str:
    """Users' text inside a message, cut short so that a runaway line can't flood the screen."""
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}...'"


def several(given: Any) -> list[Any]:
    """Return one item or many as a list. A string is one item, not a run of letters."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
