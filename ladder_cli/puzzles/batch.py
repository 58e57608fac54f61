"""Solve the rows of a file, which are puzzles of one kind.

Rows come in *chunks*, as a file or a pipe delivers them. The rows of a chunk may share their work.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ladder_cli.messages import InputError
from ladder_cli.results.rows import Row
from ladder_cli.results.solution import Result
from ladder_cli.results.solved import Solved
from ladder_cli.search.budget import Budget, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.game import Game
from ladder_cli.search.strategies import Strategy

G = TypeVar("G", bound=Game[Any])

_ROWS_PER_REPORT = 16


@dataclass(slots=True)
class Posed(Generic[G]):
    """A row, the puzzle that it sets, and the strategy to solve that by."""

    row: Row
    game: G | None  # None if the row is malformed, and then the row has a fault
    strategy: str | Strategy


class Batch(ABC, Generic[G]):
    """Puzzles of one kind. A subclass says how a row becomes one, and how they may share work."""

    puzzle: str
    """The kind of puzzle, as a result names it."""

    @abstractmethod
    def pose(self, row: Row) -> G:
        """Return a row's puzzle, or raise InputError if it is no such puzzle."""

    def shortcuts(self, games: list[G], budget: Budget) -> Mapping[G, Strategy]:
        """Do beforehand what serves many puzzles, and return what replaces `auto` for those."""
        return {}

    def solve(
        self, chunks: Iterable[Sequence[Row]], *, strategy: str, limits: Limits, progress: Progress
    ) -> Iterator[Solved]:
        """Yield each row's result."""
        for posed in self.pose_all(chunks, strategy=strategy, limits=limits, progress=progress):
            yield Solved(posed.row, self.search(posed, limits=limits, progress=progress))

    def pose_all(
        self, chunks: Iterable[Sequence[Row]], *, strategy: str, limits: Limits, progress: Progress
    ) -> Iterator[Posed[G]]:
        """Yield each row with its puzzle, once the work that its chunk shares is done."""
        for rows in chunks:
            # A row with its own list is posed only in its turn, so that its index is soon freed.
            early = [self._posed(row, strategy) if row.words is None else None for row in rows]
            if strategy == "auto":
                self._share_work([posed for posed in early if posed], Budget(limits, progress))
            for place, row in enumerate(rows):
                if place % _ROWS_PER_REPORT == 0:
                    progress(f"at line {row.line:,}")
                yield early[place] or self._posed(row, strategy)

    def search(
        self, posed: Posed[G], *, limits: Limits, progress: Progress, all_paths: bool = False
    ) -> Result[str]:
        """Return the result of a row's puzzle, or one with the status "error" if it has none."""
        if posed.game is None:
            return Result(
                puzzle=self.puzzle,
                start=posed.row.start or None,
                target=posed.row.target or None,
                status="error",
                reason=posed.row.fault,
            )
        return solve_game(
            posed.game,
            strategy=posed.strategy,
            limits=limits,
            all_paths=all_paths,
            progress=progress,
        )

    def _posed(self, row: Row, strategy: str) -> Posed[G]:
        if row.fault:
            return Posed(row, None, strategy)
        try:
            return Posed(row, self.pose(row), strategy)
        except InputError as error:
            return Posed(row._replace(fault=str(error)), None, strategy)

    def _share_work(self, chunk: list[Posed[G]], budget: Budget) -> None:
        shortcuts = self.shortcuts([posed.game for posed in chunk if posed.game], budget)
        for posed in chunk:
            if posed.game and posed.game in shortcuts:
                posed.strategy = shortcuts[posed.game]
