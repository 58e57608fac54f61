"""Write up a finished search as a result, which then needs nothing of the game."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, starmap

from ladder_cli.results.paths import BestPaths
from ladder_cli.results.solution import Expansion, Layer, Status
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import Account, Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Cost, Found, Problem
from ladder_cli.search.result import Result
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
    account = budget.account
    path = best_paths = labels = steps = cost = reason = reason_code = None
    status: Status
    if isinstance(end, Found):
        status = "solved"
        path, best_paths = end
        labels = game.labels(path)
        steps = game.steps(path)
        if problem.move_cost:
            cost = _cost_of(path, problem.move_cost)
    else:
        reason, reason_code, status = end
    state_labels = None
    if not game.states_are_labels:
        shown = _states_shown(account, best_paths if all_paths else None)
        state_labels = {state: game.label(state) for state in shown}
    result = Result(
        puzzle=game.name,
        start=game.label(game.start),
        target=game.target or (labels[-1] if labels else game.aim),
        aim=game.aim,
        status=status,
        reason=reason,
        reason_code=reason_code,
        path=path,
        labels=labels,
        steps=steps,
        has_costs=problem.move_cost is not None,
        cost=cost,
        is_exact=strategy.is_exact,
        lower_bound=account.lower_bound,
        strategy=account.strategy,
        stats=stats,
        facts=game.facts(path),
        trace=_in_order(account.trace, state_labels),
        expansions=_with_buckets(account.expansions, game),
        all_paths=all_paths,
        best_paths=best_paths,
        state_labels=state_labels,
    )
    result.game = game
    return result


def _cost_of(path: Sequence[S], move_cost: Callable[[S, S], Cost]) -> float:
    """Return a path's cost as an int if it is whole, and otherwise as a float."""
    exact = sum(starmap(move_cost, pairwise(path)))
    if exact == int(exact) or exact > _LARGEST_FLOAT_COST:
        return round(exact)
    return float(exact)


def _states_shown(account: Account, best_paths: BestPaths[S] | None) -> Iterator[S]:
    """Yield the states that a result may have to print, besides those of its path."""
    if best_paths:
        yield from best_paths.successors()
    for layer in account.trace or ():
        yield from layer.states
    for expansion in account.expansions or ():
        yield expansion.state
        yield from expansion.added


def _in_order(trace: list[Layer] | None, labels: dict[S, str] | None) -> list[Layer] | None:
    """Return the layers that hold any states, each sorted by label."""
    if trace is None:
        return None
    label = labels.__getitem__ if labels else str
    return [
        layer._replace(states=sorted(layer.states, key=label)) for layer in trace if layer.states
    ]


def _with_buckets(expansions: list[Expansion] | None, game: Game[S]) -> list[Expansion] | None:
    if expansions is None:
        return None
    return [step._replace(buckets=game.looked_in(step.state)) for step in expansions]
