"""Reports on one search: its path, only the next state, or every best path."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ladder_cli.messages import plural
from ladder_cli.output import cells
from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, Cell, Styled, marked, styled, work_facts
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report
from ladder_cli.results.solution import Result
from ladder_cli.search.wording import Grid, Wording

_MOST_GRIDS_IN_A_TABLE = 7
_WIDTH_BESIDE_A_GRID = 28  # of the step, the move and the borders
_MOST_LINES_FOR_THE_ENDS = 2
# A table ends with the last path, which means listing them all. Past this many, that would not be
# instant, so it shows only the first.
_MOST_PATHS_TO_LIST = 20_000


class Footnote(NamedTuple):
    """A remark under a table, on the states between the ends that get a star in it."""

    applies_to: Callable[[Any], bool]
    text: str


class Solution(Report):
    """The path that a search found, or why it found none."""

    def __init__(
        self,
        result: Result[Any],
        footnote: Footnote | None = None,
        *,
        wording: Wording[Any],
    ) -> None:
        self._result = result
        self._wording = wording
        self._footnote = footnote
        self._has_starred = False
        self.reason = result.reason
        self.gave_up = result.status == "gave_up"
        self.caveat = _caveat(result)
        self.columns = self._columns()

    def _columns(self) -> list[str]:
        columns = [*PATH_COLUMNS, "strategy", "reason"]
        if self._result.has_costs:
            columns.append("cost")
        if not self._result.is_exact:
            columns += ["optimal", "lower_bound"]
        return columns

    def record(self) -> Record:
        """Return the report's one record."""
        return self._result.summary()

    def records(self) -> Iterable[Record]:
        return [self.record()]

    def plain(self) -> Iterator[str]:
        if self._result.labels:
            yield " ".join(self._result.labels)

    def moves(self) -> Iterator[str]:
        """Yield -1 if there is no solution, and nothing if that is unknown."""
        if not self.gave_up:
            yield "-1" if self._result.moves is None else str(self._result.moves)

    def length(self) -> Iterator[str]:
        """Yield 0 if there is no solution, and nothing if that is unknown."""
        if not self.gave_up:
            yield str(self._result.length or 0)

    def dot(self) -> Iterator[str]:
        """Yield every best path as one graph, with the first of them in bold."""
        from ladder_cli.output.graphs import paths_graph

        result = self._result
        if result.path and result.best_paths:
            successors = result.best_paths.successors()
            yield from paths_graph(result.puzzle, successors, result.path, self._wording)

    def draw(self, page: Page) -> None:
        draw_verdict(self._result, page)
        if self._result.path:
            self._draw_paths(page, self._result.path)
        if self._footnote and self._has_starred:
            page.say(f"* {self._footnote.text}", "dim")
        page.facts(self._facts())

    def _facts(self) -> dict[str, Cell]:
        """Return what stands under the table: the solution in brief, and the search's work."""
        result = self._result
        if result.status == "unsolvable" and not result.stats["visited"]:
            given = {key: fact for key, fact in result.facts.items() if key != "neighbour_method"}
            return {**work_facts(given), "Search": "none needed"}
        work = work_facts({"strategy": result.strategy, **result.facts, "stats": result.stats})
        if result.path and result.moves:
            return {**self._wording.shorthand(result.path), **work}
        return work

    def _draw_paths(self, page: Page, path: list[Any]) -> None:
        """Print the path as a table of its steps, and on a board if the puzzle has one."""
        from ladder_cli.output import gauges, pictures

        wording = self._wording
        first_grid = wording.draw_state(path[0])
        has_grids = first_grid is not None
        if first_grid and not _suits_a_table(first_grid, steps=len(path), page=page):
            grids = [wording.draw_state(state) or [] for state in path]
            for strip in pictures.strips(grids, page.width):
                page.picture(strip)
        elif gauges.fit(wording.gauges(path[0]), page):
            gauges.draw_levels(path, wording, page)
        else:
            headers = (">Step", wording.state_noun.capitalize(), "Move")
            steps = range(len(path))
            page.long_table(headers, steps, lambda step: self._row(path, step), ruled=has_grids)
        if board := wording.draw_path(path):
            page.picture(pictures.board(board))

    def _row(self, path: list[Any], step: int) -> list[Cell]:
        state = path[step]
        if step == 0:
            return [step, self._changed(state, before=state), styled("start", "dim")]
        before = path[step - 1]
        shown = self._changed(state, before=before) + self._star(path, step)
        return [step, shown, self._wording.explain(before, state)]

    def _changed(self, state: Any, *, before: Any) -> Styled:
        """Return a state as a grid or as text, with what differs from `before` highlighted."""
        from ladder_cli.output import pictures

        wording = self._wording
        if grid := wording.draw_state(state):
            return pictures.drawn(grid, before=wording.draw_state(before) or grid)
        return marked(wording.parts(state), wording.parts(before))

    def _star(self, path: list[Any], step: int) -> Styled:
        """Return a star if the footnote applies to a state of the path, and otherwise nothing."""
        is_between_the_ends = 0 < step < len(path) - 1
        if self._footnote and is_between_the_ends and self._footnote.applies_to(path[step]):
            self._has_starred = True
            return styled("*", UNKNOWN)
        return []


