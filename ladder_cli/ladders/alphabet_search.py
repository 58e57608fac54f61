"""The search for a ladder that moves its letters least far through the alphabet.

Going from bat to hat costs as much as going there by way of cat and fat. So the least cost can be
found by *short moves* alone, which pass over no listed word. A word has at most two for each of
its letters, however many neighbours it has. That first search need not count moves or keep
parents either. Every cheapest ladder is a cheapest way by short moves with some words skipped, so
the usual search then needs only the few words on those ways.
"""

from collections import defaultdict
from math import inf

from ladder_cli.search.best_first import dijkstra
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Cost, NotFound, Outcome, Problem, Step
from ladder_cli.words.lexicon import Lexicon

_Moves = list[tuple[str, int]]
"""Neighbours, each with the cost of moving to it."""


class _ShortMoveFront:
    """The least known costs from a root by short moves. Words of equal cost wait as a layer."""

    def __init__(self, root: str, neighbours: Step, remembered: dict[str, _Moves]) -> None:
        self.costs = {root: 0}
        self.layers = defaultdict(list, {0: [root]})
        self.next_cost = 0  # every word that costs no more than this has its final cost
        self._neighbours = neighbours
        self._remembered = remembered

    def grow(self, budget: Budget) -> list[str]:
        """Expand the cheapest layer, and return its words."""
        costs = self.costs
        layers = self.layers
        so_far = self.next_cost
        known_before = len(costs)
        # A word stays in a layer even when a cheaper way to it turns up.
        words = [word for word in layers.pop(so_far) if costs[word] == so_far]
        for word in words:
            for near, cost in self._remembered.get(word) or self._moves_from(word):
                new_cost = so_far + cost
                if near not in costs or new_cost < costs[near]:
                    costs[near] = new_cost
                    layers[new_cost].append(near)
        self.next_cost = min(layers, default=so_far)
        found = len(costs) - known_before
        budget.count(expanded=len(words), visited=found, frontier=len(words))
        budget.hold(found)
        return words

    def leading_to(self, ends: list[str]) -> set[str]:
        """Return the words on the cheapest ways from the root to `ends`, whose costs are final."""
        found = set(ends)
        queue = list(ends)
        for word in queue:
            for near, cost in self._moves_from(word):
                if self.costs.get(near) == self.costs[word] - cost and near not in found:
                    found.add(near)
                    queue.append(near)
        return found

    def _moves_from(self, word: str) -> _Moves:
        if word not in self._remembered:
            self._remembered[word] = _short_moves(word, self._neighbours)
        return self._remembered[word]


def by_short_moves(lexicon: Lexicon, problem: Problem, budget: Budget) -> Outcome:
    """Find the shortest of the cheapest ladders, where the problem has the list's shared prices."""
    shared_prices = problem.prices
    assert shared_prices
    remembered = lexicon.prices.setdefault("short moves", {})
    forward = _ShortMoveFront(problem.start, problem.neighbours, remembered)
    backward = _ShortMoveFront(problem.goal, problem.neighbours, remembered)
    meetings = _meetings(forward, backward, budget.child())
    if not meetings:
        return NotFound.EXHAUSTED
    useful = forward.leading_to(meetings) | backward.leading_to(meetings)

    def useful_prices(word: str) -> list[tuple[str, Cost]]:
        return [(near, price) for near, price in shared_prices(word) if near in useful]

    # So few words are not worth searching from both ends.
    return dijkstra(problem._replace(prices=useful_prices, predecessors=None), budget)


def _meetings(forward: _ShortMoveFront, backward: _ShortMoveFront, budget: Budget) -> list[str]:
    """Return words whose final cost both sides know, one at least on every cheapest way.

    There is such a word on any way that costs no more than the two next costs together.
    """
    cheapest_seen = inf
    while forward.layers and backward.layers:
        if forward.next_cost + backward.next_cost >= cheapest_seen:
            break
        growing, waiting = forward, backward
        if len(backward.costs) < len(forward.costs):
            growing, waiting = backward, forward
        for word in waiting.costs.keys() & growing.grow(budget):
            cheapest_seen = min(cheapest_seen, forward.costs[word] + backward.costs[word])
    shared = forward.costs.keys() & backward.costs.keys()
    totals = {word: forward.costs[word] + backward.costs[word] for word in shared}
    least = min(totals.values(), default=0)
    return [word for word, total in totals.items() if total == least]


def _short_moves(word: str, neighbours: Step) -> _Moves:
    """Return the nearest neighbour each way for each letter of a word."""
    nearest: dict[tuple[int, bool], str] = {}  # by the letter's place, and whether it goes up
    costs = {}
    for near in neighbours(word):
        place = 0
        while word[place] == near[place]:
            place += 1
        costs[near] = abs(ord(near[place]) - ord(word[place]))
        direction = (place, near > word)
        if direction not in nearest or costs[near] < costs[nearest[direction]]:
            nearest[direction] = near
    return [(near, costs[near]) for near in nearest.values()]
