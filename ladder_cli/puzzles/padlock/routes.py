"""All the shortest ways through a padlock that needs no detour, without visiting their codes.

On six wheels a million codes can lie on shortest ways, and on twenty far more than fit in memory.
But with no dead ends the ways are just the orders in which to make the turns, and a few dead ends
can be subtracted: a way that meets any has a last one, after which it is a clear way from there.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import factorial, prod

from ladder_cli.puzzles.padlock.lock import Lock, distances_to
from ladder_cli.search.best_paths import BestPaths
from ladder_cli.search.budget import Budget

_MOST_DEAD_ENDS = 100  # in the way; each code asked about costs time in proportion to them
_CODES_REMEMBERED = 1 << 16


def direct_routes(lock: Lock, moves: int, budget: Budget) -> BestPaths[str] | None:
    """None where a detour is needed, or too many dead ends are in the way."""
    if moves != lock.estimate(lock.start):
        return None
    in_the_way = []
    for code in budget.paced(lock.dead):
        if sum(_turns(lock, lock.start, code)) + lock.estimate(code) == moves:
            in_the_way.append(code)
            if len(in_the_way) > _MOST_DEAD_ENDS:
                return None
    return _Routes(lock, in_the_way, budget)


class _Routes(BestPaths[str]):
    def __init__(self, lock: Lock, dead: list[str], budget: Budget) -> None:
        super().__init__(lock.start, lru_cache(_CODES_REMEMBERED)(self._nearer), None, budget)
        self._lock = lock
        self._from_dead: list[tuple[str, int, int]] = []  # code, moves left, clear ways on
        for code in sorted(dead, key=lock.estimate):
            self._from_dead.append((code, lock.estimate(code), self._clear_ways(code)))

    def count(self) -> int:
        return self._clear_ways(self._lock.start)

    def successors(self) -> dict[str, Sequence[str]]:
        """The whole graph, for drawing it: refused first if its codes could not be held."""
        lock = self._lock
        wheels = zip(_turns(lock, lock.start, lock.goal), map(len, lock.rings), strict=True)
        self._budget.check(prod(size if 2 * turns == size else turns + 1 for turns, size in wheels))

        def timed(code: str) -> list[str]:
            self._budget.check()
            return self._nearer(code)

        return BestPaths(lock.start, timed, None, self._budget).successors()

    def _nearer(self, code: str) -> list[str]:
        lock, left = self._lock, self._lock.estimate(code)
        nearer = [near for near in lock.neighbours(code) if lock.estimate(near) < left]
        return sorted(filter(self._clear_ways, nearer) if self._from_dead else nearer)

    def _clear_ways(self, code: str) -> int:
        """The direct ways from a code to the target that meet no dead end after it."""
        lock, left = self._lock, self._lock.estimate(code)
        ways = self._orders(_turns(lock, code, lock.goal))
        for dead, left_from_dead, ways_on in self._from_dead:
            if left_from_dead >= left:
                break
            if sum(turns := _turns(lock, code, dead)) + left_from_dead == left:
                ways -= self._orders(turns) * ways_on
        return ways

    def _orders(self, turns: list[int]) -> int:
        """A wheel that is halfway round may be turned either way."""
        rings = zip(turns, self._lock.rings, strict=True)
        either_way = sum(2 * each == len(ring) > 2 for each, ring in rings)
        return (factorial(sum(turns)) // prod(map(factorial, turns))) << either_way


def _turns(lock: Lock, code: str, other: str) -> list[int]:
    return [distances_to(ring, b)[a] for ring, a, b in zip(lock.rings, code, other, strict=True)]
