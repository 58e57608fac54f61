"""What the readers of every layout share: what is wanted from a file, and what they return."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ladder_cli.inputs.source import Note, Source

T = TypeVar("T")

LAYOUTS = ("lines", "tokens", "table")

_SAMPLE = 2000


class Overrides(NamedTuple):
    layout: str | None = None
    column: int | None = None
    encoding: str | None = None


class Reading(NamedTuple):
    source: Source
    note: Note
    fits: Callable[[str], bool]
    """Whether a cell looks like a thing that the list is a list of."""
    overrides: Overrides | None = None
    """None where no option can overrule a guess."""
    of_words: bool = True
    """False for numbers and codes, which have no phrases, definitions or counts."""

    def guessed(self, how: str, option: str) -> None:
        fix = "save it with one entry a line" if self.overrides is None else f"use {option}"
        self.note(f"{self.source.name}: {how}. To read it otherwise, {fix}.")


class Entries(NamedTuple):
    """What a file lists, as written. Not all need be usable."""

    items: list[str]
    counts: list[float] | None = None


class Table(NamedTuple):
    rows: list[list[str]]
    header: list[str] | None = None


def spread(items: Sequence[T]) -> Sequence[T]:
    """Enough of the items, from all over, to judge a file's form by."""
    return items[:: len(items) // _SAMPLE + 1]


def share(flags: Iterable[object]) -> float:
    truths = list(map(bool, flags))
    return sum(truths) / len(truths) if truths else 0


def mostly(flags: Iterable[object]) -> bool:
    return share(flags) > 0.5


def unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] + cell[-1] in ('""', "''", "``", "“”", "‘’", "„“", "«»"):
        return cell[1:-1].strip()
    return cell
