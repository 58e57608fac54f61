"""Every shortest path at once: a graph small enough to hold, however many paths run through it."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Generic

from ladder_cli.search.layers import Meeting
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S, is_two_ended


class ShortestPaths(Generic[S]):
    """The shortest paths from `start`, ordered by summed `cost` and then state by state.

    `onward` gives, in tie-break order, the states that follow a state on some shortest path.
    It gives none for a goal.
    """

    def __init__(
        self, start: S, onward: Callable[[S], Sequence[S]], cost: Callable[[S], int] | None
    ) -> None:
        self._start, self._onward, self._cost = start, onward, cost

    def successors(self) -> dict[S, Sequence[S]]:
        """Each state with those that follow it, nearest the start first."""
        successors = {self._start: self._onward(self._start)}
        queue = [self._start]
        for state in queue:
            for following in successors[state]:
                if following not in successors:
                    successors[following] = self._onward(following)
                    queue.append(following)
        return successors

    def count(self) -> int:
        """How many paths there are, without listing them."""
        ways: dict[S, int] = {}
        for state, following in reversed(self.successors().items()):
            ways[state] = sum(map(ways.__getitem__, following)) or 1
        return ways[self._start]

    def first(self) -> list[S]:
        onward, least = self._ranked()
        path = [self._start]
        while following := onward(path[-1]):
            path.append(min(following, key=least.__getitem__) if least else following[0])
        return path

    def __iter__(self) -> Iterator[list[S]]:
        """The paths in order, each found only when it is asked for.

        A depth-first walk follows the moves that keep a path's total at its least, and so meets
        paths of equal cost in tie-break order. Each dearer move waits in a heap with the path
        up to it, keyed by the least total that it leads to and then by the choices made.
        """
        onward, least = self._ranked()
        waiting: list[tuple[int, list[int], list[S]]] = [(0, [], [self._start])]
        while waiting:
            extra, choices, path = heappop(waiting)
            branches: list[tuple[int, int, S]] = []
            while True:
                following = onward(path[-1])
                if not following:
                    yield list(path)
                cheapest = min((least.get(state, 0) for state in following), default=0)
                for choice, state in reversed(list(enumerate(following))):
                    if dearer := least.get(state, 0) - cheapest:
                        heappush(waiting, (extra + dearer, [*choices, choice], [*path, state]))
                    else:
                        branches.append((len(choices), choice, state))
                if not branches:
                    break
                moves, choice, state = branches.pop()
                choices[moves:], path[moves + 1 :] = [choice], [state]

    def _ranked(self) -> tuple[Callable[[S], Sequence[S]], dict[S, int]]:
        """`onward`, and the least cost from each state to a goal (empty if nothing has a cost)."""
        if self._cost is None:
            return self._onward, {}
        successors, cost = self.successors(), self._cost
        least: dict[S, int] = {}
        for state, following in reversed(successors.items()):
            least[state] = cost(state) + min(map(least.__getitem__, following), default=0)
        return successors.__getitem__, least


def shortest_paths(puzzle: Puzzle[S], meeting: Meeting[S], run: Run) -> ShortestPaths[S]:
    """Trim the layers of a whole search to the states that lead to where it met."""
    successors: dict[S, list[S]] = {state: [] for state in meeting.states}
    two_ended = is_two_ended(puzzle)

    kept = set(meeting.states)
    for layer in reversed(meeting.forward.layers[:-1]):
        later, kept = kept, set()
        if two_ended:  # few states are kept, so looking back from them is far cheaper
            earlier = set(layer)
            for state in later:
                run.check()
                for before in earlier.intersection(puzzle.predecessors(state)):
                    successors.setdefault(before, []).append(state)
                    kept.add(before)
        else:
            for state in layer:
                run.check()
                if following := later.intersection(puzzle.neighbours(state)):
                    successors[state] = list(following)
                    kept.add(state)

    kept = set(meeting.states)
    for layer in reversed(meeting.backward.layers[:-1] if meeting.backward else []):
        earlier, later, kept = kept, set(layer), set()
        for state in earlier:
            run.check()
            successors[state] = list(later.intersection(puzzle.neighbours(state)))
            kept.update(successors[state])

    for onward in successors.values():
        if len(onward) > 1:
            onward.sort(key=puzzle.label)
    return ShortestPaths(puzzle.start, lambda state: successors.get(state, ()), puzzle.cost)
