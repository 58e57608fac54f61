"""Breadth-first search on a padlock, with each whole layer held as one big integer.

Codes are numbered as in a mixed-radix counter, and bit n stands for code n. Turning one wheel
adds the same amount to every code, so one shift turns it for a whole layer.
"""

from collections.abc import Iterator
from math import prod
from operator import getitem

from ladder_cli.puzzles.padlock.lock import Lock
from ladder_cli.puzzles.padlock.wheels import DIGITS
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome

_CODES_PER_STATE = 64
_MOST_CODES = 1 << 34  # 2 GiB a layer: hopeless even with the limits lifted


def states_needed(lock: Lock) -> int:
    return -(-prod(map(len, lock.rings)) // _CODES_PER_STATE)


def bitset(lock: Lock, budget: Budget) -> Outcome:
    budget.check(states_needed(lock))
    if states_needed(lock) * _CODES_PER_STATE > _MOST_CODES:
        raise MemoryError
    codes = _Codes(lock)
    layer, goal = 1 << codes.number(lock.start), codes.number(lock.goal)
    unseen = codes.alive(budget) ^ layer
    # Neighbours differ in depth by at most one, so depth modulo 3 is enough to walk back by.
    by_depth = [0, 0, 0]
    depth = 0
    while size := layer.bit_count():
        budget.count(visited=size, frontier=size)
        if budget.account.trace is not None:
            budget.hold(size)
            budget.record_layer("forward", depth, list(budget.paced(codes.listed(layer))))
        if layer >> goal & 1:
            return Found(_walk_back(lock, codes, by_depth, depth))
        by_depth[depth % 3] |= layer
        depth += 1
        budget.prove(depth)
        if not budget.allows(depth):
            return NotFound.CUT_OFF
        budget.count(expanded=size)
        layer = codes.turned(layer, budget) & unseen
        unseen ^= layer
    return NotFound.EXHAUSTED


def _walk_back(lock: Lock, codes: "_Codes", by_depth: list[int], moves: int) -> list[str]:
    marks = [bits.to_bytes(codes.count // 8 + 1, "little") for bits in by_depth]
    path = [lock.goal]
    for depth in reversed(range(moves)):
        for code in lock.neighbours(path[-1]):
            byte, bit = divmod(codes.number(code), 8)
            if marks[depth % 3][byte] >> bit & 1:
                path.append(code)
                break
    return path[::-1]


class _Codes:
    """Sets of one lock's codes as integers."""

    def __init__(self, lock: Lock) -> None:
        self._lock = lock
        sizes = list(map(len, lock.rings))
        self.count = prod(sizes)
        self._strides = [prod(sizes[place + 1 :]) for place in range(len(sizes))]
        rings = list(zip(lock.rings, self._strides, strict=True))
        self._values = [{s: i * stride for i, s in enumerate(ring)} for ring, stride in rings]
        laps = ((stride, stride * len(ring)) for ring, stride in rings)
        self._wheels = [(stride, lap, self._at_first_symbol(stride, lap)) for stride, lap in laps]

    def number(self, code: str) -> int:
        return sum(map(getitem, self._values, code))

    def alive(self, budget: Budget) -> int:
        decimal = set(self._lock.rings) == {DIGITS}
        dead = bytearray(self.count // 8 + 1)
        for number in map(int if decimal else self.number, budget.paced(self._lock.dead)):
            dead[number >> 3] |= 1 << (number & 7)
        return ((1 << self.count) - 1) ^ int.from_bytes(dead, "little")

    def turned(self, layer: int, budget: Budget) -> int:
        """Every code one turn from a code in `layer`."""
        reached = 0
        for stride, lap, at_first in self._wheels:
            budget.check()
            # Up: a wheel that lands on its first symbol has carried, so take a lap back.
            # Down: a wheel that leaves its first symbol would borrow, so add a lap beforehand.
            up = layer << stride
            carried, borrowing = up & at_first, layer & at_first
            down = ((layer ^ borrowing) | (borrowing << lap)) >> stride
            reached |= (up ^ carried) | (carried >> lap) | down
        return reached

    def listed(self, layer: int) -> Iterator[str]:
        bits, number = bin(layer)[:1:-1], -1
        while (number := bits.find("1", number + 1)) >= 0:
            wheels = zip(self._lock.rings, self._strides, strict=True)
            yield "".join(ring[number // stride % len(ring)] for ring, stride in wheels)

    def _at_first_symbol(self, stride: int, lap: int) -> int:
        """The codes with one wheel at its first symbol, to a lap past the last code."""
        mask, span = (1 << stride) - 1, lap
        while span <= self.count:
            mask |= mask << span
            span *= 2
        return mask & ((1 << (self.count + stride)) - 1)
