"""Choose the order in which the frontier count adds words. It changes the work, never the count.

`frontier.py` defines states and outlooks. Sets of words are held as the bits of integers.

The states alive at a step grow exponentially with the number of distinct outlooks among the
words added so far, and only slowly with how many words share one. So each outlook gets a
*score*, and their sum forecasts the logarithm of the states. A beam search then looks for the
order with the fewest states in all: it extends each of its few best *prefixes* of an order by
one word, and keeps the few best of what that gives.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from heapq import nsmallest
from math import exp, inf, log
from operator import attrgetter, itemgetter
from typing import NamedTuple

from ladder_cli.ladders.count.graph import Graph
from ladder_cli.search.budget import Budget

# More planning must be cheap beside the count that it may speed up. These say what one step of
# planning costs, in states of the count.
_STATES_PER_BEAM_STEP = 150
_STATES_PER_POLISH_STEP = 60

_BEAM_WIDTHS = (4, 16, 64, 256)
_MOST_WORDS_TO_POLISH = 200
_LEAST_GAIN_OF_A_POLISH = 0.001  # a pass that saves a smaller share of the states is the last
_SCORE_OF_ONE_STATE = 2.0
_HOPELESS_SCORE = 32.0  # about 10^13 states at one step
_SHARE_OF_PAST = 0.05  # the beam mostly ranks by the present step, which foretells the next


class Plan(NamedTuple):
    """An order in which to add the words, and what counting in that order should cost."""

    states: float  # a forecast over all steps, good to a factor of ten or so
    order: list[int]


_NO_PLAN = Plan(states=inf, order=[])


class _Prefix(NamedTuple):
    """The first words of an order, as its last word and the prefix before that."""

    states: float  # forecast over all its steps
    score: float  # of its last step
    later: int  # the words not yet added
    sharers: dict[int, int]  # for each outlook, how many of the added words have it
    word: int
    before: "_Prefix | None"

    def order(self) -> list[int]:
        words = []
        prefix = self
        while prefix.before:
            words.append(prefix.word)
            prefix = prefix.before
        return words[::-1]


class _NeighbourSets(dict[int, int]):
    """Each word's neighbours, as bits.

    They are made on demand: on a whole dictionary the search stops long before it needs them all.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def __missing__(self, word: int) -> int:
        self[word] = sum(1 << other for other in self.graph[word])
        return self[word]


def plan(graph: Graph, budget: Budget) -> Plan | None:
    """Return a good order, or None where every order tried is hopeless."""
    budget.announce("frontier: choosing an order")
    size = len(graph)
    is_small = size <= _MOST_WORDS_TO_POLISH
    near = _NeighbourSets(graph)
    best = _NO_PLAN
    for width in _BEAM_WIDTHS:
        if best.states < width * size * _STATES_PER_BEAM_STEP:
            break  # counting now is quicker than planning further
        found = _beam_search(near, width, budget)
        if found.order:
            cost_of_polish = size * size * _STATES_PER_POLISH_STEP
            if is_small and min(found.states, best.states) > cost_of_polish:
                found = _polished(near, found.order, budget)
            best = min(best, found)
        elif not is_small and width > _BEAM_WIDTHS[0]:
            break  # a large graph gets only one second chance, since each is slow
    return best if best.order else None


@cache
def _score(sharer_count: int, outlook_size: int) -> float:
    """Return the score of an outlook that `sharer_count` added words have, given its size.

    The curve and its constants were fitted to the logarithm of real counts of states.
    """
    if sharer_count == 0 or outlook_size == 0:
        return 0
    if outlook_size == 1:
        return 1.15 if sharer_count == 1 else 1.63
    useful_sharers = min(sharer_count, outlook_size + 1)
    if useful_sharers <= 4:
        return 1.35 * float(useful_sharers**0.78)
    return 4 + 2 * log(useful_sharers / 4)


def _states(score: float) -> float:
    """Return the states that a step's score forecasts."""
    return exp(score - _SCORE_OF_ONE_STATE)


def _beam_search(near: _NeighbourSets, width: int, budget: Budget) -> Plan:
    """Return the best order found by keeping `width` prefixes of each length."""
    size = len(near.graph)
    every_word = (1 << size) - 1
    beam = [_Prefix(states=0, score=0, later=every_word, sharers={}, word=-1, before=None)]
    for _ in range(size):
        beam = _next_beam(near, beam, width, budget)
        if not beam:
            return _NO_PLAN
    best = min(beam, key=attrgetter("states"))
    return Plan(best.states, best.order())


