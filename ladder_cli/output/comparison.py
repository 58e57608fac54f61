"""The report of one puzzle solved in several ways, with their work side by side."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ladder_cli.output.cells import UNKNOWN, Styled, duration, moves_cell, styled, work_facts
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report
from ladder_cli.output.solutions import draw_verdict
from ladder_cli.search.result import Result

_OFF_THE_SCALE = 100


class Comparison(Report):
    def __init__(self, runs: Sequence[tuple[str, Result[Any]]]) -> None:
        """Each run comes with the key that it varies: "strategy" or "neighbour_method"."""
        self._runs: list[Record] = [x.summary() | {"compared": key} for key, x in runs]
        self.best = min((result for _, result in runs), key=_worth)
        worse = (r for _, r in runs if r.status != "gave_up" and _worth(r) > _worth(self.best))
        self.worse = list(dict.fromkeys(str(result.strategy) for result in worse))
        self.reason, self.gave_up = self.best.reason, self.best.status == "gave_up"
        names = [key for key in ("strategy", "neighbour_method") if key in self._runs[0]]
        cost = ["cost"] if self.best.has_costs else []
        self.columns = (*PATH_COLUMNS, *names, *self._runs[0]["stats"], *cost)

    def records(self) -> Iterable[Record]:
        return self._runs

    def rows(self) -> Iterable[Record]:
        return (run | run["stats"] for run in self._runs)

    def draw(self, page: Page) -> None:
        draw_verdict(self.best, page)
        self._draw_runs(page, "strategy", "Strategy", "expanded")
        if "list" in (last := self._runs[-1]):
            self._draw_runs(page, "neighbour_method", f"Neighbours ({last['strategy']})", "probes")
            page.facts(work_facts({"list": last["list"]}))

    def _draw_runs(self, page: Page, varied: str, title: str, unit: str) -> None:
        runs, rows = [run for run in self._runs if run["compared"] == varied], []
        for run, bar in zip(runs, _work_bars(page, runs, unit), strict=True):
            cost = ["" if run["cost"] is None else run["cost"]] if self.best.has_costs else []
            work = duration(run["stats"]["seconds"]), run["stats"][unit], bar
            rows.append([run[varied], moves_cell(run["status"], run["moves"]), *cost, *work])
        figures = (">Moves", ">Cost") if self.best.has_costs else (">Moves",)
        page.table((title, *figures, ">Time", f">{unit.capitalize()}", "Work"), rows)


def _worth(result: Result[Any]) -> tuple[Any, ...]:
    return result.status == "gave_up", result.path is None, result.cost or 0, result.moves or 0


def _work_bars(page: Page, runs: Sequence[Record], unit: str) -> Iterator[Styled]:
    """A run that gave up did unknown work, and one far ahead would flatten all the other bars."""
    finished = sorted(run["stats"][unit] for run in runs if run["status"] != "gave_up")
    if len(finished) > 2 and finished[-1] > _OFF_THE_SCALE * finished[-2] > 0:
        finished.pop()
    for run in runs:
        if run["status"] == "gave_up":
            yield styled("gave up", UNKNOWN)
        elif (work := run["stats"][unit]) > finished[-1]:
            yield styled(f"{work // finished[-1]:,}x the longest bar", UNKNOWN)
        else:
            yield page.bar(work, finished[-1], others=55)
