"""The options and the run that all the solving commands share."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    Common,
    Decorator,
    choice,
    option_group,
    whole_number,
)
from ladder_cli.errors import InputError
from ladder_cli.output.report import emit
from ladder_cli.output.solutions import AllPaths, Footnote, Hint, Solution
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.engine import solve_game, strategies_to_compare
from ladder_cli.search.game import Game
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import EVERY_STRATEGY, Strategy
from ladder_cli.wording import series

FORMATS = ("table", "plain", "moves", "length", "json", "csv", "dot")
BATCH_FORMATS = (*FORMATS, "github")
EXIT_STATUSES = {"solved": YES, "unsolvable": NO, "gave_up": UNKNOWN}

_FORMATS_BY_MODE = {
    "all": ("table", "plain", "json", "csv", "dot"),
    "trace": ("table", "plain", "json", "csv"),
    "compare": ("table", "json", "csv"),
    "hint": FORMATS,
    "batch": ("table", "plain", "moves", "length", "json", "csv", "github"),
}
_USUAL_LIMIT = 100
_SECONDS_PER_COMPARED_RUN = 1

Run = tuple[str, Game[Any], Strategy]
"""One run of a comparison: the key that it varies, its game and its strategy."""


class Solving(NamedTuple):
    strategy: str
    max_moves: int | None
    all: bool
    limit: int | None
    trace: bool
    compare: bool
    hint: bool = False

    def require_coherent(self, form: str, batch: bool = False) -> None:
        """Refuse a combination in which some option would mean nothing."""
        asked = self._asdict() | {"batch": batch}
        modes = [mode for mode in _FORMATS_BY_MODE if asked[mode]]
        if len(modes) > 1:
            raise InputError(f"--{modes[0]} and --{modes[1]} exclude each other. Choose one.")
        if modes and form not in (formats := _FORMATS_BY_MODE[modes[0]]):
            raise InputError(f"--{modes[0]} has no {form} format. Use {series(formats)}.")
        require_batch_for_github(form, batch)
        if self.limit is not None and not self.all:
            raise InputError("--limit caps the paths that --all lists. Add --all, or drop --limit.")
        if self.limit is not None and form == "dot":
            raise InputError("The dot format draws every shortest path. Drop --limit.")
        if self.compare and self.strategy != "auto":
            raise InputError("--compare runs every strategy. Drop --strategy.")


def require_batch_for_github(form: str, batch: bool) -> None:
    if form == "github" and not batch:
        raise InputError("The github format marks the failing rows of a file. Add --batch FILE.")


def solving_options(unsuited: Sequence[str] = ("idastar",), own: Sequence[str] = ()) -> Decorator:
    """Return the search's options. An `unsuited` strategy is left to the engine to explain."""
    names = ["auto", *(strategy.name for strategy in EVERY_STRATEGY), *own]
    return option_group(
        "Search",
        "solving",
        Solving,
        choice("-s", "--strategy", among=names, does="Search by", unlisted=unsuited),
        max_moves_option("Accept no solution that is longer than this."),
        click.option("--all", is_flag=True, help="List and count every shortest path."),
        click.option(
            "--limit",
            type=whole_number(0),
            metavar="N",
            help=f"With --all, list at most N paths. The default is {_USUAL_LIMIT}; 0 lists all.",
        ),
        click.option("--trace", is_flag=True, help="Show each layer of the search."),
        click.option("--compare", is_flag=True, help="Run every strategy and compare their work."),
    )


def max_moves_option(help: str) -> Decorator:
    return click.option("--max-moves", type=whole_number(0), metavar="N", help=help)


def solve_and_show(
    game: Game[Any],
    solving: Solving,
    common: Common,
    terminal: Terminal,
    footnote: Footnote | None = None,
) -> Result[Any]:
    """Solve a game as the options say, and print the result."""
    if solving.compare:
        runs = (("strategy", game, strategy) for strategy in strategies_to_compare(game))
        return compare(runs, solving, common, terminal)
    result = solve_game(
        game,
        solving.strategy,
        common.limits(solving.max_moves),
        all_paths=solving.all or common.format == "dot",
        trace=solving.trace,
        progress=terminal.progress,
    )
    if solving.all:
        report = AllPaths(
            result, _USUAL_LIMIT if solving.limit is None else solving.limit, footnote
        )
        emit(report, common.format, terminal)
        if report.shortfall and common.format == "plain":
            terminal.note(report.shortfall)
    else:
        solution = Hint(result) if solving.hint else Solution(result, footnote)
        emit(solution, common.format, terminal)
        if solution.caveat and common.format not in ("table", "json", "csv"):
            terminal.tell(solution.caveat)
    return result


def run_game(game: Game[Any], solving: Solving, common: Common) -> int:
    """Solve and print a game that needs nothing more, and return the exit status."""
    solving.require_coherent(common.format)
    return EXIT_STATUSES[solve_and_show(game, solving, common, common.open_terminal()).status]


def compare(
    runs: Iterable[Run], solving: Solving, common: Common, terminal: Terminal
) -> Result[Any]:
    """Make and print some runs, and return the result of one that finished, if any did."""
    from ladder_cli.output.comparison import Comparison

    limits = common.limits(solving.max_moves, _SECONDS_PER_COMPARED_RUN)
    report = Comparison(
        [
            (varied, solve_game(game, strategy, limits, progress=terminal.progress))
            for varied, game, strategy in runs
        ]
    )
    emit(report, common.format, terminal)
    return report.best
