"""The result of one row of a batch: its solution, and whether that is what the row expected."""

from typing import Any, NamedTuple

from ladder_cli.messages import with_flags
from ladder_cli.results.rows import NO_SOLUTION, Grade, Row
from ladder_cli.results.solution import Result


class Blame(NamedTuple):
    """The changes to a word list that broke a puzzle.

    Attributes:
        removed: The words of its ladders on the old list that are gone.
        added: The words of its ladders on the new list that are new.
        gave_up: Why these may be incomplete, if a search reached a limit.
    """

    removed: list[str]
    added: list[str]
    gave_up: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the object that a batch prints as `blame`."""
        record: dict[str, Any] = {"removed": self.removed, "added": self.added}
        if self.gave_up:
            record["gave_up"] = with_flags(self.gave_up)
        return record


class Solved(Result[str]):
    """A `Result` for a row of a batch. A malformed row's has the status "error".

    Attributes:
        row: The row as it was read.
        file, line, expected_moves, max_moves: That row's file, line, par and cap.
        ok: Whether all that the row expects holds or, if it expects nothing, it was solved.
        meets_par, meets_cap: Whether those two hold.
        stale: In a strict batch, the stored fields that no longer hold. Otherwise it is None.
        why_stale: A sentence on each stored field that no longer holds. Without `strict` it
            still tells of an illegal path, which only gets a warning.
        blame: The `Blame` for a row that is not ok, if there is a baseline.
        grade, cause: How a summary counts it, such as "failed" for being "longer than par".

    Example:
        >>> from ladder_cli import WordList
        >>> puzzles = [("lamp", "fire"), ("lamp", "zinc"), ("lamp",)]
        >>> [(solved.moves, solved.grade) for solved in WordList("demo").solve_many(puzzles)]
        [(4, 'ok'), (None, 'failed'), (None, 'malformed')]
    """

    blame: Blame | None = None

    def __init__(
        self,
        row: Row,
        result: Result[str],
        *,
        stale: list[str] | None = None,
        why_stale: list[str] | None = None,
    ) -> None:
        self._take_fields_of(result)
        self.row = row
        self.stale = stale
        self.why_stale = why_stale or []
        self.ok = self.meets_par and self.meets_cap and not stale

    # Properties, not attributes: Python builds an instance much more slowly once it has 30.

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def expected_moves(self) -> int | None:
        return self.row.expected_moves

    @property
    def max_moves(self) -> int | None:
        return self.row.max_moves

    @property
    def file(self) -> str | None:
        return self.row.file

    @property
    def meets_par(self) -> bool:
        par = self.row.expected_moves
        if par is None:
            return self.status == "solved"
        if par == NO_SOLUTION:
            return self.status == "unsolvable"
        return self.moves == par

    @property
    def meets_cap(self) -> bool:
        cap = self.row.max_moves
        return cap is None or (self.moves is not None and self.moves <= cap)

    @property
    def grade(self) -> Grade:
        if self.ok:
            return "ok"
        if self.status == "error":
            return "malformed"
        return "gave up" if self.status == "gave_up" else "failed"

    @property
    def cause(self) -> str | None:
        if self.grade != "failed":
            return None
        if self.stale and self.meets_par and self.meets_cap:
            return f"stale {' and '.join(self.stale)}"
        if self.moves is None:
            return "target unlisted" if self.reason_code == "target_unlisted" else "no solution"
        if self.meets_par or self.expected_moves is None:
            return "over the cap"
        if self.expected_moves == NO_SOLUTION or self.moves < self.expected_moves:
            return "shorter than par"
        return "longer than par"

    def summary(self) -> dict[str, Any]:
        record = super().summary()
        record.update(line=self.line, expected_moves=self.expected_moves, ok=self.ok)
        if self.max_moves is not None:
            record["max_moves"] = self.max_moves
        if self.stale is not None:
            record["stale"] = self.stale
        if self.blame:
            record["blame"] = self.blame.to_dict()
        return record

    def to_dict(self, *, limit: int = 0) -> dict[str, Any]:
        """Return the object that `--batch` prints as JSON, which never lists all the paths."""
        return self.summary()
