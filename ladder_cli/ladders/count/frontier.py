"""Count every ladder by adding one word at a time and remembering only the loose ends.

Take a ladder, and keep only the words added so far. What is left is a set of *fragments*:
pieces of path, whose ends must each still join a word that comes later. How the rest can be
completed depends on nothing else, so partial ladders with the same fragments are counted
together as one *state*.

An end is known only by its *outlook*: the set of later words that it is next to. Words that
share a bucket and have no other way on have the same outlook, so they are interchangeable, and
far fewer states remain than if each end had a name. The ladder's own two ends need nothing
more; their outlook is empty, and we call them *anchored*.

Invariant: after each word, every ladder is counted exactly once, either in the total or in the
weight of the state that its fragments make. A weight also includes, for each fragment whose two
distinct end words have come to share an outlook, a factor of 2 for which of them is joined
first. So such a fragment, like a lone word, offers just one end to choose.
"""

from collections.abc import Sequence

from ladder_cli.ladders.count.fragments import SALT_BITS, Counters, Step
from ladder_cli.ladders.count.graph import Graph
from ladder_cli.search.budget import Budget

_STATES_PER_CHECK = 1024


def count_all(graph: Graph, order: Sequence[int], budget: Budget) -> int:
    return _weigh(graph, order, budget, bits_per_word=0)


def count_by_moves(graph: Graph, order: Sequence[int], budget: Budget) -> dict[int, int]:
    """Let each word on a ladder multiply its weight by x, so the total is a polynomial in x.

    With x a power of two above the plain total, its coefficients are the digits in base x.
    """
    width = count_all(graph, order, budget).bit_length()
    packed = _weigh(graph, order, budget, width)
    counts = {n - 1: (packed >> (n * width)) % (1 << width) for n in range(2, len(graph) + 1)}
    return {moves: ladders for moves, ladders in counts.items() if ladders}


def _weigh(graph: Graph, order: Sequence[int], budget: Budget, bits_per_word: int) -> int:
    counters = Counters(most=max(map(len, graph)))
    later = set(order)
    states, total = {0: 1}, 0
    for done, word in enumerate(order):
        budget.announce(f"frontier: word {done + 1:,} of {len(order):,}, {len(states):,} states")
        later.remove(word)
        outlook = sum(1 << other for other in graph[word] if other in later)
        step = Step(word, outlook, counters, bits_per_word)
        touched = step.touched
        following: dict[int, int] = {}
        weight_of = following.get
        for seen, (state, weight) in enumerate(states.items()):
            if not seen % _STATES_PER_CHECK:
                budget.check(len(states) + len(following))
            part = state & touched
            changes, finishes = step[part]
            for change, ways in changes:
                new = state + change
                following[new] = weight_of(new, 0) + weight * ways
            # A ladder is finished only if the state has no untouched fragment either.
            if finishes and not (state ^ part) >> SALT_BITS:
                total += weight * finishes
        budget.tally_peak("peak_states", len(following))
        states = following
    return total
