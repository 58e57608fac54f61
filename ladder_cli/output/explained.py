"""The report of a search step by step, as a teacher would draw its queue."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ladder_cli.messages import plural
from ladder_cli.output.cells import ACCENT, MOST_ROWS, Cell, Styled, joined, styled
from ladder_cli.output.report import Page, Record
from ladder_cli.output.solutions import Solution

_MOST_STATES_IN_A_CELL = 12
_FEWEST_STATES_IN_A_LINE = 3  # a table with room for fewer is harder to read than paragraphs
_STEPS_AT_EACH_END = 20  # of a search that is too long to read
_BORDER = len(" | ")


class _Few(NamedTuple):
    """The first of some states, and how many more there are."""

    states: list[str]
    more: int

    @classmethod
    def of(cls, states: Sequence[str]) -> "_Few":
        first = list(islice(states, _MOST_STATES_IN_A_CELL))
        return cls(first, more=len(states) - len(first))

    def lines(self, in_a_line: int = _MOST_STATES_IN_A_CELL) -> list[str]:
        """Return them as lines of so many states, and then a line that counts the rest."""
        firsts = range(0, len(self.states), in_a_line)
        lines = [" ".join(self.states[first : first + in_a_line]) for first in firsts]
        if self.more:
            lines.append(f"(and {self.more:,} more)")
        return lines

    def __str__(self) -> str:
        return " ".join(self.lines())


class _ShownStep(NamedTuple):
    """What is shown of one step."""

    side: str
    taken: str
    depth: int
    buckets: dict[str, _Few]
    new: _Few
    queue: _Few


class Explained(Solution):
    """A solution, after each step of the search that found it."""

    def _columns(self) -> list[str]:
        return ["side", "state", "depth", "added", "buckets"]

    def _steps(self) -> list[Record]:
        steps: list[Record] = self.record()["expansions"]
        return steps

    def rows(self) -> Iterable[Record]:
        return (step | {"buckets": "; ".join(_buckets_as_text(step))} for step in self._steps())

    def plain(self) -> Iterator[str]:
        for step in self._steps():
            taken = f"{step['side']} {step['depth']}: {step['state']}"
            line = " ".join([taken, "->", *step["added"]])
            yield " | ".join([line, *_buckets_as_text(step)])
        yield from super().plain()

    def draw(self, page: Page) -> None:
        steps = list(_replayed(self._steps()))
        if len(steps) > MOST_ROWS:
            left_out = plural(len(steps) - 2 * _STEPS_AT_EACH_END, "step")
            _draw_steps(page, steps[:_STEPS_AT_EACH_END])
            page.say(f"{left_out} left out; --format plain prints all.", "dim")
            _draw_steps(page, steps[-_STEPS_AT_EACH_END:])
        elif steps:
            _draw_steps(page, steps)
        super().draw(page)


def _buckets_as_text(step: Record) -> list[str]:
    buckets = step.get("buckets", {})
    return [" ".join([f"{pattern}:", *words]) for pattern, words in buckets.items()]


def _replayed(steps: list[Record]) -> Iterator[_ShownStep]:
    """Replay the steps on a queue for each side, and yield what is shown of each."""
    queues: dict[str, deque[str]] = {}
    for step in steps:
        queue = queues.setdefault(step["side"], deque([step["state"]]))
        queue.popleft()
        queue.extend(step["added"])
        yield _ShownStep(
            side=step["side"],
            taken=step["state"],
            depth=step["depth"],
            buckets={key: _Few.of(words) for key, words in step.get("buckets", {}).items()},
            new=_Few.of(step["added"]),
            queue=_Few.of(queue),
        )


def _draw_steps(page: Page, steps: list[_ShownStep]) -> None:
    """Print a table if every bucket can have a line to itself, and otherwise a paragraph a step."""
    has_two_sides = any(step.side == "backward" for step in steps)
    for in_a_line in range(_MOST_STATES_IN_A_CELL, _FEWEST_STATES_IN_A_LINE - 1, -1):
        rows = [_row(step, in_a_line, has_two_sides=has_two_sides) for step in steps]
        if _width_of(rows) <= page.width:
            page.table(list(rows[0]), [list(row.values()) for row in rows], ruled=True)
            return
    for step in steps:
        _draw_paragraph(page, step, has_two_sides=has_two_sides)


def _row(step: _ShownStep, in_a_line: int, *, has_two_sides: bool) -> dict[str, Styled]:
    """Return a step's cells by their headers."""
    row = {}
    if has_two_sides:
        row["Side"] = styled(step.side)
    row["Take"] = styled(step.taken, "bold")
    row[">Depth"] = styled(f"{step.depth:,}")
    if step.buckets:
        lines = [styled(f"{key} ", "dim") + styled(str(few)) for key, few in step.buckets.items()]
        row["Buckets"] = joined("\n", lines)
    row["New"] = joined("\n", [styled(line, ACCENT) for line in step.new.lines(in_a_line)])
    row["Queue"] = joined("\n", map(styled, step.queue.lines(in_a_line)))
    return row


def _width_of(rows: list[dict[str, Styled]]) -> int:
    """Return how wide a table is when none of its lines is broken."""
    width = 1  # the last border
    for header in rows[0]:
        lines = [header.removeprefix(">")]
        for row in rows:
            lines += "".join(text for text, _ in row[header]).split("\n")
        width += max(map(len, lines)) + _BORDER
    return width


def _draw_paragraph(page: Page, step: _ShownStep, *, has_two_sides: bool) -> None:
    """Print a step as a heading and a list, in which a long line wraps under its own start."""
    depth = f"{step.side} depth" if has_two_sides else "depth"
    page.say(styled(f"Take {step.taken}", "bold") + styled(f", at {depth} {step.depth:,}"))
    lines: dict[str, Cell] = {f"  {key}": str(few) for key, few in step.buckets.items()}
    lines["  New"] = styled(str(step.new), ACCENT)
    lines["  Queue"] = str(step.queue)
    page.facts(lines)
    page.say("")
