"""Write up a finished search as a result, which then needs nothing of the game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, starmap

from ladder_cli.results.solution import Expansion, Layer, Result
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Cost, Found, Problem
from ladder_cli.search.strategies import Strategy

_LARGEST_FLOAT_COST = 1e300  # a float can't hold much more, so a dearer path's cost is rounded


def write_up(
    end: Found | Reason,
    *,
    game: Game[S],
    problem: Problem,
    strategy: Strategy,
    budget: Budget,
    all_paths: bool,
) -> Result[S]:
    """Return the result of a search that came to this end."""
    stats = budget.stats()  # first, so that its time is that of the search alone
    result = _solved(game, problem, end) if isinstance(end, Found) else _unsolved(game, end)
    account = budget.account
    result.aim = game.aim
    result.facts = game.facts(result.path)
    result.has_costs = problem.move_cost is not None
    result.all_paths = all_paths
    result.strategy = account.strategy
    result.is_exact = strategy.is_exact
    result.lower_bound = account.lower_bound
    result.stats = stats
    result.trace = account.trace
    if account.expansions is not None:
        result.expansions = _with_buckets(account.expansions, game)
    if not game.states_are_labels:
        result.state_labels = {state: game.label(state) for state in _states_shown(result)}
    if result.trace is not None:
        result.trace = _in_order(result.trace, result.state_labels)
    return result


def _solved(game: Game[S], problem: Problem, found: Found) -> Result[S]:
    labels = game.labels(found.path)
    result: Result[S] = Result(
        puzzle=game.name,
        start=game.label(game.start),
        target=game.target or labels[-1],
        status="solved",
    )
    result.set_path(found.path, labels=labels, steps=game.steps(found.path))
    result.best_paths = found.best_paths
    if problem.move_cost:
        result.cost = _cost_of(found.path, problem.move_cost)
    return result


def _unsolved(game: Game[S], reason: Reason) -> Result[S]:
    return Result(
        puzzle=game.name,
        start=game.label(game.start),
        target=game.target or game.aim,
        status=reason.status,
        reason=reason.text,
        reason_code=reason.code,
    )


def _cost_of(path: Sequence[S], move_cost: Callable[[S, S], Cost]) -> float:
    """Return a path's cost as an int if it is whole, and otherwise as a float."""
    exact = sum(starmap(move_cost, pairwise(path)))
    if exact == int(exact) or exact > _LARGEST_FLOAT_COST:
        return round(exact)
    return float(exact)


def _in_order(trace: list[Layer], labels: Mapping[S, str] | None) -> list[Layer]:
    """Return the layers that hold any states, each sorted by label."""
    label = labels.__getitem__ if labels else str
    return [
        layer._replace(states=sorted(layer.states, key=label)) for layer in trace if layer.states
    ]


def _with_buckets(expansions: list[Expansion], game: Game[S]) -> list[Expansion]:
    return [step._replace(buckets=game.looked_in(step.state)) for step in expansions]


def _states_shown(result: Result[S]) -> Iterator[S]:
    """Yield the states that a result may have to print, besides those of its one path."""
    if result.all_paths and result.best_paths:
        yield from result.best_paths.successors()
    for layer in result.trace or ():
        yield from layer.states
    for expansion in result.expansions or ():
        yield expansion.state
        yield from expansion.added
