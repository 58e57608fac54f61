"""Water jugs: fill, empty and pour until the jugs hold what is wanted."""

from collections.abc import Iterable, Sequence
from math import gcd

from ladder_cli.messages import InputError, plural
from ladder_cli.puzzles.jugs.goals import JugGoal, Levels, amount_in, label_of, whole_state
from ladder_cli.puzzles.jugs.names import jug_names
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Problem
from ladder_cli.search.strategies import BFS, Strategy
from ladder_cli.search.wording import Gauge

_FEWEST_JUGS = 2
_MOST_JUGS = 64


class Jugs(Game[Levels]):
    """Some unmarked jugs, and a goal.

    The goal is a whole state, or an amount that must be where `goal_in` says. The jugs begin
    empty unless there is a `start`. With `no_tap`, pouring is the only move.
    """

    name = "jugs"

    def __init__(
        self,
        capacities: Sequence[int],
        goal: int | Sequence[int],
        *,
        goal_in: str | int = "any",
        start: Sequence[int] | None = None,
        no_tap: bool = False,
        avoid: Iterable[Sequence[int]] = (),
    ) -> None:
        self._capacities = _checked_capacities(capacities)
        if no_tap and start is None:
            raise InputError(
                "With `no_tap` the jugs need water to begin with. Give it with `start`."
            )
        if start is None:
            start = [0] * len(capacities)
        self._numbers = [str(jug + 1) for jug in range(len(capacities))]
        self._has_tap = not no_tap
        self._goal = self._checked_goal(goal, place=str(goal_in).lower())
        self.start = self._checked_state(start, role="start")
        self.target = self._goal.label
        self._avoided = {self._checked_state(levels, role="avoided state") for levels in avoid}

    def _checked_goal(self, goal: int | Sequence[int], place: str) -> JugGoal:
        if isinstance(goal, int):
            return amount_in(place, goal, self._capacities)
        levels = self._checked_state(goal, role="goal")
        if place != "any":
            raise InputError("The goal already gives the level of every jug. Drop `goal_in`.")
        return whole_state(levels, self._capacities)

    def _checked_state(self, given: Sequence[int], role: str) -> Levels:
        levels = tuple(given)
        if len(levels) != len(self._capacities):
            raise InputError(
                f"The {role} {label_of(levels)} has {plural(len(levels), 'level')}, "
                f"but there are {len(self._capacities)} jugs, of {label_of(self._capacities)}. "
                "Give one level for each, with commas between and no spaces."
            )
        for jug, capacity in enumerate(self._capacities):
            if not 0 <= levels[jug] <= capacity:
                raise InputError(
                    f"The {role} {label_of(levels)} has {levels[jug]} in the "
                    f"{jug_names(self._capacities)[jug]}-jug. Give it a level from 0 to {capacity}."
                )
        return levels

    # How it is solved.

    def problem(self, budget: Budget) -> Problem:
        return Problem(
            start=self.start,
            is_goal=self._goal.is_met,
            neighbours=self.neighbours,
            label=label_of,
            estimate=self.estimate,
        )

    def auto(self, problem: Problem) -> Strategy:
        return BFS

    def neighbours(self, state: Levels) -> list[Levels]:
        """Return the states after each jug is emptied, filled, or poured into from another."""
        found = []
        # This is the hot loop. Each move is made on this one list, copied out, and undone.
        levels = list(state)
        for jug, capacity in enumerate(self._capacities):
            level = state[jug]
            room = capacity - level
            if level and self._has_tap:
                levels[jug] = 0
                found.append(tuple(levels))
            if room and self._has_tap:
                levels[jug] = capacity
                found.append(tuple(levels))
            if room:
                for source, held in enumerate(state):
                    if held and source != jug:
                        poured = held if held < room else room  # min(), without its call
                        levels[jug] = level + poured
                        levels[source] = held - poured
                        found.append(tuple(levels))
                        levels[source] = held
            levels[jug] = level
        if self._avoided:
            return [near for near in found if near not in self._avoided]
        return found

    def estimate(self, state: Levels) -> int:
        """Return 0 at the goal and 1 elsewhere: levels that look close can be many moves away."""
        return 0 if self._goal.is_met(state) else 1

    # The proofs of "no" that need no search.

    def obstacle(self, budget: Budget) -> Reason | None:
        no_way = f"There is no way to get {self.aim}"
        for end in (self.start, self._goal.levels):
            if end is not None and end in self._avoided:
                return Reason(f"{no_way} while {label_of(end)} is avoided.", code="forbidden")
        if self._goal.is_met(self.start):
            return None
        cause = self._too_much_or_little() or self._all_part_full() or self._not_a_multiple()
        if cause is None:
            return None
        return Reason(f"{no_way}: {cause}.")

    def _too_much_or_little(self) -> str | None:
        goal = self._goal
        if goal.amount > goal.room:
            return f"there is room for only {goal.room}"
        water = sum(self.start)
        needs_more = goal.amount > water
        needs_less = goal.amount < water and goal.is_all_the_water
        if (needs_more or needs_less) and not self._has_tap:
            return f"pouring keeps the total at {water}"
        return None

    def _all_part_full(self) -> str | None:
        if self._goal.levels is None:
            return None
        jugs = zip(self._goal.levels, self._capacities, strict=True)
        if all(0 < level < capacity for level, capacity in jugs if capacity):
            return "every move leaves some jug empty or full"
        return None

    def _not_a_multiple(self) -> str | None:
        unit = gcd(*self._capacities, *self.start)
        amounts = self._goal.levels or [self._goal.amount]
        if all(amount % unit == 0 for amount in amounts):
            return None
        numbers = "the capacities"
        if any(self.start):
            numbers += " and the levels at the start"
        return (
            f"every amount is a multiple of {unit}, the greatest common divisor (gcd) of {numbers}"
        )

    # How it is put into words.

    @property
    def aim(self) -> str:
        return self._goal.aim

    def label(self, state: Levels) -> str:
        return label_of(state)

    def describe(self, before: Levels, after: Levels) -> str:
        """Return the move for a script, with the jugs numbered from 1."""
        return _move(before, after, self._numbers)

    def explain(self, before: Levels, after: Levels) -> str:
        """Return the move for a reader, with the jugs named by their capacities."""
        return _move(before, after, [f"the {name}" for name in jug_names(self._capacities)])

    def gauges(self, state: Levels) -> list[Gauge]:
        names = jug_names(self._capacities)
        titles = [f"{name}-jug" if name.isdecimal() else name for name in names]
        jugs = zip(titles, state, self._capacities, strict=True)
        return [Gauge(title, level, capacity) for title, level, capacity in jugs]


def _move(before: Levels, after: Levels, names: Sequence[str]) -> str:
    """Return a move in words, with these names for the jugs."""
    source = receiver = None
    for jug, level in enumerate(after):
        if level < before[jug]:
            source = names[jug]
        elif level > before[jug]:
            receiver = names[jug]
    if source is None:
        return f"fill {receiver}"
    if receiver is None:
        return f"empty {source}"
    return f"pour {source} into {receiver}"


def _checked_capacities(capacities: Sequence[int]) -> Levels:
    if not _FEWEST_JUGS <= len(capacities) <= _MOST_JUGS:
        raise InputError(
            f"Give the capacities of {_FEWEST_JUGS} to {_MOST_JUGS} jugs, not {len(capacities)}."
        )
    if min(capacities) < 0:
        raise InputError(f"A jug's capacity must be 0 or more, not {min(capacities)}.")
    return tuple(capacities)
