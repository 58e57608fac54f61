"""Every best path at once: a graph small enough to hold, however many paths run through it.

A state's *successors* are the states that follow it on some best path, in tie-break order. A goal
has none. A state may also have a *rank*, and then the paths are ordered by the sum of their ranks.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S", bound=Hashable)

Rank = Any
"""A value that can be added to and compared with others of its kind."""


class _Prefix(NamedTuple):
    """The first moves of some paths. Prefixes sort by their best completion."""

    least_total: Rank
    choices: list[int]  # at each move, the place of the next state among the successors
    rank_so_far: Rank
    state: Any


class BestPaths(Generic[S]):
    """The best paths from `start`, ordered by summed rank and then state by state.

    All of them have the same number of moves. A subclass that knows its paths by a formula
    overrides `onward`, `successors` and `count`.

    >>> diamond = BestPaths("a", {"a": ["b", "c"], "b": ["d"], "c": ["d"], "d": []})
    >>> diamond.count(), list(diamond)
    (2, [['a', 'b', 'd'], ['a', 'c', 'd']])
    """

    def __init__(
        self,
        start: S,
        successors: Mapping[S, Sequence[S]],
        *,
        ranks: Mapping[S, Rank] | None = None,
        require_room: Callable[[int], None] | None = None,
    ) -> None:
        """Hold a graph whose `successors` has every state, nearest the start first.

        Listing paths by rank takes ever more memory. `require_room` is told how many states that
        comes to, and may raise an error.
        """
        self.start = start
        self._successors = successors
        self._ranks = ranks
        self._require_room = require_room

    def onward(self, state: S) -> Sequence[S]:
        """Return the successors of a state that is on a best path."""
        return self._successors[state]

    def successors(self) -> Mapping[S, Sequence[S]]:
        """Return each state with its successors, nearest the start first."""
        return self._successors

    def count(self) -> int:
        """Return how many paths there are, without listing them."""
        counts: dict[S, int] = {}
        for state, following in self._from_the_goal():
            counts[state] = sum(map(counts.__getitem__, following)) if following else 1
        return counts[self.start]

    def first(self) -> list[S]:
        """Return the first path."""
        path = [self.start]
        if self._ranks is None:
            while following := self.onward(path[-1]):
                path.append(following[0])
            return path
        least = self._least_totals(self._ranks)
        while following := self.onward(path[-1]):
            path.append(min(following, key=least.__getitem__))
        return path

    def first_stray(self, path: Sequence[S]) -> int | None:
        """Return the number of a path's first move that no best path makes, if there is one."""
        for move, (before, after) in enumerate(pairwise(path), start=1):
            if after not in self.onward(before):
                return move
        return None

    def through(self, allowed: Callable[[S], bool]) -> "BestPaths[S]":
        """Return those of the paths that keep to the allowed states.

        If there are none, the result has one path, `[start]`.
        """
        kept: dict[S, list[S]] = {}
        for state, following in self._from_the_goal():
            still_following = [after for after in following if after in kept]
            is_goal = not following
            if allowed(state) and (still_following or is_goal):
                kept[state] = still_following
        kept.setdefault(self.start, [])
        successors = reachable(self.start, kept.__getitem__)
        return BestPaths(self.start, successors, ranks=self._ranks, require_room=self._require_room)

    def renamed(self, name: Callable[[S], S]) -> "BestPaths[S]":
        """Return the same paths in the same order, with each state under another name."""
        successors = {
            name(state): list(map(name, following))
            for state, following in self.successors().items()
        }
        ranks = None
        if self._ranks is not None:
            ranks = {name(state): rank for state, rank in self._ranks.items()}
        return BestPaths(name(self.start), successors, ranks=ranks, require_room=self._require_room)

    def __iter__(self) -> Iterator[list[S]]:
        """Yield the paths in order, each found only when it is asked for."""
        if self._ranks is None:
            return self._depth_first()
        return self._by_rank(self._ranks)

    def _depth_first(self) -> Iterator[list[S]]:
        """Yield every path in tie-break order."""
        path: list[S] = []
        untried = [(0, self.start)]  # each state with the place that it would take in the path
        while untried:
            place, state = untried.pop()
            path[place:] = [state]
            if following := self.onward(state):
                untried += [(place + 1, after) for after in reversed(following)]
            else:
                yield list(path)

    def _by_rank(self, ranks: Mapping[S, Rank]) -> Iterator[list[S]]:
        """Yield the best way to finish each prefix that waits in a heap.

        Every other choice along a yielded path makes a new prefix, keyed by the least total
        that it leads to. Equal totals are settled by the choices made, which is tie-break order.
        """
        from heapq import heappop, heappush  # few queries need it

        least = self._least_totals(ranks)
        waiting = [_Prefix(least[self.start], [], ranks[self.start], self.start)]
        while waiting:
            _, choices, so_far, state = heappop(waiting)
            while following := self.onward(state):
                best = min(following, key=least.__getitem__)
                for choice, other in enumerate(following):
                    if other != best:
                        total = so_far + least[other]
                        branch = _Prefix(total, [*choices, choice], so_far + ranks[other], other)
                        heappush(waiting, branch)
                choices.append(following.index(best))
                so_far = so_far + ranks[best]
                state = best
            if self._require_room:
                self._require_room(len(waiting) * len(choices))
            yield self._path_of(choices)

    def _path_of(self, choices: list[int]) -> list[S]:
        path = [self.start]
        for choice in choices:
            path.append(self.onward(path[-1])[choice])
        return path

    def _least_totals(self, ranks: Mapping[S, Rank]) -> dict[S, Rank]:
        """Return the least summed rank from each state to a goal."""
        least: dict[S, Rank] = {}
        for state, following in self._from_the_goal():
            if following:
                least[state] = ranks[state] + min(map(least.__getitem__, following))
            else:
                least[state] = ranks[state]
        return least

    def _from_the_goal(self) -> Iterator[tuple[S, Sequence[S]]]:
        """Yield each state with its successors, which have all been yielded before it."""
        return reversed(list(self.successors().items()))


def reachable(start: S, onward: Callable[[S], Sequence[S]]) -> dict[S, Sequence[S]]:
    """Return each state that `onward` leads to, with its successors, nearest the start first."""
    successors = {start: onward(start)}
    queue = [start]
    for state in queue:
        for after in successors[state]:
            if after not in successors:
                successors[after] = onward(after)
                queue.append(after)
    return successors
