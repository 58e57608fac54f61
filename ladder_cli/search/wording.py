"""How the states and moves of a puzzle are put into words and drawings."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, starmap
from typing import Generic, NamedTuple

from ladder_cli.results.solution import Steps
from ladder_cli.search.best_paths import S

Grid = list[list[str]]


class Gauge(NamedTuple):
    """A part of a state that is more or less full, such as a jug."""

    name: str
    level: int
    capacity: int


class Wording(ABC, Generic[S]):
    """All that a report needs besides a result. Every `Game` is one."""

    state_noun = "state"

    @abstractmethod
    def label(self, state: S) -> str:
        """Return the state as text without spaces."""

    def labels(self, path: Iterable[S]) -> list[str]:
        return list(map(self.label, path))

    @abstractmethod
    def describe(self, before: S, after: S) -> str:
        """Return the short name of the move between two consecutive states, as `steps` has it."""

    def steps(self, path: Sequence[S]) -> Steps:
        """Return the short name of each move of a path."""
        return list(starmap(self.describe, pairwise(path)))

    def explain(self, before: S, after: S) -> str:
        """Return the long name of a move, for a table. It has nothing to do with --explain."""
        return self.describe(before, after)

    def parts(self, state: S) -> Sequence[str]:
        """Return the label in the pieces that a move changes as wholes."""
        return re.findall(r"-?\d+|.", self.label(state))

    def shorthand(self, path: Sequence[S]) -> dict[str, str]:
        """Return a whole solution in brief, in any notations that it has, by their names."""
        return {}

    @abstractmethod
    def moves_to_draw(self) -> Callable[[S], Iterable[S]]:
        """Return what gives the states one move from a state, for a picture of a search."""

    def draw_state(self, state: S) -> Grid | None:
        """Return a drawing that stands for the state in a table, if it has one."""
        return None

    def gauges(self, state: S) -> list[Gauge]:
        """Return the parts of a state that a table draws as levels, if it has such."""
        return []

    def draw_path(self, path: Sequence[S]) -> Grid | None:
        """Return a board with the whole path on it, if it has one.

        The first column names the rows, and the last row names the columns.
        """
        return None
