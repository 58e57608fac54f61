"""Iterative deepening A*: repeated depth-first walks that hold only the current path."""

from ladder_cli.search.dfs import walk_paths
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S


def idastar(puzzle: Puzzle[S], run: Run) -> list[S] | None:
    """Find a shortest path, given an estimate that is never too high.

    Each walk enters only states whose moves so far plus estimate are within a bound. When it
    fails, the least total that it refused is a proved lower bound, and bounds the next walk.
    """
    bound: int | None = puzzle.estimate(puzzle.start)
    while bound is not None and run.allows(bound):
        run.lower_bound = bound
        path, bound = _walk(puzzle, run, bound)
        if path:
            return path
    return None


def _walk(puzzle: Puzzle[S], run: Run, bound: int) -> tuple[list[S] | None, int | None]:
    neighbours, estimate = puzzle.neighbours, puzzle.estimate
    path: dict[S, None] = {}
    refused: set[int] = set()

    def within_bound(state: S) -> list[S]:
        kept = []
        for neighbour in neighbours(state):
            if neighbour not in path:
                total = len(path) + estimate(neighbour)
                if total <= bound:
                    kept.append(neighbour)
                else:
                    refused.add(total)
        return kept

    for _ in walk_paths(path, puzzle.start, within_bound, puzzle.is_goal, run):
        return list(path), None
    return None, min(refused, default=None)
