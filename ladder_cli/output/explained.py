"""The report of a search step by step, as a teacher would draw its queue."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter

from ladder_cli.output.cells import ACCENT, Cell, first_few, joined, styled
from ladder_cli.output.report import Page, Record
from ladder_cli.output.solutions import Solution

_MOST_SHOWN = 12  # states in a cell


class Explained(Solution):
    def rows(self) -> Iterable[Record]:
        return (step | {"buckets": "; ".join(_buckets(step))} for step in self._expansions())

    def plain(self) -> Iterator[str]:
        for step in self._expansions():
            line = " ".join(["{side} {depth}: {state} ->".format(**step), *step["added"]])
            yield " | ".join([line, *_buckets(step)])
        yield from super().plain()

    def draw(self, page: Page) -> None:
        names = ["Take", ">Depth", "Buckets", "New", "Queue"]
        steps = self._result.expansions or []
        if not (steps and steps[0].buckets):
            names.remove("Buckets")
        if any(step.side != "forward" for step in steps):
            names.insert(0, "Side")
        if steps:
            page.long_table(names, self._cells(), itemgetter(*names), ruled=True)
        super().draw(page)

    def _cells(self) -> Iterator[dict[str, Cell]]:
        few = partial(first_few, most=_MOST_SHOWN)
        queues: dict[str, deque[str]] = {}
        for step in self._expansions():
            queue = queues.setdefault(step["side"], deque([step["state"]]))
            queue.popleft()
            queue += step["added"]
            buckets = step.get("buckets", {}).items()
            yield {
                "Side": step["side"],
                "Take": styled(step["state"], "bold"),
                ">Depth": step["depth"],
                "Buckets": joined("\n", [[(f"{k} ", "dim"), (few(v), "")] for k, v in buckets]),
                "New": styled(few(step["added"]), ACCENT),
                "Queue": few(queue),
            }

    def _expansions(self) -> list[Record]:
        return list(self._result.summary()["expansions"])


def _buckets(step: Record) -> list[str]:
    return [" ".join([f"{key}:", *words]) for key, words in step.get("buckets", {}).items()]
