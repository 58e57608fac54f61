"""Depth-first walks, which hold only the current path and never repeat a state on it."""

from collections.abc import Callable, Iterable, Iterator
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
    best: tuple[Cost, int] | None = None

    def step(state: State) -> Iterable[State]:
        nonlocal outcome
        if budget.allows(len(path)):
            return problem.neighbours(state)
        if best is None:
            outcome = NotFound.CUT_OFF
        return ()

    for moves in walk_paths(path, problem.start, step, problem.is_goal, budget):
        cost = sum(starmap(problem.move_cost, pairwise(path))) if problem.move_cost else 0
        if best is None or (cost, moves) < best:
            best, outcome = (cost, moves), Found(list(path))
    return outcome


def idastar(problem: Problem, budget: Budget) -> Outcome:
    """Find a shortest path by iterative deepening, given an estimate that is never too high.

    Each walk enters only states whose moves so far plus estimate are within a bound. When it
    fails, the least total that it refused is a proved lower bound, and bounds the next walk.
    """
    assert problem.estimate
    neighbours, estimate = problem.neighbours, problem.estimate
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
        for _ in walk_paths(path, problem.start, within_bound, problem.is_goal, budget):
            return Found(list(path))
    return NotFound.EXHAUSTED


def walk_paths(
    path: dict[S, None],
    start: S,
    step: Callable[[S], Iterable[S]],
    is_goal: Callable[[S], bool],
    budget: Budget,
    max_moves: float = inf,
) -> Iterator[int]:
    """Walk every path from `start`, pausing at each goal to yield the number of moves.

    The current path is kept in `path`, an ordered set that starts empty, so the caller and
    `step` can look at it. Each state stepped on counts as visited, however often that happens.
    """
    choices = [iter((start,))]  # a stack in place of recursion: paths can be very long
    visited = ends = deepest = 0
    try:
        while True:
            for state in choices[-1]:
                if state not in path:
                    break
            else:
                if not path:
                    return
                choices.pop()
                path.popitem()
                continue
            path[state] = None
            visited += 1
            size = len(path)
            if size > deepest or not visited % _STEPS_PER_CHECK:
                deepest = max(deepest, size)
                budget.count(expanded=visited - ends, visited=visited)
                visited = ends = 0
                budget.check(size)
            if is_goal(state):
                yield size - 1
            elif size <= max_moves:
                choices.append(iter(step(state)))
                continue
            ends += 1
            path.popitem()
    finally:
        budget.count(expanded=visited - ends, visited=visited, frontier=deepest)


def on_a_path(links: Callable[[S], Iterable[S]], start: S, target: S) -> set[S]:
    """Return the states on any path that repeats none, where every move can be undone.

    They are the biconnected block that an extra edge from start to target would lie in.
    That edge closes every path into a cycle, and two edges share a cycle exactly when they
    share a block. This is Tarjan's search, entered by the extra edge: a subtree that has no
    edge to above its parent hangs by that one state, so no path could enter and leave it.
    """
    arrival = {start: 0, target: 1}
    highest = dict(arrival)  # the earliest state that each subtree has an edge to
    block = [start, target]
    stack = [(target, iter(links(target)), 1)]
    while True:
        state, untried, place = stack[-1]
        for other in untried:
            if other not in arrival:
                arrival[other] = highest[other] = len(arrival)
                stack.append((other, iter(links(other)), len(block)))
                block.append(other)
                break
            if arrival[other] < highest[state]:
                highest[state] = arrival[other]
        else:
            stack.pop()
            if not stack:
                return set(block)
            parent = stack[-1][0]
            highest[parent] = min(highest[parent], highest[state])
            if highest[state] >= arrival[parent]:
                del block[place:]
