"""Limits on a search, and the running tally of work that enforces them."""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.wording import plural

Progress = Callable[[str], None]

_REPORT_EVERY = 0.1


class Limits(NamedTuple):
    """When to stop. A `timeout` (seconds) or `max_states` (held in memory) of 0 lifts it."""

    max_moves: int | None = None
    timeout: float = 60
    max_states: int = 10_000_000


DEFAULT_LIMITS = Limits()
UNLIMITED = Limits(timeout=0, max_states=0)


class GaveUp(Exception):
    """A limit was reached, so the answer is unknown."""

    def __init__(self, code: str, limit: str, fix: str) -> None:
        super().__init__(f"Gave up {limit}. {fix}")
        self.code, self.limit, self.fix = code, limit, fix


class Run:
    """One search in progress: what it has done, what it has proved, and when it must stop."""

    def __init__(self, limits: Limits = DEFAULT_LIMITS, progress: Progress | None = None) -> None:
        # Written so that nan fails too.
        if not (limits.timeout >= 0 and limits.max_states >= 0 and (limits.max_moves or 0) >= 0):
            raise InputError(f"Limits must be 0 or more, not {limits}.")
        self.limits = limits
        self.max_moves = inf if limits.max_moves is None else limits.max_moves
        self.max_states = limits.max_states or inf
        self.strategy = ""
        self.expanded = self.visited = self.peak_frontier = self.held = 0
        self.work: dict[str, int] = {}  # counters that a puzzle or a method adds
        self.lower_bound = 0  # no solution has fewer moves
        self.cut_off = False  # max_moves hid something, so "none found" is not "none exists"
        self.trace: list[tuple[str, int, list[Any]]] | None = None
        self.activity = ""  # what progress shows, where the counters would say little
        self._progress = progress
        self._started = self._next_look = perf_counter()
        self.deadline = self._started + (limits.timeout or inf)

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    def expand(self, discovered: int) -> None:
        """Count one expanded state and the new states that it put in memory."""
        self.expanded += 1
        self.visited += discovered
        self.held += discovered
        if self.held > self.max_states or perf_counter() >= self._next_look:
            self.check(self.held)

    def check(self, held: int = 0) -> None:
        """Give up if `held` states are too many or time is out; show progress when it is due."""
        if held > self.max_states:
            limit = f"at the limit of {plural(self.limits.max_states, 'state')}"
            raise GaveUp("max_states", limit, "Raise --max-states (0 lifts it).")
        now = perf_counter()
        if now < self._next_look:
            return
        if now >= self.deadline:
            limit = f"after {self.limits.timeout:g} s"
            raise GaveUp("timeout", limit, "Raise --timeout (0 lifts it).")
        self._next_look = min(now + _REPORT_EVERY, self.deadline)
        if self._progress:
            self._progress(self.activity or self._tally())

    def allows(self, moves: int) -> bool:
        """Whether a solution of this many moves would count."""
        if moves > self.max_moves:
            self.cut_off = True
            return False
        return True

    def _tally(self) -> str:
        bound = f", at least {self.lower_bound:,} moves" if self.lower_bound > 1 else ""
        return f"{self.strategy}: {self.expanded:,} states expanded{bound}"
