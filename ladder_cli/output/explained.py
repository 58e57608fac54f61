"""The report of a search step by step, as a teacher would draw its queue."""

from collections import deque
from collections.abc import Iterable, Iterator

from ladder_cli.output.cells import ACCENT, Cell, Styled, first_few, joined, styled
from ladder_cli.output.report import Page, Record
from ladder_cli.output.solutions import Solution

_MOST_STATES_IN_A_CELL = 12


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
        if steps := self._steps():
            headers = _headers(steps)

            def row(cells: dict[str, Cell]) -> list[Cell]:
                return [cells[header] for header in headers]

            page.long_table(headers, _cells_by_header(steps), row, ruled=True)
        super().draw(page)


def _headers(steps: list[Record]) -> list[str]:
    headers = ["Side", "Take", ">Depth", "Buckets", "New", "Queue"]
    if all(step["side"] == "forward" for step in steps):
        headers.remove("Side")
    if "buckets" not in steps[0]:
        headers.remove("Buckets")
    return headers


def _cells_by_header(steps: list[Record]) -> Iterator[dict[str, Cell]]:
    """Replay the steps on a queue for each side, and yield what each step's row shows."""
    queues: dict[str, deque[str]] = {}
    for step in steps:
        queue = queues.setdefault(step["side"], deque([step["state"]]))
        queue.popleft()
        queue.extend(step["added"])
        yield {
            "Side": step["side"],
            "Take": styled(step["state"], "bold"),
            ">Depth": step["depth"],
            "Buckets": _buckets_cell(step),
            "New": styled(first_few(step["added"], _MOST_STATES_IN_A_CELL), ACCENT),
            "Queue": first_few(queue, _MOST_STATES_IN_A_CELL),
        }


def _buckets_cell(step: Record) -> Styled:
    lines = [
        styled(f"{pattern} ", "dim") + styled(first_few(words, _MOST_STATES_IN_A_CELL))
        for pattern, words in step.get("buckets", {}).items()
    ]
    return joined("\n", lines)


def _buckets_as_text(step: Record) -> list[str]:
    buckets = step.get("buckets", {})
    return [" ".join([f"{pattern}:", *words]) for pattern, words in buckets.items()]
