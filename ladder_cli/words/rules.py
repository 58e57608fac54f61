"""The kinds of move that lead from one word to another, and what a move is called.

`Rules.is_move` is the definition. The finders in neighbours.py are only faster ways to apply it,
and a test checks each of them against it under every choice of rules. So a new kind of move is a
field of `Rules` with its clauses here, and a look-up in `_with_other_moves` there.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import ne
from typing import NamedTuple

from ladder_cli.messages import InputError, quoted, series


class Rules(NamedTuple):
    """Which moves a game allows besides changing one letter, which is always a move."""

    add_drop: bool = False  # add one letter or drop one
    anagram: bool = False  # rearrange the letters, and change none
    scramble: bool = False  # rearrange the letters along with any other move

    @classmethod
    def allowing(cls, names: Iterable[str]) -> "Rules":
        """Return the rules with these of the `EXTRA_MOVES`."""
        chosen = set(names)
        unknown = sorted(chosen.difference(EXTRA_MOVES))
        if unknown:
            raise InputError(
                f"{quoted(unknown[0])} is not a kind of move. Use {series(EXTRA_MOVES)}."
            )
        return cls._make(name in chosen for name in EXTRA_MOVES)

    @property
    def has_extra_moves(self) -> bool:
        """Whether anything is allowed besides changing one letter."""
        return any(self)

    def is_move(self, a: str, b: str) -> bool:
        """Tell whether two words are one move apart. Every move can be made both ways."""
        if len(a) == len(b):
            changes = sum(map(ne, a, b))
            if changes == 1:
                return True
            if self.anagram and changes > 0 and sorted(a) == sorted(b):
                return True
        elif not self.add_drop:
            return False
        elif _differ_by_an_added_letter(a, b):
            return True
        return self.scramble and _moves_in_any_order(a, b) == 1

    def fewest_moves(self, a: str, b: str) -> int:
        """Return a number of moves that no ladder between two words can beat, on any list."""
        if not any(self):
            return sum(map(ne, a, b))
        if a == b:
            return 0
        return max(_moves_in_any_order(a, b), 1)

    def in_words(self) -> str:
        """Return what a player may do besides changing a letter, as the end of a sentence."""
        text = ""
        if self.add_drop:
            text += ", or add or drop one"
        if self.anagram:
            text += ", or shuffle the letters"
        if self.scramble:
            text += ", with a shuffle if you like"
        return text


EXTRA_MOVES = tuple(field.replace("_", "-") for field in Rules._fields)
"""The names by which a user allows the other kinds of move."""


class _MoveName(NamedTuple):
    brief: str
    in_words: str


def describe_move(before: Sequence[str], after: Sequence[str], in_words: bool = False) -> str:
    """Return the name of a legal move: in brief, as "c→w", or `in_words`, as "letter 1: c to w"."""
    name = _name_of_move(before, after)
    return name.in_words if in_words else name.brief


def is_shuffled(before: Sequence[str], after: Sequence[str]) -> bool:
    """Tell whether a legal move rearranges the letters."""
    if len(before) == len(after):
        return sum(map(ne, before, after)) > 1
    return not _differ_by_an_added_letter(before, after)


def _name_of_move(before: Sequence[str], after: Sequence[str]) -> _MoveName:
    changed = list(map(ne, before, after))
    if len(before) == len(after) and changed.count(True) == 1:
        place = changed.index(True)
        old = before[place]
        new = after[place]
        noun = "digit" if old.isdigit() else "letter"
        return _MoveName(f"{old}→{new}", f"{noun} {place + 1}: {old} to {new}")
    lost = "".join(Counter(before) - Counter(after))
    gained = "".join(Counter(after) - Counter(before))
    if not lost and not gained:
        return _MoveName("anagram", "rearrange")
    name = _name_of_exchange(lost, gained)
    if is_shuffled(before, after):
        return _MoveName(f"{name.brief} anagram", f"{name.in_words}, and rearrange")
    return name


def _name_of_exchange(lost: str, gained: str) -> _MoveName:
    if not lost:
        return _MoveName(f"+{gained}", f"add {gained}")
    if not gained:
        return _MoveName(f"-{lost}", f"drop {lost}")
    return _MoveName(f"{lost}→{gained}", f"{lost} to {gained}")


def _moves_in_any_order(a: str, b: str) -> int:
    """Count the moves if rearranging is free: each takes at most one letter out and puts one in."""
    only_in_b = b
    for letter in a:
        only_in_b = only_in_b.replace(letter, "", 1)
    to_put_in = len(only_in_b)
    to_take_out = to_put_in + len(a) - len(b)
    return max(to_put_in, to_take_out)


def _differ_by_an_added_letter(a: Sequence[str], b: Sequence[str]) -> bool:
    if abs(len(a) - len(b)) != 1:
        return False
    short, long = sorted((a, b), key=len)
    place = 0
    while place < len(short) and short[place] == long[place]:
        place += 1
    return long[place + 1 :] == short[place:]
