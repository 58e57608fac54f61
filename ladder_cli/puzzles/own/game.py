"""A puzzle of one's own: the public class, and the wrapper that checks what it returns."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, inf
from numbers import Number
from typing import Any, TypeVar

from ladder_cli.messages import InputError
from ladder_cli.puzzles.own.puzzle import Puzzle
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game
from ladder_cli.search.problem import Cost, Found, Problem
from ladder_cli.search.strategies import EVERY_STRATEGY
from ladder_cli.words.numbers import exact

T = TypeVar("T")
_ROUNDING = 1e-9  # by this share, an estimate worked out in floats may be too high


def _guarded(method: Callable[..., T]) -> Callable[..., T]:
    """Keep a StopIteration in the user's code from passing for the end of one of our loops."""

    def call(*states: Any) -> T:
        try:
            return method(*states)
        except StopIteration as error:
            raise RuntimeError("a puzzle's method raised StopIteration") from error

    return call


def defines(puzzle: Puzzle[Any], method: str) -> bool:
    """Tell whether a puzzle has its own version of one of `Puzzle`'s methods."""
    return getattr(getattr(puzzle, method), "__func__", None) is not getattr(Puzzle, method)


class OwnGame(Game[S]):
    solution_noun = "solution"
    strategies = EVERY_STRATEGY

    def __init__(self, puzzle: Puzzle[S]) -> None:
        self._puzzle, self.name = puzzle, type(puzzle).__name__
        if not hasattr(puzzle, "start"):
            raise InputError(f"{self.name} has no start. Set self.start to the first state.")
        self.start = puzzle.start
        self._goal = None if defines(puzzle, "is_goal") else puzzle.goal
        self.target = None if self._goal is None else self.label(self._goal)
        self._has_costs = defines(puzzle, "move_cost")
        has_way_back = puzzle.reversible or defines(puzzle, "predecessors")
        self._goes_back = has_way_back and self._goal is not None

    def problem(self, budget: Budget) -> Problem:
        puzzle = self._puzzle
        back = puzzle.predecessors if self._goes_back else None
        estimate = _guarded(self._estimate) if defines(puzzle, "estimate") else None
        cost = _guarded(self._move_cost) if self._has_costs else None
        rules = self.start, _guarded(puzzle.is_goal), puzzle.neighbours, self.label
        return Problem(*rules, self._goal, back, estimate, cost)

    def confirm(self, found: Found) -> None:
        """A search from the goal took the puzzle's word for it that its moves can be undone."""
        if not self._goes_back:
            return
        onward = {state: found.path[i + 1 : i + 2] for i, state in enumerate(found.path)}
        steps = found.best_paths.successors() if found.best_paths else onward
        for state, following in steps.items():
            is_end = not following and state != self._goal
            if is_end or (following and {*following} - {*self._puzzle.neighbours(state)}):
                fix = "Drop reversible = True, or correct predecessors."
                raise InputError(f"A move at {self.label(state)} can't be undone. {fix}")

    def label(self, state: S) -> str:
        return str(_guarded(self._puzzle.label)(state))

    def describe(self, before: S, after: S) -> str:
        return str(_guarded(self._puzzle.describe)(before, after))

    def _move_cost(self, before: S, after: S) -> Cost:
        cost = self._puzzle.move_cost(before, after)
        if not (_is_number(cost) and 0 <= cost < inf):
            move = f"The move from {self.label(before)} to {self.label(after)}"
            raise InputError(f"{move} has a cost of {cost!r}. Make it finite, and 0 or more.")
        return cost if isinstance(cost, int) else exact(cost)

    def _estimate(self, state: S) -> Cost:
        guess = self._puzzle.estimate(state)
        if isinstance(guess, int) or guess == inf:
            return max(guess, 0)
        if not _is_number(guess):
            raise InputError(f"The estimate for {self.label(state)} is {guess!r}. Return a number.")
        safe = float(min(max(guess, 0), 1e308)) * (1 - _ROUNDING)
        return Fraction(str(safe)) if self._has_costs else ceil(safe)


def _is_number(value: Any) -> bool:
    return isinstance(value, Number) and not isinstance(value, complex) and value == value
