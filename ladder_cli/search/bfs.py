"""Breadth-first search from the start."""

from collections.abc import Callable, Iterable

from ladder_cli.search.layers import Meeting, Sweep
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S


def bfs(puzzle: Puzzle[S], run: Run, whole: bool) -> Meeting[S] | None:
    """Find the nearest goal or, if `whole`, every goal at that distance."""
    return _to_goal(puzzle, Sweep(puzzle.start, puzzle.neighbours, run), run, whole)


def bfs_within(puzzle: Puzzle[S], run: Run, moves: int) -> Meeting[S] | None:
    """A whole BFS for when the fewest `moves` are known: it skips what the estimate rules out."""

    def promising(state: S) -> Iterable[S]:
        spare = moves - sweep.depth
        return [near for near in puzzle.neighbours(state) if estimate(near) <= spare]

    estimate: Callable[[S], int] = puzzle.estimate
    sweep = Sweep(puzzle.start, promising, run)
    return _to_goal(puzzle, sweep, run, whole=True)


def _to_goal(puzzle: Puzzle[S], sweep: Sweep[S], run: Run, whole: bool) -> Meeting[S] | None:
    is_goal = puzzle.is_goal
    goals = [puzzle.start] if is_goal(puzzle.start) else []
    while not goals:
        if not (sweep.frontier and run.allows(sweep.depth + 1)):
            return None
        if sweep.depth >= run.lower_bound:
            run.lower_bound = sweep.depth + 1
        goals = sweep.grow(is_goal, whole)
    return Meeting(goals, sweep)
