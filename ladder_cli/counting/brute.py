"""Count ladders by walking every one. The other methods are tested against this."""

from collections import Counter
from functools import cache

from ladder_cli.search.budget import Budget
from ladder_cli.search.depth_first import walk_paths
from ladder_cli.search.problem import Problem


def count_by_walking(problem: Problem, max_moves: float, budget: Budget) -> dict[int, int]:
    """Count the ladders of each length. Nothing is pruned, so `calls` shows the work in full."""
    step, walk = cache(problem.neighbours), budget.aside()
    try:
        return Counter(walk_paths({}, problem.start, step, problem.is_goal, walk, max_moves))
    finally:
        budget.tally("calls", int(walk.stats()["visited"]))
