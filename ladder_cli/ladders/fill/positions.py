"""Where a search for fits can stand, and where it can go from there.

`reach.py` defines finishers and spares.
"""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from ladder_cli.ladders.fill.pool import Pool
from ladder_cli.ladders.fill.reach import Reach, Spare
from ladder_cli.ladders.fill.template import BEFORE_FIRST
from ladder_cli.results.paths import Rank

NO_WORD = ""
"""Every search sets out from it, since the first rung may be any of several words."""

_POSITIONS_REMEMBERED = 20_000


class Position(NamedTuple):
    """The state of a partial ladder, except for which words it has used."""

    word: str
    places: tuple[int, ...]  # where in the template the word may stand; a gap leaves that open
    moves_left: int
    spare: Spare  # for the words after this one


Preference = Callable[[Position], Rank]
"""Gives less for a position that should be tried sooner."""


def outset(moves: int, spare: Spare) -> Position:
    """Return the position before the first word of the fits of so many moves."""
    return Position(NO_WORD, places=(BEFORE_FIRST,), moves_left=moves + 1, spare=spare)


def by_own_rank(pool: Pool) -> Preference | None:
    """Return the preference for the better known word, whatever may have to follow it."""
    rank = pool.rank
    if rank is None:
        return None
    return lambda position: rank(position.word)


class Positions:
    """The steps between the positions that could finish a template if words could repeat."""

    def __init__(self, reach: Reach, pool: Pool, prefer: Preference | None) -> None:
        """`after` sorts its positions by `prefer`, and then alphabetically."""
        self.reach = reach
        self._pool = pool
        self._prefer = prefer
        self.after = lru_cache(_POSITIONS_REMEMBERED)(self._find_after)
        self.endings = lru_cache(_POSITIONS_REMEMBERED)(self._find_endings)

    def _find_endings(self, here: Position) -> list[list[str]]:
        """Return the words of every way on to the last rung. This is for the last move or two."""
        if here.moves_left == 0:
            return [[]]
        return [[step.word, *rest] for step in self.after(here) for rest in self.endings(step)]

    def _find_after(self, here: Position) -> list[Position]:
        reach = self.reach
        moves_left = here.moves_left - 1
        onward = sorted({each for at in here.places for each in reach.template.places_after(at)})
        finishing = reach.places_for(self._words_after(here.word), onward, moves_left, here.spare)
        positions = []
        for word in sorted(finishing, key=self._pool.spell):
            spare = here.spare
            if spare and word in self._pool.unfamiliar:
                spare -= 1
            positions.append(Position(word, tuple(finishing[word]), moves_left, spare))
        if self._prefer:
            positions.sort(key=self._prefer)
        return positions

    def _words_after(self, word: str) -> Collection[str]:
        if word == NO_WORD:
            return self.reach.masks.words(self.reach.choices[0])
        return self._pool.graph.neighbours(word)
