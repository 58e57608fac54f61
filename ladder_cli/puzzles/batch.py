"""Solve many puzzles, and judge each against what was expected of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ladder_cli.errors import InputError
from ladder_cli.search.budget import Budget, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.game import Game
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import Strategy

G = TypeVar("G", bound=Game[Any])

NO_SOLUTION = -1

_ROWS_PER_REPORT = 16


class Row(NamedTuple):
    """One puzzle as a file gives it."""

    line: int
    start: str = ""
    target: str = ""
    expected_moves: int | None = None
    words: list[str] | None = None
    deadends: list[str] | None = None
    fault: str | None = None  # why it is malformed
    path: list[str] | None = None
    name: str | None = None  # of whoever found the path
    file_line: int | None = None  # where `line` is a position among records instead

    @property
    def line_in_file(self) -> int:
        """The line that a message about this row sends its reader to."""
        return self.file_line or self.line


class Blame(NamedTuple):
    removed: list[str]
    added: list[str]
    gave_up: str | None = None
    """Why the blame may be incomplete."""


class Solved(NamedTuple):
    """A row, and how it fared."""

    row: Row
    result: Result[Any] | None  # None for a malformed row
    ok: bool = False
    blame: Blame | None = None

    @property
    def kind(self) -> str:
        if self.result is None:
            return "malformed"
        return "ok" if self.ok else "gave up" if self.result.status == "gave_up" else "failed"

    @property
    def cause(self) -> str | None:
        """Why it failed, if it did."""
        if self.result is None or self.kind != "failed":
            return None
        if self.result.moves is None:
            is_unlisted = self.result.reason_code == "target_unlisted"
            return "target unlisted" if is_unlisted else "no solution"
        par = self.row.expected_moves or 0
        is_shorter = par == NO_SOLUTION or self.result.moves < par
        return "shorter than par" if is_shorter else "longer than par"


class Batch(ABC, Generic[G]):
    """Puzzles of one kind, which may share their work."""

    name: str
    more_columns: tuple[str, ...] = ()
    """What its CSV has beyond that of every batch."""

    @abstractmethod
    def fits(self, text: str) -> bool:
        """Tell whether some text could be an end of a puzzle."""

    @abstractmethod
    def is_move(self, before: str, after: str) -> bool:
        """Tell whether two texts that fit could follow each other on a path."""

    @abstractmethod
    def pose(self, row: Row) -> G:
        """Return a row's puzzle, or raise InputError if it is no such puzzle."""

    def shortcuts(self, games: list[G], budget: Budget) -> Mapping[G, Strategy]:
        """Do beforehand what serves many puzzles, and return what replaces `auto` for those."""
        return {}

    def review(self, game: G, result: Result[Any], ok: bool, limits: Limits) -> Blame | None:
        """Take note of a result, and return what is to blame if it is not ok."""
        return None

    def facts(self) -> dict[str, Any]:
        return {}

    def solve(
        self, rows: Sequence[Row], strategy: str, limits: Limits, progress: Progress
    ) -> Iterator[Solved]:
        # A row with its own list is posed only in its turn, so that its index is soon freed.
        shared = [self._posed(row) if row.words is None else None for row in rows]
        games = [posed[1] for posed in shared if posed and posed[1]]
        shortcuts = self.shortcuts(games, Budget(limits, progress)) if strategy == "auto" else {}
        for place, posed in enumerate(shared):
            row, game = posed or self._posed(rows[place])
            if not place % _ROWS_PER_REPORT:
                progress(f"at line {row.line:,}")
            if game is None:
                yield Solved(row, None)
                continue
            result = solve_game(game, shortcuts.get(game, strategy), limits, progress=progress)
            found = NO_SOLUTION if result.status == "unsolvable" else result.moves
            expected = row.expected_moves
            ok = result.path is not None if expected is None else found == expected
            yield Solved(row, result, ok, self.review(game, result, ok, limits))

    def _posed(self, row: Row) -> tuple[Row, G | None]:
        try:
            return row, None if row.fault else self.pose(row)
        except InputError as error:
            return row._replace(fault=str(error)), None
