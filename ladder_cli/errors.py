"""The errors that are the caller's to fix."""

from collections.abc import Iterator
from contextlib import contextmanager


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
        raise TooLargeToRead(
            f"Gave up: out of memory while reading {name}. Cut it down to what you need, "
            "for example with grep."
        ) from None
