"""`auto` for padlocks: escalating A*, until its tries cost a fair part of what `bitset` would."""

import sys
from array import array
from collections.abc import Callable
from functools import partial
from operator import getitem

from ladder_cli.puzzles.padlock.bitset import bitset, states_needed
from ladder_cli.puzzles.padlock.lock import Lock, distances_to
from ladder_cli.search.budget import DEFAULT_LIMITS, Budget
from ladder_cli.search.escalate import escalate
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import Outcome, Problem

_WIDEST_RIM = 1000  # each estimate costs time in proportion to the rim
_BITSET_STATES_PER_EXPANSION = 16


def auto_search(lock: Lock, problem: Problem, budget: Budget) -> Outcome:
    size = states_needed(lock)
    bitset_fits = size <= (budget.limits.max_states or DEFAULT_LIMITS.max_states)

    def by_bitset(patience: int) -> Outcome | None:
        if not bitset_fits or patience * 4 * _BITSET_STATES_PER_EXPANSION <= size:
            return None
        budget.announce(strategy="bitset")
        return bitset(lock, budget)

    return escalate(problem, budget, partial(_through_rim, lock), by_bitset)


def _through_rim(lock: Lock, sweep: Sweep[str]) -> Callable[[str], int]:
    """Return an estimate for codes outside the sweep: the shortest way in through its rim."""
    depth = max(d for d, layer in enumerate(sweep.layers) if 0 < len(layer) <= _WIDEST_RIM)
    rim = sweep.layers[depth]

    def packed(ring: str, place: int, symbol: str) -> int:
        turns = distances_to(ring, symbol)
        return int.from_bytes(array("I", [turns[code[place]] for code in rim]), sys.byteorder)

    # One lane of a big integer per rim code, so a sum over the wheels measures the way to all.
    lanes = [{s: packed(ring, place, s) for s in ring} for place, ring in enumerate(lock.rings)]
    size = len(rim) * array("I").itemsize

    def estimate(code: str) -> int:
        ways: int = sum(map(getitem, lanes, code))
        return depth + min(array("I", ways.to_bytes(size, sys.byteorder)))

    return estimate
