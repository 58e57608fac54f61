"""A run of puzzles: which are wanted on which days, and what became of it."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import cycle
from typing import NamedTuple

from ladder_cli.ladders.generate.candidates import Demands, detours
from ladder_cli.ladders.generate.choice import Runs
from ladder_cli.ladders.generate.setter import Setter
from ladder_cli.messages import InputError, Notes, as_list, plural, quoted
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.words.lexicon import Lexicon

_MOST_PARS = 1000


class Made(NamedTuple):
    """A puzzle, with its first ladder. What its run or its calendar does not say is None."""

    start: str
    target: str
    moves: int | None
    shortest_count: int | None
    path: list[str] | None
    date: str | None
    seed: int | None
    detours: int | None = None
    replaced: bool | None = None


class Slots(NamedTuple):
    pars: list[int]  # which take turns
    size: int
    first_date: date | None


def slots_for(moves: int | str | Sequence[int], count: int, first_date: date | str | None) -> Slots:
    """Return the puzzles that are wanted. Pars may be written like 3,4,5 or 3-5."""
    pars: list[int] = []
    for item in ",".join(map(str, as_list(moves))).split(","):
        found = re.fullmatch(r" *(\d{1,99}) *(?:- *(\d{1,99}) *)?", item)
        if not (found and int(found[1])):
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
        self, lexicon: Lexicon, seed: int | None, varied: bool, budget: Budget, notes: Notes
    ) -> None:
        self.seed = int.from_bytes(os.urandom(3), "big") if seed is None else seed
        self.lexicon, self.budget, self._notes = lexicon, budget, notes
        self.runs: Runs | None = set() if varied else None
        self.status, self.reason, self.is_dated = "solved", "", False
        self.puzzles: Iterator[Made] = iter(())

    def __next__(self) -> Made:
        return next(self.puzzles)

    def fill(self, slots: Slots, demands: Demands) -> None:
        """Have it make a puzzle for each slot, until a par has no more."""
        self.is_dated = slots.first_date is not None
        self.puzzles = self._made(slots, self.setter(demands))

    def setter(self, demands: Demands) -> Setter:
        return Setter(self.lexicon, demands, self.seed, self.runs, self.budget)

    def make(self, setter: Setter, moves: int, day: str | None) -> Made | None:
        """Return a new puzzle, if there is one. The time limit is on the search for each."""
        self.budget.restart_clock()
        if (found := setter.puzzle(moves)) is None:
            return None
        words, ways = found
        extra = None if setter.demands.detours is None else detours(words[0], words[-1], moves)
        path = list(map(self.lexicon.spell, words))
        return Made(path[0], path[-1], moves, ways, path, day, self.seed, extra)

    def fall_short(self, status: str, reason: str) -> None:
        self.status = "gave_up" if self.status == "gave_up" else status
        self.reason = f"{self.reason} {reason}".lstrip()
        self._notes.alert(reason)

    def _made(self, slots: Slots, setter: Setter) -> Iterator[Made]:
        pars, size, first = slots

        def of_this_par(among: int) -> int:
            return among // len(pars) * pars.count(moves) + pars[: among % len(pars)].count(moves)

        try:
            for number, moves in zip(range(size), cycle(pars)):
                self.budget.announce(f"{plural(number, 'puzzle')} made")
                made = self.make(setter, moves, str(first + timedelta(number)) if first else None)
                if made is None:
                    reason = setter.shortage(moves, of_this_par(number), of_this_par(size))
                    self.fall_short("unsolvable", reason)
                    return
                yield made
        except GaveUp as stop:
            self.fall_short("gave_up", f"Made {plural(number, 'puzzle')}. {stop}")
