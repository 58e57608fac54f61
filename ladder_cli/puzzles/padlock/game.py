"""Padlocks as the engine knows them, with the strategies of their own."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from ladder_cli.messages import Notes
from ladder_cli.puzzles.padlock.auto import auto_search
from ladder_cli.puzzles.padlock.bitset import bitset
from ladder_cli.puzzles.padlock.lock import Lock
from ladder_cli.puzzles.padlock.rings import warn_of_false_ranges
from ladder_cli.puzzles.padlock.routes import direct_routes
from ladder_cli.puzzles.padlock.wheels import wheels_for
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Found, Outcome, Problem
from ladder_cli.search.strategies import USUAL_STRATEGIES, Strategy


class Padlock(Game[str]):
    """A lock to open. Besides the usual strategies it has `bitset`."""

    name = "padlock"
    state_noun = "code"

    def __init__(self, lock: Lock) -> None:
        self._lock = lock
        self.start = lock.start
        self.target = lock.goal
        by_bitset = Strategy(
            name="bitset", search=lambda problem, budget: bitset(lock, budget), layered=True
        )
        self.strategies = (*USUAL_STRATEGIES, by_bitset)

    # How it is solved.

    def problem(self, budget: Budget) -> Problem:
        lock = self._lock
        return Problem(
            start=lock.start,
            goal=lock.goal,
            is_goal=lock.goal.__eq__,
            neighbours=lock.neighbours,
            predecessors=lock.neighbours,
            estimate=lock.estimate,
            label=str,
        )

    def obstacle(self, budget: Budget) -> Reason | None:
        for end in (self.start, self.target):
            if end in self._lock.dead:
                text = f"There is no way from {self.start} to {self.target}: {end} is a dead end."
                return Reason(text, code="forbidden")
        return None

    def auto(self, problem: Problem) -> Strategy:
        return Strategy(name="astar", search=partial(auto_search, self._lock))

    def all_paths(self, problem: Problem, moves: int, budget: Budget) -> Outcome:
        """Give the ways by formula where that is possible, and otherwise search for them."""
        routes = direct_routes(self._lock, moves, budget)
        if routes is None:
            return super().all_paths(problem, moves, budget)
        return Found.first_of(routes)

    # How it is put into words.

    @property
    def states_are_labels(self) -> bool:
        return True

    def label(self, state: str) -> str:
        return state

    def parts(self, state: str) -> Sequence[str]:
        return state

    def describe(self, before: str, after: str) -> str:
        return self._lock.describe(before, after)

    def facts(self, path: Sequence[str] | None = None) -> dict[str, Any]:
        return {"dead_ends": len(self._lock.dead)}


def pose_padlock(
    start: str, target: str, *, dead: Iterable[str] = (), symbols: Sequence[str] = ()
) -> Padlock:
    """Return the padlock that some typed codes describe. `symbols` are as `Wheels` takes them."""
    wheels = wheels_for(start, target, symbols)
    warn_of_false_ranges(symbols, Notes())
    dead_ends = {wheels.parse(code) for code in dead}
    return Padlock(Lock(start, target, wheels, dead_ends))
