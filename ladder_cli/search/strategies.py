"""The table of strategies. It gives the choices, the help and the runs of a comparison."""

from collections.abc import Callable
from typing import NamedTuple

from ladder_cli.search.best_first import astar, dijkstra
from ladder_cli.search.budget import Budget
from ladder_cli.search.depth_first import dfs, idastar
from ladder_cli.search.layers import bfs, bidirectional, lockstep
from ladder_cli.search.problem import Outcome, Problem


class Strategy(NamedTuple):
    """A way to search, under the name that users know it by."""

    name: str
    search: Callable[[Problem, Budget], Outcome]

    objection: Callable[[Problem], str | None] = lambda problem: None
    """Why the search does not suit a problem, if it does not."""

    layered: bool = False
    """Whether it has layers to trace."""

    worth_comparing: Callable[[Problem], bool] = lambda problem: True
    """Whether it does anything on a problem that another strategy does not."""

    is_exact: bool = True
    """Whether the path that it finds is sure to be a best one."""


def _has_costs(problem: Problem) -> bool:
    return problem.move_cost is not None


def _has_estimate(problem: Problem) -> bool:
    return problem.estimate is not None


def _needs_equal_costs(problem: Problem) -> str | None:
    if _has_costs(problem):
        return "it counts moves, and these have costs"
    return None


def _needs_both_ends(problem: Problem) -> str | None:
    if problem.predecessors is None:
        return "searching from both ends needs one goal state and a way to move backward"
    return _needs_equal_costs(problem)


def _needs_guidance(problem: Problem) -> str | None:
    if _has_estimate(problem) or _has_costs(problem):
        return None
    return "it needs an estimate"


def _needs_estimate_of_moves(problem: Problem) -> str | None:
    return _needs_equal_costs(problem) or _needs_guidance(problem)


BFS = Strategy("bfs", bfs, objection=_needs_equal_costs, layered=True)
LOCKSTEP = Strategy("lockstep", lockstep, objection=_needs_both_ends, layered=True)
BIDIRECTIONAL = Strategy("bidirectional", bidirectional, objection=_needs_both_ends, layered=True)
# Without costs, Dijkstra's search is a slow BFS; without an estimate, A* is Dijkstra's.
DIJKSTRA = Strategy("dijkstra", dijkstra, worth_comparing=_has_costs)
ASTAR = Strategy("astar", astar, objection=_needs_guidance, worth_comparing=_has_estimate)
IDASTAR = Strategy("idastar", idastar, objection=_needs_estimate_of_moves)
DFS = Strategy("dfs", dfs)

EVERY_STRATEGY = (BFS, LOCKSTEP, BIDIRECTIONAL, DIJKSTRA, ASTAR, IDASTAR, DFS)

USUAL_STRATEGIES = tuple(strategy for strategy in EVERY_STRATEGY if strategy is not IDASTAR)
"""All but iterative deepening, which is hopeless where many paths lead to each state."""


def fastest(problem: Problem) -> Strategy:
    """Return the strategy that is likely to be fastest, judging by what the problem offers."""
    if problem.estimate:
        return ASTAR
    if problem.move_cost:
        return DIJKSTRA
    return fastest_layered(problem)


def fastest_layered(problem: Problem) -> Strategy:
    """Return the likely fastest of the strategies that have layers."""
    return BIDIRECTIONAL if problem.predecessors else BFS
