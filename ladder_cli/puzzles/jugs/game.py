"""Water jugs: fill, empty and pour until the jugs hold what is wanted."""

from collections.abc import Iterable, Sequence
from math import gcd

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Problem
from ladder_cli.search.strategies import BFS, Strategy

Levels = tuple[int, ...]

MAX_JUGS = 64


class Jugs(Game[Levels]):
    name = "jugs"

    def __init__(
        self,
        capacities: Sequence[int],
        goal: int | Sequence[int],
        goal_in: str | int = "any",
        *,
        start: Sequence[int] | None = None,
        no_tap: bool = False,
        avoid: Iterable[Sequence[int]] = (),
    ) -> None:
        """The goal is a whole state, or an amount that must be where `goal_in` says."""
        if not 2 <= len(capacities) <= MAX_JUGS:
            raise InputError(f"Give 2 to {MAX_JUGS} capacities, not {len(capacities)}.")
        if min(capacities) < 1:
            raise InputError(f"A jug's capacity must be 1 or more, not {min(capacities)}.")
        if no_tap and start is None:
            raise InputError("With `no_tap` the jugs need some water. Give it with `start`.")
        self._capacities, self._has_tap = tuple(capacities), not no_tap
        self._where = str(goal_in).lower()
        numbers = {str(jug + 1): jug for jug in range(len(capacities))}
        if self._where not in ("any", "total", *numbers):
            fix = f"Use any, total or a number from 1 to {len(capacities)}."
            raise InputError(f"`goal_in` {quoted(str(goal_in))} names no jug. {fix}")
        self._jug = numbers.get(self._where)
        self._goal = goal if isinstance(goal, int) else self._state(goal, "goal")
        if isinstance(goal, int) and goal < 0:
            raise InputError(f"The goal must be 0 or more, not {goal}.")
        if not isinstance(goal, int) and self._where != "any":
            raise InputError("The goal gives every jug's level. Drop `goal_in`.")
        self.start = (0,) * len(capacities) if start is None else self._state(start, "start")
        self._avoided = {self._state(levels, "avoided state") for levels in avoid}
        self.target = str(goal) if isinstance(self._goal, int) else self.label(self._goal)

    def problem(self, budget: Budget) -> Problem:
        problem = Problem(self.start, self.is_goal, self.neighbours, self.label)
        return problem._replace(estimate=self.estimate)

    def auto(self, problem: Problem) -> Strategy:
        return BFS

    def neighbours(self, state: Levels) -> list[Levels]:
        found, levels, has_tap = [], list(state), self._has_tap
        for jug, capacity in enumerate(self._capacities):
            level = state[jug]
            if level and has_tap:
                levels[jug] = 0
                found.append(tuple(levels))
            if room := capacity - level:
                if has_tap:
                    levels[jug] = capacity
                    found.append(tuple(levels))
                for source, held in enumerate(state):
                    if held and source != jug:
                        poured = held if held < room else room
                        levels[jug], levels[source] = level + poured, held - poured
                        found.append(tuple(levels))
                        levels[source] = held
            levels[jug] = level
        return [near for near in found if near not in self._avoided] if self._avoided else found

    def is_goal(self, state: Levels) -> bool:
        if self._where == "any":
            return self._goal in state or self._goal == state
        return self._goal == (sum(state) if self._jug is None else state[self._jug])

    def estimate(self, state: Levels) -> int:
        """Nothing better is known: levels near the goal can be many moves from it."""
        return 0 if self.is_goal(state) else 1

    def obstacle(self, budget: Budget) -> Reason | None:
        no_way = f"There is no way to get {self.aim}"
        for end in (self.start, self._goal):
            if isinstance(end, tuple) and end in self._avoided:
                return Reason(f"{no_way} while {self.label(end)} is avoided.", "forbidden")
        cause = None if self.is_goal(self.start) else self._by_size() or self._by_divisor()
        return Reason(f"{no_way}: {cause}.") if cause else None

    def _by_size(self) -> str | None:
        sizes, goal, water = self._capacities, self._goal, sum(self.start)
        wanted = goal if isinstance(goal, int) else sum(goal)
        is_total = self._where == "total" or not isinstance(goal, int)
        room = sum(sizes) if is_total else max(sizes) if self._jug is None else sizes[self._jug]
        if wanted > room:
            return f"there is room for only {room}"
        if not self._has_tap and (wanted != water if is_total else wanted > water):
            return f"pouring keeps the total at {water}"
        if isinstance(goal, tuple) and all(0 < a < b for a, b in zip(goal, sizes, strict=True)):
            return "every move leaves some jug empty or full"
        return None

    def _by_divisor(self) -> str | None:
        unit = gcd(*self._capacities, *self.start)
        amounts = [self._goal] if isinstance(self._goal, int) else self._goal
        if not any(amount % unit for amount in amounts):
            return None
        of = "the capacities" + " and the levels at the start" * any(self.start)
        return f"every amount is a multiple of {unit}, the greatest common divisor (gcd) of {of}"

    def _state(self, levels: Sequence[int], role: str) -> Levels:
        state, sizes = tuple(levels), self._capacities
        has = f"The {role} {self.label(state)} has"
        if len(state) != len(sizes):
            raise InputError(f"{has} {plural(len(state), 'level')}. Give {len(sizes)}, one a jug.")
        for jug, (level, size) in enumerate(zip(state, sizes, strict=True), 1):
            if not 0 <= level <= size:
                raise InputError(f"{has} {level} in jug {jug}. Give it 0 to {size}.")
        return state

    @property
    def aim(self) -> str:
        if not isinstance(self._goal, int):
            return self.label(self._goal)
        place = {"any": "any jug", "total": "total"}.get(self._where, f"jug {self._where}")
        return f"{self._goal} in {place}"

    def label(self, state: Levels) -> str:
        return ",".join(map(str, state))

    def describe(self, before: Levels, after: Levels) -> str:
        fell = rose = 0
        for jug, level in enumerate(after):
            if level < before[jug]:
                fell = jug + 1
            elif level > before[jug]:
                rose = jug + 1
        if fell and rose:
            return f"pour {fell} into {rose}"
        return f"fill {rose}" if rose else f"empty {fell}"
