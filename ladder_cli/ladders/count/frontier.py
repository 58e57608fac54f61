"""Count every ladder by adding one word at a time and remembering only the loose ends.

Take a ladder, and keep only the words added so far. What is left is a set of *fragments*:
pieces of path, whose ends must each still join a word that comes later. How the rest can be
completed depends on nothing else, so partial ladders with the same fragments are counted
together as one *state*.

An end is known only by its *outlook*: the set of later words that it is next to. Words that
share a bucket and have no other way on have the same outlook, so they are interchangeable, and
far fewer states remain than if each end had a name. The ladder's own two ends need no further
word, and are *anchored*. Any other end that is next to no later word is *stranded*.

Invariant: after each word, every ladder is counted exactly once, either in the total or in the
weight of the state that its fragments make. A weight also includes, for each fragment whose two
distinct end words have come to share an outlook, a factor of 2 for which of them is joined
first. So such a fragment, like a lone word, offers just one end to choose.

`order.py` chooses the order of the words, `states.py` holds a state as one integer, `effects.py`
works out what a word does to it, and `demands.py` spots the states that can lead nowhere.
"""

from collections.abc import Sequence

from ladder_cli.ladders.count.effects import Effects
from ladder_cli.ladders.count.graph import Graph
from ladder_cli.ladders.count.states import NO_FRAGMENTS, SALT_BITS, Units
from ladder_cli.search.budget import Budget

Weights = dict[int, int]
"""The weight of each state."""

_STATES_PER_CHECK = 1024


def count_all(graph: Graph, order: Sequence[int], budget: Budget) -> int:
    """Return the number of ladders."""
    return _total_weight(graph, order, budget, bits_per_word=0)


def count_by_moves(graph: Graph, order: Sequence[int], budget: Budget) -> dict[int, int]:
    """Return the number of ladders for each number of moves that has any.

    A state for each length would multiply the states, so the lengths go into the weights
    instead. Let each word on a ladder multiply its weight by x. The total is then a polynomial
    in x, in which the coefficient of x^n counts the ladders of n words. With x a power of two
    above the plain total, those coefficients are simply the total's digits in base x.
    """
    digit_width = count_all(graph, order, budget).bit_length()
    total = _total_weight(graph, order, budget, bits_per_word=digit_width)
    base = 1 << digit_width
    counts = {}
    for words in range(2, len(graph) + 1):
        ladders = (total >> (words * digit_width)) % base
        if ladders:
            counts[words - 1] = ladders
    return counts


def _total_weight(graph: Graph, order: Sequence[int], budget: Budget, bits_per_word: int) -> int:
    """Add every word in turn, and return the weight of all the ladders that get finished."""
    units = Units(most_neighbours=max(map(len, graph)))
    later = set(order)
    weights = {NO_FRAGMENTS: 1}
    total = 0
    for number, word in enumerate(order, 1):
        budget.announce(f"frontier: word {number:,} of {len(order):,}, {len(weights):,} states")
        later.remove(word)
        outlook = sum(1 << other for other in graph[word] if other in later)
        effects = Effects(word, outlook, units, bits_per_word)
        weights, finished = _add_word(weights, effects, budget)
        total += finished
        budget.tally_peak("peak_states", len(weights))
    return total


def _add_word(weights: Weights, effects: Effects, budget: Budget) -> tuple[Weights, int]:
    """Return the states after one more word, and the weight of the ladders that it finishes."""
    following: Weights = {}
    finished = 0
    # This is the hot loop, so its look-ups are made only once.
    touched_bits = effects.touched_bits
    weight_so_far = following.get
    for number, (state, weight) in enumerate(weights.items()):
        if not number % _STATES_PER_CHECK:
            budget.check(len(weights) + len(following))
        touched = state & touched_bits
        changes, ways_to_finish = effects[touched]
        for change, ways in changes:
            new_state = state + change
            following[new_state] = weight_so_far(new_state, 0) + weight * ways
        if ways_to_finish:
            untouched = (state ^ touched) >> SALT_BITS
            if not untouched:  # any other fragment would be left over
                finished += weight * ways_to_finish
    return following, finished
