"""Count ladders by walking every one of them."""

from collections import Counter
from functools import cache

from ladder_cli.search.budget import Budget
from ladder_cli.search.depth_first import walk_paths
from ladder_cli.search.problem import Problem


def count_by_moves(problem: Problem, max_moves: float, budget: Budget) -> dict[int, int]:
    """Return the number of ladders for each number of moves that has any.

    Nothing is pruned, so the stat `calls`, of the words stepped on, shows the work in full.
    """
    part = budget.aside()
    moves_of_each_ladder = walk_paths(
        path={},
        start=problem.start,
        step=cache(problem.neighbours),
        is_goal=problem.is_goal,
        budget=part,
        max_moves=max_moves,
    )
    try:
        return Counter(moves_of_each_ladder)
    finally:
        budget.tally("calls", part.account.visited)
