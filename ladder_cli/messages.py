"""What is said to the caller: errors, notes, and the small helpers that their sentences need.

A message names a setting by the library's keyword, in backticks: `max_states`. The command line
shows the setting's flag in that place, so one sentence serves both. Backticks have no other use.
"""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

UNCOMPUTED = "#FORMULA!"
"""The text that is read from a sheet's cell whose formula has no stored value."""

_LONGEST_QUOTE = 80

_QUOTE_OR_SETTING = r"""(?x)
      (?<!\w) '[^']*' (?!\w)          # a user's text, which is left as it is
    | (?<![^\s(])                     # or, as a word of its own,
      ` (?P<keyword>[a-z][a-z_]*)     # a keyword in backticks,
        (?: ="(?P<value>[^"`]*)" )?   # perhaps with a value
      ` (?!\.?\w)
"""
_FLAGS_THAT_DIFFER = {"all_paths": "--all", "wheels": "--wheel", "from_": "--from"}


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


def with_flags(text: str) -> str:
    """Return a message as the command line words it, with each setting named by its flag.

    >>> with_flags('Raise `max_states`, or try `strategy="bfs"`.')
    'Raise --max-states, or try --strategy bfs.'
    """
    if "`" not in text:
        return text
    return re.sub(_QUOTE_OR_SETTING, _as_flag, text)


def _as_flag(found: re.Match[str]) -> str:
    keyword = found["keyword"]
    if keyword is None:
        return found[0]
    flag = _FLAGS_THAT_DIFFER.get(keyword, "--" + keyword.replace("_", "-"))
    if found["value"]:
        return f"{flag} {found['value']}"
    return flag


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
    shown = [_as_listed(item) for item in first[:most]]
    if len(first) > most:
        shown.append("...")
    return ", ".join(shown)


def _as_listed(item: str) -> str:
    if "`" in item:
        return quoted(item)  # or it could pass for a setting
    return item[:_LONGEST_QUOTE]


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
