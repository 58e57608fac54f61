"""The part of the word graph that ladders between two words can use, with words as numbers."""

from collections.abc import Mapping, Sequence

from ladder_cli.search.budget import Budget
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import Problem

Graph = list[list[int]]
"""Each word's neighbours. Moves are reversible."""

START, TARGET = 0, 1

_LINKS_PER_STATE = 8


def useful_graph(problem: Problem, budget: Budget, max_moves: float) -> Graph:
    """Drop the words that lie on no ladder. The ends must differ and be within `max_moves`."""
    assert problem.predecessors
    start, target = problem.start, problem.goal
    from_start = Sweep(start, problem.neighbours, budget)
    from_target = Sweep(target, problem.predecessors, budget)
    # A word on a ladder is within half the moves of one end or the other.
    near: set[str] = set()
    for sweep in (from_start, from_target):
        sweep.grow_to(max_moves / 2 - 0.5)
        near.update(sweep.parents)
    links = {}
    for word in near:
        links[word] = [other for other in problem.predecessors(word) if other in near]
        budget.hold(len(links[word]) // _LINKS_PER_STATE)
    others = sorted(_on_a_ladder(links, start, target) - {start, target})
    numbers = {word: number for number, word in enumerate([start, target, *others])}
    return [
        sorted(numbers[other] for other in links[word] if other in numbers)
        for word in budget.paced(numbers)
    ]


def distances(graph: Graph, origin: int, budget: Budget) -> dict[int, int]:
    sweep = Sweep(origin, graph.__getitem__, budget.aside())
    sweep.grow_to(len(graph))
    return sweep.depths()


def _on_a_ladder(links: Mapping[str, Sequence[str]], start: str, target: str) -> set[str]:
    """The biconnected block that an extra edge from start to target would lie in.

    That edge closes every ladder into a cycle, and two edges share a cycle exactly when they
    share a block. This is Tarjan's search, entered by the extra edge: a subtree that has no
    edge to above its parent hangs by that one word, so no ladder could enter and leave it.
    """
    arrival = {start: 0, target: 1}
    highest = dict(arrival)  # the earliest word that each subtree has an edge to
    block = [start, target]
    stack = [(target, iter(links[target]), 1)]
    while True:
        word, untried, place = stack[-1]
        for other in untried:
            if other not in arrival:
                arrival[other] = highest[other] = len(arrival)
                stack.append((other, iter(links[other]), len(block)))
                block.append(other)
                break
            highest[word] = min(highest[word], arrival[other])
        else:
            stack.pop()
            if not stack:
                return set(block)
            parent = stack[-1][0]
            highest[parent] = min(highest[parent], highest[word])
            if highest[word] >= arrival[parent]:
                del block[place:]
