"""The wheels of a padlock, and the codes that they can show.

A code has one symbol from the ring of each wheel.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.puzzles.padlock.rings import DIGITS, parse_ring
from ladder_cli.words.spelling import canonical

_MOST_WHEELS = 64


class Wheels:
    """The rings of a lock.

    `symbols` holds one string that all wheels share, or one for each wheel. Empty means 0-9.
    """

    def __init__(self, width: int, symbols: Sequence[str] = ()) -> None:
        if not 1 <= width <= _MOST_WHEELS:
            raise InputError(f"A lock has 1 to {_MOST_WHEELS} wheels, not {width}. Check the code.")
        if len(symbols) not in (0, 1, width):
            raise InputError(
                f"`wheels` was given {len(symbols)} times for a code of {plural(width, 'symbol')}. "
                "Give it once for all wheels, or once per wheel."
            )
        self.rings = [parse_ring(text) for text in symbols] or [DIGITS]
        if len(self.rings) == 1:
            self.rings *= width

    def is_code(self, code: str) -> bool:
        return len(code) == len(self.rings) and all(map(str.__contains__, self.rings, code))

    def are_codes(self, codes: Collection[str]) -> bool:
        """Do `is_code` for a million codes at once, by looking at one wheel at a time."""
        width = len(self.rings)
        if set(map(len, codes)) - {width}:
            return False
        joined = "".join(codes)
        for place, ring in enumerate(self.rings):
            shown = joined[place::width]
            strangers = shown.translate(str.maketrans("", "", ring))
            if strangers:
                return False
        return True

    def parse(self, text: str) -> str:
        """Return the code that someone typed, or raise InputError if these wheels can't show it."""
        code = canonical(text.strip())
        width = len(self.rings)
        if len(code) != width:
            raise InputError(
                f"The code {quoted(text)} has {plural(len(code), 'symbol')}, "
                f"but the lock has {plural(width, 'wheel')}. {_fix_for_length(code, width)}"
            )
        for number, (symbol, ring) in enumerate(zip(code, self.rings, strict=True), 1):
            if symbol not in ring:
                raise InputError(
                    f"The code {quoted(text)} has {quoted(symbol)} on wheel {number}, "
                    f"whose symbols are {quoted(ring)}. "
                    "Correct it, or set the symbols with `wheels`."
                )
        return code


def wheels_for(start: str, target: str, symbols: Sequence[str] = ()) -> Wheels:
    """Return the wheels of the lock that shows two codes.

    The longer code sets the width: a spreadsheet has probably dropped the other's leading zeros.
    """
    width = max(len(canonical(code.strip())) for code in (start, target))
    return _shared_wheels(width, tuple(symbols))


@lru_cache(maxsize=_MOST_WHEELS)
def _shared_wheels(width: int, symbols: tuple[str, ...]) -> Wheels:
    """Give the rows of a batch the same object, so that their dead ends are checked only once."""
    return Wheels(width, symbols)


def _fix_for_length(code: str, width: int) -> str:
    if len(code) < width and code.isdigit():
        return (
            "A spreadsheet may have dropped its leading zeros: "
            f"write {code.zfill(width)}, and format the column as text."
        )
    return "Give one symbol per wheel."
