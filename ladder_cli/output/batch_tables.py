"""The table for a batch. In a long one, the rows that broke matter most."""

from collections import deque

from ladder_cli.jobs.batch import NO_SOLUTION, Outcome
from ladder_cli.output.batch import complaint
from ladder_cli.output.records import Record
from ladder_cli.output.solution_tables import marked_path, moves_cell
from ladder_cli.output.tables import (
    BAD,
    GOOD,
    MOST_ROWS,
    UNKNOWN,
    Cell,
    Page,
    text,
    work_facts,
)
from ladder_cli.output.terminal import Terminal
from ladder_cli.wording import plural

_EDGE_ROWS = 5
_STYLES = {"ok": "green", "failed": BAD, "malformed": BAD, "gave up": UNKNOWN}


class BatchTable:
    """Keeps only the rows that it may show."""

    def __init__(self) -> None:
        self._count = 0
        self._first: dict[int, Outcome] = {}
        self._broken: dict[int, Outcome] = {}
        self._last: deque[tuple[int, Outcome]] = deque(maxlen=_EDGE_ROWS)

    def add(self, outcome: Outcome) -> None:
        if self._count < MOST_ROWS:
            self._first[self._count] = outcome
        if not outcome.ok and len(self._broken) < MOST_ROWS - 2 * _EDGE_ROWS:
            self._broken[self._count] = outcome
        self._last.append((self._count, outcome))
        self._count += 1

    def print(self, terminal: Terminal, summary: str, all_ok: bool, facts: Record) -> None:
        shown = self._first
        if self._count > MOST_ROWS:
            head = {place: shown[place] for place in range(_EDGE_ROWS)}
            shown = head | self._broken | dict(self._last)
        rows: list[list[Cell]] = []
        for place in sorted(shown):
            if place and place - 1 not in shown:
                rows.append(["...", "", "", "", "", ""])
            rows.append(_row(shown[place]))
        page = Page(terminal)
        page.table((">Line", "Puzzle", ">Par", ">Moves", "Check", "Details"), rows)
        if left_out := self._count - len(shown):
            page.say(
                f"{plural(left_out, 'row')} left out; --format plain or csv prints all.", "dim"
            )
        page.facts(work_facts(facts))
        page.say(summary, GOOD if all_ok else BAD)


def _row(outcome: Outcome) -> list[Cell]:
    row, result = outcome.row, outcome.result
    ends, moves = [row.start[:80], row.target[:80]], ""
    if result:
        ends = [result.puzzle.label(result.puzzle.start), result.puzzle.target]
        moves = moves_cell(result.status, result.moves)
    par = {None: "", NO_SOLUTION: "none"}.get(row.expected_moves, str(row.expected_moves))
    details = marked_path(result.labels or []) if result else text("")
    if not outcome.ok:
        details = text(complaint(outcome)) + ("\n" if details else "") + details
    verdict = text(outcome.kind, _STYLES[outcome.kind])
    return [str(row.line), " ".join(ends), par, moves, verdict, details]
