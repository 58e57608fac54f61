"""A padlock's wheels, the codes that they show, and the moves between those that are not dead."""

from collections.abc import Set as AbstractSet
from functools import lru_cache
from operator import getitem

from ladder_cli.puzzles.padlock.wheels import Wheels as Wheels
from ladder_cli.puzzles.padlock.wheels import wheels_for as wheels_for


class Lock:
    def __init__(self, start: str, target: str, wheels: Wheels, dead: AbstractSet[str]) -> None:
        """`dead` holds codes that `wheels` has already accepted."""
        self.start, self.goal = wheels.parse(start), wheels.parse(target)
        self.rings, self.dead = wheels.rings, dead
        self._turns = list(map(_turns, self.rings))
        self._distances = list(map(distances_to, self.rings, self.goal))

    def neighbours(self, state: str) -> list[str]:
        dead = self.dead
        return [
            code
            for place, turns in enumerate(self._turns)
            for symbol in turns[state[place]]
            if (code := state[:place] + symbol + state[place + 1 :]) not in dead
        ]

    def estimate(self, state: str) -> int:
        """Return the moves that it would take with no dead ends."""
        return sum(map(getitem, self._distances, state))

    def describe(self, before: str, after: str) -> str:
        place = next(i for i, symbol in enumerate(before) if symbol != after[i])
        way = "up" if after[place] == self._turns[place][before[place]][0] else "down"
        return f"wheel {place + 1} {way}"


@lru_cache(maxsize=256)
def _turns(ring: str) -> dict[str, list[str]]:
    """The symbols one step up and down from each; on a tiny wheel they are not two."""
    steps = zip(ring, ring[1:] + ring[0], ring[-1] + ring[:-1], strict=True)
    return {at: [x for x in dict.fromkeys((up, down)) if x != at] for at, up, down in steps}


@lru_cache(maxsize=4096)
def distances_to(ring: str, wanted: str) -> dict[str, int]:
    """The fewest turns from each symbol of a wheel to the wanted one."""
    size, place = len(ring), ring.index(wanted)
    return {symbol: min((i - place) % size, (place - i) % size) for i, symbol in enumerate(ring)}
