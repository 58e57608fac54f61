"""What a search found."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Generic, Literal

from ladder_cli.search.dag import ShortestPaths
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S

Status = Literal["solved", "unsolvable", "gave_up"]


class Result(Generic[S]):
    """A solved puzzle has a `path`; any other has a `reason` and a `reason_code`."""

    def __init__(
        self,
        puzzle: Puzzle[S],
        run: Run,
        status: Status,
        path: list[S] | None = None,
        dag: ShortestPaths[S] | None = None,
        reason: str | None = None,
        reason_code: str | None = None,
    ) -> None:
        self.puzzle, self.status, self.path, self.dag = puzzle, status, path, dag
        self.reason, self.reason_code = reason, reason_code
        self.moves = None if path is None else len(path) - 1
        self.strategy = run.strategy
        self.lower_bound = run.lower_bound if self.moves is None else self.moves
        self.trace = run.trace
        self.stats: dict[str, float] = {
            "expanded": run.expanded,
            "visited": run.visited,
            "peak_frontier": run.peak_frontier,
            **run.work,
            "seconds": round(run.seconds, 6),
        }

    @property
    def labels(self) -> list[str] | None:
        """The path as the command line prints it."""
        return None if self.path is None else list(map(self.puzzle.label, self.path))

    @property
    def steps(self) -> list[str] | None:
        if self.path is None:
            return None
        return [self.puzzle.describe(before, after) for before, after in pairwise(self.path)]

    @property
    def shortest_count(self) -> int | None:
        """How many shortest paths there are; None where the search did not find out."""
        if self.dag:
            return self.dag.count()
        return 0 if self.status == "unsolvable" else None

    def paths(self) -> Iterator[list[S]]:
        """Every shortest path, best first and lazily. Solve with `all_paths=True` to get them."""
        if self.path and not self.dag:
            raise ValueError("Only one path was searched for: solve with all_paths=True.")
        return iter(self.dag or ())

    def __repr__(self) -> str:
        return f"<Result {self.status}: {self.reason or self.labels}>"
