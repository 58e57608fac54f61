"""Depth-first walks, which hold only the current path and never repeat a state on it."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from itertools import pairwise, starmap
from math import inf

from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Cost, Found, NotFound, Outcome, Problem, State

_STEPS_PER_CHECK = 256


def dfs(problem: Problem, budget: Budget) -> Outcome:
    """Walk every path to a goal, and keep the first of the best. This is the brute force."""
    path: dict[State, None] = {}
    outcome: Outcome = NotFound.EXHAUSTED
    best: tuple[Cost, int] | None = None  # the least cost so far, and then the fewest moves

    def step(state: State) -> Iterable[State]:
        nonlocal outcome
        if budget.allows(len(path)):
            return problem.neighbours(state)
        if best is None:
            outcome = NotFound.CUT_OFF
        return ()

    for moves in walk_paths(path, problem.start, step, problem.is_goal, budget):
        cost = 0
        if problem.move_cost:
            cost = sum(starmap(problem.move_cost, pairwise(path)))
        if best is None or (cost, moves) < best:
            best = (cost, moves)
            outcome = Found(list(path))
    return outcome


def idastar(problem: Problem, budget: Budget) -> Outcome:
    """Find a shortest path by iterative deepening, given an estimate that is never too high.

    Each walk enters only states whose moves so far plus estimate are within a bound. When it
    fails, the least total that it refused is a proved lower bound, and bounds the next walk.
    """
    assert problem.estimate
    estimate = problem.estimate
    neighbours = problem.neighbours
    path: dict[State, None] = {}
    refused = {estimate(problem.start)}

    def within_bound(state: State) -> list[State]:
        kept = []
        for neighbour in neighbours(state):
            if neighbour not in path:
                total = len(path) + estimate(neighbour)
                if total <= bound:
                    kept.append(neighbour)
                else:
                    refused.add(total)
        return kept

    while (bound := min(refused, default=inf)) < inf:
        budget.prove(int(bound))
        if not budget.allows(bound):
            return NotFound.CUT_OFF
        refused.clear()
        walk = walk_paths(path, problem.start, within_bound, problem.is_goal, budget)
        with closing(walk):  # which makes it count its last steps
            if next(walk, None) is not None:
                return Found(list(path))
    return NotFound.EXHAUSTED


def walk_paths(
    path: dict[S, None],
    start: S,
    step: Callable[[S], Iterable[S]],
    is_goal: Callable[[S], bool],
    budget: Budget,
    max_moves: float = inf,
) -> Generator[int, None, None]:
    """Walk every path from `start`, pausing at each goal to yield the number of moves.

    The current path is kept in `path`, an ordered set that starts empty, so the caller and
    `step` can look at it. Each state stepped on counts as visited, however often that happens.
    """
    untried = [iter((start,))]  # a stack in place of recursion, since paths can be very long
    # Work is counted here and handed to the budget in bulk, which is much quicker.
    visited = 0
    unexpanded = 0
    deepest = 0
    try:
        while True:
            for state in untried[-1]:
                if state not in path:
                    break
            else:  # no way leads on from here, so step back
                if not path:
                    return
                untried.pop()
                path.popitem()
                continue
            path[state] = None
            visited += 1
            size = len(path)
            if size > deepest or visited == _STEPS_PER_CHECK:
                deepest = max(deepest, size)
                budget.count(expanded=visited - unexpanded, visited=visited)
                visited = unexpanded = 0
                budget.check(states=size)
            if is_goal(state):
                yield size - 1
            elif size <= max_moves:
                untried.append(iter(step(state)))
                continue
            unexpanded += 1
            path.popitem()
    finally:
        budget.count(expanded=visited - unexpanded, visited=visited, frontier=deepest)
