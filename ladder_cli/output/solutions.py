"""Reports on one search: its path, only the next state, or every best path."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ladder_cli.messages import plural
from ladder_cli.output import cells
from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, Cell, Styled, marked, styled, work_facts
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report, reason_fields
from ladder_cli.search.result import Result

_STATES_IN_A_CELL = 60
_MOST_GRIDS_IN_A_TABLE = 7
_MOST_PATHS_TO_SKIP = 20_000  # listing more just to show the last of them would not be instant


class Footnote(NamedTuple):
    """A remark under a table, on the states between the ends that get a star in it."""

    applies_to: Callable[[Any], bool]
    text: str


class Solution(Report):
    def __init__(self, result: Result[Any], footnote: Footnote | None = None) -> None:
        self._result, self._game, self._footnote = result, result.game, footnote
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
        result, game, path = self._result, self._game, self._result.labels
        record = {
            "puzzle": game.name,
            "start": game.label(game.start),
            "target": game.target or (path[-1] if path else game.aim),
            "status": result.status,
            **reason_fields(result.reason, result.reason_code),
            "moves": result.moves,
            **({"cost": result.cost} if result.has_costs else {}),
            "length": path and len(path),
            "path": path,
            "steps": result.steps,
            "strategy": result.strategy,
            **game.facts(result.path),
            **({"island": result.island} if result.island else {}),
            "stats": result.stats,
        }
        if not result.is_exact:
            record["optimal"] = result.optimal
        if self.gave_up or not result.is_exact:
            record["lower_bound"] = result.lower_bound
        if result.trace is not None:
            record["trace"] = self._layers()
        return record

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
            pictures.graph_lines(self._game, best_paths.successors(), path)
            if path and best_paths
            else ()
        )

    def draw(self, page: Page) -> None:
        if self._result.trace:
            page.long_table(("Side", ">Depth", ">Size", "States"), self._layers(), _layer_row)
        self.draw_verdict(page)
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

    def draw_verdict(self, page: Page) -> None:
        result, game = self._result, self._game
        if result.moves is None:
            page.say(result.reason or "", UNKNOWN if self.gave_up else BAD)
            return
        cost = "" if result.cost is None else f", at a cost of {result.cost:,}"
        way = f"{game.label(game.start)} to {game.aim}"
        page.say(styled(f"{way}: {plural(result.moves, 'move')}{cost}", GOOD))
        if self.caveat:
            page.say(self.caveat, UNKNOWN)

    @property
    def caveat(self) -> str | None:
        """What to say of a path that may not be a best one."""
        result = self._result
        if result.path is None or result.optimal:
            return None
        return f"A shorter solution may exist, but none has under {result.lower_bound:,} moves."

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
        return [
            {"side": side, "depth": depth, "states": sorted(map(self._game.label, states))}
            for side, depth, states in self._result.trace or ()
            if states
        ]


class Hint(Solution):
    """Gives away the next state and the moves left, and no more."""

    def __init__(self, result: Result[Any]) -> None:
        super().__init__(result)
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

        return pictures.graph_lines(self._game, {path[0]: path[1:2]}, path) if path else ()

    def draw(self, page: Page) -> None:
        self.draw_verdict(page)
        game = self._game
        for state in (self._result.path or [])[1:2]:
            word = marked(game.parts(state), game.parts(game.start))
            page.facts({f"Next {game.state_noun}": word})


class AllPaths(Solution):
    """Lists at most `limit` of the best paths, or all for 0, and counts them if that is cheap."""

    def __init__(self, result: Result[Any], limit: int, footnote: Footnote | None = None) -> None:
        super().__init__(result, footnote)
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


def _layer_row(layer: Record) -> list[Cell]:
    states = layer["states"]
    return [layer["side"], layer["depth"], len(states), cells.first_few(states, _STATES_IN_A_CELL)]
