"""The part of the word graph that ladders between two words can use, with words as numbers."""

from ladder_cli.search.budget import Budget
from ladder_cli.search.depth_first import on_a_path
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
    others = sorted(on_a_path(links.__getitem__, start, target) - {start, target})
    numbers = {word: number for number, word in enumerate([start, target, *others])}
    kept = (filter(numbers.__contains__, links[word]) for word in budget.paced(numbers))
    return [sorted(map(numbers.__getitem__, near)) for near in kept]


def distances(graph: Graph, origin: int, budget: Budget) -> dict[int, int]:
    sweep = Sweep(origin, graph.__getitem__, budget.aside())
    sweep.grow_to(len(graph))
    return sweep.depths()
