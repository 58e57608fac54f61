"""Limits on a search, and the account of work that enforces them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from math import inf
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from ladder_cli.messages import InputError, plural
from ladder_cli.results.solution import Expansion, Layer

T = TypeVar("T")

Progress = Callable[[str], None]
"""Is told, about ten times a second, what a long search is doing."""

_SECONDS_BETWEEN_REPORTS = 0.1
_ITEMS_PER_CHECK = 1024


class Limits(NamedTuple):
    """When a search stops.

    Attributes:
        max_moves: A solution with more moves than this is not accepted.
        timeout: It gives up after this many seconds. 0 lifts the limit.
        max_states: It gives up rather than hold more states in memory. 0 lifts the limit.

    >>> from ladder_cli import solve_ladder
    >>> solve_ladder("cold", "warm", limits=Limits(max_states=2)).status
    'gave_up'
    """

    max_moves: int | None = None
    timeout: float = 60
    max_states: int = 10_000_000


DEFAULT_LIMITS = Limits()
UNLIMITED = Limits(timeout=0, max_states=0)


class GaveUp(RuntimeError):
    """A limit was reached, so the answer is unknown.

    `code` names the limit, as a result's `reason_code` does. `limit` finishes a sentence that
    begins "Gave up", and `fix` is a sentence of advice.
    """

    def __init__(self, code: str, limit: str, fix: str) -> None:
        super().__init__(code, limit, fix)  # all three, so that it can be pickled
        self.code = code
        self.limit = limit
        self.fix = fix

    def __str__(self) -> str:
        return f"Gave up {self.limit}. {self.fix}"


class OutOfPatience(Exception):
    """A part of the work used up the expansions that `Budget.child` gave it."""


def require_room(limits: Limits, states: float) -> None:
    """Give up if this many states would be too many to hold."""
    if limits.max_states and states > limits.max_states:
        raise GaveUp(
            code="max_states",
            limit=f"at the limit of {plural(limits.max_states, 'state')}",
            fix="Raise `max_states` (0 lifts it).",
        )


class Account:
    """What a search has done and proved, which all its parts add to."""

    def __init__(self, *, traced: bool = False, explained: bool = False) -> None:
        self.expanded = 0
        self.visited = 0
        self.peak_frontier = 0
        self.other_work: dict[str, int] = {}
        self.lower_bound = 0
        self.strategy = ""
        self.activity = ""
        self.trace: list[Layer] | None = [] if traced else None
        self.expansions: list[Expansion] | None = [] if explained else None


class Budget:
    """Counts a search's work, shows its progress, and raises `GaveUp` at a limit."""

    def __init__(
        self,
        limits: Limits = DEFAULT_LIMITS,
        progress: Progress | None = None,
        *,
        account: Account | None = None,
    ) -> None:
        # This is written so that nan fails too.
        if not (limits.timeout >= 0 and limits.max_states >= 0 and (limits.max_moves or 0) >= 0):
            raise InputError(f"Limits must be 0 or more, not {limits}.")
        self.limits = limits
        self.account = account or Account()
        self.held = 0  # the states that are in memory now
        self._progress = progress
        self._max_states = limits.max_states or inf
        self._last_expansion = inf
        self._started = perf_counter()
        self._deadline = self._started + (limits.timeout or inf)
        self._next_report = self._started

    def child(self, seconds: float = inf, expansions: float = inf) -> "Budget":
        """Return a budget for a part of the work, whose states count only while it lasts.

        After `seconds` it gives up, and after `expansions` it raises `OutOfPatience`.
        """
        part = Budget(self.limits, self._progress, account=self.account)
        part.held = self.held
        part._deadline = min(self._deadline, part._started + seconds)
        part._last_expansion = self.account.expanded + expansions
        return part

    def aside(self) -> "Budget":
        """Return a child whose work stays out of this budget's stats and trace."""
        part = self.child()
        part.account = Account()
        part.announce(activity=self.account.activity, strategy=self.account.strategy)
        return part

    # Counting work.

    def spend(self, discovered: int) -> None:
        """Count one expanded state and the new states that it put in memory, and check limits."""
        account = self.account
        account.expanded += 1
        account.visited += discovered
        self.held += discovered
        # Every search calls this for every state, so `check` is called only if it has work to do.
        if (
            account.expanded > self._last_expansion
            or perf_counter() >= self._next_report
            or self.held > self._max_states
        ):
            self.check(self.held)

    def count(self, *, expanded: int = 0, visited: int = 0, frontier: int = 0) -> None:
        """Add to the stats only. It checks no limit: call `hold` too for states kept in memory."""
        account = self.account
        account.expanded += expanded
        account.visited += visited
        if frontier > account.peak_frontier:
            account.peak_frontier = frontier

    def tally(self, name: str, amount: int) -> None:
        """Add to an extra stat, such as "probes", that only some puzzles or methods have."""
        work = self.account.other_work
        work[name] = work.get(name, 0) + amount

    def tally_peak(self, name: str, value: int) -> None:
        """Raise an extra stat to this value, if it is lower."""
        work = self.account.other_work
        work[name] = max(work.get(name, 0), value)

    def stats(self) -> dict[str, float]:
        """Return the work so far, as a result has it."""
        account = self.account
        return {
            "expanded": account.expanded,
            "visited": account.visited,
            "peak_frontier": account.peak_frontier,
            **account.other_work,
            "seconds": round(perf_counter() - self._started, 6),
        }

    # Keeping to the limits.

    def hold(self, states: int) -> None:
        """Put more states in memory, and give up if that or the time is over the limit."""
        self.held += states
        self.check(self.held)

    def check(self, states: float = 0) -> None:
        """Give up if this many states would be too many or time is out, and show progress."""
        if states > self._max_states:
            self.require_room(states)
        if self.account.expanded > self._last_expansion:
            raise OutOfPatience
        now = perf_counter()
        if now < self._next_report:
            return
        if now >= self._deadline:
            raise GaveUp(
                code="timeout",
                limit=f"after {self.limits.timeout:g} s",
                fix="Raise `timeout` (0 lifts it).",
            )
        self._next_report = min(now + _SECONDS_BETWEEN_REPORTS, self._deadline)
        if self._progress:
            self._progress(self.account.activity or self._work_so_far())

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """Yield the items of a long loop, with a look at the clock now and then."""

        def portions(rest: Iterator[T]) -> Iterator[list[T]]:
            while portion := list(islice(rest, _ITEMS_PER_CHECK)):
                self.check()
                yield portion

        return chain.from_iterable(portions(iter(items)))

    def require_room(self, states: float) -> None:
        """Give up if this many states would be too many, whatever the time."""
        require_room(self.limits, states)

    def allows(self, moves: float) -> bool:
        """Tell whether a solution of this many moves would count."""
        return self.limits.max_moves is None or moves <= self.limits.max_moves

    @property
    def seconds_left(self) -> float:
        return self._deadline - perf_counter()

    def restart_clock(self) -> None:
        """Grant the whole timeout again, for the next of many answers."""
        self._deadline = perf_counter() + (self.limits.timeout or inf)

    # Saying what the search has come to.

    def prove(self, moves: int) -> None:
        """Record that no solution has fewer moves than this."""
        if moves > self.account.lower_bound:
            self.account.lower_bound = moves

    def announce(self, activity: str = "", strategy: str = "") -> None:
        """Say what progress should show in place of the counters, or which strategy now runs."""
        self.account.activity = activity
        if strategy:
            self.account.strategy = strategy

    def record_layer(
        self, side: str, depth: int, states: list[Any], *, partial: bool = False
    ) -> None:
        """Add a layer to the trace, if one is kept. A `partial` one may still be filled."""
        if self.account.trace is not None:
            self.account.trace.append(Layer(side, depth, states, partial))

    def record_layer_whole(self) -> None:
        """Mark the last layer of the trace as whole."""
        if trace := self.account.trace:
            trace[-1] = trace[-1]._replace(partial=False)

    def _work_so_far(self) -> str:
        account = self.account
        work = f"{account.strategy}: {account.expanded:,} states expanded"
        if account.lower_bound > 1:
            work += f", at least {account.lower_bound:,} moves"
        return work
