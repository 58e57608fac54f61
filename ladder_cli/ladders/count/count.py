"""Count ladders by a named method, or by the one that suits the graph and the bound."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from math import inf
from typing import Literal

from ladder_cli.ladders.count import STRATEGIES, frontier, meet
from ladder_cli.ladders.count.graph import Graph, useful_graph
from ladder_cli.ladders.count.order import Plan, plan
from ladder_cli.messages import InputError, quoted, series
from ladder_cli.search.budget import Budget, GaveUp, Limits, Progress
from ladder_cli.search.depth_first import walk_paths
from ladder_cli.search.game import Game
from ladder_cli.search.layers import bidirectional
from ladder_cli.search.problem import Found, Problem

_SECONDS_FOR_A_LOWER_BOUND = 5
_STATES_PER_SECOND = 600_000  # generous, so that a count with a fair chance is tried
_HALVES_PER_PLANNED_WORD = 1000  # `meet` gets through these while `frontier` is still planning
_HALVES_PER_STATE = 10  # what one frontier state costs, counted by length
_ADVICE = 'Try `shortest`, a low `max_moves`, or a small list such as `words="demo"`.'
_SEARCH_STATS = ("expanded", "visited", "peak_frontier", "probes")  # say little of a count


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
    ladder: Game[str], strategy: str, limits: Limits, shortest: bool, by_moves: bool, show: Progress
) -> Count:
    """Without `by_moves`, an exact result may leave that histogram empty: it can cost more."""
    if strategy not in STRATEGIES:
        raise InputError(f"{quoted(strategy)} can't count ladders. Use {series(STRATEGIES)}.")
    if strategy == "bfs" and not shortest:
        raise InputError("Strategy bfs counts only the shortest ladders. Add `shortest`.")
    if strategy == "meet" and limits.max_moves is None:
        raise InputError("Strategy meet needs a bound. Add `max_moves`.")
    bound = inf if limits.max_moves is None else limits.max_moves
    # The fewest moves are reported even beyond the bound, unless it is one for Budget to refuse.
    budget = Budget(limits._replace(max_moves=None) if bound >= 0 else limits, show)
    if strategy == "dfs":
        budget.tally("calls", 0)
    result = Count("bfs" if strategy == "auto" else strategy)
    try:
        _Counter(ladder, budget, result, by_moves).count(strategy, bound, shortest)
    except GaveUp as stop:
        result.status, result.reason_code = "gave_up", stop.code
        result.reason = f"Gave up counting ladders to {ladder.aim} {stop.limit}. {stop.fix}"
    result.stats = {name: n for name, n in budget.stats().items() if name not in _SEARCH_STATS}
    return result


class _Counter:
    """Fills in a result as it goes, so that what is known survives giving up."""

    def __init__(self, ladder: Game[str], budget: Budget, result: Count, by_moves: bool) -> None:
        self.ladder, self.budget, self.result, self.wants_lengths = ladder, budget, result, by_moves
        self.problem = ladder.problem(budget)

    def count(self, strategy: str, bound: float, shortest: bool) -> None:
        ladder, budget, result = self.ladder, self.budget, self.result
        if obstacle := ladder.obstacle(budget):
            result.count, (result.reason, result.reason_code, _) = 0, obstacle
            return
        fewest = self._count_shortest(bound)
        if shortest and fewest is not None:
            bound = min(bound, fewest)
        budget.announce(strategy=result.strategy)
        if strategy == "dfs":
            self._finish(count_by_walking(self.problem, bound, budget))
        elif not result.by_moves or fewest == 0 or (shortest and result.strategy == "bfs"):
            self._finish(result.by_moves)
        else:
            graph = useful_graph(self.problem, budget.child(), bound)
            budget.tally("useful_words", len(graph))
            if bound >= len(graph) - 1:
                bound = inf  # no ladder is that long
            if strategy == "meet":
                self._meet(graph, bound)
            elif strategy == "auto":
                self._auto(graph, bound)
            elif found := plan(graph, budget):
                self._frontier(graph, found, bound)
            else:
                raise GaveUp("max_states", "because no `max_states` could be enough", _ADVICE)

    def _count_shortest(self, bound: float) -> int | None:
        ladder, result = self.ladder, self.result
        self.budget.announce(strategy="bfs")
        found = bidirectional(self.problem._replace(wants_all=True), self.budget.child())
        if not (isinstance(found, Found) and found.best_paths):
            result.reason, result.reason_code, _ = ladder.no_solution()
            return None
        result.fewest_moves = fewest = len(found.path) - 1
        if fewest > bound:
            result.reason, result.reason_code, _ = ladder.no_solution(int(bound))
        else:
            result.by_moves = {fewest: found.best_paths.count()}
        return fewest

    def _auto(self, graph: Graph, bound: float) -> None:
        budget = self.budget
        self.result.strategy = "meet"
        few_halves = len(graph) * _HALVES_PER_PLANNED_WORD
        if bound < inf and not meet.has_more_halves(
            graph, moves=int(bound), than=few_halves, budget=budget
        ):
            return self._meet(graph, bound)
        found = plan(graph, budget)
        within = "within `timeout`" if found else "at any `timeout`"
        if found and found.states > _STATES_PER_SECOND * (budget.limits.timeout or inf):
            found = None
        enough = found.states * _HALVES_PER_STATE if found else 0
        if bound < inf and not (
            found and meet.has_more_halves(graph, moves=int(bound), than=enough, budget=budget)
        ):
            return self._meet(graph, bound)
        stop = GaveUp("timeout", f"because the total is out of reach {within}", _ADVICE)
        if found:
            reserve = min(_SECONDS_FOR_A_LOWER_BOUND, budget.limits.timeout / 20)
            try:
                return self._frontier(graph, found, bound, budget.seconds_left - reserve)
            except GaveUp as reached:
                stop = GaveUp(reached.code, reached.limit, f"{reached.fix} {_ADVICE}")
        try:
            return self._meet(graph, bound, _SECONDS_FOR_A_LOWER_BOUND)
        except GaveUp:
            raise stop from None

    def _meet(self, graph: Graph, bound: float, seconds: float = inf) -> None:
        why = "The total is out of reach. " if seconds < inf else ""
        self.result.strategy, known = "meet", self.result.by_moves
        for moves, ladders in meet.count_each_length(graph, bound, self.budget.child(seconds)):
            if ladders:
                known[moves] = ladders
            self.budget.announce(f"{why}At least {sum(known.values()):,}; at {moves + 1} moves")
        self._finish(known)

    def _frontier(self, graph: Graph, found: Plan, bound: float, seconds: float = inf) -> None:
        self.result.strategy, budget = "frontier", self.budget.child(seconds)
        if self.wants_lengths or bound < inf:
            counts = frontier.count_by_moves(graph, found.order, budget)
            self._finish({moves: ladders for moves, ladders in counts.items() if moves <= bound})
        else:
            self.result.count = frontier.count_all(graph, found.order, budget)
            self.result.by_moves = {}

    def _finish(self, by_moves: dict[int, int]) -> None:
        self.result.by_moves = dict(sorted(by_moves.items()))
        self.result.count = sum(by_moves.values())


def count_by_walking(problem: Problem, max_moves: float, budget: Budget) -> dict[int, int]:
    """Count the ladders of each length. Nothing is pruned, so `calls` shows the work in full."""
    step, walk = cache(problem.neighbours), budget.aside()
    try:
        return Counter(walk_paths({}, problem.start, step, problem.is_goal, walk, max_moves))
    finally:
        budget.tally("calls", int(walk.stats()["visited"]))
