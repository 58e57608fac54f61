"""Gather every best path into a graph that outlives the search."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar

from ladder_cli.results import paths
from ladder_cli.results.paths import Rank, reachable
from ladder_cli.search.budget import Budget, require_room

S = TypeVar("S", bound=Hashable)


def gather_paths(
    start: S,
    onward: Callable[[S], Sequence[S]],
    *,
    rank: Callable[[S], Rank] | None,
    budget: Budget,
) -> paths.BestPaths[S]:
    """Return the best paths from `start`.

    `onward` gives, in tie-break order, the states that follow a state on some best path. It gives
    none for a goal.
    """
    successors = reachable(start, onward)
    ranks = None
    if rank:
        ranks = dict(zip(successors, map(rank, successors), strict=True))
    within_limits = partial(require_room, budget.limits)
    return paths.BestPaths(start, successors, ranks=ranks, require_room=within_limits)


class BestPaths(paths.BestPaths[S]):
    """Best paths that are found as they are walked. Use `gather_paths` instead."""

    def __init__(
        self,
        start: S,
        onward: Callable[[S], Sequence[S]],
        rank: Callable[[S], Rank] | None,
        budget: Budget,
    ) -> None:
        self._onward = onward
        self._budget = budget
        self.start = start
        self._ranks = None
        if rank:
            self._ranks = {state: rank(state) for state in self.successors()}
        self._require_room = budget.require_room

    def onward(self, state: S) -> Sequence[S]:
        return self._onward(state)

    def successors(self) -> dict[S, Sequence[S]]:
        return reachable(self.start, self._onward)
