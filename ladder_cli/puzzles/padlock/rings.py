"""A wheel's symbols as people write them: side by side, and with ranges such as 0-9a-f.

A ring is the symbols of one wheel, in order.
"""

import re
from collections import Counter
from collections.abc import Iterable

from ladder_cli.messages import InputError, Notes, quoted
from ladder_cli.words.alphabet import letters_from
from ladder_cli.words.spelling import canonical

DIGITS = "0123456789"

_INNER_HYPHEN = r"(?<=(?P<first>[^\W_]))-(?=(?P<last>[^\W_]))"  # between letters or digits


def parse_ring(text: str) -> str:
    """Return the ring that someone typed, or raise InputError."""
    ring = spelled_out(text)
    if not ring or not ring.isprintable() or " " in ring or "," in ring:
        raise InputError(
            f"The wheel {quoted(text)} is not a run of symbols. "
            "Write them side by side, without spaces or commas, like abcde or 0-9a-f."
        )
    [(symbol, times)] = Counter(ring).most_common(1)
    if times > 1:
        raise InputError(
            f"The wheel {quoted(text)} has {quoted(symbol)} more than once. "
            "List each symbol once; capitals and small letters are the same symbol."
        )
    return ring


def spelled_out(text: str) -> str:
    """Return the symbols that some text stands for.

    >>> spelled_out("0-3A-C-")
    '0123abc-'
    """
    return re.sub(_INNER_HYPHEN, _what_a_hyphen_stands_for, canonical(text))


def warn_of_false_ranges(symbols: Iterable[str], notes: Notes) -> None:
    """Warn of what looks like a range but gives a wheel other symbols, and so other distances."""
    for text in dict.fromkeys(symbols):
        if re.search(_INNER_HYPHEN, spelled_out(text)):
            notes.warn(
                f"the hyphen in the wheel {quoted(text)} is taken as a symbol. A range rises from "
                "digit to digit or from letter to letter, like 0-9a-z. If you mean the symbol, "
                "put it first or last."
            )
        elif re.fullmatch(r"\[.+-.+\]", text):
            notes.warn(
                f"the brackets in the wheel {quoted(text)} are taken as symbols. "
                "A range needs none, as in a-z."
            )


def _what_a_hyphen_stands_for(hyphen: re.Match[str]) -> str:
    """Return the symbols between the two ends of a range. In no range, a hyphen is itself."""
    first = hyphen["first"]
    last = hyphen["last"]
    ends = first + last
    if not (first < last and (ends.isdecimal() or ends.isalpha())):
        return "-"
    between = [symbol for symbol in letters_from(first, last) if first < symbol < last]
    # Some scripts set each capital beside its small letter, and the two are one symbol.
    return "".join(symbol for symbol in between if symbol == canonical(symbol))
