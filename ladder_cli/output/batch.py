"""The report of a batch, printed as its rows are solved and summed up at the end."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from ladder_cli.output.annotations import error_annotation
from ladder_cli.output.cells import (
    BAD,
    GOOD,
    MOST_ROWS,
    UNKNOWN,
    Cell,
    marked_path,
    moves_cell,
    styled,
    work_facts,
)
from ladder_cli.output.report import PATH_COLUMNS, Record, Report, reason_fields
from ladder_cli.output.solutions import Solution
from ladder_cli.output.terminal import Terminal, with_flags
from ladder_cli.puzzles.batch import NO_SOLUTION, Batch, Blame, Solved
from ladder_cli.wording import plural

if TYPE_CHECKING:
    from ladder_cli.output.page import Page

_EDGE_ROWS = 5
_STYLES = {"ok": "green", "failed": BAD, "malformed": BAD, "gave up": UNKNOWN}


class BatchReport(Report):
    def __init__(
        self, batch: Batch[Any], solved: Iterable[Solved], source: str, terminal: Terminal
    ) -> None:
        self._batch, self._solved, self._source, self._terminal = batch, solved, source, terminal
        self.tally: Counter[str] = Counter()
        self._causes: Counter[str] = Counter()

    @property
    def columns(self) -> tuple[str, ...]:
        return *PATH_COLUMNS, "line", "expected_moves", "ok", "reason", *self._batch.more_columns

    def records(self) -> Iterator[Record]:
        for each in self._counted():
            row = each.row
            if each.result:
                record = Solution(each.result).record()
            else:
                self._complain(each)
                record = {
                    "puzzle": self._batch.name,
                    "start": row.start or None,
                    "target": row.target or None,
                    "status": "error",
                    **reason_fields(row.fault, None),
                    **dict.fromkeys(("moves", "length", "path", "steps")),
                }
            record.update(line=row.line, expected_moves=row.expected_moves, ok=each.ok)
            if each.blame:
                record["blame"] = {"removed": each.blame.removed, "added": each.blame.added}
                if each.blame.gave_up:
                    record["blame"]["gave_up"] = with_flags(each.blame.gave_up)
                    self._terminal.warn(f"{self._place(each)}: {_blame(each.blame)}")
            yield record
        self._tell_summary()

    def rows(self) -> Iterator[Record]:
        return (record | record.get("blame", {}) for record in self.records())

    def plain(self) -> Iterator[str]:
        return self._lines(Solution.plain)

    def moves(self) -> Iterator[str]:
        return self._lines(Solution.moves)

    def length(self) -> Iterator[str]:
        return self._lines(Solution.length)

    def github(self) -> Iterator[str]:
        for each in self._counted():
            if not each.ok:
                line = each.row.file_line or each.row.line
                yield error_annotation(self._source, line, _complaint(each))
        self._tell_summary()

    def draw(self, page: Page) -> None:
        """Print a table. In a long one, the rows that broke matter most."""
        first: dict[int, list[Cell]] = {}
        broken: dict[int, list[Cell]] = {}
        last: deque[tuple[int, Solved]] = deque(maxlen=_EDGE_ROWS)
        for place, each in enumerate(self._counted()):
            if place < MOST_ROWS:
                first[place] = _table_row(each)
            if not each.ok and len(broken) < MOST_ROWS - 2 * _EDGE_ROWS:
                broken[place] = _table_row(each)
            last.append((place, each))
        shown = first
        if self.tally.total() > MOST_ROWS:
            shown = {place: first[place] for place in range(_EDGE_ROWS)} | broken
            shown |= {place: _table_row(each) for place, each in last}
        rows: list[list[Cell]] = []
        for place in sorted(shown):
            if place and place - 1 not in shown:
                rows.append(["...", "", "", "", "", ""])
            rows.append(shown[place])
        page.table((">Line", "Puzzle", ">Par", ">Moves", "Check", "Details"), rows)
        if left_out := self.tally.total() - len(shown):
            page.say(f"{plural(left_out, 'row')} left out; --format csv prints all.", "dim")
        page.facts(work_facts(self._batch.facts()))
        page.say(self._summary(), GOOD if self.tally["ok"] == self.tally.total() else BAD)

    def _counted(self) -> Iterator[Solved]:
        for each in self._solved:
            self.tally[each.kind] += 1
            if not each.ok and each.cause:
                self._causes[each.cause] += 1
            yield each

    def _lines(self, answer: Callable[[Solution], Iterable[str]]) -> Iterator[str]:
        for each in self._counted():
            yield "".join(answer(Solution(each.result))) if each.result else ""
            if not each.ok:
                self._complain(each)
        self._tell_summary()

    def _complain(self, solved: Solved) -> None:
        say = self._terminal.tell if solved.kind == "failed" else self._terminal.alert
        say(f"{self._place(solved)}: {_complaint(solved)}")

    def _place(self, solved: Solved) -> str:
        return f"{self._source}, line {solved.row.file_line or solved.row.line}"

    def _summary(self) -> str:
        causes = ", ".join(f"{n:,} {cause}" for cause, n in self._causes.most_common())
        others = [
            f"{n:,} {kind}{f' ({causes})' * (kind == 'failed')}"
            for kind, n in sorted(self.tally.items())
            if kind != "ok"
        ]
        verdicts = ", ".join([f"{self.tally['ok']:,} ok", *others])
        return f"{plural(self.tally.total(), 'puzzle')}: {verdicts}."

    def _tell_summary(self) -> None:
        self._terminal.flush()
        self._terminal.tell(self._summary())


def _complaint(solved: Solved) -> str:
    """Return why a row is not ok."""
    row, result = solved.row, solved.result
    if result is None:
        return with_flags(row.fault or "")
    sentence = result.reason or ""
    if result.moves is not None:
        par = "no solution" if row.expected_moves == NO_SOLUTION else row.expected_moves
        way = f"{result.game.label(result.game.start)} to {result.game.aim}"
        sentence = f"{way} takes {plural(result.moves, 'move')}; expected {par}."
    return with_flags(f"{sentence} {_blame(solved.blame) if solved.blame else ''}".rstrip())


def _blame(blame: Blame) -> str:
    changes = (("Removed", blame.removed), ("Added", blame.added))
    sentences = [f"{change}: {', '.join(words)}." for change, words in changes if words]
    if blame.gave_up:
        sentences.append(f"The blame is incomplete. {blame.gave_up}")
    return " ".join(sentences)


def _table_row(solved: Solved) -> list[Cell]:
    row, result = solved.row, solved.result
    ends, moves, details = [row.start[:80], row.target[:80]], "", []
    if result:
        ends = [result.game.label(result.game.start), result.game.aim]
        moves = moves_cell(result.status, result.moves)
        details = marked_path(list(map(result.game.parts, result.path or ())))
    if not solved.ok:
        details = styled(_complaint(solved)) + styled("\n") * bool(details) + details
    par = {None: "", NO_SOLUTION: "none"}.get(row.expected_moves, str(row.expected_moves))
    verdict = styled(solved.kind, _STYLES[solved.kind])
    return [str(row.line), " ".join(ends), par, moves, verdict, details]
