"""Best-first search where moves have costs: from the start, or from both ends.

A move's *price* is its cost times a large unit, plus one. So one number orders ways by cost and
then by moves, and even a loop of free moves makes a way worse.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import filterfalse
from math import inf

from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Cost, NotFound, Outcome, Prices, Problem, State, found_all

_UNIT = 10**360  # makes any float a whole number, which adds far faster than a fraction


class _Front:
    """The best known ways from a root. Equally promising states wait together, as a layer."""

    def __init__(self, root: State, prices: Prices, to_go: Callable[[State], Cost] | None) -> None:
        self.ways: dict[State, Cost] = {root: 0}
        self.bounds: list[Cost] = [0]  # a heap of those that have a layer
        self.layers: dict[Cost, list[State]] = {0: [root]}
        self.done: set[State] = set()
        self._parents: dict[State, tuple[State, ...]] = {root: ()}  # all that give its best way
        self._prices, self._to_go = prices, to_go

    def grow(self, budget: Budget) -> list[State]:
        """Expand the next layer, and return the states that this gives a better way."""
        ways, layers, parents, to_go = self.ways, self.layers, self._parents, self._to_go
        bettered = []
        for state in filterfalse(self.done.__contains__, layers.pop(heappop(self.bounds))):
            self.done.add(state)
            so_far, known, only = ways[state], len(ways), (state,)
            for near, price in self._prices(state):
                bound = way = so_far + price
                if near in ways and way >= (old := ways[near]):
                    if way == old:
                        parents[near] += only
                    continue
                if to_go:
                    if (rest := to_go(near)) == inf:
                        continue
                    bound += rest
                    self.done.discard(near)
                ways[near], parents[near] = way, only
                bettered.append(near)
                if bound in layers:
                    layers[bound].append(near)
                else:
                    layers[bound] = [near]
                    heappush(self.bounds, bound)
            budget.spend(len(ways) - known)
        return bettered

    def moves_to(self, ends: list[State]) -> Iterator[tuple[State, State]]:
        """Yield the moves on the best ways from the root to some ends."""
        queue, seen = list(ends), set(ends)
        for state in queue:
            for parent in self._parents.get(state, ()):
                yield parent, state
                if parent not in seen:
                    seen.add(parent)
                    queue.append(parent)


def search(problem: Problem, budget: Budget) -> Outcome:
    """Find the shortest of the cheapest paths; from both ends if no estimate guides it."""
    move_cost, estimate, back = problem.move_cost, problem.estimate, problem.predecessors
    assert move_cost

    def ahead(state: State) -> list[tuple[State, Cost]]:
        return [(near, _scaled(move_cost(state, near)) + 1) for near in problem.neighbours(state)]

    def behind(state: State) -> list[tuple[State, Cost]]:
        assert back
        return [(near, _scaled(move_cost(near, state)) + 1) for near in back(state)]

    to_go = (lambda state: _scaled(estimate(state))) if estimate else None
    forward = _Front(problem.start, problem.prices or ahead, to_go)
    backward = _Front(problem.goal, problem.prices or behind, None)
    if back and not estimate and problem.start != problem.goal:
        ends = _meetings(forward, backward, budget)
    else:
        ends = _goals(forward, problem.is_goal, budget)
    successors: dict[State, list[State]] = {}
    moves = [*forward.moves_to(ends), *(move[::-1] for move in backward.moves_to(ends))]
    for state, near in dict.fromkeys(moves):
        successors.setdefault(state, []).append(near)
    return found_all(problem, successors, budget) if ends else NotFound.EXHAUSTED


def _goals(front: _Front, is_goal: Callable[[State], bool], budget: Budget) -> list[State]:
    while front.bounds:
        if goals := list(filter(is_goal, front.layers[front.bounds[0]])):
            return goals
        front.grow(budget)
        budget.count(frontier=len(front.ways) - len(front.done))
    return []


def _meetings(front: _Front, other: _Front, budget: Budget) -> list[State]:
    """Return states that both fronts have reached, one at least on every best path.

    A front knows every best way up to its next bound. So once the two bounds add up to the best
    total, each best path has a state that both know in full.
    """
    best, meetings, most = inf, list[State](), 1
    while front.bounds and other.bounds and front.bounds[0] + other.bounds[0] < best:
        if (waiting := len(front.ways) - len(front.done)) > len(other.ways) - len(other.done):
            front, other, most = other, front, max(most, waiting)
        for state in other.ways.keys() & front.grow(budget):
            if (total := front.ways[state] + other.ways[state]) < best:
                best, meetings = total, []
            if total == best:
                meetings.append(state)
    budget.count(frontier=most)
    return meetings


def _scaled(cost: Cost) -> Cost:
    if cost == inf:
        return cost
    whole, rest = divmod(cost.numerator * _UNIT, cost.denominator)
    return cost * _UNIT if rest else whole
