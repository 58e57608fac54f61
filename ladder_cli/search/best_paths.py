"""Gather every best path into a graph that outlives the search."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar

from ladder_cli.results.paths import BestPaths, Rank, reachable
from ladder_cli.search.budget import Budget, require_room

S = TypeVar("S", bound=Hashable)


def gather_paths(
    start: S,
    onward: Callable[[S], Sequence[S]],
    *,
    rank: Callable[[S], Rank] | None,
    budget: Budget,
) -> BestPaths[S]:
    """Return the best paths from `start`.

    `onward` gives, in tie-break order, the states that follow a state on some best path. It gives
    none for a goal.
    """
    successors = reachable(start, onward)
    ranks = None
    if rank:
        ranks = dict(zip(successors, map(rank, successors), strict=True))
    within_limits = partial(require_room, budget.limits)
    return BestPaths(start, successors, ranks=ranks, require_room=within_limits)
