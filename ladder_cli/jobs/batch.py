"""Solve many puzzles, and judge each against what was expected of it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ladder_cli.errors import InputError
from ladder_cli.search.engine import solve
from ladder_cli.search.limits import Limits, Progress, Run
from ladder_cli.search.puzzle import Puzzle
from ladder_cli.search.result import Result

P = TypeVar("P", bound=Puzzle[Any])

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


class Blame(NamedTuple):
    removed: list[str]
    added: list[str]


class Outcome(NamedTuple):
    row: Row
    result: Result[Any] | None  # None for a malformed row
    ok: bool = False
    blame: Blame | None = None

    @property
    def kind(self) -> str:
        if self.result is None:
            return "malformed"
        return "ok" if self.ok else "gave up" if self.result.status == "gave_up" else "failed"


class Batch(Generic[P]):
    """Puzzles of one kind. `pose` raises InputError for a row that is no such puzzle."""

    def __init__(self, name: str, pose: Callable[[Row], P]) -> None:
        self.name, self._pose = name, pose

    def solve(
        self, rows: Sequence[Row], strategy: str, limits: Limits, progress: Progress
    ) -> Iterator[Outcome]:
        posed = list(map(self._posed, rows))
        if strategy == "auto":
            self.share_work([puzzle for _, puzzle in posed if puzzle], Run(limits, progress))
        for place, (row, puzzle) in enumerate(posed):
            if not place % _ROWS_PER_REPORT:
                progress(f"at line {row.line:,}")
            if puzzle is None:
                yield Outcome(row, None)
                continue
            result = solve(puzzle, strategy, limits, progress=progress)
            found = NO_SOLUTION if result.status == "unsolvable" else result.moves
            expected = row.expected_moves
            ok = result.path is not None if expected is None else found == expected
            yield Outcome(row, result, ok, self.review(puzzle, result, ok, limits))

    def share_work(self, puzzles: list[P], run: Run) -> None:
        """Do beforehand what serves many of the puzzles."""

    def review(self, puzzle: P, result: Result[Any], ok: bool, limits: Limits) -> Blame | None:
        return None

    def facts(self) -> dict[str, Any]:
        return {}

    def _posed(self, row: Row) -> tuple[Row, P | None]:
        try:
            return row, None if row.fault else self._pose(row)
        except InputError as error:
            return row._replace(fault=str(error)), None
