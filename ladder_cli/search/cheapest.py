"""Best-first search where moves have costs: from the start, or from both ends.

A move's *price* is its cost times a large unit, plus one. So one number orders ways by cost and
then by moves, and even a loop of free moves makes a way worse. A state's *bound* is the price of
the best known way to it, plus the estimate of the rest.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import inf

from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import (
    Cost,
    NotFound,
    Outcome,
    Prices,
    Problem,
    State,
    Step,
    found_all,
)

# A float cost is taken by its decimal digits, so this makes it whole. Ints add far faster than
# fractions.
_UNIT = 10**360


class _Front:
    """The best known ways from a root. States of equal bound wait together, as a layer."""

    def __init__(
        self, root: State, prices: Prices, price_to_go: Callable[[State], Cost] | None = None
    ) -> None:
        self.best_price: dict[State, Cost] = {root: 0}
        self.layers: dict[Cost, list[State]] = {0: [root]}
        self.bounds: list[Cost] = [0]  # the keys of `layers`, as a heap
        self._expanded: set[State] = set()
        self._parents: dict[State, tuple[State, ...]] = {root: ()}  # on all its best ways
        self._prices = prices
        self._price_to_go = price_to_go

    @property
    def waiting(self) -> int:
        """How many states have been reached and are still to be expanded."""
        return len(self.best_price) - len(self._expanded)

    def grow(self, budget: Budget) -> list[State]:
        """Expand the next layer, and return the states that this gives a better way."""
        bettered: list[State] = []
        for state in self.layers.pop(heappop(self.bounds)):
            if state not in self._expanded:
                self._expanded.add(state)
                known_before = len(self.best_price)
                self._expand(state, bettered)
                budget.spend(len(self.best_price) - known_before)
        return bettered

    def _expand(self, state: State, bettered: list[State]) -> None:
        """Try each move from a state, and add to `bettered` the states that it improves."""
        best_price = self.best_price
        parents = self._parents
        layers = self.layers
        price_to_go = self._price_to_go
        so_far = best_price[state]
        only_parent = (state,)
        for near, price in self._prices(state):
            new_price = so_far + price
            if near in best_price and new_price >= best_price[near]:
                if new_price == best_price[near]:
                    parents[near] += only_parent
                continue
            bound = new_price
            if price_to_go:
                rest = price_to_go(near)
                if rest == inf:
                    continue
                bound += rest
                # An inconsistent estimate may have had it expanded by a worse way. Reopen it.
                self._expanded.discard(near)
            best_price[near] = new_price
            parents[near] = only_parent
            bettered.append(near)
            if bound in layers:
                layers[bound].append(near)
            else:
                layers[bound] = [near]
                heappush(self.bounds, bound)

    def moves_to(self, ends: list[State]) -> Iterator[tuple[State, State]]:
        """Yield each move, as a parent and its child, on the best ways from the root to `ends`."""
        queue = list(ends)
        seen = set(ends)
        for state in queue:
            for parent in self._parents.get(state, ()):
                yield parent, state
                if parent not in seen:
                    seen.add(parent)
                    queue.append(parent)


def cheapest_paths(problem: Problem, budget: Budget) -> Outcome:
    """Find the shortest of the cheapest paths; from both ends if no estimate guides the search."""
    forward = _Front(problem.start, _prices_forward(problem), _price_to_go(problem))
    if problem.predecessors and not problem.estimate and problem.start != problem.goal:
        backward = _Front(problem.goal, _prices_backward(problem, problem.predecessors))
        ends = _meetings(forward, backward, budget)
        second_half = [(child, parent) for parent, child in backward.moves_to(ends)]
    else:
        ends = _goals(forward, problem.is_goal, budget)
        second_half = []
    if not ends:
        return NotFound.EXHAUSTED
    distinct_moves = dict.fromkeys([*forward.moves_to(ends), *second_half])
    successors: dict[State, list[State]] = {}
    for before, after in distinct_moves:
        successors.setdefault(before, []).append(after)
    return found_all(problem, successors, budget)


def _goals(front: _Front, is_goal: Callable[[State], bool], budget: Budget) -> list[State]:
    """Grow a front until its next layer holds goals, and return those."""
    while front.bounds:
        next_layer = front.layers[front.bounds[0]]
        if goals := list(filter(is_goal, next_layer)):
            return goals
        front.grow(budget)
        budget.count(frontier=front.waiting)
    return []


def _meetings(growing: _Front, other: _Front, budget: Budget) -> list[State]:
    """Return states that both fronts have reached, one at least on every best path.

    A front knows every best way up to its next bound. So once the two bounds add up to the best
    total, each best path has a state that both know in full.
    """
    best_total = inf
    meetings: list[State] = []
    most_waiting = 1
    while growing.bounds and other.bounds and growing.bounds[0] + other.bounds[0] < best_total:
        if growing.waiting > other.waiting:
            most_waiting = max(most_waiting, growing.waiting)
            growing, other = other, growing
        for state in other.best_price.keys() & growing.grow(budget):
            total = growing.best_price[state] + other.best_price[state]
            if total < best_total:
                best_total = total
                meetings = []
            if total == best_total:
                meetings.append(state)
    budget.count(frontier=most_waiting)
    return meetings


def _prices_forward(problem: Problem) -> Prices:
    move_cost = problem.move_cost
    assert move_cost

    def prices(state: State) -> list[tuple[State, Cost]]:
        return [(near, _in_units(move_cost(state, near)) + 1) for near in problem.neighbours(state)]

    return problem.prices or prices


def _prices_backward(problem: Problem, predecessors: Step) -> Prices:
    move_cost = problem.move_cost
    assert move_cost

    def prices(state: State) -> list[tuple[State, Cost]]:
        return [(near, _in_units(move_cost(near, state)) + 1) for near in predecessors(state)]

    return problem.prices or prices


def _price_to_go(problem: Problem) -> Callable[[State], Cost] | None:
    estimate = problem.estimate
    if estimate is None:
        return None
    return lambda state: _in_units(estimate(state))


def _in_units(cost: Cost) -> Cost:
    """Return a cost times the unit: as an int if that is exact, and otherwise as a fraction."""
    if cost == inf:
        return cost
    whole, remainder = divmod(cost.numerator * _UNIT, cost.denominator)
    if remainder:
        return cost * _UNIT
    return whole
