"""A run of puzzles: which are wanted on which days, and what became of it."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.notes import Notes
from ladder_cli.puzzles.ladder.generate.demands import Demands
from ladder_cli.puzzles.ladder.generate.setter import Setter
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.wording import plural, quoted, several

_MOST_PARS = 1000


class Made(NamedTuple):
    """A puzzle, with its first ladder."""

    start: str
    target: str
    moves: int
    shortest_count: int
    path: list[str]
    date: str | None
    seed: int


class Slots(NamedTuple):
    pars: list[int]  # which take turns
    size: int
    first_date: date | None


def slots_for(moves: int | str | Sequence[int], count: int, first_date: date | str | None) -> Slots:
    """Return the puzzles that are wanted. Pars may be written like 3,4,5 or 3-5."""
    pars: list[int] = []
    for item in ",".join(map(str, several(moves))).split(","):
        if not (found := re.fullmatch(r" *(\d{1,99}) *(?:- *(\d{1,99}) *)?", item)) or not int(
            found[1]
        ):
            raise InputError(f"{quoted(item)} is not a par. Give `moves` whole numbers: 4 or 3-5.")
        low, high = int(found[1]), int(found[2] or found[1])
        if low > high:
            raise InputError(f"{quoted(item)} runs backward. Write {high}-{low}, or list them.")
        if len(pars) + high - low >= _MOST_PARS:
            raise InputError(f"A rotation has at most {_MOST_PARS:,} pars. Give fewer.")
        pars += range(low, high + 1)
    day = None if first_date is None else _day(str(first_date))
    if count < 1:
        raise InputError(f"{count} puzzles can't be made. Give a `count` of 1 or more.")
    if day and (date.max - day).days < count - 1:
        raise InputError(f"{plural(count, 'day')} from {day} run past 9999. Lower `count`.")
    return Slots(pars, count, day)


def _day(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "")
    raise InputError(f"{quoted(text)} is not a day. Write `first_date` like 2027-01-04.")


class Run(Iterator[Made]):
    """Once it has ended, its `status` is "solved", or "unsolvable" or "gave_up" with a `reason`."""

    def __init__(
        self,
        lexicon: Lexicon,
        demands: Demands,
        slots: Slots,
        seed: int | None,
        budget: Budget,
        notes: Notes,
    ) -> None:
        self.seed = int.from_bytes(os.urandom(3), "big") if seed is None else seed
        self.lexicon, self.is_dated = lexicon, slots.first_date is not None
        self.status, self.reason = "solved", ""
        self._puzzles = self._made(Setter(lexicon, demands, budget), slots, notes)

    def __next__(self) -> Made:
        return next(self._puzzles)

    def _made(self, setter: Setter, slots: Slots, notes: Notes) -> Iterator[Made]:
        made = 0
        try:
            for words, ways in setter.puzzles(slots.pars, self.seed):
                path = list(map(self.lexicon.spell, words))
                day = str(slots.first_date + timedelta(made)) if slots.first_date else None
                yield Made(path[0], path[-1], len(path) - 1, ways, path, day, self.seed)
                if (made := made + 1) == slots.size:
                    return
            self.status, self.reason = "unsolvable", setter.shortage(slots.pars, made, slots.size)
        except GaveUp as stop:
            self.status, self.reason = "gave_up", f"Made {plural(made, 'puzzle')}. {stop}"
        notes.alert(self.reason)
