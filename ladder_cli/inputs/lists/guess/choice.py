"""What the guesses about a list come to: one way to read it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ladder_cli.inputs.table import Table


class Excerpt(NamedTuple):
    """Some of a file's entries. A long file is read as many of these, one after another."""

    entries: str  # one a line
    table: Table  # that they were taken from
    beside: int | None = None  # the place in that table of their counts or clues


class Choice(NamedTuple):
    """One way to read a file."""

    where: str  # the place of the entries, as a sentence names it: "column 2"
    excerpts: Iterable[Excerpt]  # which can be gone through only once
    left_out: Sequence[str] = ()  # a sample of the text that a guess passes over
    note: str = ""  # for the user
    override: str = '`layout="tokens"` or `column`'  # how the user could choose otherwise
    size: float = 0  # about how many entries there are, if that was judged
