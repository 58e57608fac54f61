"""The kinds of move that lead from one word to another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import ne
from typing import NamedTuple

from ladder_cli.messages import InputError, quoted, series

EXTRA_MOVES = ("add-drop", "anagram", "scramble")


class Rules(NamedTuple):
    """Changing one letter is always a move; these are the others."""

    add_drop: bool = False
    anagram: bool = False
    scramble: bool = False  # the letters may be rearranged along with any other move

    @classmethod
    def allowing(cls, names: Iterable[str]) -> "Rules":
        chosen = set(names)
        for name in sorted(chosen.difference(EXTRA_MOVES)):
            raise InputError(f"{quoted(name)} is not a kind of move. Use {series(EXTRA_MOVES)}.")
        return cls(*(name in chosen for name in EXTRA_MOVES))

    def is_move(self, a: str, b: str) -> bool:
        if self.scramble and (self.add_drop or len(a) == len(b)) and _exchanged(a, b) == 1:
            return True
        if len(a) != len(b):
            return self.add_drop and _added_letter(*sorted((a, b), key=len)) is not None
        changes = sum(map(ne, a, b))
        return changes == 1 or (self.anagram and changes > 0 and sorted(a) == sorted(b))

    def fewest_moves(self, a: str, b: str) -> int:
        """Return a lower bound that holds on any list."""
        return max(_exchanged(a, b), a != b) if any(self) else sum(map(ne, a, b))

    def in_words(self) -> str:
        """Return what a player may do besides changing a letter, as the end of a clause."""
        clauses = (", or add or drop one", ", or shuffle them", ", with a shuffle if you like")
        return "".join(compress(clauses, self))


def describe_move(before: Sequence[str], after: Sequence[str], in_words: bool = False) -> str:
    """Return the name of a legal move, in brief or `in_words`."""
    places = [place for place, changed in enumerate(map(ne, before, after)) if changed]
    if len(places) == 1 and len(before) == len(after):
        old, new = before[places[0]], after[places[0]]
        kind = "digit" if old.isdigit() else "letter"
        return f"{kind} {places[0] + 1}: {old} to {new}" if in_words else f"{old}→{new}"
    old, new = "".join(Counter(before) - Counter(after)), "".join(Counter(after) - Counter(before))
    brief, spoken = (f"+{new}", f"add {new}") if new else (f"-{old}", f"drop {old}")
    if old and new:
        brief, spoken = f"{old}→{new}", f"{old} to {new}"
    if not (old or new):
        return "rearrange" if in_words else "anagram"
    if is_shuffled(before, after):
        return f"{spoken}, and rearrange" if in_words else f"{brief} anagram"
    return spoken if in_words else brief


def is_shuffled(before: Sequence[str], after: Sequence[str]) -> bool:
    """Tell whether a legal move rearranges the letters."""
    if len(before) == len(after):
        return sum(map(ne, before, after)) > 1
    return _added_letter(*sorted((before, after), key=len)) is None


def _exchanged(a: str, b: str) -> int:
    """Count the moves if letters shift for free: each takes at most one out and puts one in."""
    missing = b
    for letter in a:
        missing = missing.replace(letter, "", 1)
    return max(len(missing), len(missing) + len(a) - len(b))


def _added_letter(short: Sequence[str], long: Sequence[str]) -> str | None:
    if len(long) != len(short) + 1:
        return None
    place = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    return long[place] if long[place + 1 :] == short[place:] else None
