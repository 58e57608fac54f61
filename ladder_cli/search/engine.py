"""Run a strategy on any game, and turn the outcome into a result."""

from ladder_cli.messages import InputError, quoted, series
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import DEFAULT_LIMITS, UNLIMITED, Budget, GaveUp, Limits, Progress
from ladder_cli.search.findings import write_up
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Found, NotFound, Problem
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import Strategy, fastest_layered


def solve_game(
    game: Game[S],
    strategy: str | Strategy = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
    trace: bool = False,
    progress: Progress | None = None,
    explain: bool = False,
) -> Result[S]:
    """Find a best path or, with `all_paths`, every one. Reaching a limit is a result too."""
    budget = Budget(limits, progress, traced=trace, explained=explain)
    problem = game.problem(budget)
    if all_paths:
        problem = problem._replace(wants_all=True)
    if explain and (trace or all_paths):
        raise InputError("`explain` follows the search for one path. Drop `trace` and `all_paths`.")
    shown = "`explain`" if explain else "`trace`" if trace else ""
    chosen = _choose(game, problem, "bfs" if explain and strategy == "auto" else strategy, shown)
    if problem.move_cost and limits.max_moves is not None:
        raise InputError("`max_moves` can't bound a search by cost. Drop it.")
    budget.announce(strategy=chosen.name)
    try:
        end = game.obstacle(budget) or _search(game, problem, chosen, budget)
    except GaveUp as stop:
        least = budget.account.lower_bound
        bound = f" It takes at least {least:,} moves." if least > 1 else ""
        text = f"Gave up on reaching {game.aim} {stop.limit}.{bound} {stop.fix} {game.other_remedy}"
        end = Reason(text.rstrip(), stop.code, "gave_up")
    return write_up(
        end, game=game, problem=problem, strategy=chosen, budget=budget, all_paths=all_paths
    )


def strategies_to_compare(game: Game[S]) -> list[Strategy]:
    """Return the strategies that suit a game, but for those that would only repeat another."""
    problem = game.problem(Budget(UNLIMITED))
    suitable = [strategy for strategy in game.strategies if not strategy.objection(problem)]
    return [strategy for strategy in suitable if strategy.worth_comparing(problem)]


def _choose(game: Game[S], problem: Problem, wanted: str | Strategy, shown: str) -> Strategy:
    """Return the strategy to run. `shown` names any setting that needs it to have layers."""
    if isinstance(wanted, Strategy):
        return wanted
    if shown and problem.move_cost:
        raise InputError(f"{shown} shows layers, and a search by cost has none. Drop it.")
    if wanted == "auto":
        chosen = game.auto(problem)
        return chosen if chosen.layered or not shown else fastest_layered(problem)
    named = next((strategy for strategy in game.strategies if strategy.name == wanted), None)
    objection = named.objection(problem) if named else None
    if named is None or objection:
        suitable = [each.name for each in game.strategies if not each.objection(problem)]
        why, fix = f": {objection}" if objection else "", f"Use {series(['auto', *suitable])}."
        raise InputError(f"Strategy {quoted(wanted)} does not suit this puzzle{why}. {fix}")
    if shown and not named.layered:
        raise InputError(f"{shown} shows layers, and {wanted} has none. Drop `strategy`.")
    return named


def _search(game: Game[S], problem: Problem, strategy: Strategy, budget: Budget) -> Found | Reason:
    # The first search's states are freed before any second one begins.
    outcome = strategy.search(problem, budget.child() if problem.wants_all else budget)
    if isinstance(outcome, Found):
        moves = len(outcome.path) - 1
        if strategy.is_exact and problem.move_cost is None:
            budget.prove(moves)
        if problem.wants_all and outcome.best_paths is None:
            outcome = game.all_paths(problem, moves, budget)
            if not isinstance(outcome, Found):
                raise InputError("The estimate rules out a path that exists. Make it lower.")
    if isinstance(outcome, Found):
        game.confirm(outcome)
        return outcome
    return game.no_solution(budget.limits.max_moves if outcome is NotFound.CUT_OFF else None)
