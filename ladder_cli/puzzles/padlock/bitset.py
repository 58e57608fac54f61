"""Breadth-first search on a padlock, with each whole layer held as one big integer.

Codes are numbered as in a mixed-radix counter, and bit n stands for code n. Turning one wheel
adds the same amount to every code, so one shift turns it for a whole layer.
"""

from collections.abc import Iterator
from math import prod
from operator import getitem
from typing import NamedTuple

from ladder_cli.puzzles.padlock.lock import Lock
from ladder_cli.puzzles.padlock.rings import DIGITS
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome

_CODES_PER_STATE = 64  # so many bits count as one state against the limit
_MOST_CODES = 1 << 34  # 2 GiB a layer: hopeless even with the limits lifted
# Neighbours differ in depth by at most one, so depth modulo 3 is enough to walk back by.
_DEPTH_CLASSES = 3


def states_needed(lock: Lock) -> int:
    """Return how many states this search is charged against `max_states`."""
    codes = prod(map(len, lock.rings))
    return (codes + _CODES_PER_STATE - 1) // _CODES_PER_STATE


def bitset(lock: Lock, budget: Budget) -> Outcome:
    """Grow layers from the start until one holds the goal."""
    _require_room(lock, budget)
    codes = _CodeSets(lock)
    goal = 1 << codes.number(lock.goal)
    layer = 1 << codes.number(lock.start)
    unseen = codes.alive(budget) ^ layer
    seen_by_class = [0] * _DEPTH_CLASSES
    depth = 0
    while layer:
        size = _count_layer(codes, layer, depth, budget)
        if layer & goal:
            return Found(_walk_back(lock, codes, seen_by_class, depth))
        seen_by_class[depth % _DEPTH_CLASSES] |= layer
        depth += 1
        budget.prove(depth)
        if not budget.allows(depth):
            return NotFound.CUT_OFF
        budget.count(expanded=size)
        layer = codes.turned(layer, budget) & unseen
        unseen ^= layer
    return NotFound.EXHAUSTED


class _WheelBits(NamedTuple):
    """Where one wheel stands in the numbering of codes."""

    stride: int  # what one step up adds to a code's number
    lap: int  # what a whole turn would add
    at_first_symbol: int  # the set of codes in which it shows its first symbol


class _CodeSets:
    """Sets of one lock's codes, each held as the bits of an integer."""

    def __init__(self, lock: Lock) -> None:
        self._lock = lock
        self._count = prod(map(len, lock.rings))
        self.size_in_bytes = self._count // 8 + 1
        self._wheels: list[_WheelBits] = []
        self._symbol_values: list[dict[str, int]] = []
        lap = self._count
        for ring in lock.rings:
            stride = lap // len(ring)
            self._wheels.append(_WheelBits(stride, lap, self._at_first_symbol(stride, lap)))
            self._symbol_values.append({symbol: at * stride for at, symbol in enumerate(ring)})
            lap = stride

    def number(self, code: str) -> int:
        return sum(map(getitem, self._symbol_values, code))

    def alive(self, budget: Budget) -> int:
        """Return the set of the codes that are not dead ends."""
        is_decimal = set(self._lock.rings) == {DIGITS}
        number_of = int if is_decimal else self.number  # int is much quicker
        dead = bytearray(self.size_in_bytes)
        for number in map(number_of, budget.paced(self._lock.dead)):
            dead[number // 8] |= 1 << (number % 8)
        every_code = (1 << self._count) - 1
        return every_code ^ int.from_bytes(dead, "little")

    def turned(self, layer: int, budget: Budget) -> int:
        """Return the set of the codes that are one turn from a code in `layer`."""
        reached = 0
        for stride, lap, at_first_symbol in self._wheels:
            budget.check()
            # Up: a wheel that lands on its first symbol has carried, so take a lap back.
            up = layer << stride
            carried = up & at_first_symbol
            reached |= (up ^ carried) | (carried >> lap)
            # Down: a wheel that leaves its first symbol would borrow, so add a lap beforehand.
            borrowing = layer & at_first_symbol
            reached |= ((layer ^ borrowing) | (borrowing << lap)) >> stride
        return reached

    def listed(self, layer: int) -> Iterator[str]:
        """Yield the codes of a set."""
        lowest_bit_first = f"{layer:b}"[::-1]
        number = lowest_bit_first.find("1")
        while number >= 0:
            wheels = zip(self._lock.rings, self._wheels, strict=True)
            yield "".join(ring[number // wheel.stride % len(ring)] for ring, wheel in wheels)
            number = lowest_bit_first.find("1", number + 1)

    def _at_first_symbol(self, stride: int, lap: int) -> int:
        """Return the codes with one wheel at its first symbol.

        The mask runs one stride past the last code, to catch carries out of the first wheel.
        """
        pattern = (1 << stride) - 1
        span = lap
        while span <= self._count:
            pattern |= pattern << span
            span *= 2
        return pattern & ((1 << (self._count + stride)) - 1)


def _require_room(lock: Lock, budget: Budget) -> None:
    states = states_needed(lock)
    budget.check(states)
    if states * _CODES_PER_STATE > _MOST_CODES:
        raise MemoryError


def _count_layer(codes: _CodeSets, layer: int, depth: int, budget: Budget) -> int:
    """Add a layer to the stats and to any trace, and return its size."""
    size = layer.bit_count()
    budget.count(visited=size, frontier=size)
    if budget.account.trace is not None:
        budget.hold(size)
        budget.record_layer("forward", depth, list(budget.paced(codes.listed(layer))))
    return size


def _walk_back(lock: Lock, codes: _CodeSets, seen_by_class: list[int], moves: int) -> list[str]:
    """Return a shortest path, found from the goal by stepping to a code one layer less deep."""
    # Testing one bit takes O(n) time in a big integer, but O(1) in bytes.
    seen_bytes = [seen.to_bytes(codes.size_in_bytes, "little") for seen in seen_by_class]

    def is_at_depth(code: str, depth: int) -> bool:
        byte, bit = divmod(codes.number(code), 8)
        return bool(seen_bytes[depth % _DEPTH_CLASSES][byte] & (1 << bit))

    path = [lock.goal]
    for depth in reversed(range(moves)):
        path.append(next(code for code in lock.neighbours(path[-1]) if is_at_depth(code, depth)))
    return path[::-1]
