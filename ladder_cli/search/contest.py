"""The runs behind --compare: one puzzle is solved in several ways, to compare their work."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ladder_cli.results.solution import Result
from ladder_cli.search.budget import Limits, Progress
from ladder_cli.search.engine import solve_game, strategies_to_compare
from ladder_cli.search.game import Game
from ladder_cli.search.strategies import Strategy


class Contender(NamedTuple):
    """One run of a comparison. `varies` is what it varies: "strategy" or "neighbour_method"."""

    varies: str
    game: Game[Any]
    strategy: Strategy


def every_strategy(game: Game[Any]) -> list[Contender]:
    """Return a contender for each strategy that is worth trying on a game."""
    return [Contender("strategy", game, strategy) for strategy in strategies_to_compare(game)]


def run_each(
    contenders: Iterable[Contender], limits: Limits, progress: Progress | None
) -> list[tuple[str, Result[Any]]]:
    """Return each contender's `varies` and its result. Each run has the limits to itself."""
    return [
        (varies, solve_game(game, strategy=strategy, limits=limits, progress=progress))
        for varies, game, strategy in contenders
    ]
