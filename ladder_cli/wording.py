"""Small helpers for the sentences that results, notes and errors are made of."""

from collections.abc import Iterable

_LONGEST_QUOTE = 80


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def series(items: Iterable[str], conjunction: str = "or") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def quoted(text: str) -> str:
    """Users' text inside a message, cut short so that a runaway line can't flood the screen."""
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}...'"
