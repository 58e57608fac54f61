"""What the reports of all batches share: rows printed as they come, and a summary at the end."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from ladder_cli.inputs.rows.puzzle_file import PuzzleFiles
from ladder_cli.messages import plural, some_of
from ladder_cli.output import annotations
from ladder_cli.output.cells import BAD, GOOD, MOST_ROWS, UNKNOWN, Cell, Styled, styled
from ladder_cli.output.report import Page, Record, Report, begun
from ladder_cli.output.terminal import Terminal
from ladder_cli.results.rows import Grade, Row

LONGEST_CELL = 80
"""How much of a malformed row's text a table shows."""

_EDGE_ROWS = 5  # shown at each end of a table that is too long to read
_MOST_BROKEN_ROWS = MOST_ROWS - 2 * _EDGE_ROWS
_MOST_MALFORMED_TOLD = 20
_STYLES = {"ok": "green", "failed": BAD, "malformed": BAD, "gave up": UNKNOWN}


class Graded(Protocol):
    """The result of a row, as a summary counts it."""

    @property
    def grade(self) -> Grade: ...

    @property
    def cause(self) -> str | None: ...


T = TypeVar("T", bound=Graded)


class _Numbered(NamedTuple):
    """A row of a table, and its place among all the results."""

    place: int
    cells: list[Cell]


class StreamedReport(Report, ABC, Generic[T]):
    """The report on a batch. It holds no results, so it can be printed only once."""

    noun: str
    """What the summary counts, such as "puzzle"."""

    headers: Sequence[str]
    """The headers of the table."""

    def __init__(self, results: Iterable[T], terminal: Terminal, files: PuzzleFiles) -> None:
        """Start on the results, which are those of the rows of some files."""
        self._results = begun(results)
        self._files = files
        self._terminal = terminal
        self._tally: Counter[str] = Counter()  # how many rows got each grade so far
        self._causes: Counter[str | None] = Counter()

    @property
    def grades(self) -> set[str]:
        """The ways that the rows fared. A file that could not be read counts as malformed."""
        grades = set(self._tally)
        if self._files.unread:
            grades.add("malformed")
        return grades

    @abstractmethod
    def row_of(self, result: T) -> Row:
        """Return the row of the file that a result is for."""

    @abstractmethod
    def explanation(self, result: T) -> str:
        """Return what to say of a row: for one that is not ok, why."""

    @abstractmethod
    def table_row(self, result: T) -> list[Cell]:
        """Return a cell for each of the `headers`."""

    def facts(self) -> dict[str, Cell]:
        """Return what stands between the table and the summary."""
        return {}

    def annotation(self, result: T) -> str:
        """Return why a row is not ok, for a reader who sees no table."""
        return self.explanation(result)

    def _above_summary(self) -> list[str]:
        """Return the sentences that say what the summary does and does not cover."""
        return [f"Not read: {some_of(self._files.unread)}."] if self._files.unread else []

    def _line_cell(self, row: Row) -> str:
        if self._files.are_several:
            return f"{row.file}:{row.line_in_file}"
        return str(row.line_in_file)

    def _with_file(self, record: Record, row: Row) -> Record:
        """Return a result's record, with the name of its file if there are several."""
        return record | {"file": row.file} if self._files.are_several else record

    def _columns_for_file(self) -> tuple[str, ...]:
        return ("file",) if self._files.are_several else ()

    def github(self) -> Iterator[str]:
        for result in self._with_summary():
            if result.grade != "ok":
                yield annotations.error_at(self.row_of(result), self.annotation(result))
        errors = self._tally.total() - self._tally["ok"]
        if errors > annotations.MOST_SHOWN:
            self._terminal.alert(f"GitHub marks only ten of these {errors:,}; the log has all.")

    def draw(self, page: Page) -> None:
        shown = self._rows_to_show()
        page.table(self.headers, self._with_gaps(shown))
        if left_out := self._tally.total() - len(shown):
            page.say(f"{plural(left_out, 'row')} left out; --format csv prints all.", "dim")
        page.facts(self.facts())
        for sentence in self._above_summary():
            page.say(sentence)
        page.say(self._summary(), GOOD if self.grades == {"ok"} else BAD)

    def _rows_to_show(self) -> list[_Numbered]:
        """Return every row or, of too many, the first and last few and those that are not ok."""
        first: list[_Numbered] = []
        broken: list[_Numbered] = []
        last: deque[tuple[int, T]] = deque(maxlen=_EDGE_ROWS)
        for place, result in enumerate(self._counted()):
            if place < MOST_ROWS:
                first.append(_Numbered(place, self.table_row(result)))
            if result.grade != "ok" and len(broken) < _MOST_BROKEN_ROWS:
                broken.append(_Numbered(place, self.table_row(result)))
            last.append((place, result))
        if self._tally.total() <= MOST_ROWS:
            return first
        by_place = dict(first[:_EDGE_ROWS] + broken)
        by_place.update({place: self.table_row(result) for place, result in last})
        return [_Numbered(place, by_place[place]) for place in sorted(by_place)]

    def _with_gaps(self, shown: list[_Numbered]) -> list[list[Cell]]:
        """Return the cells of some rows, with a row of dots wherever others are left out."""
        gap: list[Cell] = ["...", *("" for _ in self.headers[1:])]
        rows = []
        expected = 0
        for place, cells in shown:
            if place != expected:
                rows.append(gap)
            rows.append(cells)
            expected = place + 1
        return rows

    def _counted(self) -> Iterator[T]:
        """Yield the results, and count each for the summary."""
        for result in self._results:
            self._count(result)
            yield result

    def _count(self, result: T) -> None:
        grade = result.grade
        self._tally[grade] += 1
        if grade == "failed":
            self._causes[result.cause] += 1

    def _with_summary(self) -> Iterator[T]:
        """Yield the results, and then put the summary on stderr."""
        yield from self._counted()
        self._terminal.flush()
        for sentence in self._above_summary():
            self._terminal.tell(sentence)
        if self._tally["malformed"] > _MOST_MALFORMED_TOLD:
            self._terminal.alert(self._summary())  # nothing else tells of the rest
        else:
            self._terminal.tell(self._summary())

    def _complain(self, result: T) -> None:
        """Say on stderr why a row is not ok. --quiet drops this only for "failed" rows."""
        grade = result.grade
        if grade == "malformed" and self._tally["malformed"] > _MOST_MALFORMED_TOLD:
            return
        message = f"{self.row_of(result).place}: {self.annotation(result)}"
        if grade == "failed":
            self._terminal.tell(message)
        else:
            self._terminal.alert(message)

    def _summary(self) -> str:
        """Return a line such as "3 puzzles: 2 ok, 1 failed (1 no solution)."."""
        counts = [f"{self._tally['ok']:,} ok"]
        if self._tally["failed"]:
            causes = (f"{count:,} {cause}" for cause, count in self._causes.most_common())
            counts.append(f"{self._tally['failed']:,} failed ({', '.join(causes)})")
        for grade in ("gave up", "malformed"):
            if self._tally[grade]:
                counts.append(f"{self._tally[grade]:,} {grade}")
        return f"{plural(self._tally.total(), self.noun)}: {', '.join(counts)}."


def grade_cell(result: Graded) -> Styled:
    """Return how a row fared, in the colour of that."""
    return styled(result.grade, _STYLES[result.grade])
