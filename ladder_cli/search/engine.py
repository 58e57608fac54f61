"""Run a strategy on any game, and turn the outcome into a result."""

from ladder_cli.messages import InputError, quoted, series
from ladder_cli.results.solution import Result
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import (
    DEFAULT_LIMITS,
    UNLIMITED,
    Account,
    Budget,
    GaveUp,
    Limits,
    Progress,
)
from ladder_cli.search.findings import write_up
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Found, NotFound, Problem
from ladder_cli.search.strategies import Strategy, fastest_layered


def solve_game(
    game: Game[S],
    *,
    strategy: str | Strategy = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
    trace: bool = False,
    explain: bool = False,
    progress: Progress | None = None,
    raises_at_limit: bool = False,
) -> Result[S]:
    """Find a best path or, with `all_paths`, every one. Reaching a limit is a result too.

    `trace` keeps each layer of the search, and `explain` each state that it expands. With
    `raises_at_limit`, a limit raises `GaveUp` instead of being a result.
    """
    budget = Budget(limits, progress, account=Account(traced=trace, explained=explain))
    problem = game.problem(budget)
    if all_paths:
        problem = problem._replace(wants_all=True)
    if explain and (trace or all_paths):
        raise InputError("`explain` follows the search for one path. Drop `trace` and `all_paths`.")
    chosen = _choose(game, problem, strategy, trace=trace, explain=explain)
    if problem.move_cost and limits.max_moves is not None:
        raise InputError("`max_moves` can't bound a search by cost. Drop it.")
    budget.announce(strategy=chosen.name)
    try:
        end = game.obstacle(budget) or _search(game, problem, chosen, budget)
    except GaveUp as stop:
        if raises_at_limit:
            raise
        end = _why_it_gave_up(game, stop, lower_bound=budget.account.lower_bound)
    return write_up(
        end, game=game, problem=problem, strategy=chosen, budget=budget, all_paths=all_paths
    )


def strategies_to_compare(game: Game[S]) -> list[Strategy]:
    """Return the strategies that suit a game, but for those that would only repeat another."""
    problem = game.problem(Budget(UNLIMITED))
    return [strategy for strategy in _suitable(game, problem) if strategy.worth_comparing(problem)]


def _suitable(game: Game[S], problem: Problem) -> list[Strategy]:
    return [strategy for strategy in game.strategies if not strategy.objection(problem)]


def _choose(
    game: Game[S], problem: Problem, wanted: str | Strategy, *, trace: bool, explain: bool
) -> Strategy:
    """Return the strategy to run. One that is traced or explained must have layers."""
    if isinstance(wanted, Strategy):
        return wanted
    if explain:
        # A single queue is the easiest to follow.
        name = "bfs" if wanted == "auto" else wanted
        return _choose_layered(game, problem, name, setting="`explain`")
    if trace:
        return _choose_layered(game, problem, wanted, setting="`trace`")
    return _by_name(game, problem, wanted)


def _choose_layered(game: Game[S], problem: Problem, name: str, *, setting: str) -> Strategy:
    """Return a strategy that has the layers which a setting shows."""
    if problem.move_cost:
        raise InputError(f"{setting} shows layers, and a search by cost has none. Drop it.")
    strategy = _by_name(game, problem, name)
    if strategy.layered:
        return strategy
    if name == "auto":
        return fastest_layered(problem)
    raise InputError(f"{setting} shows layers, and {name} has none. Drop `strategy`.")


def _by_name(game: Game[S], problem: Problem, name: str) -> Strategy:
    """Return the strategy of this name, or say why it does not suit and which ones do."""
    if name == "auto":
        return game.auto(problem)
    refusal = f"Strategy {quoted(name)} does not suit this puzzle"
    for strategy in game.strategies:
        if strategy.name == name:
            objection = strategy.objection(problem)
            if objection is None:
                return strategy
            refusal += f": {objection}"
    names = ["auto", *(strategy.name for strategy in _suitable(game, problem))]
    raise InputError(f"{refusal}. Use {series(names)}.")


def _search(game: Game[S], problem: Problem, strategy: Strategy, budget: Budget) -> Found | Reason:
    # A child budget, so that this search's states don't count against the search for all paths.
    first_budget = budget.child() if problem.wants_all else budget
    outcome = strategy.search(problem, first_budget)
    if outcome is NotFound.EXHAUSTED:
        return game.no_solution()
    if outcome is NotFound.CUT_OFF:
        return game.no_solution(budget.limits.max_moves)
    moves = len(outcome.path) - 1
    if strategy.is_exact and problem.move_cost is None:
        budget.prove(moves)
    if problem.wants_all and outcome.best_paths is None:
        outcome = game.all_paths(problem, moves, budget)
        if not isinstance(outcome, Found):
            raise InputError(
                "The estimate is too high: for some state it is more than what is really left. "
                "Lower the estimate."
            )
    game.confirm(outcome)
    return outcome


def _why_it_gave_up(game: Game[S], stop: GaveUp, *, lower_bound: int) -> Reason:
    sentences = [f"Gave up on reaching {game.aim} {stop.limit}."]
    if lower_bound > 1:
        sentences.append(f"It takes at least {lower_bound:,} moves.")
    sentences.append(stop.fix)
    if game.other_remedy:
        sentences.append(game.other_remedy)
    return Reason(" ".join(sentences), code=stop.code, status="gave_up")
