"""Water jugs: fill, empty and pour until some jug, or all together, hold the wanted amount."""

from collections.abc import Sequence
from math import gcd

from ladder_cli.errors import InputError
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Problem
from ladder_cli.search.strategies import BFS, Strategy
from ladder_cli.wording import quoted

Levels = tuple[int, ...]

MAX_JUGS = 64


class Jugs(Game[Levels]):
    name = "jugs"

    def __init__(self, capacities: Sequence[int], amount: int, where: str | int = "any") -> None:
        if not 2 <= len(capacities) <= MAX_JUGS:
            raise InputError(f"Give 2 to {MAX_JUGS} capacities, not {len(capacities)}.")
        if min(capacities) < 1:
            raise InputError(f"A jug's capacity must be 1 or more, not {min(capacities)}.")
        if amount < 0:
            raise InputError(f"The goal must be 0 or more, not {amount}.")
        numbers = {str(jug + 1): jug for jug in range(len(capacities))}
        self._where = str(where).lower()
        if self._where not in ("any", "total", *numbers):
            raise InputError(
                f"`goal_in` {quoted(str(where))} names no jug. "
                f"Use any, total or a number from 1 to {len(capacities)}."
            )
        self._capacities, self._amount = tuple(capacities), amount
        self._jug = numbers.get(self._where)
        self.start = (0,) * len(capacities)
        self.target = str(amount)

    def problem(self, budget: Budget) -> Problem:
        return Problem(
            self.start, self.is_goal, self.neighbours, self.label, estimate=self.estimate
        )

    def auto(self, problem: Problem) -> Strategy:
        return BFS

    def neighbours(self, state: Levels) -> list[Levels]:
        found = []
        levels = list(state)
        for jug, capacity in enumerate(self._capacities):
            level = state[jug]
            if level:
                levels[jug] = 0
                found.append(tuple(levels))
            if room := capacity - level:
                levels[jug] = capacity
                found.append(tuple(levels))
                for source, held in enumerate(state):
                    if held and source != jug:
                        poured = held if held < room else room
                        levels[jug], levels[source] = level + poured, held - poured
                        found.append(tuple(levels))
                        levels[source] = held
            levels[jug] = level
        return found

    def is_goal(self, state: Levels) -> bool:
        if self._jug is not None:
            return state[self._jug] == self._amount
        return sum(state) == self._amount if self._where == "total" else self._amount in state

    def estimate(self, state: Levels) -> int:
        """Nothing better is known: levels near the goal can be many moves from it."""
        return 0 if self.is_goal(state) else 1

    def obstacle(self, budget: Budget) -> Reason | None:
        sizes = self._capacities
        if self._jug is not None:
            most = sizes[self._jug]
        else:
            most = sum(sizes) if self._where == "total" else max(sizes)
        if self._amount > most:
            return Reason(f"There is no way to get {self.aim}: there is room for only {most}.")
        if self._amount % (unit := gcd(*sizes)):
            return Reason(
                f"There is no way to get {self.aim}: every amount is a multiple of {unit}, "
                "the greatest common divisor (gcd) of the capacities."
            )
        return None

    @property
    def aim(self) -> str:
        place = {"any": "any jug", "total": "total"}.get(self._where, f"jug {self._where}")
        return f"{self._amount} in {place}"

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
