"""A puzzle from a user's file, checked for the slips that would fail far from their cause."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ladder_cli.messages import InputError, Notes, plural
from ladder_cli.puzzles.own.game import OwnGame, defines
from ladder_cli.puzzles.own.places import place_of_error, place_of_method
from ladder_cli.puzzles.own.puzzle import Puzzle
from ladder_cli.puzzles.own.signatures import signature_of
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Problem, State

_STATES_TAKEN = {
    "neighbours": 1,
    "predecessors": 1,
    "is_goal": 1,
    "estimate": 1,
    "label": 1,
    "move_cost": 2,
    "describe": 2,
}
_MOVES_PER_CHECK = 1024


class CheckedGame(OwnGame[Any]):
    """An `OwnGame` whose errors name a place in the user's file, and never one inside a search."""

    def __init__(self, puzzle: Puzzle[Any], file: str, notes: Notes) -> None:
        self._file = file
        self._notes = notes
        self._may_ignore_costs = not defines(puzzle, "move_cost")
        _check_methods(puzzle, file)
        super().__init__(puzzle)
        if puzzle.goal is None and not defines(puzzle, "is_goal"):
            raise InputError(
                f"{file}: {self.name} has no goal. "
                "Set self.goal to the state to reach, or write a method is_goal(self, state)."
            )
        try:
            hash((puzzle.start, puzzle.goal))
        except TypeError as error:
            raise _bad_state(error, place=file, culprit="its start or goal") from None

    def problem(self, budget: Budget) -> Problem:
        problem = super().problem(budget)
        problem = problem._replace(neighbours=partial(self._states, problem.neighbours, budget))
        if problem.predecessors:
            backward = partial(self._states, problem.predecessors, budget)
            problem = problem._replace(predecessors=backward)
        return problem

    def label(self, state: State) -> str:
        """Return the puzzle's label as one word, since spaces part the states of a printed path."""
        return "_".join(super().label(state).split())

    def _states(
        self, method: Callable[[State], Iterable[State]], budget: Budget, state: State
    ) -> Iterable[State]:
        """Return what `neighbours` or `predecessors` gives for a state, without repeats."""
        found: dict[State, None] = {}
        try:
            moves = method(state)
            if self._may_ignore_costs and isinstance(moves, dict):
                self._warn_of_ignored_costs(moves)
            for count, near in enumerate(moves, 1):
                found[near] = None
                if count % _MOVES_PER_CHECK == 0:  # the moves may never end
                    budget.check(len(found))
        except TypeError as error:
            if place_of_error(error, self._file):
                raise
            place = place_of_method(method, self._file)
            raise _bad_state(error, place, culprit=f"what {method.__name__} gave") from None
        return found

    def _warn_of_ignored_costs(self, moves: dict[State, Any]) -> None:
        """Warn, once, if moves come with numbers that would change the answer as costs."""
        if any(isinstance(value, int | float) and value != 1 for value in moves.values()):
            self._may_ignore_costs = False
            self._notes.warn(
                f"{self._file}: the moves come as a dict, and its values are not used. "
                "If they are costs, return them from a method move_cost(self, before, after)."
            )


def _check_methods(puzzle: Puzzle[Any], file: str) -> None:
    """Refuse a puzzle that uses the name of one of `Puzzle`'s methods for something else."""
    for name, states in _STATES_TAKEN.items():
        method = getattr(puzzle, name)
        try:
            signature_of(method).bind(*range(states))
        except (TypeError, ValueError):
            raise InputError(
                f"{place_of_method(method, file)}: TypeError: {name} must be a method that takes "
                f"{plural(states, 'state')}. For anything else, choose another name."
            ) from None


def _bad_state(error: TypeError, place: str, culprit: str) -> InputError:
    return InputError(
        f"{place}: TypeError in {culprit}: {error}. A state must be hashable, such as a tuple, "
        "a string or a frozenset, and moves must come as a list or be yielded."
    )
