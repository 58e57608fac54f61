"""A* that notices trouble near the goal.

It is for puzzles whose estimate is exact when nothing is in the way.

A* walks almost straight to the goal. What it can't see is an obstacle at the far end: it would try
every equally good approach, and there are very many. So each time it runs out of patience, a sweep
from the goal grows. Either that sweep dies out, and the goal is walled in, or its rim, which every
way in must cross, gives A* a better estimate.
"""

from collections.abc import Callable
from contextlib import suppress

from ladder_cli.search.best_first import astar
from ladder_cli.search.budget import Budget, OutOfPatience
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import NotFound, Outcome, Problem, State

Estimate = Callable[[State], int]

# Patience is a number of expansions. At first it allows a few for each move of the estimate.
_PATIENCE_PER_MOVE = 4
_LEAST_PATIENCE = 32
PATIENCE_GROWTH = 4  # each try of A* may be this many times as long as the last


def escalate(
    problem: Problem,
    budget: Budget,
    from_outside: Callable[[Sweep[State]], Estimate],
    instead: Callable[[int], Outcome | None] = lambda patience: None,
) -> Outcome:
    """Search with ever more patience.

    `from_outside` makes the estimate for the states beyond a sweep. `instead` is a fallback,
    called with the patience that A* has just used up. It returns another search's outcome, or None
    to let A* try again.
    """
    assert problem.predecessors and problem.estimate
    sweep = Sweep(problem.goal, problem.predecessors, budget, side="backward")
    patience = _PATIENCE_PER_MOVE * problem.estimate(problem.start) + _LEAST_PATIENCE
    while True:
        with suppress(OutOfPatience):
            return astar(problem, budget.child(expansions=patience))
        outcome = instead(patience)
        if outcome is not None:
            return outcome
        while sweep.frontier and len(sweep.parents) <= patience:
            sweep.grow()
        if not sweep.frontier and problem.start not in sweep.parents:
            return NotFound.EXHAUSTED
        problem = problem._replace(estimate=_exact_within(sweep, from_outside(sweep)))
        patience *= PATIENCE_GROWTH


def _exact_within(sweep: Sweep[State], outside: Estimate) -> Estimate:
    """Return an estimate that is exact for the states of a sweep from the goal."""
    exact = sweep.depths()
    just_beyond = sweep.depth + 1

    def estimate(state: State) -> int:
        if state in exact:
            return exact[state]
        return max(just_beyond, outside(state))

    return estimate
