"""The wheels of a padlock, and the codes that they can show."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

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