def _next_beam(
    near: _NeighbourSets, beam: list[_Prefix], width: int, budget: Budget
) -> list[_Prefix]:
    """Return the `width` best ways to add one word to a prefix, but for hopeless ones."""
    # Prefixes with the same words have the same future, so only the cheapest is kept. Nearly all
    # are dropped, so each is a bare tuple of its rank, score, prefix and word until it is chosen.
    options: dict[int, tuple[float, float, _Prefix, int]] = {}
    for prefix in beam:
        budget.check()
        for word, score in _next_scores(near, prefix, width):
            if score < _HOPELESS_SCORE:
                later = prefix.later ^ (1 << word)
                rank = _states(score) + prefix.states * _SHARE_OF_PAST
                if later not in options or rank < options[later][0]:
                    options[later] = (rank, score, prefix, word)
    chosen = nsmallest(width, options.values(), key=itemgetter(0))
    return [_extended(near, prefix, word, score) for _, score, prefix, word in chosen]


def _next_scores(near: _NeighbourSets, prefix: _Prefix, width: int) -> Iterator[tuple[int, float]]:
    """Yield each word that could follow a prefix, with the score after adding it."""
    sharers = prefix.sharers
    if sharers:
        changes = _changes_on_leaving(sharers)
    else:  # the graph is connected, so this is the first word: try those with fewest neighbours
        graph = near.graph
        openers = nsmallest(width, range(len(graph)), key=lambda word: len(graph[word]))
        changes = {1 << word: 0 for word in openers}
    for bit, change in changes.items():
        # The word also brings an outlook of its own, which others may already have.
        word = bit.bit_length() - 1
        outlook = near[word] & prefix.later
        size = outlook.bit_count()
        others = sharers.get(outlook, 0) + sharers.get(outlook | bit, 0)
        yield word, prefix.score + change + _score(others + 1, size) - _score(others, size)


def _changes_on_leaving(sharers: dict[int, int]) -> dict[int, float]:
    """Map each later word's bit to the change in score when that word leaves the outlooks.

    Scoring every outlook afresh for every word would be slow. But a word changes only the
    outlooks that hold it: each shrinks by that word, and may then merge with another.
    """
    changes: dict[int, float] = {}
    for outlook, own_sharers in sharers.items():
        size = outlook.bit_count()
        old_score = _score(own_sharers, size)
        rest = outlook
        while rest:
            bit = rest & -rest  # the lowest
            rest ^= bit
            others = sharers.get(outlook ^ bit, 0)
            change = _score(own_sharers + others, size - 1) - _score(others, size - 1) - old_score
            changes[bit] = changes.get(bit, 0) + change
    return changes


def _extended(near: _NeighbourSets, prefix: _Prefix, word: int, score: float) -> _Prefix:
    """Return a prefix with one more word, after which the score is `score`."""
    later = prefix.later ^ (1 << word)
    sharers: dict[int, int] = {}
    for old_outlook, number in (*prefix.sharers.items(), (near[word], 1)):
        outlook = old_outlook & later
        if outlook:
            sharers[outlook] = sharers.get(outlook, 0) + number
    return _Prefix(
        states=prefix.states + _states(score),
        score=score,
        later=later,
        sharers=sharers,
        word=word,
        before=prefix,
    )


class _StatesAtStep(dict[int, float]):
    """Maps the set of words not yet added to the states that are forecast at that step."""

    def __init__(self, near: _NeighbourSets, words: list[int]) -> None:
        self._near = near
        self._words = words

    def __missing__(self, later: int) -> float:
        near = self._near
        sharers = Counter([near[word] & later for word in self._words if not later >> word & 1])
        score = sum([_score(number, outlook.bit_count()) for outlook, number in sharers.items()])
        self[later] = _states(score)
        return self[later]


def _polished(near: _NeighbourSets, order: list[int], budget: Budget) -> Plan:
    """Mend the beam's short sight: move each word to its best place, until that stops helping."""
    states_at = _StatesAtStep(near, order)
    best = Plan(states=inf, order=order)
    while True:
        before = best
        for word in before.order:
            budget.check()
            best = _with_word_at_best_place(best.order, word, states_at)
        if best.states > before.states * (1 - _LEAST_GAIN_OF_A_POLISH):
            return best


def _with_word_at_best_place(order: list[int], word: int, states_at: _StatesAtStep) -> Plan:
    """Return the best of the orders that differ from this one only in the place of one word.

    They have nearly all their steps in common: after any number of the other words, this word
    is either still to come or already added. So two forecasts for each place serve them all.
    """
    others = [other for other in order if other != word]
    later_sets = [(1 << len(order)) - 1]
    for other in others:
        later_sets.append(later_sets[-1] ^ (1 << other))
    once_added = [states_at[later ^ (1 << word)] for later in later_sets]
    totals = []
    states_before_word = 0.0
    for place, later in enumerate(later_sets):
        states_before_word += states_at[later]
        totals.append(states_before_word + sum(once_added[place:]))
    least = min(totals)
    others.insert(totals.index(least), word)
    return Plan(states=least, order=others)
