"""Print what a solving command found, in the format asked for."""

import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ladder_cli.output.records import (
    PATH_COLUMNS,
    Record,
    bare_answer,
    next_state,
    solution_record,
    trace_records,
)
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.result import Result

LINE_FORMATS = ("plain", "moves", "length")


def show_solution(terminal: Terminal, form: str, result: Result[Any], hint: bool = False) -> None:
    if form in LINE_FORMATS:
        for layer in trace_records(result):
            terminal.line(f"{layer['side']} {layer['depth']}: {' '.join(layer['states'])}")
        answer = next_state(result) if hint and form == "plain" else bare_answer(result, form)
        if answer is not None:
            terminal.line(answer)
    elif form == "table":
        from ladder_cli.output.solution_tables import print_solution

        print_solution(terminal, result, hint)
    elif form == "json":
        from ladder_cli.output.json_lines import write_json

        write_json(terminal, solution_record(result, hint))
    elif form == "csv":
        from ladder_cli.output.csv_rows import write_csv

        if result.trace is None:
            columns = (*PATH_COLUMNS, "hint" if hint else "strategy", "reason")
            write_csv(terminal, columns, [solution_record(result, hint)])
        else:
            write_csv(terminal, ("side", "depth", "states"), trace_records(result))
    elif result.path:
        from ladder_cli.output.dot import write_dot

        write_dot(terminal, result, hint)
    tell_reason(terminal, form if result.trace is None or form != "csv" else "plain", result)


def show_all(terminal: Terminal, form: str, result: Result[Any], limit: int) -> None:
    """At most `limit` of the shortest paths, or all of them for 0."""
    count = result.shortest_count
    shown = min(count or 0, limit or count or 0)
    paths: Iterator[list[str]] = (
        list(map(result.puzzle.label, path))
        for path in islice(result.paths(), min(shown, sys.maxsize))
    )
    counted = {"shortest_count": None if count is None else str(count)}
    if form == "table":
        from ladder_cli.output.solution_tables import print_all

        print_all(terminal, result, paths, shown, count)
    elif form == "json":
        from ladder_cli.output.json_lines import write_json_with

        write_json_with(terminal, solution_record(result) | counted, "paths", paths)
    elif form == "csv":
        from ladder_cli.output.csv_rows import write_csv

        record = solution_record(result) | counted
        rows = (record | {"path": path} for path in paths) if result.path else [record]
        write_csv(terminal, (*PATH_COLUMNS, "shortest_count", "reason"), rows)
    else:
        for path in paths:
            terminal.line(" ".join(path))
        if count and shown < count:
            terminal.flush()
            terminal.note(f"these are the first {shown:,} of {count:,}; --limit 0 prints all.")
    tell_reason(terminal, form, result)


def show_comparison(terminal: Terminal, form: str, runs: Sequence[tuple[str, Result[Any]]]) -> None:
    """Each run comes with what it is there to compare: "strategy" or "neighbour_method"."""
    records: list[Record] = [
        solution_record(result) | {"compared": varied} for varied, result in runs
    ]
    if form == "table":
        from ladder_cli.output.solution_tables import print_comparison

        print_comparison(terminal, [result for _, result in runs], records)
    elif form == "json":
        from ladder_cli.output.json_lines import write_json

        for record in records:
            write_json(terminal, record)
    else:
        from ladder_cli.output.csv_rows import write_csv

        names = [key for key in ("strategy", "neighbour_method") if key in records[0]]
        columns = (*PATH_COLUMNS, *names, *records[0]["stats"])
        write_csv(terminal, columns, (record | record["stats"] for record in records))


def tell_reason(terminal: Terminal, form: str, result: Any) -> None:
    """Say on stderr why there is no answer, unless it has just been said on the same screen."""
    if result.status == "gave_up" and not (form == "table" and terminal.on_terminal):
        terminal.flush()
        terminal.warn(result.reason)
    elif result.reason and form not in ("table", "json", "csv"):
        terminal.flush()
        terminal.tell(result.reason)
