"""`auto` for padlocks: escalating A*, then `bitset` once the next try of A* would cost more."""

import sys
from array import array
from collections.abc import Callable
from functools import partial
from operator import getitem

from ladder_cli.puzzles.padlock.bitset import bitset, states_needed
from ladder_cli.puzzles.padlock.lock import Lock, distances_to
from ladder_cli.search.budget import DEFAULT_LIMITS, Budget
from ladder_cli.search.escalate import PATIENCE_GROWTH, escalate
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import Outcome, Problem

_WIDEST_RIM = 1000  # each estimate costs time in proportion to the rim
_BITSET_STATES_PER_EXPANSION = 16  # one A* expansion takes about as long as this many bitset states
_LANE = "I"  # an array's code for an unsigned int


def auto_search(lock: Lock, problem: Problem, budget: Budget) -> Outcome:
    """Search by A*, and turn to `bitset` if that fits in memory and A*'s next try costs more."""
    bitset_states = states_needed(lock)
    bitset_fits = bitset_states <= (budget.limits.max_states or DEFAULT_LIMITS.max_states)

    def by_bitset(patience: int) -> Outcome | None:
        cost_of_next_try = patience * PATIENCE_GROWTH * _BITSET_STATES_PER_EXPANSION
        if not bitset_fits or cost_of_next_try <= bitset_states:
            return None
        budget.announce(strategy="bitset")
        return bitset(lock, budget)

    return escalate(problem, budget, from_outside=partial(through_rim, lock), instead=by_bitset)


def through_rim(lock: Lock, sweep: Sweep[str]) -> Callable[[str], int]:
    """Return an estimate for codes outside a sweep: the shortest way in through its rim.

    The rim is the deepest layer that is not too wide. For speed, the turns to all its codes are
    packed in one big integer, with a lane for each code. One sum over the wheels then measures
    the way to every one of them.
    """
    depth = max(depth for depth, layer in enumerate(sweep.layers) if 0 < len(layer) <= _WIDEST_RIM)
    rim = sweep.layers[depth]
    turns_by_wheel = [_packed_turns(ring, place, rim) for place, ring in enumerate(lock.rings)]
    size_in_bytes = len(rim) * array(_LANE).itemsize

    def estimate(code: str) -> int:
        packed: int = sum(map(getitem, turns_by_wheel, code))
        lanes = array(_LANE, packed.to_bytes(size_in_bytes, sys.byteorder))
        return depth + min(lanes)

    return estimate


def _packed_turns(ring: str, place: int, rim: list[str]) -> dict[str, int]:
    """Return, for each symbol of one wheel, the turns to that wheel's symbol in every rim code."""
    turns_to_rim = [distances_to(ring, code[place]) for code in rim]
    packed = {}
    for symbol in ring:
        lanes = array(_LANE, [turns[symbol] for turns in turns_to_rim])
        packed[symbol] = int.from_bytes(lanes, sys.byteorder)
    return packed
