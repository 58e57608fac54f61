"""Depth-first walks over every path that repeats no state."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S

_STEPS_PER_CHECK = 256


def dfs(puzzle: Puzzle[S], run: Run) -> list[S] | None:
    """The brute force: walk every path to a goal, and keep the first of the shortest."""
    path: dict[S, None] = {}
    best = None
    for _ in walk_paths(path, puzzle.start, puzzle.neighbours, puzzle.is_goal, run, run.max_moves):
        if best is None or len(path) < len(best):
            best = list(path)
    return best


def walk_paths(
    path: dict[S, None],
    start: S,
    step: Callable[[S], Iterable[S]],
    is_goal: Callable[[S], bool],
    run: Run,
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
                run.expanded += visited - ends
                run.visited += visited
                visited = ends = 0
                run.check(size)
            if is_goal(state):
                yield size - 1
            elif size <= max_moves:
                choices.append(iter(step(state)))
                continue
            else:
                run.cut_off = True
            ends += 1
            path.popitem()
    finally:
        run.expanded += visited - ends
        run.visited += visited
        run.peak_frontier = max(run.peak_frontier, deepest)
