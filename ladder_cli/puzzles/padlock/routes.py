"""All the shortest ways through a padlock that needs no detour, without visiting their codes.

On six wheels a million codes can lie on shortest ways, and on twenty far more than fit in memory.
But with no dead ends the ways are just the orders in which to make the turns, and a few dead ends
can be allowed for: the ways through them are subtracted, each counted once, at the last dead end
that it meets.
"""

from collections.abc import Sequence
from math import factorial, prod
from typing import NamedTuple

from ladder_cli.puzzles.padlock.lock import Lock, distances_to
from ladder_cli.results.paths import BestPaths, reachable
from ladder_cli.search.budget import Budget, Limits

_MOST_DEAD_ENDS = 100  # on direct ways; each look-up takes time in proportion to their number
_CODES_REMEMBERED = 1 << 16


def direct_routes(lock: Lock, moves: int, budget: Budget) -> BestPaths[str] | None:
    """Return every way of so many moves, or None if they detour or pass too many dead ends."""
    if moves != lock.estimate(lock.start):
        return None
    on_direct_ways = []
    for code in budget.paced(lock.dead):
        if sum(_turns_between(lock, lock.start, code)) + lock.estimate(code) == moves:
            on_direct_ways.append(code)
            if len(on_direct_ways) > _MOST_DEAD_ENDS:
                return None
    # The routes outlive the search, so they keep only the dead ends that matter to them.
    lean_lock = Lock(lock.start, lock.goal, lock.wheels, dead=set(on_direct_ways))
    return _Routes(lean_lock, budget.limits)


class _DeadEnd(NamedTuple):
    """A dead end that lies on some direct way."""

    code: str
    moves_left: int
    clear_ways: int  # from it to the goal


class _Routes(BestPaths[str]):
    """The direct ways, worked out by formula for each code that is asked about."""

    def __init__(self, lock: Lock, limits: Limits) -> None:
        """Every dead end of the lock must lie on a direct way."""
        super().__init__(lock.start, successors={})
        self._lock = lock
        self._limits = limits
        self._remembered: dict[str, list[str]] = {}
        self._dead_ends: list[_DeadEnd] = []
        # Nearest the goal first, since the clear ways from each depend on those that are nearer.
        for code in sorted(lock.dead, key=lock.estimate):
            self._dead_ends.append(_DeadEnd(code, lock.estimate(code), self._clear_ways(code)))

    def onward(self, state: str) -> Sequence[str]:
        """Return the next codes. Listing the ways asks about the same ones again and again."""
        if state not in self._remembered:
            if len(self._remembered) == _CODES_REMEMBERED:
                self._remembered.clear()
            self._remembered[state] = self._nearer(state)
        return self._remembered[state]

    def count(self) -> int:
        return self._clear_ways(self.start)

    def successors(self) -> dict[str, Sequence[str]]:
        """Return the whole graph, to draw it. Give up first if its codes could not be held."""
        budget = Budget(self._limits)
        budget.check(_codes_on_direct_ways(self._lock))

        def nearer_in_time(code: str) -> list[str]:
            budget.check()
            return self._nearer(code)

        return reachable(self.start, nearer_in_time)

    def _nearer(self, code: str) -> list[str]:
        """Return the neighbours of a code from which a direct way goes on, in order."""
        lock = self._lock
        moves_left = lock.estimate(code)
        nearer = [near for near in lock.neighbours(code) if lock.estimate(near) < moves_left]
        if self._dead_ends:
            nearer = [near for near in nearer if self._clear_ways(near)]
        return sorted(nearer)

    def _clear_ways(self, code: str) -> int:
        """Count the direct ways from a code to the goal that meet no dead end after it."""
        lock = self._lock
        moves_left = lock.estimate(code)
        ways = _orders(lock, _turns_between(lock, code, lock.goal))
        for dead_end in self._dead_ends:
            if dead_end.moves_left >= moves_left:
                break
            turns = _turns_between(lock, code, dead_end.code)
            if sum(turns) + dead_end.moves_left == moves_left:
                ways -= _orders(lock, turns) * dead_end.clear_ways
        return ways


def _turns_between(lock: Lock, code: str, other: str) -> list[int]:
    """Return how far each wheel must turn."""
    wheels = zip(lock.rings, code, other, strict=True)
    return [distances_to(ring, wanted)[shown] for ring, shown, wanted in wheels]


def _orders(lock: Lock, turns: list[int]) -> int:
    """Count the ways to make so many turns of each wheel."""
    orders = factorial(sum(turns)) // prod(map(factorial, turns))
    for ring, wheel_turns in zip(lock.rings, turns, strict=True):
        if _goes_either_way(ring, wheel_turns):
            orders *= 2
    return orders


def _codes_on_direct_ways(lock: Lock) -> int:
    codes = 1
    for ring, turns in zip(lock.rings, _turns_between(lock, lock.start, lock.goal), strict=True):
        codes *= len(ring) if _goes_either_way(ring, turns) else turns + 1
    return codes


def _goes_either_way(ring: str, turns: int) -> bool:
    """Tell whether a wheel is halfway round. With two symbols, both ways are the same move."""
    return 2 * turns == len(ring) and len(ring) > 2
