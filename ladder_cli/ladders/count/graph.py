"""The part of the word graph that ladders between two words can use, with words as numbers.

A word is *useful* if it lies on some ladder. The counting methods see only the useful words,
numbered so that the ladder's two ends come first.
"""

from ladder_cli.search.blocks import on_a_path
from ladder_cli.search.budget import Budget
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import Problem

Graph = list[list[int]]
"""Each word's neighbours, in order. Every move can be undone."""

START = 0
TARGET = 1
FIRST_BETWEEN = 2  # the words from this number up can stand between the ends

_LINKS_PER_STATE = 8  # so many links take about the memory of one state of a search


def useful_graph(problem: Problem, budget: Budget, max_moves: float) -> Graph:
    """Return the graph of the useful words. The ends must differ and be within `max_moves`."""
    links = _links_among(_near_either_end(problem, budget, max_moves), problem, budget)
    ends = [problem.start, problem.goal]
    useful = on_a_path(links.__getitem__, problem.start, problem.goal)
    words = [*ends, *sorted(useful.difference(ends))]
    number_of = {word: number for number, word in enumerate(words)}
    return [
        sorted([number_of[other] for other in links[word] if other in useful])
        for word in budget.paced(words)
    ]


def distances(graph: Graph, origin: int, budget: Budget) -> dict[int, int]:
    """Return the fewest moves from one word to each word."""
    sweep = Sweep(origin, graph.__getitem__, budget.aside())
    sweep.grow_to(len(graph))
    return sweep.depths()


def _near_either_end(problem: Problem, budget: Budget, max_moves: float) -> set[str]:
    """Return the words within half the moves of an end, as every word on a ladder must be."""
    assert problem.predecessors
    from_start = Sweep(problem.start, problem.neighbours, budget)
    from_target = Sweep(problem.goal, problem.predecessors, budget)
    # `grow_to` rounds up, so this reaches max_moves // 2. Unlike `//`, it also works for inf.
    depth = (max_moves - 1) / 2
    from_start.grow_to(depth)
    from_target.grow_to(depth)
    return {*from_start.parents, *from_target.parents}


def _links_among(words: set[str], problem: Problem, budget: Budget) -> dict[str, list[str]]:
    """Return each word's neighbours among the others."""
    # Only the moves backward can lead to a start that is not listed.
    assert problem.predecessors
    links = {}
    for word in words:
        links[word] = [other for other in problem.predecessors(word) if other in words]
        budget.hold(len(links[word]) // _LINKS_PER_STATE)
    return links
