"""A padlock's wheels, the codes that they show, and the moves between those that are not dead."""

from collections import Counter
from collections.abc import Collection, Sequence
from collections.abc import Set as AbstractSet
from functools import lru_cache
from operator import getitem

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.words.spelling import canonical

DIGITS = "0123456789"
MAX_WHEELS = 64


class Wheels:
    def __init__(self, width: int, symbols: Sequence[str] = ()) -> None:
        """`symbols` has one string for all wheels, one for each, or none for digits."""
        if not 1 <= width <= MAX_WHEELS:
            raise InputError(f"A lock has 1 to {MAX_WHEELS} wheels, not {width}. Check the code.")
        if len(symbols) not in (0, 1, width):
            given = f"`wheels` was given {len(symbols)} times for {plural(width, 'symbol')}."
            raise InputError(f"{given} Give it once for all wheels, or once per wheel.")
        rings = [_parse_ring(text) for text in symbols] or [DIGITS]
        self.rings = rings if len(rings) == width else rings * width

    def is_code(self, code: str) -> bool:
        return len(code) == len(self.rings) and all(map(str.__contains__, self.rings, code))

    def are_codes(self, codes: Collection[str]) -> bool:
        """`is_code` for a million codes at once: it looks at a wheel at a time."""
        width, joined = len(self.rings), "".join(codes)
        if not set(map(len, codes)) <= {width}:
            return False
        rings = enumerate(dict.fromkeys(map(ord, ring)) for ring in self.rings)
        return not any(joined[place::width].translate(legal) for place, legal in rings)

    def parse(self, text: str) -> str:
        code, width = canonical(text.strip()), len(self.rings)
        if len(code) != width:
            fix = "Give one symbol per wheel."
            if len(code) < width and code.isdigit():
                whole = f"write {code.zfill(width)}, and format the column as text"
                fix = f"A spreadsheet may have dropped its leading zeros: {whole}."
            sizes = f"{plural(len(code), 'symbol')}, but the lock has {plural(width, 'wheel')}"
            raise InputError(f"The code {quoted(text)} has {sizes}. {fix}")
        for number, (symbol, ring) in enumerate(zip(code, self.rings, strict=True), 1):
            if symbol not in ring:
                place = f"{quoted(symbol)} on wheel {number}, whose symbols are {ring}"
                raise InputError(f"The code {quoted(text)} has {place}. Mend it or set `wheels`.")
        return code


def _parse_ring(text: str) -> str:
    ring = canonical(text)
    if not ring or not ring.isprintable() or " " in ring or "," in ring:
        fix = "Write them side by side, without spaces or commas, like abcde."
        raise InputError(f"The wheel {quoted(text)} is not a run of symbols. {fix}")
    symbol, times = Counter(ring).most_common(1)[0]
    if times > 1:
        fix = "List each symbol once; capitals and small letters are the same symbol."
        raise InputError(f"The wheel {quoted(text)} has {quoted(symbol)} more than once. {fix}")
    return ring


def wheels_for(start: str, target: str, symbols: Sequence[str] = ()) -> Wheels:
    """The longer code sets the width: codes lose zeros far more often than they gain symbols."""
    return _wheels(max(len(canonical(code.strip())) for code in (start, target)), tuple(symbols))


_wheels = lru_cache(maxsize=MAX_WHEELS)(Wheels)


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
