"""A user's `Puzzle` as the engine knows it, with a check on what its methods return."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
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
_LARGEST_ESTIMATE = 1e308  # a float can hold little more
_MEND_THE_WAY_BACK = "Drop reversible = True, or correct predecessors."


class OwnGame(Game[S]):
    """Wraps a `Puzzle`, so that the engine's names can't clash with those of a user's class."""

    solution_noun = "solution"
    strategies = EVERY_STRATEGY

    def __init__(self, puzzle: Puzzle[S]) -> None:
        self._puzzle = puzzle
        self.name = type(puzzle).__name__
        if not hasattr(puzzle, "start"):
            raise InputError(f"{self.name} has no start. Set self.start to the first state.")
        self.start = puzzle.start
        self._goal = None if defines(puzzle, "is_goal") else puzzle.goal
        self.target = None if self._goal is None else self.label(self._goal)
        self._has_costs = defines(puzzle, "move_cost")
        has_way_back = puzzle.reversible or defines(puzzle, "predecessors")
        self._can_go_back = has_way_back and self._goal is not None

    def problem(self, budget: Budget) -> Problem:
        puzzle = self._puzzle
        problem = Problem(
            start=self.start,
            goal=self._goal,
            is_goal=_guarded(puzzle.is_goal),
            neighbours=puzzle.neighbours,
            label=self.label,
        )
        if self._can_go_back:
            problem = problem._replace(predecessors=puzzle.predecessors)
        if defines(puzzle, "estimate"):
            problem = problem._replace(estimate=_guarded(self._estimate))
        if self._has_costs:
            problem = problem._replace(move_cost=_guarded(self._move_cost))
        return problem

    def confirm(self, found: Found) -> None:
        """Check that `neighbours` gives each move, since a backward search asks `predecessors`."""
        if not self._can_go_back:
            return
        for state, following in _successors(found).items():
            if following:
                self._confirm_moves(state, following)
            elif state != self._goal:
                raise InputError(
                    f"{self.name}.neighbours gives no move from {self.label(state)} "
                    "toward the goal, though the search from the goal relied on one. "
                    f"{_MEND_THE_WAY_BACK}"
                )

    def _confirm_moves(self, state: S, following: Sequence[S]) -> None:
        neighbours = set(self._puzzle.neighbours(state))
        for after in following:
            if after not in neighbours:
                raise InputError(
                    f"{self.name}.neighbours gives no move from {self.label(state)} "
                    f"to {self.label(after)}, though the search from the goal relied on one. "
                    f"{_MEND_THE_WAY_BACK}"
                )

    def label(self, state: S) -> str:
        return str(_guarded(self._puzzle.label)(state))

    def describe(self, before: S, after: S) -> str:
        return str(_guarded(self._puzzle.describe)(before, after))

    def _move_cost(self, before: S, after: S) -> Cost:
        """Return the puzzle's cost as an exact number."""
        cost = self._puzzle.move_cost(before, after)
        if not (_is_number(cost) and 0 <= cost < inf):
            raise InputError(
                f"The move from {self.label(before)} to {self.label(after)} has a cost of "
                f"{cost!r}. Make move_cost return a finite number of 0 or more."
            )
        return cost if isinstance(cost, int) else exact(cost)

    def _estimate(self, state: S) -> Cost:
        """Return the puzzle's estimate as an exact number that rounding has not made too high."""
        estimate = self._puzzle.estimate(state)
        if isinstance(estimate, int) or estimate == inf:
            return max(estimate, 0)
        if not _is_number(estimate):
            raise InputError(
                f"The estimate for {self.label(state)} is {estimate!r}. "
                "Make estimate return a number."
            )
        in_range = float(min(max(estimate, 0), _LARGEST_ESTIMATE))
        safe = in_range * (1 - _ROUNDING)
        if self._has_costs:
            return Fraction(str(safe))
        return ceil(safe)  # moves are whole


def defines(puzzle: Puzzle[Any], method: str) -> bool:
    """Tell whether a puzzle has its own version of one of `Puzzle`'s methods."""
    function = getattr(getattr(puzzle, method), "__func__", None)
    return function is not getattr(Puzzle, method)


def _successors(found: Found) -> Mapping[Any, Sequence[Any]]:
    """Return each state of the paths that were found, with those that follow it."""
    if found.best_paths:
        return found.best_paths.successors()
    successors = {before: [after] for before, after in pairwise(found.path)}
    successors[found.path[-1]] = []
    return successors


def _guarded(method: Callable[..., T]) -> Callable[..., T]:
    """Keep a StopIteration in the user's code from passing for the end of one of our loops."""

    def call(*states: Any) -> T:
        try:
            return method(*states)
        except StopIteration as error:
            raise RuntimeError("a puzzle's method raised StopIteration") from error

    return call


def _is_number(value: Any) -> bool:
    """Tell whether a value is a real number. Only NaN is not equal to itself."""
    return isinstance(value, Number) and not isinstance(value, complex) and value == value