class HintReport(Solution):
    """Gives away the next state and the moves left, and no more."""

    def _columns(self) -> list[str]:
        return [*PATH_COLUMNS, "hint", "reason"]

    @property
    def _first_move(self) -> list[Any]:
        """The start and the state after it, as far as the path has them."""
        return (self._result.path or [])[:2]

    def record(self) -> Record:
        record = super().record()
        del record["path"], record["steps"]
        record["hint"] = next(self.plain(), None)
        return record

    def plain(self) -> Iterator[str]:
        return iter(self._wording.labels(self._first_move[1:]))

    def dot(self) -> Iterator[str]:
        from ladder_cli.output.graphs import paths_graph

        if move := self._first_move:
            successors = {move[0]: move[1:]}
            yield from paths_graph(self._result.puzzle, successors, move, self._wording)

    def draw(self, page: Page) -> None:
        draw_verdict(self._result, page)
        if self._result.moves:
            start, after = map(self._wording.parts, self._first_move)
            page.facts({f"Next {self._wording.state_noun}": marked(after, start)})


class AllPaths(Solution):
    """Lists at most `limit` of the best paths (0 for all), with their count if there is one."""

    shortfall: str | None = None
    """What to say once it has left some paths unlisted."""

    def __init__(
        self,
        result: Result[Any],
        limit: int,
        footnote: Footnote | None = None,
        *,
        wording: Wording[Any],
    ) -> None:
        super().__init__(result, footnote, wording=wording)
        self._count = result.shortest_count
        self._limit = min(limit or sys.maxsize, sys.maxsize)  # `islice` takes nothing larger

    def _columns(self) -> list[str]:
        columns = [*PATH_COLUMNS, "shortest_count", "reason"]
        if self._result.has_costs:
            columns.append("cost")
        return columns

    def record(self) -> Record:
        """Return the result's `to_dict()`, but with the paths as a generator, to be streamed."""
        record = super().record()
        record["shortest_count"] = None if self._count is None else str(self._count)
        record["paths"] = self._labelled_paths()
        return record

    def rows(self) -> Iterable[Record]:
        record = self.record()
        if not record["path"]:
            return [record]
        return (record | {"path": path} for path in record["paths"])

    def plain(self) -> Iterator[str]:
        return map(" ".join, self._labelled_paths())

    def _draw_paths(self, page: Page, path: list[Any]) -> None:
        most = self._limit
        to_list = min(self._count, most) if self._count else most
        if to_list > _MOST_PATHS_TO_LIST:
            most = cells.MOST_ROWS
        paths = list(self._paths(most))

        def row(place: int) -> list[Cell]:
            states = paths[place]
            parts = [self._wording.parts(state) for state in states]
            stars = [self._star(states, step) for step in range(len(states))]
            return [place + 1, cells.marked_path(parts, stars)]

        page.long_table((">#", "Path"), range(len(paths)), row)
        page.say(self._total(listed=len(paths)), "bold")

    def _total(self, *, listed: int) -> str:
        """Return the sentences under the table, on how many paths there are."""
        if self._count:
            noun = "cheapest path" if self._result.has_costs else "shortest path"
            total = plural(self._count, noun)
        elif self.shortfall:  # only `fill` leaves its paths uncounted: see `AllFits`
            total = f"More than {plural(listed, 'fitting ladder')}"
        else:
            total = plural(listed, "fitting ladder")
        if not self.shortfall:
            return f"{total}."
        return f"{total}. These are the first {listed:,}; --limit 0 --format plain prints all."

    def _labelled_paths(self) -> Iterator[list[str]]:
        for path in self._paths(self._limit):
            yield self._wording.labels(path)

    def _paths(self, most: int) -> Iterator[list[Any]]:
        """Yield the first paths, and then note the shortfall if there are more."""
        paths = self._result.paths()
        yield from islice(paths, most)
        advice = "--limit 0 prints all."
        if not self._count:
            if next(paths, None):
                self.shortfall = f"these are the first {most:,}; {advice}"
        elif most < self._count:
            self.shortfall = f"these are the first {most:,} of {self._count:,}; {advice}"


def _suits_a_table(grid: Grid, *, steps: int, page: Page) -> bool:
    """Tell whether so many grids are few enough for a table, and fit in it without wrapping."""
    from ladder_cli.output.pictures import width_of

    return steps <= _MOST_GRIDS_IN_A_TABLE and width_of(grid) + _WIDTH_BESIDE_A_GRID <= page.width


def draw_verdict(result: Result[Any], page: Page) -> None:
    """Print the sentence that sums a result up."""
    if result.moves is None:
        page.say(result.reason or "", UNKNOWN if result.status == "gave_up" else BAD)
        return
    ends = f"{result.start} to {result.aim}"
    if len(ends) > _MOST_LINES_FOR_THE_ENDS * page.width:
        ends = "Solved"
    verdict = f"{ends}: {plural(result.moves, 'move')}"
    if result.cost is not None:
        verdict += f", at a cost of {result.cost:,}"
    page.say(styled(verdict, GOOD))
    if caveat := _caveat(result):
        page.say(caveat, UNKNOWN)


def _caveat(result: Result[Any]) -> str | None:
    """Return what to say of a path that may not be a best one."""
    if result.path is None or result.optimal:
        return None
    return f"A shorter solution may exist, but none has fewer than {result.lower_bound:,} moves."
