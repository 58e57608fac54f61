"""What is said to the caller: errors, notes, and the small helpers that their sentences need."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

UNCOMPUTED = "#FORMULA!"  # stands, like a sheet's error value, for a formula with no stored value

_LONGEST_QUOTE = 80


class InputError(ValueError):
    """Bad usage or input. The message names the cause and the fix.

    Messages and reasons name a setting as the library's keyword, in backticks: `max_states`.
    The command line shows its flag in that place.
    """


class TooLargeToRead(MemoryError):
    """Memory ran out on an input, so no limit on the search would help."""


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Lay a lack of memory or of stack on the file that is being read, not on a search."""
    try:
        yield
    except RecursionError:
        raise InputError(f"{name} is nested too deeply. Save it as one flat array.") from None
    except MemoryError:
        fix = "Cut it down to what you need, for example with grep."
        raise TooLargeToRead(f"Gave up: out of memory while reading {name}. {fix}") from None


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


def as_list(given: Any) -> list[Any]:
    """Return one item or many as a list. A string is one item, not a run of letters."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


class Notes:
    """Where a piece of work says what it did. The library's remarks are Python's warnings."""

    def note(self, text: str) -> None:
        """Give a piece of advice."""
        self.alert(text)

    def warn(self, text: str) -> None:
        """Say why the answer may be wrong."""
        self.alert(text)

    def alert(self, text: str) -> None:
        """Say why there is no answer, or only part of one."""
        warnings.warn(text, stacklevel=3)

    def progress(self, text: str) -> None:
        """Show what a long search is doing."""

    def flush(self) -> None:
        """Hand over the results so far, before a wait for more input."""
