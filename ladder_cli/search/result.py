"""A result that still holds its game. Use `results.solution.Result` instead."""

from typing import Any

from ladder_cli.results import solution
from ladder_cli.results.paths import BestPaths
from ladder_cli.search.best_paths import S
from ladder_cli.search.game import Game


class Result(solution.Result[S]):
    game: Game[Any]
    path: list[S] | None = None
    labels: list[str] | None = None
    moves: int | None = None
    reason_code: str | None = None
    best_paths: BestPaths[S] | None = None
    trace: Any = None
    expansions: Any = None
