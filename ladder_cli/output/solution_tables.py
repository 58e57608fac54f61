"""Tables for the solving commands: a path, all paths, a trace, a comparison."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from rich.text import Text

from ladder_cli.output.records import Record, next_state, trace_records
from ladder_cli.output.tables import (
    BAD,
    CHANGED,
    GOOD,
    MOST_ROWS,
    UNKNOWN,
    Cell,
    Page,
    duration,
    long_table,
    text,
    work_facts,
)
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.puzzle import Grid
from ladder_cli.search.result import Result
from ladder_cli.wording import plural

_STATE_HEADERS = {"ladder": "Word", "padlock": "Code", "tiles": "Board", "knight": "Square"}
_STATES_IN_A_CELL = 60
_OFF_THE_SCALE = 100
_MOST_PATHS_TO_SKIP = 20_000  # listing more just to show the last of them would not be instant


def print_solution(terminal: Terminal, result: Result[Any], hint: bool) -> None:
    page = Page(terminal)
    if result.trace:
        _print_trace(page, result)
    _print_verdict(page, result)
    if hint and (word := next_state(result)):
        page.facts({"Next word": marked(word, result.puzzle.label(result.puzzle.start))})
    elif result.path and not hint:
        _print_path(page, result)
    _print_work(page, result)


def print_all(
    terminal: Terminal,
    result: Result[Any],
    paths: Iterable[list[str]],
    shown: int,
    count: int | None,
) -> None:
    page = Page(terminal)
    _print_verdict(page, result)
    if count:
        if shown > _MOST_PATHS_TO_SKIP:
            paths, shown = islice(paths, MOST_ROWS), MOST_ROWS
        rows = enumerate(paths, 1)
        long_table(page, (">#", "Path"), rows, lambda row: (row[0], marked_path(row[1])))
        more = f", of which these are the first {shown:,}; --limit 0 --format plain prints all"
        page.say(f"{plural(count, 'shortest path')}{more if shown < count else ''}.", "bold")
    _print_work(page, result)


def print_comparison(
    terminal: Terminal, results: Sequence[Result[Any]], records: Sequence[Record]
) -> None:
    page = Page(terminal)
    _print_verdict(page, min(results, key=lambda result: result.status == "gave_up"))
    for varied, title, unit in (
        ("strategy", "Strategy", "expanded"),
        ("neighbour_method", "Neighbours (bfs)", "probes"),
    ):
        runs = [record for record in records if record["compared"] == varied]
        rows: list[list[Cell]] = [
            [
                run[varied],
                moves_cell(run["status"], run["moves"]),
                duration(run["stats"]["seconds"]),
                run["stats"][unit],
                bar,
            ]
            for run, bar in zip(runs, _work_bars(page, runs, unit), strict=True)
        ]
        if rows:
            page.table((title, ">Moves", ">Time", f">{unit.capitalize()}", "Work"), rows)
    page.facts(work_facts({key: records[0][key] for key in ("list",) if key in records[0]}))


def _work_bars(page: Page, runs: Sequence[Record], unit: str) -> Iterator[Text]:
    """A run that gave up did unknown work, and one far ahead would flatten all the other bars."""
    finished = sorted(run["stats"][unit] for run in runs if run["status"] != "gave_up")
    if len(finished) > 2 and finished[-1] > _OFF_THE_SCALE * finished[-2] > 0:
        finished.pop()
    for run in runs:
        if run["status"] == "gave_up":
            yield text("gave up", UNKNOWN)
        elif (work := run["stats"][unit]) > finished[-1]:
            yield text(f"{work // finished[-1]:,}x the longest bar", UNKNOWN)
        else:
            yield page.bar(work, finished[-1], others=55)


def moves_cell(status: str, moves: int | None) -> str:
    return {"solved": str(moves), "unsolvable": "none", "gave_up": "?"}[status]


def marked(state: str, before: str | None) -> Text:
    """A state with what differs from the one before highlighted."""
    if before is None:
        return text(state)
    if "," in state + before:  # numbers, which change as wholes
        parts, old = (re.split("([,/])", label) for label in (state, before))
    else:
        parts, old = list(state), list(before)
    if len(parts) == len(old):
        changed = {place for place, part in enumerate(parts) if part != old[place]}
    else:
        added = next(
            (place for place, part in enumerate(old[: len(parts)]) if part != parts[place]),
            len(old),
        )
        changed = {added} if len(parts) > len(old) else set()
    return Text.assemble(*(text(part, CHANGED * (i in changed)) for i, part in enumerate(parts)))


def marked_path(path: Sequence[str]) -> Text:
    def run(first: int, last: int) -> list[Text]:
        return [marked(path[i], path[i - 1] if i else None) for i in range(first, last)]

    if len(path) <= MOST_ROWS:
        return Text(" ").join(run(0, len(path)))
    gap = text(f"({len(path) - 20:,} more; see --format plain)", "dim")
    return Text(" ").join([*run(0, 10), gap, *run(len(path) - 10, len(path))])


def _print_verdict(page: Page, result: Result[Any]) -> None:
    puzzle = result.puzzle
    if result.moves is None:
        page.say(result.reason or "", BAD if result.status == "unsolvable" else UNKNOWN)
    else:
        way = f"{puzzle.label(puzzle.start)} to {puzzle.aim}"
        page.say(f"{way}: {plural(result.moves, 'move')}", GOOD)


def _print_path(page: Page, result: Result[Any]) -> None:
    puzzle, path = result.puzzle, result.path or []

    def row(step: int) -> list[Cell]:
        state, before = path[step], path[step - 1]
        if grid := puzzle.draw_state(state):
            old = puzzle.draw_state(before) if step else None
            shown = _drawn(grid, old or grid)
        else:
            shown = marked(puzzle.label(state), puzzle.label(before) if step else None)
        return [step, shown, puzzle.explain(before, state) if step else text("start", "dim")]

    headers = (">Step", _STATE_HEADERS.get(puzzle.name, "State"), "Move")
    long_table(page, headers, range(len(path)), row, show_lines=bool(puzzle.draw_state(path[0])))
    if picture := puzzle.draw_path(path):
        *board, files = picture
        empty = [[rank, *"." * (len(files) - 1)] for rank, *_ in board]
        page.picture(_drawn(picture, [*empty, files]))


def _drawn(grid: Grid, before: Grid) -> Text:
    width = max(len(cell) for row in grid for cell in row)
    return Text("\n").join(
        Text(" ").join(
            Text.assemble(
                " " * (width - len(cell)), (cell, CHANGED * (cell != old and cell.isdigit()))
            )
            for cell, old in zip(row, old_row, strict=True)
        )
        for row, old_row in zip(grid, before, strict=True)
    )


def _print_trace(page: Page, result: Result[Any]) -> None:
    def row(layer: Record) -> list[Cell]:
        states = layer["states"]
        listed = " ".join(states[:_STATES_IN_A_CELL])
        if (more := len(states) - _STATES_IN_A_CELL) > 0:
            listed += f" (and {more:,} more; see --format plain)"
        return [layer["side"], layer["depth"], len(states), listed]

    long_table(page, ("Side", ">Depth", ">Size", "States"), trace_records(result), row)


def _print_work(page: Page, result: Result[Any]) -> None:
    record = {"strategy": result.strategy, **result.puzzle.facts(), "stats": result.stats}
    if result.status == "unsolvable" and not result.stats["visited"]:
        record = {key: record[key] for key in ("list", "dead_ends") if key in record}
        page.facts(work_facts(record) | {"Search": "none needed"})
    else:
        page.facts(work_facts(record))
