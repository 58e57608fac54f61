"""The report of one puzzle solved in several ways, with their work side by side."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ladder_cli.output.cells import UNKNOWN, Cell, Styled, duration, moves_cell, styled, work_facts
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report
from ladder_cli.output.solutions import draw_verdict
from ladder_cli.results.solution import Result

_OFF_THE_SCALE = 100  # times the work of the next run
_WIDTH_BESIDE_BARS = 55
_NARROWEST_PAGE_FOR_BARS = 68


class _Shortcoming(NamedTuple):
    """How far a result is from the ideal. The least is the best."""

    gave_up: bool
    has_no_path: bool
    cost: float
    moves: int


class Comparison(Report):
    """Several runs on one puzzle. `worse` names the strategies that missed the `best` result."""

    def __init__(self, runs: Sequence[tuple[str, Result[Any]]]) -> None:
        """Each run comes with the key that it varies: "strategy" or "neighbour_method"."""
        self._runs: list[Record] = [result.to_dict() | {"compared": key} for key, result in runs]
        results = [result for _, result in runs]
        self.best = min(results, key=_shortcoming)
        self.worse = _strategies_that_missed(self.best, results)
        self.reason = self.best.reason
        self.gave_up = self.best.status == "gave_up"
        self.columns = self._columns()

    def _columns(self) -> list[str]:
        first = self._runs[0]
        methods = [key for key in ("strategy", "neighbour_method") if key in first]
        columns = [*PATH_COLUMNS, *methods, *first["stats"]]
        if self.best.has_costs:
            columns.append("cost")
        return columns

    def records(self) -> Iterable[Record]:
        return self._runs

    def rows(self) -> Iterable[Record]:
        return (run | run["stats"] for run in self._runs)

    def draw(self, page: Page) -> None:
        draw_verdict(self.best, page)
        self._draw_runs(page, varied="strategy", title="Strategy", work="expanded")
        last = self._runs[-1]
        if last["compared"] == "neighbour_method":
            title = f"Neighbours ({last['strategy']})"
            self._draw_runs(page, varied="neighbour_method", title=title, work="probes")
            page.facts(work_facts({"list": last["list"]}))

    def _draw_runs(self, page: Page, *, varied: str, title: str, work: str) -> None:
        """Print a table of the runs that vary one key. `work` is the stat that the bars show."""
        runs = [run for run in self._runs if run["compared"] == varied]
        rows = [self._row(run, varied=varied, title=title, work=work) for run in runs]
        has_bars = page.width >= _NARROWEST_PAGE_FOR_BARS
        if has_bars:
            for row, bar in zip(rows, _work_bars(page, runs, work), strict=True):
                row["Work"] = bar
        page.table(list(rows[0]), [list(row.values()) for row in rows])
        if not has_bars and any(run["status"] == "gave_up" for run in runs):
            page.say("A ? marks a run that gave up.", "dim")

    def _row(self, run: Record, *, varied: str, title: str, work: str) -> dict[str, Cell]:
        """Return a run's figures by their headers."""
        row: dict[str, Cell] = {title: run[varied]}
        row[">Moves"] = moves_cell(run["status"], run["moves"])
        if self.best.has_costs:
            row[">Cost"] = "" if run["cost"] is None else run["cost"]
        row[">Time"] = duration(run["stats"]["seconds"])
        row[f">{work.capitalize()}"] = run["stats"][work]
        return row


def _shortcoming(result: Result[Any]) -> _Shortcoming:
    return _Shortcoming(
        gave_up=result.status == "gave_up",
        has_no_path=result.path is None,
        cost=result.cost or 0,
        moves=result.moves or 0,
    )


def _strategies_that_missed(best: Result[Any], results: list[Result[Any]]) -> list[str]:
    """Return, once each, the strategies that finished with a worse result than the best."""
    missed = [
        str(result.strategy)
        for result in results
        if result.status != "gave_up" and _shortcoming(result) > _shortcoming(best)
    ]
    return list(dict.fromkeys(missed))


def _work_bars(page: Page, runs: Sequence[Record], work: str) -> Iterator[Styled]:
    """Yield a bar for each run. One that gave up has none, since its whole work is unknown."""
    longest = _full_scale([run["stats"][work] for run in runs if run["status"] != "gave_up"])
    for run in runs:
        amount = run["stats"][work]
        if run["status"] == "gave_up":
            yield styled("gave up", UNKNOWN)
        elif amount > longest:
            yield styled(f"{amount // longest:,}x the longest bar", UNKNOWN)
        else:
            yield page.bar(amount, longest, width_beside=_WIDTH_BESIDE_BARS)


def _full_scale(amounts: list[int]) -> int:
    """Return the work that a full bar stands for.

    That is the largest amount, or the second largest if the largest dwarfs two or more others.
    """
    if len(amounts) < 3:
        return max(amounts, default=0)
    most, next_most, *_ = sorted(amounts, reverse=True)
    if next_most > 0 and most > _OFF_THE_SCALE * next_most:
        return next_most
    return most
