"""What a search found."""

from collections.abc import Iterator
from itertools import pairwise, starmap
from typing import Any, Generic, Literal

from ladder_cli.search.best_paths import BestPaths, S
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Found, Problem
from ladder_cli.search.strategies import Strategy


class Result(Generic[S]):
    """A solved puzzle has a `path`; any other has a `reason` and a `reason_code`."""

    status: Literal["solved", "unsolvable", "gave_up", "error"] = "solved"
    path: list[S] | None = None
    best_paths: BestPaths[S] | None = None
    reason: str | None = None
    reason_code: str | None = None
    moves: int | None = None
    cost: float | None = None
    island: dict[str, Any] | None = None  # the end that is cut off, where there is no ladder

    def __init__(
        self, game: Game[S], problem: Problem, how: Strategy, budget: Budget, end: Found | Reason
    ) -> None:
        self.game, account = game, budget.account
        if isinstance(end, Found):
            self.path, self.best_paths = end
        else:
            self.reason, self.reason_code, self.status = end
        self.moves = None if self.path is None else len(self.path) - 1
        self.has_costs = problem.move_cost is not None
        if self.path and problem.move_cost:
            exact = sum(starmap(problem.move_cost, pairwise(self.path)))
            self.cost = round(exact) if exact == int(exact) or exact > 1e300 else float(exact)
        self.strategy, self.lower_bound = account.strategy, account.lower_bound
        self.is_exact = how.is_exact
        self.optimal = self.path is not None and (self.is_exact or self.moves == self.lower_bound)
        self.trace, self.expansions, self.stats = account.trace, account.expansions, budget.stats()

    @property
    def labels(self) -> list[str] | None:
        """The path as the command line prints it."""
        return None if self.path is None else self.game.labels(self.path)

    @property
    def steps(self) -> list[str] | None:
        return None if self.path is None else list(starmap(self.game.describe, pairwise(self.path)))

    @property
    def shortest_count(self) -> int | None:
        """How many best paths there are; None where the search did not find out."""
        if self.best_paths:
            return self.best_paths.count()
        return 0 if self.status == "unsolvable" else None

    def paths(self) -> Iterator[list[S]]:
        """Yield every best path, in order and lazily. Solve with `all_paths=True` to get them."""
        if self.path and not self.best_paths:
            raise ValueError("Only one path was searched for: solve with all_paths=True.")
        return iter(self.best_paths or ())

    def __repr__(self) -> str:
        return f"<Result {self.status}: {self.reason or self.labels}>"
