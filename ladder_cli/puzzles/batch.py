"""Solve many puzzles, and judge each against what was expected of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ladder_cli.messages import InputError
from ladder_cli.results.rows import NO_SOLUTION
from ladder_cli.results.rows import Row as Row
from ladder_cli.search.budget import Budget, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.game import Game
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import Strategy

G = TypeVar("G", bound=Game[Any])

_ROWS_PER_REPORT = 16
_KINDS = {"error": "malformed", "gave_up": "gave up"}


class Blame(NamedTuple):
    removed: list[str]
    added: list[str]
    gave_up: str | None = None  # why the blame may be incomplete


class Judged:
    """How a row fared."""

    row: Row
    kind: str  # "ok", "failed", "malformed" or "gave up"
    cause: str | None = None  # why it failed, if it did


class Solved(Result[Any], Judged):
    """The result of a row. A malformed one has the status "error"."""

    blame: Blame | None = None
    stale: list[str] | None = None  # in a strict batch, the stored fields that no longer hold
    why_stale: Sequence[str] = ()

    def __init__(self, row: Row, result: Result[Any] | None) -> None:
        vars(self).update(vars(result) if result else {"status": "error", "reason": row.fault})
        self.row, self.line, self.expected_moves = row, row.line, row.expected_moves
        found = NO_SOLUTION if self.status == "unsolvable" else self.moves
        par, cap = row.expected_moves, row.max_moves
        self.meets_par = self.path is not None if par is None else found == par
        self.meets_cap = cap is None or (self.moves is not None and self.moves <= cap)
        self.ok, self.kind = True, "ok"
        if not (self.meets_par and self.meets_cap):
            self.fail(self._shortcoming())

    def fail(self, cause: str) -> None:
        self.ok, self.kind = False, _KINDS.get(self.status, "failed")
        self.cause = cause if self.kind == "failed" else None

    def _shortcoming(self) -> str:
        if self.moves is None:
            return "target unlisted" if self.reason_code == "target_unlisted" else "no solution"
        if self.meets_par:
            return "over the cap"
        par = self.expected_moves or 0
        return "shorter than par" if par == NO_SOLUTION or self.moves < par else "longer than par"


class Batch(ABC, Generic[G]):
    """Puzzles of one kind, which may share their work."""

    wants_all = False  # of a puzzle's best paths

    @abstractmethod
    def pose(self, row: Row) -> G:
        """Return a row's puzzle, or raise InputError if it is no such puzzle."""

    def shortcuts(self, games: list[G], budget: Budget) -> Mapping[G, Strategy]:
        """Do beforehand what serves many puzzles, and return what replaces `auto` for those."""
        return {}

    def review(self, game: G, solved: Solved, limits: Limits) -> None:
        """Add to a result whatever only this kind of puzzle can say."""
        return

    def solve(
        self, chunks: Iterable[Sequence[Row]], strategy: str, limits: Limits, progress: Progress
    ) -> Iterator[Solved]:
        """Yield each row's result. The rows of one chunk share their work."""
        for rows in chunks:
            # A row with its own list is posed only in its turn, so that its index is soon freed.
            shared = [self._posed(row) if row.words is None else None for row in rows]
            games = [posed[1] for posed in shared if posed and posed[1] and strategy == "auto"]
            shortcuts = self.shortcuts(games, Budget(limits, progress))
            for place, posed in enumerate(shared):
                row, game = posed or self._posed(rows[place])
                if not place % _ROWS_PER_REPORT:
                    progress(f"at line {row.line:,}")
                if game is None:
                    yield Solved(row, None)
                    continue
                chosen = shortcuts.get(game, strategy)
                result = solve_game(game, chosen, limits, self.wants_all, False, progress)
                self.review(game, solved := Solved(row, result), limits)
                yield solved

    def _posed(self, row: Row) -> tuple[Row, G | None]:
        try:
            return row, None if row.fault else self.pose(row)
        except InputError as error:
            return row._replace(fault=str(error)), None
