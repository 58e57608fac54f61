"""What the reports of all batches share: rows printed as they come, and a summary at the end."""

import os
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from ladder_cli.messages import plural
from ladder_cli.output.cells import BAD, GOOD, MOST_ROWS, UNKNOWN, Cell, Styled, styled
from ladder_cli.output.report import Page, Report, begun
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.batch import Judged

_EDGE_ROWS = 5
_MOST_MALFORMED_TOLD = 20
_STYLES = {"ok": "green", "failed": BAD, "malformed": BAD, "gave up": UNKNOWN}
_MOST_ANNOTATIONS = 10  # that GitHub Actions shows for one step

_IN_MESSAGES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {ord(":"): "%3A", ord(","): "%2C"}


T = TypeVar("T", bound=Judged)


class Streamed(Report, ABC, Generic[T]):
    noun: str
    headers: Sequence[str]

    def __init__(self, outcomes: Iterable[T], source: str, terminal: Terminal) -> None:
        self._outcomes, self._source, self._terminal = begun(outcomes), source, terminal
        self.facts: Callable[[], dict[str, Cell]] = dict
        self.tally: Counter[str] = Counter()
        self._causes: Counter[str] = Counter()

    @abstractmethod
    def complaint(self, outcome: T) -> str:
        """Return why a row is not ok."""

    @abstractmethod
    def table_row(self, outcome: T) -> list[Cell]: ...

    def github(self) -> Iterator[str]:
        """Yield workflow commands, which GitHub Actions shows beside the lines of the file."""
        file = _in_workspace(self._source).translate(_IN_PROPERTIES)
        for each in self._told():
            if each.kind != "ok":
                message = self.complaint(each).translate(_IN_MESSAGES)
                yield f"::error file={file},line={each.row.line_in_file}::{message}"
        if (errors := self.tally.total() - self.tally["ok"]) > _MOST_ANNOTATIONS:
            self._terminal.alert(f"GitHub marks only ten of these {errors:,}; the log has all.")

    def draw(self, page: Page) -> None:
        """Print a table. In a long one, the rows that broke matter most."""
        first: dict[int, list[Cell]] = {}
        broken: dict[int, list[Cell]] = {}
        last: deque[tuple[int, T]] = deque(maxlen=_EDGE_ROWS)
        for place, each in enumerate(self._counted()):
            if place < MOST_ROWS:
                first[place] = self.table_row(each)
            if each.kind != "ok" and len(broken) < MOST_ROWS - 2 * _EDGE_ROWS:
                broken[place] = self.table_row(each)
            last.append((place, each))
        shown = first
        if self.tally.total() > MOST_ROWS:
            shown = {place: first[place] for place in range(_EDGE_ROWS)} | broken
            shown |= {place: self.table_row(each) for place, each in last}
        rows: list[list[Cell]] = []
        for place in sorted(shown):
            if place and place - 1 not in shown:
                rows.append(["...", *[""] * (len(self.headers) - 1)])
            rows.append(shown[place])
        page.table(self.headers, rows)
        if left_out := self.tally.total() - len(shown):
            page.say(f"{plural(left_out, 'row')} left out; --format csv prints all.", "dim")
        page.facts(self.facts())
        page.say(self._summary(), GOOD if self.tally["ok"] == self.tally.total() else BAD)

    def _counted(self) -> Iterator[T]:
        for each in self._outcomes:
            self.tally[kind := each.kind] += 1
            if kind == "failed" and each.cause:
                self._causes[each.cause] += 1
            yield each

    def _told(self) -> Iterator[T]:
        """Yield the outcomes, and then put the summary on stderr."""
        yield from self._counted()
        self._terminal.flush()
        has_untold = self.tally["malformed"] > _MOST_MALFORMED_TOLD
        (self._terminal.alert if has_untold else self._terminal.tell)(self._summary())

    def _complain(self, outcome: T) -> None:
        say = self._terminal.tell if outcome.kind == "failed" else self._terminal.alert
        if outcome.kind != "malformed" or self.tally["malformed"] <= _MOST_MALFORMED_TOLD:
            say(f"{self._place(outcome)}: {self.complaint(outcome)}")

    def _place(self, outcome: T) -> str:
        return f"{self._source}, line {outcome.row.line_in_file}"

    def _summary(self) -> str:
        causes = ", ".join(f"{n:,} {cause}" for cause, n in self._causes.most_common())
        why = {"failed": f" ({causes})"}
        rest = sorted(pair for pair in self.tally.items() if pair[0] != "ok")
        others = [f"{n:,} {x}{why.get(x, '')}" for x, n in rest]
        verdicts = ", ".join([f"{self.tally['ok']:,} ok", *others])
        return f"{plural(self.tally.total(), self.noun)}: {verdicts}."


def kind_cell(outcome: Judged) -> Styled:
    return styled(outcome.kind, _STYLES[outcome.kind])


def _in_workspace(file: str) -> str:
    """Return a file's path as GitHub needs it: from the workspace, or else from here."""
    root = os.path.join(os.path.realpath(os.environ.get("GITHUB_WORKSPACE", ".")), "")
    path = os.path.realpath(file)
    is_inside = path.startswith(root) and os.path.isfile(path)
    return path.removeprefix(root).replace(os.sep, "/") if is_inside else file
