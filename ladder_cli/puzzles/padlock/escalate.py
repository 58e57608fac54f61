"""`auto` for padlocks: try the cheap search first, and escalate only as far as the lock demands.

A* walks almost straight to the target, even among many dead ends. What it can't see is trouble
near the target: it would try every equally good approach, and there are exponentially many.
So each time it runs out of patience, a sweep from the target grows. Either that sweep dies out,
and the target is walled in, or its rim gives A* a better estimate. Once the tries cost a fair
part of what `bitset` would, and that fits the limits, `bitset` takes over.
"""

import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from operator import getitem

from ladder_cli.puzzles.padlock.bitset import bitset, states_needed
from ladder_cli.puzzles.padlock.lock import Lock, distances_to
from ladder_cli.search.best_first import astar
from ladder_cli.search.budget import DEFAULT_LIMITS, Budget, OutOfPatience
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import NotFound, Outcome, Problem

_WIDEST_RIM = 1000  # each estimate costs time in proportion to the rim
_BITSET_STATES_PER_EXPANSION = 16


def escalate(lock: Lock, problem: Problem, budget: Budget) -> Outcome:
    size = states_needed(lock)
    bitset_fits = size <= (budget.limits.max_states or DEFAULT_LIMITS.max_states)
    sweep = Sweep(lock.goal, lock.neighbours, budget, "backward")
    patience = 4 * lock.estimate(lock.start) + 32
    while True:
        with suppress(OutOfPatience):
            return astar(problem, budget.child(expansions=patience))
        if bitset_fits and patience * 4 * _BITSET_STATES_PER_EXPANSION > size:
            budget.announce(strategy="bitset")
            return bitset(lock, budget)
        while sweep.frontier and len(sweep.parents) <= patience:
            sweep.grow()
        if not sweep.frontier and lock.start not in sweep.parents:
            return NotFound.EXHAUSTED
        problem = problem._replace(estimate=_through_rim(lock, sweep))
        patience *= 4


def _through_rim(lock: Lock, sweep: Sweep[str]) -> Callable[[str], int]:
    """An estimate that is exact within the sweep; from outside, any way in crosses the rim."""
    exact = sweep.depths()
    depth = max(d for d, layer in enumerate(sweep.layers) if 0 < len(layer) <= _WIDEST_RIM)
    rim = sweep.layers[depth]

    def packed(ring: str, place: int, symbol: str) -> int:
        turns = distances_to(ring, symbol)
        return int.from_bytes(array("I", [turns[code[place]] for code in rim]), sys.byteorder)

    # One lane of a big integer per rim code, so a sum over the wheels measures the way to all.
    lanes = [{s: packed(ring, place, s) for s in ring} for place, ring in enumerate(lock.rings)]
    size = len(rim) * array("I").itemsize

    def estimate(code: str) -> int:
        if code in exact:
            return exact[code]
        ways: int = sum(map(getitem, lanes, code))
        return max(sweep.depth + 1, depth + min(array("I", ways.to_bytes(size, sys.byteorder))))

    return estimate
