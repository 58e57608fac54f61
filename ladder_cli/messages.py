"""What is said to the caller: errors, notes, and the small helpers that their sentences need.

A message names a setting by the library's keyword, in backticks: `max_states`. The command line
shows the setting's flag in that place, so one sentence serves both.
"""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

UNCOMPUTED = "#FORMULA!"
"""The text that is read from a sheet's cell whose formula has no stored value."""

_LONGEST_QUOTE = 80


class InputError(ValueError):
    """Bad usage or bad input. The message names the cause and the fix.

    >>> from ladder_cli import solve_padlock
    >>> try:
    ...     solve_padlock("0000", "123")
    ... except InputError:
    ...     print("refused")
    refused
    """


class TooLargeToRead(MemoryError):
    """Memory ran out on an input, so no limit on the search would help."""


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Blame any lack of memory or of stack on the file that is being read, not on a search."""
    try:
        yield
    except RecursionError:
        raise InputError(f"{name} is nested too deeply. Save it as one flat array.") from None
    except MemoryError:
        raise TooLargeToRead(
            f"Gave up: out of memory while reading {name}. "
            "Cut it down to what you need, for example with grep."
        ) from None


def plural(count: int, noun: str) -> str:
    """Return a number with its noun: "1 move" or "1,000 moves"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"


def series(items: Iterable[str], conjunction: str = "or") -> str:
    """Return items as a sentence lists them: "a, b or c"."""
    *others, last = items
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"


def some_of(items: Iterable[str], most: int = 10) -> str:
    """Return the first few items with commas between, and "..." if there are more."""
    first = list(islice(items, most + 1))
    shown = [item[:_LONGEST_QUOTE] for item in first[:most]]
    if len(first) > most:
        shown.append("...")
    return ", ".join(shown)


def quoted(text: str) -> str:
    """Return a user's text in quotes, cut short so that a runaway line can't flood the screen."""
    if len(text) > _LONGEST_QUOTE:
        return f"'{text[:_LONGEST_QUOTE]}...'"
    return f"'{text}'"


def as_list(given: Any) -> list[Any]:
    """Return one item or many as a list. A string is one item, not a run of letters."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [given]


class Notes:
    """Where a piece of work sends its remarks.

    This is the library's kind, which makes each remark a Python warning. The command line's
    `Terminal` prints them on stderr.
    """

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
