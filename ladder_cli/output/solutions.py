"""Reports on one search: its path, only the next state, or every best path."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple, cast

from ladder_cli.messages import plural
from ladder_cli.output import cells
from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, Cell, Styled, marked, styled, work_facts
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report
from ladder_cli.results.solution import Result
from ladder_cli.search.wording import Wording

_STATES_IN_A_CELL = 60
_MOST_GRIDS_IN_A_TABLE = 7
_MOST_PATHS_TO_SKIP = 20_000  # listing more just to show the last of them would not be instant


class Footnote(NamedTuple):
    """A remark under a table, on the states between the ends that get a star in it."""

    applies_to: Callable[[Any], bool]
    text: str


class Solution(Report):
    def __init__(
        self,
        result: Result[Any],
        footnote: Footnote | None = None,
        *,
        wording: Wording[Any] | None = None,
    ) -> None:
        self._result = result
        self._wording: Wording[Any] = wording or cast(Any, result).game
        self._game = self._wording
        self._footnote = footnote
        self.reason, self.gave_up = result.reason, result.status == "gave_up"
        self._starred = False
        self._cost = ("cost",) if result.has_costs else ()
        unsure = () if result.is_exact else ("optimal", "lower_bound")
        self.columns = (*PATH_COLUMNS, "strategy", "reason", *self._cost, *unsure)
        if result.trace is not None:
            self.columns = ("side", "depth", "states")
        if result.expansions is not None:
            self.columns = ("side", "state", "depth", "added", "buckets")

    def record(self) -> Record:
        return self._result.summary()

    def records(self) -> Iterable[Record]:
        return [self.record()]

    def rows(self) -> Iterable[Record]:
        return self.records() if self._result.trace is None else self._layers()

    def plain(self) -> Iterator[str]:
        for layer in self._layers():
            yield f"{layer['side']} {layer['depth']}: {' '.join(layer['states'])}"
        if labels := self._result.labels:
            yield " ".join(labels)

    def moves(self) -> Iterable[str]:
        return [] if self.gave_up else [str(len(self._result.path or ()) - 1)]

    def length(self) -> Iterable[str]:
        return [] if self.gave_up else [str(len(self._result.path or ()))]

    def dot(self) -> Iterable[str]:
        """Return every best path as one graph, with the first of them in bold."""
        path, best_paths = self._result.path, self._result.best_paths
        from ladder_cli.output import pictures

        return (
            pictures.graph_lines(self._result.puzzle, self._game, best_paths.successors(), path)
            if path and best_paths
            else ()
        )

    def draw(self, page: Page) -> None:
        if self._result.trace:
            page.long_table(("Side", ">Depth", ">Size", "States"), self._layers(), _layer_row)
        draw_verdict(self._result, page)
        if self._result.path:
            self._draw_paths(page, self._result.path)
        if self._footnote and self._starred:
            page.say(f"* {self._footnote.text}", "dim")
        record = self.record()
        if self._result.status == "unsolvable" and not record["stats"]["visited"]:
            record = {key: record[key] for key in ("list", "dead_ends") if key in record}
            page.facts(work_facts(record) | {"Search": "none needed"})
        else:
            path = self._result.path or []
            page.facts({**(self._game.shorthand(path) if path[1:] else {}), **work_facts(record)})

    @property
    def caveat(self) -> str | None:
        return caveat_of(self._result)

    def _draw_paths(self, page: Page, path: list[Any]) -> None:
        game = self._game

        from ladder_cli.output import pictures

        def row(step: int) -> list[Cell]:
            state, before = path[step], path[step - 1]
            if grid := game.draw_state(state):
                shown = pictures.drawn(grid, (step and game.draw_state(before)) or grid)
            else:
                shown = marked(game.parts(state), game.parts(before) if step else None)
                shown += self._star(path, step)
            return [step, shown, game.explain(before, state) if step else styled("start", "dim")]

        headers = (">Step", game.state_noun.capitalize(), "Move")
        is_drawn = bool(game.draw_state(path[0]))
        if is_drawn and len(path) > _MOST_GRIDS_IN_A_TABLE:
            for strip in pictures.strips(
                [game.draw_state(state) or [] for state in path], page.width
            ):
                page.picture(strip)
        else:
            page.long_table(headers, range(len(path)), row, ruled=is_drawn)
        if picture := game.draw_path(path):
            *board, files = picture
            empty = [[rank, *"." * (len(files) - 1)] for rank, *_ in board]
            page.picture(pictures.drawn(picture, [*empty, files]))

    def _star(self, path: list[Any], step: int) -> Styled:
        footnote, is_between = self._footnote, 0 < step < len(path) - 1
        starred = footnote is not None and is_between and footnote.applies_to(path[step])
        self._starred |= starred
        return styled("*", UNKNOWN) if starred else []

    def _layers(self) -> list[Record]:
        return list(self._result.summary().get("trace", []))


class Hint(Solution):
    """Gives away the next state and the moves left, and no more."""

    def __init__(self, result: Result[Any], *, wording: Wording[Any] | None = None) -> None:
        super().__init__(result, wording=wording)
        self.columns = (*PATH_COLUMNS, "hint", "reason")

    def record(self) -> Record:
        record = super().record()
        del record["path"], record["steps"]
        return record | {"hint": next(self.plain(), None)}

    def plain(self) -> Iterator[str]:
        return map(self._game.label, (self._result.path or [])[1:2])

    def dot(self) -> Iterable[str]:
        path = self._result.path
        from ladder_cli.output import pictures

        return (
            pictures.graph_lines(self._result.puzzle, self._game, {path[0]: path[1:2]}, path)
            if path
            else ()
        )

    def draw(self, page: Page) -> None:
        draw_verdict(self._result, page)
        game, path = self._game, self._result.path
        if path and len(path) > 1:
            word = marked(game.parts(path[1]), game.parts(path[0]))
            page.facts({f"Next {game.state_noun}": word})


class AllPaths(Solution):
    """Lists at most `limit` of the best paths, or all for 0, and counts them if that is cheap."""

    def __init__(
        self,
        result: Result[Any],
        limit: int,
        footnote: Footnote | None = None,
        *,
        wording: Wording[Any] | None = None,
    ) -> None:
        super().__init__(result, footnote, wording=wording)
        self._count, self._limit = result.shortest_count, min(limit or sys.maxsize, sys.maxsize)
        self.columns = (*PATH_COLUMNS, "shortest_count", "reason", *self._cost)
        self.shortfall: str | None = None  # what to say once it has left some paths unlisted

    def record(self) -> Record:
        count = None if self._count is None else str(self._count)
        return super().record() | {"shortest_count": count, "paths": self._labelled()}

    def rows(self) -> Iterable[Record]:
        record = self.record()
        return (record | {"path": path} for path in record["paths"]) if record["path"] else [record]

    def plain(self) -> Iterator[str]:
        return map(" ".join, self._labelled())

    def _draw_paths(self, page: Page, path: list[Any]) -> None:
        def row(numbered: tuple[int, list[Any]]) -> list[Cell]:
            number, states = numbered
            stars = [self._star(states, step) for step in range(len(states))]
            return [number, cells.marked_path(list(map(self._game.parts, states)), stars)]

        is_long = min(self._count or self._limit, self._limit) > _MOST_PATHS_TO_SKIP
        paths = list(self._paths(cells.MOST_ROWS if is_long else self._limit))
        page.long_table((">#", "Path"), enumerate(paths, 1), row)
        kind = "cheapest path" if self._result.has_costs else "shortest path"
        whole = plural(self._count or len(paths), kind if self._count else "fitting ladder")
        rest = f"These are the first {len(paths):,}; --limit 0 --format plain prints all."
        whole = f"More than {whole}" if self.shortfall and not self._count else whole
        page.say(f"{whole}. {rest}" if self.shortfall else f"{whole}.", "bold")

    def _labelled(self) -> Iterator[list[str]]:
        return (self._game.labels(path) for path in self._paths(self._limit))

    def _paths(self, most: int) -> Iterator[list[Any]]:
        yield from islice(paths := self._result.paths(), most)
        if most < self._count if self._count else next(paths, None):
            of = f" of {self._count:,}" if self._count else ""
            self.shortfall = f"these are the first {most:,}{of}; --limit 0 prints all."


def draw_verdict(result: Result[Any], page: Page) -> None:
    """Print the sentence that sums a result up."""
    if result.moves is None:
        page.say(result.reason or "", UNKNOWN if result.status == "gave_up" else BAD)
        return
    verdict = f"{result.start} to {result.aim}: {plural(result.moves, 'move')}"
    if result.cost is not None:
        verdict += f", at a cost of {result.cost:,}"
    page.say(styled(verdict, GOOD))
    if caveat := caveat_of(result):
        page.say(caveat, UNKNOWN)


def caveat_of(result: Result[Any]) -> str | None:
    """Return what to say of a path that may not be a best one."""
    if result.path is None or result.optimal:
        return None
    return f"A shorter solution may exist, but none has under {result.lower_bound:,} moves."


def _layer_row(layer: Record) -> list[Cell]:
    states = layer["states"]
    return [layer["side"], layer["depth"], len(states), cells.first_few(states, _STATES_IN_A_CELL)]
