"""Which puzzles a run wants: how many, of which pars, and on which days."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ladder_cli.messages import InputError, as_list, plural, quoted

Pars = int | str | Sequence[int]
"""One par, or several that take turns: [3, 4, 5], "3,4,5" or "3-5"."""

_MOST_PARS = 1000
_PAR_OR_RANGE = r" *(?P<low>\d{1,99}) *(?:- *(?P<high>\d{1,99}) *)?"


class Schedule(NamedTuple):
    """The puzzles that are wanted. They are numbered from 0, and the pars take turns."""

    pars: list[int]
    size: int
    first_date: date | None

    def par_of(self, number: int) -> int:
        return self.pars[number % len(self.pars)]

    def date_of(self, number: int) -> str | None:
        if self.first_date is None:
            return None
        return str(self.first_date + timedelta(days=number))

    def count_of_par(self, par: int, *, among_first: int) -> int:
        """Count the puzzles of one par among the first so many."""
        whole_rounds, left_over = divmod(among_first, len(self.pars))
        return whole_rounds * self.pars.count(par) + self.pars[:left_over].count(par)


def schedule_for(*, moves: Pars, count: int, first_date: date | str | None) -> Schedule:
    """Return the schedule that these settings describe, or raise InputError."""
    pars = _pars_in(moves)
    first_day = None if first_date is None else first_day_of(first_date)
    if count < 1:
        raise InputError(f"{count} puzzles can't be made. Give a `count` of 1 or more.")
    if first_day is not None and (date.max - first_day).days < count - 1:
        days = plural(count, "day")
        raise InputError(f"{days} from {first_day} run past the year 9999. Lower `count`.")
    return Schedule(pars=pars, size=count, first_date=first_day)


def first_day_of(first_date: date | str) -> date:
    text = str(first_date)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):  # newer Pythons would take other forms too
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise InputError(f"{quoted(text)} is not a day. Write `first_date` like 2027-01-04.")


def _pars_in(moves: Pars) -> list[int]:
    written = ",".join(str(item) for item in as_list(moves))
    pars: list[int] = []
    for item in written.split(","):
        low, high = _bounds_of(item)
        if len(pars) + (high - low + 1) > _MOST_PARS:
            raise InputError(f"A rotation has at most {_MOST_PARS:,} pars. Give fewer.")
        pars.extend(range(low, high + 1))
    return pars


def _bounds_of(item: str) -> tuple[int, int]:
    """Return the lowest and the highest par of an item such as "4" or "3-5"."""
    found = re.fullmatch(_PAR_OR_RANGE, item)
    if found is None or int(found["low"]) == 0:
        raise InputError(
            f"{quoted(item)} is not a par. "
            "Give `moves` whole numbers from 1 up, such as 4, or 3,4,5, or 3-5."
        )
    low = int(found["low"])
    high = int(found["high"] or low)
    if low > high:
        raise InputError(f"{quoted(item)} runs backward. Write {high}-{low}, or list the pars.")
    return low, high
