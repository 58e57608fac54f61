"""Choose the order in which the frontier count adds words. It changes the work, never the count.

The states alive at a step grow exponentially with the number of distinct outlooks among the
words added so far, and only slowly with how many words share one. `_weight` scores an outlook;
its constants were fitted to the logarithm of real state counts. A beam search then looks for the
order with the fewest states in all, and tries harder only while that is likely to pay.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from heapq import nsmallest
from math import exp, inf, log
from operator import itemgetter
from typing import NamedTuple

from ladder_cli.ladders.count.graph import Graph
from ladder_cli.search.budget import Budget

_BEAM_WIDTHS = (4, 16, 64, 256)
_STATES_PER_BEAM_STEP = 150  # a wider beam must be small beside the count that it may speed up
_STATES_PER_POLISH_STEP = 60
_LARGEST_TO_POLISH = 200
_SCORE_OF_ONE_STATE = 2.0
_HOPELESS_SCORE = 32.0  # about 10^13 states at one step
_SHARE_OF_PAST = 0.05  # the beam mostly ranks by the present step, which foretells the next


class Plan(NamedTuple):
    states: float  # a forecast over all steps, good to a factor of ten or so
    order: list[int]


class _Prefix(NamedTuple):
    states: float
    score: float
    later: int  # the words not yet added
    outlooks: dict[int, int]  # how many added words have each
    word: int
    before: "_Prefix | None"


def plan(graph: Graph, budget: Budget) -> Plan | None:
    """A good order, or None where every order tried is hopeless."""
    budget.announce("frontier: choosing an order")
    size, near = len(graph), _NeighbourSets(graph)
    best = Plan(inf, [])
    for width in _BEAM_WIDTHS:
        if best.order and best.states < width * size * _STATES_PER_BEAM_STEP:
            break
        found = _beam(near, size, width, budget)
        worth_polishing = min(found.states, best.states) > size * size * _STATES_PER_POLISH_STEP
        if found.order and worth_polishing and size <= _LARGEST_TO_POLISH:
            found = _polish(near, found.order, budget)
        if not found.order and size > _LARGEST_TO_POLISH and width > _BEAM_WIDTHS[0]:
            break
        best = min(best, found)
    return best if best.order else None


class _NeighbourSets(dict[int, int]):
    """Made on demand: on a whole dictionary the search stops long before it needs them all."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def __missing__(self, word: int) -> int:
        self[word] = sum(1 << other for other in self.graph[word])
        return self[word]


@cache
def _weight(sharers: int, outlook_size: int) -> float:
    if not (sharers and outlook_size):
        return 0
    if outlook_size == 1:
        return 1.15 if sharers == 1 else 1.63
    useful = min(sharers, outlook_size + 1)
    return 1.35 * float(useful**0.78) if useful <= 4 else 4 + 2 * log(useful / 4)


def _states(score: float) -> float:
    return exp(score - _SCORE_OF_ONE_STATE)


def _beam(near: _NeighbourSets, size: int, width: int, budget: Budget) -> Plan:
    beam = [_Prefix(0, 0, (1 << size) - 1, {}, -1, None)]
    for _ in range(size):
        # Prefixes with the same words have the same future, so only the cheapest is kept.
        options: dict[int, tuple[float, float, _Prefix, int]] = {}
        for prefix in beam:
            budget.check()
            for word, score in _next_scores(near, prefix, width):
                if score < _HOPELESS_SCORE:
                    later = prefix.later ^ (1 << word)
                    rank = _states(score) + prefix.states * _SHARE_OF_PAST
                    if later not in options or rank < options[later][0]:
                        options[later] = rank, score, prefix, word
        chosen = nsmallest(width, options.values(), key=itemgetter(0))
        beam = [_extended(near, prefix, word, score) for _, score, prefix, word in chosen]
        if not beam:
            return Plan(inf, [])
    link = min(beam, key=itemgetter(0))
    states, order = link.states, []
    while link.before:
        order.append(link.word)
        link = link.before
    return Plan(states, order[::-1])


def _next_scores(near: _NeighbourSets, prefix: _Prefix, width: int) -> Iterator[tuple[int, float]]:
    """Each word next to the prefix, with the score after adding it."""
    outlooks = prefix.outlooks
    changes: dict[int, float] = {}
    for outlook, sharers in outlooks.items():
        size, rest = outlook.bit_count(), outlook
        was = _weight(sharers, size)
        while rest:
            bit = rest & -rest
            rest ^= bit
            joined = outlooks.get(outlook ^ bit, 0)
            change = _weight(sharers + joined, size - 1) - _weight(joined, size - 1) - was
            changes[bit] = changes.get(bit, 0) + change
    if not outlooks:  # the graph is connected, so this is the first word
        openers = nsmallest(width, range(len(near.graph)), key=lambda word: len(near.graph[word]))
        changes = {1 << word: 0 for word in openers}
    for bit, change in changes.items():
        word = bit.bit_length() - 1
        own = near[word] & prefix.later
        joined, size = outlooks.get(own, 0) + outlooks.get(own | bit, 0), own.bit_count()
        yield word, prefix.score + change + _weight(joined + 1, size) - _weight(joined, size)


def _extended(near: _NeighbourSets, prefix: _Prefix, word: int, score: float) -> _Prefix:
    later = prefix.later ^ (1 << word)
    outlooks: dict[int, int] = {}
    for outlook, sharers in (*prefix.outlooks.items(), (near[word], 1)):
        if left := outlook & later:
            outlooks[left] = outlooks.get(left, 0) + sharers
    return _Prefix(prefix.states + _states(score), score, later, outlooks, word, prefix)


def _polish(near: _NeighbourSets, order: list[int], budget: Budget) -> Plan:
    """Move each word to its best place, until no move helps. It mends the beam's short sight."""

    @cache
    def states_with(later: int) -> float:
        outlooks = Counter(near[word] & later for word in order if not later >> word & 1)
        return _states(sum(_weight(n, outlook.bit_count()) for outlook, n in outlooks.items()))

    best = inf
    while True:
        before = best
        for word in list(order):
            budget.check()
            others = [other for other in order if other != word]
            laters = [(1 << len(order)) - 1]
            for other in others:
                laters.append(laters[-1] ^ (1 << other))
            # Steps before the word's place lack it, and steps from there on have it.
            with_word = [states_with(later ^ (1 << word)) for later in laters]
            costs, lacking = [], 0.0
            for place, later in enumerate(laters):
                lacking += states_with(later)
                costs.append(lacking + sum(with_word[place:]))
            best = min(costs)
            others.insert(costs.index(best), word)
            order = others
        if best > before * 0.999:
            return Plan(best, order)
