"""The kinds of move that lead from one word to another."""

from collections.abc import Iterable, Sequence
from operator import ne
from typing import NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.wording import quoted, series

EXTRA_MOVES = ("add-drop", "anagram")


class Rules(NamedTuple):
    """Changing one letter is always a move; these are the others."""

    add_drop: bool = False
    anagram: bool = False

    @classmethod
    def allowing(cls, names: Iterable[str]) -> "Rules":
        chosen = set(names)
        for name in sorted(chosen.difference(EXTRA_MOVES)):
            raise InputError(f"{quoted(name)} is not a kind of move. Use {series(EXTRA_MOVES)}.")
        return cls(*(name in chosen for name in EXTRA_MOVES))

    def is_move(self, a: str, b: str) -> bool:
        if len(a) != len(b):
            return self.add_drop and _added_letter(*sorted((a, b), key=len)) is not None
        changes = sum(map(ne, a, b))
        return changes == 1 or (self.anagram and changes > 0 and sorted(a) == sorted(b))

    def fewest_moves(self, a: str, b: str) -> int:
        """Return a lower bound that holds on any list."""
        if not (self.add_drop or self.anagram):
            return sum(map(ne, a, b))
        # Letters may now shift for free, but a move still takes at most one out and puts one in.
        missing = b
        for letter in a:
            missing = missing.replace(letter, "", 1)
        return max(len(missing), len(missing) + len(a) - len(b), a != b)


def describe_move(before: Sequence[str], after: Sequence[str], in_words: bool = False) -> str:
    if len(before) < len(after):
        return f"{'add ' if in_words else '+'}{_added_letter(before, after)}"
    if len(before) > len(after):
        return f"{'drop ' if in_words else '-'}{_added_letter(after, before)}"
    places = [place for place, changed in enumerate(map(ne, before, after)) if changed]
    if len(places) > 1:
        return "rearrange" if in_words else "anagram"
    old, new = before[places[0]], after[places[0]]
    kind = "digit" if old.isdigit() else "letter"
    return f"{kind} {places[0] + 1}: {old} to {new}" if in_words else f"{old}→{new}"


def _added_letter(short: Sequence[str], long: Sequence[str]) -> str | None:
    if len(long) != len(short) + 1:
        return None
    place = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    return long[place] if long[place + 1 :] == short[place:] else None
