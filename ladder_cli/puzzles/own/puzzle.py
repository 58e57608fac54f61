"""The public class from which a puzzle of one's own is made."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from ladder_cli.puzzles.own.labels import default_label
from ladder_cli.search.best_paths import S


class Puzzle(ABC, Generic[S]):
    """A puzzle of your own: a start, a goal, and the moves between states.

    A state is any hashable value, such as a number, a string, a tuple or a frozenset. Make a
    subclass and pass an instance to `solve`. These ten are the only members, so a subclass may use
    any other name.

    Required:
        start: The first state.
        neighbours(state): The states one move away.
        goal: The state to reach. Where several states will do, write `is_goal` instead.

    Optional:
        is_goal(state): Whether a state solves the puzzle. It takes the place of `goal`.
        reversible: True if every move can be undone. With `goal`, a search can then run from
            both ends.
        predecessors(state): The states with a move to this one. With `goal`, it allows a search
            from both ends even where moves are one-way.
        move_cost(before, after): What a move costs. The best path is then the cheapest.
        estimate(state): A lower bound on the moves, or the cost, to the goal. It enables A*.
        label(state): A state as text, for `labels` and for the command line.
        describe(before, after): A move in words, for `steps`.

    Example:
        >>> from ladder_cli import Puzzle, solve
        >>> class Doubling(Puzzle):
        ...     start = 1
        ...     goal = 10
        ...
        ...     def neighbours(self, state):
        ...         return [state + 1, state * 2]
        >>> solve(Doubling()).path
        [1, 2, 4, 5, 10]
    """

    start: S
    goal: S | None = None
    reversible: bool = False

    @abstractmethod
    def neighbours(self, state: S) -> Iterable[S]:
        """Return the states one move away, always in the same order."""

    def is_goal(self, state: S) -> bool:
        """Tell whether a state solves the puzzle. Override it where several states do."""
        return state == self.goal

    def predecessors(self, state: S) -> Iterable[S]:
        """Return the states with a move to `state`. Override it where moves are one-way."""
        return self.neighbours(state)

    def move_cost(self, before: S, after: S) -> float:
        """Return what a move costs, 0 or more. Override it to get a cheapest path."""
        return 1

    def estimate(self, state: S) -> float:
        """Return no more than the moves, or the cost, still to go. Override it to enable A*."""
        return 0

    def label(self, state: S) -> str:
        """Return the state as text without spaces."""
        return default_label(state)

    def describe(self, before: S, after: S) -> str:
        """Return the move between two consecutive states, in words."""
        return f"to {self.label(after)}"
