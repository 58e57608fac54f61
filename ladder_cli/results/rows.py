"""A row: one puzzle, or one answer to a puzzle, as a file gives it."""

from typing import Any, Literal, NamedTuple

NO_SOLUTION = -1
"""The par of a puzzle that is expected to have no solution."""

Grade = Literal["ok", "failed", "malformed", "gave up"]
"""How a row fared, in the words of a batch's summary."""


class Row(NamedTuple):
    """One puzzle as `read_puzzles` gives it. What the file leaves unsaid is None.

    Attributes:
        line: Its line in the file or, in a JSON document or source code, its position from 1.
        start, target: Its ends, as they are written.
        expected_moves: Its par; -1 stands for "no solution".
        words: Its own word list, which replaces the usual one.
        deadends: Its own dead ends, which replace those from files.
        fault: Why it is malformed, if it is.
        path: Its stored ladder, or the first of several. `paths` has them all.
        name: Whose answer it is.
        date, shortest_count, seed: As `generate` writes them. They stay text.
        max_moves: Its cap: the most moves that it may take.
        file_line: Its line in the file, where `line` is a position.
        file: The name of its file.
        more_paths: Its stored ladders after the first.
        given: Each rung as `fill` gives it, with _ for every letter that is to be found.
        others: For `generate --keep`, the name and value of each field to copy unchanged.
    """

    line: int
    start: str = ""
    target: str = ""
    expected_moves: int | None = None
    words: list[str] | None = None
    deadends: list[str] | None = None
    fault: str | None = None
    path: list[str] | None = None
    name: str | None = None
    date: str | None = None
    max_moves: int | None = None
    shortest_count: str | None = None
    seed: str | None = None
    file_line: int | None = None
    file: str | None = None
    more_paths: tuple[list[str], ...] = ()
    given: list[str] | None = None
    others: tuple[tuple[str, Any], ...] = ()

    @property
    def paths(self) -> list[list[str]]:
        """All its stored ladders."""
        return [self.path, *self.more_paths] if self.path else []

    @property
    def line_in_file(self) -> int:
        """The line that a message about this row sends its reader to."""
        return self.file_line or self.line

    @property
    def place(self) -> str:
        """The text with which a message locates the row: "may.csv, line 3", or "Puzzle 3"."""
        if self.file is None:
            return f"Puzzle {self.line}"
        return f"{self.file}, line {self.line_in_file}"

    def to_dict(self) -> dict[str, Any]:
        """Return every attribute by its name."""
        return self._asdict()

    def __repr__(self) -> str:
        """Show only what the file said, since most rows have few of the fields."""
        said = [
            f"{name}={value!r}"
            for name, value in self._asdict().items()
            if value != self._field_defaults.get(name)
        ]
        return f"Row({', '.join(said)})"
