"""Count ladders by a named method, or by the one that suits the graph and the bound."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from time import perf_counter
from typing import Literal

from ladder_cli.counting import STRATEGIES, frontier, meet
from ladder_cli.counting.brute import count_by_walking
from ladder_cli.counting.graph import Graph, useful_graph
from ladder_cli.counting.order import Plan, plan
from ladder_cli.errors import InputError
from ladder_cli.search.dag import shortest_paths
from ladder_cli.search.limits import GaveUp, Limits, Progress, Run
from ladder_cli.search.puzzle import Puzzle, no_solution
from ladder_cli.search.two_ended import bidirectional
from ladder_cli.wording import quoted, series

_SECONDS_FOR_A_LOWER_BOUND = 5
_STATES_PER_SECOND = 600_000  # generous, so that a count with a fair chance is tried
_HALVES_PER_PLANNED_WORD = 1000  # `meet` gets through these while `frontier` is still planning
_HALVES_PER_STATE = 10  # what one frontier state costs, counted by length
_ADVICE = "Try --shortest, a low --max-moves, or a small list such as --words demo."


@dataclass
class Count:
    """`count` is exact, or None after giving up; `by_moves` then holds the lengths finished."""

    strategy: str
    status: Literal["exact", "gave_up"] = "exact"
    count: int | None = None
    fewest_moves: int | None = None
    by_moves: dict[int, int] = field(default_factory=dict)
    reason: str | None = None
    reason_code: str | None = None
    stats: dict[str, float] = field(default_factory=dict)

    @property
    def at_least(self) -> int:
        return sum(self.by_moves.values()) if self.count is None else self.count

    @property
    def exact_through(self) -> int | None:
        return max(self.by_moves, default=None)


def count(
    ladder: Puzzle[str],
    strategy: str,
    limits: Limits,
    *,
    shortest: bool = False,
    by_moves: bool = False,
    progress: Progress | None = None,
) -> Count:
    """Without `by_moves`, an exact result may leave that histogram empty: it can cost more."""
    if strategy not in STRATEGIES:
        raise InputError(f"{quoted(strategy)} can't count ladders. Use {series(STRATEGIES)}.")
    if strategy == "bfs" and not shortest:
        raise InputError("Strategy bfs counts only the shortest ladders. Add --shortest.")
    if strategy == "meet" and limits.max_moves is None:
        raise InputError("Strategy meet needs a bound. Add --max-moves N.")
    run = Run(limits, progress)
    bound, run.max_moves = run.max_moves, inf  # the fewest moves are reported even beyond it
    result = Count("bfs" if strategy == "auto" else strategy)
    try:
        ladder.begin(run)
        _Counter(ladder, run, result, by_moves).count(strategy, bound, shortest)
    except GaveUp as stop:
        result.status, result.reason_code = "gave_up", stop.code
        result.reason = f"Gave up counting ladders to {ladder.aim} {stop.limit}. {stop.fix}"
    run.work.pop("probes", None)
    if strategy == "dfs":
        run.work.setdefault("calls", 0)
    result.stats = {**run.work, "seconds": round(run.seconds, 6)}
    return result


class _Counter:
    """Fills in a result as it goes, so that what is known survives giving up."""

    def __init__(self, ladder: Puzzle[str], run: Run, result: Count, by_moves: bool) -> None:
        self.ladder, self.run, self.result, self.wants_lengths = ladder, run, result, by_moves

    def count(self, strategy: str, bound: float, shortest: bool) -> None:
        ladder, run, result = self.ladder, self.run, self.result
        if obstacle := ladder.obstacle():
            result.count, (result.reason, result.reason_code) = 0, obstacle
            return
        fewest = self._count_shortest(bound)
        if shortest and fewest is not None:
            bound = min(bound, fewest)
        run.strategy = result.strategy
        if strategy == "dfs":
            self._finish(count_by_walking(ladder, bound, run))
        elif not result.by_moves or fewest == 0 or (shortest and result.strategy == "bfs"):
            self._finish(result.by_moves)
        else:
            graph = useful_graph(ladder, run, bound)
            run.work["useful_words"] = len(graph)
            if bound >= len(graph) - 1:
                bound = inf  # no ladder is that long
            if strategy == "meet":
                self._meet(graph, bound)
            elif strategy == "auto":
                self._auto(graph, bound)
            elif found := plan(graph, run):
                self._frontier(graph, found, bound)
            else:
                raise GaveUp("max_states", "because no --max-states could be enough", _ADVICE)

    def _count_shortest(self, bound: float) -> int | None:
        ladder, result = self.ladder, self.result
        self.run.strategy = "bfs"
        meeting = bidirectional(ladder, self.run, whole=True)
        if meeting is None:
            result.reason, result.reason_code = no_solution(ladder)
            return None
        result.fewest_moves = fewest = len(meeting.path()) - 1
        if fewest > bound:
            result.reason, result.reason_code = no_solution(ladder, int(bound))
        else:
            result.by_moves = {fewest: shortest_paths(ladder, meeting, self.run).count()}
        self.run.held = 0
        return fewest

    def _auto(self, graph: Graph, bound: float) -> None:
        run = self.run
        self.result.strategy = "meet"
        few_halves = len(graph) * _HALVES_PER_PLANNED_WORD
        if bound < inf and not meet.has_more_halves(graph, int(bound), few_halves):
            return self._meet(graph, bound)
        found = plan(graph, run)
        within = "within --timeout" if found else "at any --timeout"
        if found and found.states > _STATES_PER_SECOND * (run.limits.timeout or inf):
            found = None
        if bound < inf and not (
            found and meet.has_more_halves(graph, int(bound), found.states * _HALVES_PER_STATE)
        ):
            return self._meet(graph, bound)
        stop = GaveUp("timeout", f"because the total is out of reach {within}", _ADVICE)
        if found:
            reserve = min(_SECONDS_FOR_A_LOWER_BOUND, run.limits.timeout / 20)
            try:
                with self._until(run.deadline - reserve):
                    return self._frontier(graph, found, bound)
            except GaveUp as reached:
                stop = GaveUp(reached.code, reached.limit, f"{reached.fix} {_ADVICE}")
        try:
            with self._until(perf_counter() + _SECONDS_FOR_A_LOWER_BOUND):
                return self._meet(graph, bound, "The total is out of reach. ")
        except GaveUp:
            raise stop from None

    def _meet(self, graph: Graph, bound: float, why: str = "") -> None:
        self.result.strategy, known = "meet", self.result.by_moves
        for moves, ladders in meet.count_each_length(graph, bound, self.run):
            if ladders:
                known[moves] = ladders
            self.run.activity = f"{why}At least {sum(known.values()):,}; at {moves + 1} moves"
        self._finish(known)

    def _frontier(self, graph: Graph, found: Plan, bound: float) -> None:
        self.result.strategy = "frontier"
        if self.wants_lengths or bound < inf:
            counts = frontier.count_by_moves(graph, found.order, self.run)
            self._finish({moves: ladders for moves, ladders in counts.items() if moves <= bound})
        else:
            self.result.count = frontier.count_all(graph, found.order, self.run)
            self.result.by_moves = {}

    def _finish(self, by_moves: dict[int, int]) -> None:
        self.result.by_moves = dict(sorted(by_moves.items()))
        self.result.count = sum(by_moves.values())

    @contextmanager
    def _until(self, deadline: float) -> Iterator[None]:
        final = self.run.deadline
        self.run.deadline = min(deadline, final)
        try:
            yield
        finally:
            self.run.deadline = final
