"""Run the counting method that was named, or the one that suits the graph and the bound."""

from collections.abc import Mapping
from math import inf

from ladder_cli.ladders.count import brute_force, frontier, meet
from ladder_cli.ladders.count.graph import Graph, useful_graph
from ladder_cli.ladders.count.order import Plan, plan
from ladder_cli.ladders.game import Ladder
from ladder_cli.results.count import Count
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.search.game import Reason
from ladder_cli.search.layers import bidirectional
from ladder_cli.search.problem import Found

_SECONDS_FOR_A_LOWER_BOUND = 5
_SHARE_FOR_A_LOWER_BOUND = 0.05  # of a short timeout
_STATES_PER_SECOND = 600_000  # generous, so that a count with a fair chance is tried
_HALVES_PER_PLANNED_WORD = 1000  # planning costs about this many halves of `meet` for each word
_HALVES_PER_STATE = 10  # one state of `frontier`, counted by length, costs about this many halves


class Tally:
    """One count in progress. It fills in its result as it goes, so giving up loses nothing."""

    def __init__(self, ladder: Ladder, result: Count, budget: Budget) -> None:
        self._ladder = ladder
        self._result = result
        self._budget = budget
        self._problem = ladder.problem(budget)
        self._most_moves = inf if result.max_moves is None else result.max_moves

    def count(self, strategy: str) -> None:
        """Finish the result, or raise `GaveUp`."""
        result = self._result
        if strategy == "dfs":
            self._budget.tally("calls", 0)
        if obstacle := self._ladder.obstacle(self._budget):
            self._explain(obstacle)
            self._finish({})
            return
        self._count_shortest()
        self._budget.announce(strategy=result.strategy)
        if strategy == "dfs":
            self._finish(brute_force.count_by_moves(self._problem, self._most_moves, self._budget))
        elif self._has_counted_all():
            self._finish(result.by_moves)
        else:
            self._count_on_graph(strategy)

    def _count_shortest(self) -> None:
        """Find the fewest moves and count the ladders that have them, which costs one search."""
        result = self._result
        self._budget.announce(strategy="bfs")
        found = bidirectional(self._problem._replace(wants_all=True), self._budget.child())
        if not isinstance(found, Found):
            self._explain(self._ladder.no_solution())
            return
        assert found.best_paths
        fewest = len(found.path) - 1
        result.fewest_moves = fewest
        if fewest > self._most_moves:
            self._explain(self._ladder.no_solution(result.max_moves))
            return
        result.by_moves = {fewest: found.best_paths.count()}
        if result.shortest:
            self._most_moves = fewest

    def _has_counted_all(self) -> bool:
        """Tell whether counting the shortest ladders has left nothing for another method."""
        result = self._result
        if not result.by_moves or result.fewest_moves == 0:
            return True  # there is no ladder within the bound, or the start is the target
        return result.shortest and result.strategy == "bfs"

    def _count_on_graph(self, strategy: str) -> None:
        graph = useful_graph(self._problem, self._budget.child(), self._most_moves)
        self._budget.tally("useful_words", len(graph))
        if self._most_moves >= len(graph) - 1:
            self._most_moves = inf  # the bound rules out no ladder, so drop it
        if strategy == "auto":
            self._by_the_cheaper_method(graph)
        elif strategy == "meet":
            self._by_meet(graph)
        elif planned := plan(graph, self._budget):
            self._by_frontier(graph, planned)
        else:
            why = "because it would need too many states at any setting of `max_states`"
            raise GaveUp("max_states", why, fix="")

    def _by_the_cheaper_method(self, graph: Graph) -> None:
        """Forecast the work of `meet` and `frontier`, and run the one that has less."""
        self._result.strategy = "meet"
        if self._meet_costs_at_most(graph, halves=len(graph) * _HALVES_PER_PLANNED_WORD):
            self._by_meet(graph)
            return
        planned = plan(graph, self._budget)
        timeout = self._budget.limits.timeout or inf
        if planned is None:
            self._without_frontier(graph, would_take="far too long")
        elif planned.states > _STATES_PER_SECOND * timeout:
            self._without_frontier(graph, would_take="longer than `timeout`")
        elif self._meet_costs_at_most(graph, halves=planned.states * _HALVES_PER_STATE):
            self._by_meet(graph)
        else:
            self._try_frontier(graph, planned)

    def _meet_costs_at_most(self, graph: Graph, *, halves: float) -> bool:
        """Tell whether `meet` is forecast to list at most this many halves.

        With no bound on the moves, the answer is False.
        """
        if self._most_moves == inf:
            return False
        moves = int(self._most_moves)
        return not meet.has_more_halves(graph, moves=moves, than=halves, budget=self._budget)

    def _without_frontier(self, graph: Graph, *, would_take: str) -> None:
        if self._most_moves < inf:
            self._by_meet(graph)
        else:
            why = f"because counting them all would take {would_take}"
            self._settle_for_a_lower_bound(graph, GaveUp("timeout", why, fix=""))

    def _try_frontier(self, graph: Graph, planned: Plan) -> None:
        """Count by `frontier`, but keep back enough time for a lower bound in case it fails."""
        share = self._budget.limits.timeout * _SHARE_FOR_A_LOWER_BOUND
        kept_back = min(_SECONDS_FOR_A_LOWER_BOUND, share)
        try:
            self._by_frontier(graph, planned, seconds=self._budget.seconds_left - kept_back)
            return
        except GaveUp as reached:
            stop = GaveUp(reached.code, reached.limit, reached.fix)
        # The exception that was caught held the frontier's states, so only now are they freed.
        self._settle_for_a_lower_bound(graph, stop)

    def _settle_for_a_lower_bound(self, graph: Graph, stop: GaveUp) -> None:
        """Run `meet` for a few seconds. If it finishes, the count is exact; else raise `stop`."""
        try:
            self._by_meet(graph, seconds=_SECONDS_FOR_A_LOWER_BOUND)
        except GaveUp:
            raise stop from None

    def _by_meet(self, graph: Graph, *, seconds: float = inf) -> None:
        self._result.strategy = "meet"
        known = self._result.by_moves
        part = self._budget.child(seconds)
        for moves, ladders in meet.count_each_length(graph, self._most_moves, part):
            if ladders:
                known[moves] = ladders
            self._budget.announce(
                f"meet: {sum(known.values()):,} within {moves} moves; still counting"
            )
        self._finish(known)

    def _by_frontier(self, graph: Graph, planned: Plan, *, seconds: float = inf) -> None:
        self._result.strategy = "frontier"
        part = self._budget.child(seconds)
        most = self._most_moves
        if self._result.wants_by_moves or most < inf:
            by_moves = frontier.count_by_moves(graph, planned.order, part)
            self._finish({moves: ladders for moves, ladders in by_moves.items() if moves <= most})
        else:
            self._result.count = frontier.count_all(graph, planned.order, part)
            self._result.by_moves = {}

    def _explain(self, why_none: Reason) -> None:
        self._result.reason = why_none.text
        self._result.reason_code = why_none.code

    def _finish(self, by_moves: Mapping[int, int]) -> None:
        self._result.by_moves = dict(sorted(by_moves.items()))
        self._result.count = sum(by_moves.values())
