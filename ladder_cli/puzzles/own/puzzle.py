"""The public class from which a puzzle of one's own is made."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from functools import reduce
from typing import Any, Generic

from ladder_cli.search.best_paths import S


class Puzzle(ABC, Generic[S]):
    """A start, a goal and the moves between states, which are any hashable values.

    Set `start`, write `neighbours`, and either set `goal` or override `is_goal`. The rest is
    optional. These ten are its only members, so a subclass may use any other name.
    """

    start: S
    goal: S | None = None

    reversible = False
    """True where every move can be undone. With a `goal`, it enables two-ended search."""

    @abstractmethod
    def neighbours(self, state: S) -> Iterable[S]:
        """Return the states one move away: distinct, and always in the same order."""

    def is_goal(self, state: S) -> bool:
        return state == self.goal

    def predecessors(self, state: S) -> Iterable[S]:
        """Return the states with a move to `state`. Override it where moves are one-way."""
        return self.neighbours(state)

    def move_cost(self, before: S, after: S) -> float:
        """Return what a move costs, 0 or more. Override it to get a cheapest path."""
        return 1

    def estimate(self, state: S) -> float:
        """Return a cost that reaching the goal surely takes. Override it to enable A*."""
        return 0

    def label(self, state: S) -> str:
        """Return the state as text without spaces."""
        if isinstance(state, frozenset):
            members = (_steady(str(member), member) for member in state)
            return f"{{{','.join(sorted(members))}}}".replace(" ", "")
        return _steady(str(state), state).replace(" ", "")

    def describe(self, before: S, after: S) -> str:
        """Return the move between two consecutive states, in words."""
        return f"to {self.label(after)}"


def _steady(text: str, value: Any) -> str:
    """Sort the sets in a value's text, since their own order changes with the hash seed."""
    if isinstance(value, set | frozenset) and value:
        members = ", ".join(sorted(_steady(repr(member), member) for member in value))
        return text.replace(f"{{{', '.join(map(repr, value))}}}", f"{{{members}}}")
    parts = [getattr(value, each.name) for each in fields(value)] if is_dataclass(value) else value
    return reduce(_steady, parts, text) if "{" in text and isinstance(parts, tuple | list) else text
