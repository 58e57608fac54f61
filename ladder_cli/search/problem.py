"""What a search is given, and what it returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ladder_cli.results.paths import BestPaths, Rank
from ladder_cli.search.best_paths import gather_paths
from ladder_cli.search.budget import Budget

State = Any
"""Any hashable value. A search never looks inside one."""

Cost = Any
"""An exact number, so that equal totals are equal: an int or a Fraction."""

Step = Callable[[State], Iterable[State]]
"""Gives the states that are one move from a state."""

Prices = Callable[[State], Iterable[tuple[State, Cost]]]
"""Gives those states, each with the price of the move. `cheapest.py` says what a price is."""


class Problem(NamedTuple):
    """A puzzle as a search sees it. It is made once, and varied with `_replace`."""

    start: State
    is_goal: Callable[[State], bool]
    neighbours: Step

    label: Callable[[State], str]
    """Gives a state as text. It breaks the ties between paths that `rank` leaves."""

    goal: State = None
    """The goal, where there is only one."""

    predecessors: Step | None = None
    """The moves backward. They are given only with `goal`."""

    estimate: Callable[[State], Any] | None = None
    """Never more than the moves, or the cost, still to go."""

    move_cost: Callable[[State, State], Cost] | None = None
    """Without it, the best path is the one with the fewest moves."""

    prices: Prices | None = None
    """Used by the search in place of `move_cost`, for speed.

    It serves forward and backward, so a move and its reverse must have one price. The scale is
    free, as long as paths keep their order.
    """

    rank: Callable[[State], Rank] | None = None
    """Orders equally good paths by the sum over their states."""

    wants_all: bool = False
    """Whether to find every best path: to list them, or to pick the top-ranked one."""


class Found(NamedTuple):
    """A path, and every best path if the search came by those too."""

    path: list[State]
    best_paths: BestPaths[State] | None = None

    @classmethod
    def first_of(cls, best_paths: BestPaths[State]) -> "Found":
        return cls(best_paths.first(), best_paths)


class NotFound(Enum):
    """What a search has proved by finding nothing."""

    EXHAUSTED = "there is no solution"
    CUT_OFF = "there is none within the most moves allowed"


Outcome = Found | NotFound


def found_all(problem: Problem, successors: dict[State, list[State]], budget: Budget) -> Found:
    """Build a `Found` from each state's successors on the best paths."""
    for following in successors.values():
        if len(following) > 1:
            following.sort(key=problem.label)

    def onward(state: State) -> Sequence[State]:
        return successors.get(state, ())

    return Found.first_of(gather_paths(problem.start, onward, rank=problem.rank, budget=budget))


def lineage(parents: Mapping[State, State], state: State) -> list[State]:
    """Return the path from `state` back to the root, which is its own parent."""
    path = [state]
    while parents[state] != state:
        state = parents[state]
        path.append(state)
    return path
