"""The options and the run that ladder, padlock, jugs, tiles and knight all share."""

from collections.abc import Callable, Iterable
from typing import Any

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    Decorator,
    Flags,
    choice,
    common_options,
    limits_from,
    max_moves_option,
    options,
    whole_number,
)
from ladder_cli.errors import InputError
from ladder_cli.output.solutions import show_all, show_comparison, show_solution, tell_reason
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.engine import solve, strategies_for
from ladder_cli.search.puzzle import Puzzle
from ladder_cli.search.result import Result
from ladder_cli.wording import series

_STRATEGIES = ("auto", "bfs", "lockstep", "bidirectional", "astar", "dfs", "bitset", "idastar")
_FORMATS = ("plain", "moves", "length", "json", "csv", "dot")
_FORMATS_BY_MODE = {
    "all": ("plain", "json", "csv", "dot"),
    "trace": ("plain", "json", "csv"),
    "compare": ("json", "csv"),
    "hint": _FORMATS,
    "batch": ("plain", "moves", "length", "json", "csv"),
}
_USUAL_LIMIT = 100
_SECONDS_PER_COMPARED_RUN = 1

FILE = click.Path(readable=False, allow_dash=True)  # for completion; the readers do the checking

batch_option = click.option(
    "--batch", type=FILE, metavar="FILE", help="Solve the puzzles in a file (or -), and check pars."
)


def solving_options(suitable: str) -> Decorator:
    return options(
        choice(
            "-s",
            "--strategy",
            among=_STRATEGIES,
            default="auto",
            help=f"auto (default), {suitable}.",
        ),
        max_moves_option("Accept no solution longer than this."),
        click.option("--all", is_flag=True, help="List and count every shortest path."),
        click.option(
            "--limit",
            type=whole_number(0),
            metavar="N",
            help=f"With --all, list at most N ({_USUAL_LIMIT}; 0 lists all).",
        ),
        click.option("--trace", is_flag=True, help="Show each layer of the search."),
        click.option("--compare", is_flag=True, help="Run every strategy and compare their work."),
        common_options(*_FORMATS),
    )


def require_ends(start: str | None, target: str | None, flags: Flags) -> None:
    if flags["batch"] is not None and start is not None:
        raise InputError("--batch takes its puzzles from the file. Drop START and TARGET.")
    if flags["batch"] is None and target is None:
        raise click.UsageError("Give START and TARGET, or --batch FILE.")


def require_coherent(flags: Flags) -> None:
    """Refuse a combination in which some option would mean nothing."""
    modes = [mode for mode in _FORMATS_BY_MODE if flags.get(mode) not in (None, False)]
    form = flags["format"]
    if len(modes) > 1:
        raise InputError(f"--{modes[0]} and --{modes[1]} exclude each other. Choose one.")
    if modes and form not in (formats := ("table", *_FORMATS_BY_MODE[modes[0]])):
        raise InputError(f"--{modes[0]} has no {form} format. Use {series(formats)}.")
    if flags["limit"] is not None and not flags["all"]:
        raise InputError("--limit caps the paths that --all lists. Add --all, or drop --limit.")
    if flags["limit"] is not None and form == "dot":
        raise InputError("The dot format draws every shortest path. Drop --limit.")
    if flags["compare"] and flags["strategy"] != "auto":
        raise InputError("--compare runs every strategy. Drop --strategy.")


def solve_and_show(
    puzzle: Puzzle[Any],
    flags: Flags,
    terminal: Terminal,
    remark: Callable[[Result[Any]], None] = lambda result: None,
) -> int:
    """`remark` may add notes on the result."""
    form = flags["format"]
    if flags["compare"]:
        return compare(
            (("strategy", puzzle, name) for name in strategies_for(puzzle)), flags, terminal
        )
    result = solve(
        puzzle,
        flags["strategy"],
        limits_from(flags),
        all_paths=flags["all"] or form == "dot",
        trace=flags["trace"],
        progress=terminal.progress,
    )
    if flags["all"] and form != "dot":
        show_all(terminal, form, result, _USUAL_LIMIT if flags["limit"] is None else flags["limit"])
    else:
        show_solution(terminal, form, result, flags.get("hint", False))
    terminal.flush()
    remark(result)
    return _exit_status(result)


def compare(runs: Iterable[tuple[str, Puzzle[Any], str]], flags: Flags, terminal: Terminal) -> int:
    """Each run is what it varies, a puzzle and a strategy."""
    limits = limits_from(flags, _SECONDS_PER_COMPARED_RUN)
    results = [
        (varied, solve(puzzle, strategy, limits, progress=terminal.progress))
        for varied, puzzle, strategy in runs
    ]
    show_comparison(terminal, flags["format"], results)
    best = min((result for _, result in results), key=_exit_status)
    tell_reason(terminal, flags["format"], best)
    return _exit_status(best)


def _exit_status(result: Result[Any]) -> int:
    return {"solved": YES, "unsolvable": NO, "gave_up": UNKNOWN}[result.status]
