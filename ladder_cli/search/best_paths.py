"""Every best path at once: a graph small enough to hold, however many paths run through it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any, Generic, TypeVar

from ladder_cli.search.budget import Budget

S = TypeVar("S", bound=Hashable)

Rank = Any  # a value that can be added to and compared with others of its kind
Onward = Callable[[S], Sequence[S]]


class BestPaths(Generic[S]):
    """The best paths from `start`, ordered by summed `rank` and then state by state.

    `onward` gives, in tie-break order, the states that follow a state on some best path. It
    gives none for a goal. All the paths have the same number of moves.
    """

    def __init__(
        self, start: S, onward: Onward[S], rank: Callable[[S], Rank] | None, budget: Budget
    ) -> None:
        self._start, self._onward, self._rank, self._budget = start, onward, rank, budget

    def successors(self) -> dict[S, Sequence[S]]:
        """Return each state with those that follow it, nearest the start first."""
        successors = {self._start: self._onward(self._start)}
        queue = [self._start]
        for state in queue:
            for following in successors[state]:
                if following not in successors:
                    successors[following] = self._onward(following)
                    queue.append(following)
        return successors

    def count(self) -> int:
        """Return how many paths there are, without listing them."""
        ways: dict[S, int] = {}
        for state, following in reversed(self.successors().items()):
            ways[state] = sum(map(ways.__getitem__, following)) or 1
        return ways[self._start]

    def through(self, allowed: Callable[[S], bool]) -> "BestPaths[S]":
        """Return those of the paths that keep to the allowed states, or else the start alone."""
        kept: dict[S, list[S]] = {self._start: []}
        for state, following in reversed(self.successors().items()):
            onward = [near for near in following if near in kept]
            if allowed(state) and (onward or not following):
                kept[state] = onward
        return BestPaths(self._start, kept.__getitem__, self._rank, self._budget)

    def first_stray(self, path: Sequence[S]) -> int | None:
        """Return the number of a path's first move that no best path makes, if there is one."""
        steps = enumerate(pairwise(path), 1)
        return next((move for move, (a, b) in steps if b not in self._onward(a)), None)

    def renamed(self, name: Callable[[S], S]) -> "BestPaths[S]":
        """Return the same paths in the same order, with each state under another name."""
        successors, rank = self.successors(), self._rank
        onward = {name(state): list(map(name, successors[state])) for state in successors}
        ranks = {name(state): rank(state) for state in successors}.get if rank else None
        return BestPaths(name(self._start), onward.__getitem__, ranks, self._budget)

    def first(self) -> list[S]:
        path = [self._start]
        if self._rank is None:
            while following := self._onward(path[-1]):
                path.append(following[0])
            return path
        onward, least = self._ranked(self._rank)
        while following := onward[path[-1]]:
            path.append(min(following, key=least.__getitem__))
        return path

    def __iter__(self) -> Iterator[list[S]]:
        """Yield the paths in order, each found only when it is asked for."""
        if self._rank is None:
            return self._walk([self._start], self._onward)
        return self._by_rank(self._rank)

    def _walk(self, path: list[S], onward: Onward[S]) -> Iterator[list[S]]:
        """Yield every way to finish `path`, depth first, which is tie-break order."""
        untried: list[tuple[int, S]] = []
        while True:
            if following := onward(path[-1]):
                untried += ((len(path), state) for state in reversed(following))
            else:
                yield list(path)
            if not untried:
                return
            place, state = untried.pop()
            path[place:] = [state]

    def _by_rank(self, rank: Callable[[S], Rank]) -> Iterator[list[S]]:
        """Yield the best way to finish each beginning that waits in a heap.

        Every other choice along a yielded path makes a new beginning, keyed by the least total
        that it leads to. Equal totals are settled by the choices made, which is tie-break order.
        """
        onward, least = self._ranked(rank)
        start = self._start
        waiting: list[tuple[Rank, list[int], Rank, S]] = [(least[start], [], rank(start), start)]
        while waiting:
            _, choices, spent, state = heappop(waiting)
            while following := onward[state]:
                best = min(following, key=least.__getitem__)
                for choice, other in enumerate(following):
                    if other != best:
                        total = spent + least[other]
                        heappush(waiting, (total, [*choices, choice], spent + rank(other), other))
                choices.append(following.index(best))
                spent, state = spent + rank(best), best
            self._budget.require_room(len(waiting) * len(choices))
            path = [start]
            for choice in choices:
                path.append(onward[path[-1]][choice])
            yield path

    def _ranked(self, rank: Callable[[S], Rank]) -> tuple[dict[S, Sequence[S]], dict[S, Rank]]:
        """Return the successors, and the least summed rank from each state to a goal."""
        successors = self.successors()
        least: dict[S, Rank] = {}
        for state, following in reversed(successors.items()):
            own = rank(state)
            least[state] = own + min(map(least.__getitem__, following)) if following else own
        return successors, least
