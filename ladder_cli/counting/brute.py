"""Count ladders by walking every one. The other methods are tested against this."""

from collections import Counter
from functools import cache

from ladder_cli.search.dfs import walk_paths
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle


def count_by_walking(puzzle: Puzzle[str], max_moves: float, run: Run) -> dict[int, int]:
    """The ladders of each length. Nothing is pruned, so `calls` shows the brute force in full."""
    run.visited = run.expanded = 0
    step = cache(puzzle.neighbours)
    try:
        return Counter(walk_paths({}, puzzle.start, step, puzzle.target.__eq__, run, max_moves))
    finally:
        run.work["calls"] = run.visited
