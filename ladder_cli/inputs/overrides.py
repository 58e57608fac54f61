"""What a user can say about a file, so that nothing need be guessed."""

from typing import NamedTuple

LAYOUTS = ("lines", "tokens", "table")


class Overrides(NamedTuple):
    layout: str | None = None
    columns: tuple[str, ...] = ()
    """Names, or numbers from 1."""
    encoding: str | None = None
