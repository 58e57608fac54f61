"""A lock's moves: turn one wheel one step at a time, and never show a dead code."""

from collections.abc import Set as AbstractSet
from functools import lru_cache
from operator import getitem

from ladder_cli.puzzles.padlock.wheels import Wheels


class Lock:
    """A start and a goal on some wheels. `dead` holds codes that `wheels` has already accepted."""

    def __init__(self, start: str, target: str, wheels: Wheels, dead: AbstractSet[str]) -> None:
        self.start = wheels.parse(start)
        self.goal = wheels.parse(target)
        self.wheels = wheels
        self.rings = wheels.rings
        self.dead = dead
        self._symbols_beside = list(map(_symbols_beside, self.rings))
        self._distances_to_goal = list(map(distances_to, self.rings, self.goal))

    def neighbours(self, code: str) -> list[str]:
        dead = self.dead
        found = []
        for place, beside in enumerate(self._symbols_beside):
            before, after = code[:place], code[place + 1 :]
            for symbol in beside[code[place]]:
                turned = before + symbol + after
                if turned not in dead:
                    found.append(turned)
        return found

    def estimate(self, code: str) -> int:
        """Return the moves that it would take with no dead ends."""
        # Each wheel's table is asked for that wheel's symbol, in a loop that runs in C.
        return sum(map(getitem, self._distances_to_goal, code))

    def describe(self, before: str, after: str) -> str:
        place = next(place for place, symbol in enumerate(before) if symbol != after[place])
        symbol_above = self._symbols_beside[place][before[place]][0]
        way = "up" if after[place] == symbol_above else "down"
        return f"wheel {place + 1} {way}"


@lru_cache(maxsize=256)
def _symbols_beside(ring: str) -> dict[str, list[str]]:
    """Return the symbols one step up and one step down from each. A tiny wheel has fewer."""
    beside: dict[str, list[str]] = {symbol: [] for symbol in ring}
    for place, symbol in enumerate(ring):
        if len(ring) > 1:
            beside[symbol].append(ring[(place + 1) % len(ring)])
        if len(ring) > 2:
            beside[symbol].append(ring[place - 1])
    return beside


@lru_cache(maxsize=4096)
def distances_to(ring: str, wanted: str) -> dict[str, int]:
    """Return the fewest turns from each symbol of a wheel to the wanted one."""
    home = ring.index(wanted)
    distances = {}
    for place, symbol in enumerate(ring):
        one_way = abs(place - home)
        distances[symbol] = min(one_way, len(ring) - one_way)
    return distances
