"""The fields of a puzzle in a batch file, whatever the file's form."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import nan
from typing import Any

from ladder_cli.puzzles.batch import NO_SOLUTION, Row
from ladder_cli.wording import quoted

FIELDS_IN_ORDER = ("start", "target", "moves")  # where nothing names them

# Where a file has two names for a field, the earlier one here wins.
_NAMES = {
    "start": ("start", "from", "begin"),
    "target": ("target", "end", "to", "goal"),
    "moves": ("moves", "par", "expectedmoves", "expected"),
    "status": ("status",),
    "words": ("words", "wordlist"),
    "deadends": ("deadends",),
}
# Three decimals are left out: 1,000 might be one or a thousand.
_NUMBER = re.compile(r"[-+]?\d{1,9}(?!\.\d{3}$)(?:\.\d+)?(?:[eE][-+]?\d\d?)?")


@lru_cache(maxsize=64)
def find_fields(names: tuple[str, ...]) -> dict[str, int]:
    """Which of these column names or keys is which field."""
    # "Start word", "beginWord" and "Par (moves)" name fields too.
    plain = [re.sub(r"\(.*|[\W_]+", "", name.lower()) for name in names]
    plain = [re.sub("(?<=.)(word|code)$", "", name) for name in plain]
    found = {}
    for field, aliases in _NAMES.items():
        places = [plain.index(alias) for alias in aliases if alias in plain]
        if places:
            found[field] = places[0]
    return found


def make_row(line: int, fields: Mapping[str, Any]) -> Row:
    """A malformed puzzle becomes a row with a fault."""
    start, target, moves = fields.get("start"), fields.get("target"), fields.get("moves")
    if not (isinstance(start, str) and isinstance(target, str) and start and target):
        start, target = (end if isinstance(end, str) else "" for end in (start, target))
        return Row(line, start, target, fault="A puzzle needs both a start and a target.")
    expected = None
    if moves is not None and moves != "":
        number = _NUMBER.fullmatch(str(moves).strip().replace("−", "-").replace(",", "."))
        value = float(number[0]) if number else nan
        if not (value.is_integer() and value >= NO_SOLUTION):
            fault = (
                f"{quoted(str(moves))} is not a number of moves. "
                "Write a whole number, or -1 for no solution."
            )
            return Row(line, start, target, fault=fault)
        expected = int(value)
    elif fields.get("status") == "unsolvable":  # one of our own results
        expected = NO_SOLUTION
    words, deadends = fields.get("words"), fields.get("deadends")
    if not (_is_strings(words) and _is_strings(deadends)):
        return Row(line, start, target, fault="A puzzle's own list must be an array of strings.")
    return Row(line, start, target, expected, words, deadends)


def _is_strings(value: Iterable[Any] | None) -> bool:
    return value is None or (isinstance(value, list) and all(isinstance(x, str) for x in value))
