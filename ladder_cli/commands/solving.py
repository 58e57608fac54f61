"""The options and the run that all the solving commands share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.options import Decorator, choice_option, option_group, whole_number
from ladder_cli.commands.statuses import EXIT_STATUSES
from ladder_cli.messages import InputError, series
from ladder_cli.output.formats import Format
from ladder_cli.output.solutions import AllPaths, Footnote, Solution
from ladder_cli.results.solution import USUAL_PATH_LIMIT, Result
from ladder_cli.search.engine import solve_game
from ladder_cli.search.game import Game
from ladder_cli.search.strategies import EVERY_STRATEGY
from ladder_cli.search.wording import Wording

FORMATS = (
    Format.TABLE,
    Format.PLAIN,
    Format.MOVES,
    Format.LENGTH,
    Format.JSON,
    Format.CSV,
    Format.DOT,
)
"""The formats of a command that solves one puzzle."""

BATCH_FORMATS = (*FORMATS, Format.GITHUB)
"""The formats of a command that also solves a file of them."""

# A mode is an option that changes what is printed. Each has its formats, and excludes the others.
FORMATS_BY_MODE = {
    "--all": (Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV, Format.DOT),
    "--trace": (Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV, Format.DOT),
    "--explain": (Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV),
    "--compare": (Format.TABLE, Format.JSON, Format.CSV),
    "--hint": FORMATS,
    "--batch": tuple(form for form in BATCH_FORMATS if form is not Format.DOT),
}


class Solving(NamedTuple):
    """The options that say how to search, and how much of the search to show."""

    strategy: str = "auto"
    max_moves: int | None = None
    all: bool = False
    limit: int | None = None
    trace: bool = False
    explain: bool = False
    compare: bool = False

    @property
    def most_paths(self) -> int:
        """How many paths --all lists, where 0 means every one."""
        return USUAL_PATH_LIMIT if self.limit is None else self.limit

    def needs_all_paths(self, form: Format) -> bool:
        """Tell whether what will be printed has every best path in it."""
        return self.all or (form is Format.DOT and not self.trace)

    def require_coherent(self, form: Format, batch: bool = False, hint: bool = False) -> None:
        """Refuse a combination in which some option would mean nothing."""
        is_given = {
            "--all": self.all,
            "--trace": self.trace,
            "--explain": self.explain,
            "--compare": self.compare,
            "--hint": hint,
            "--batch": batch,
        }
        _require_one_mode([mode for mode in FORMATS_BY_MODE if is_given[mode]], form)
        require_batch_for_github(form, batch)
        if self.limit is not None and not self.all:
            raise InputError("--limit caps the paths that --all lists. Add --all, or drop --limit.")
        if self.limit is not None and form is Format.DOT:
            raise InputError("The dot format draws every shortest path. Drop --limit.")
        if self.compare and self.strategy != "auto":
            raise InputError("--compare runs every strategy. Drop --strategy.")


def _require_one_mode(modes: Sequence[str], form: Format) -> None:
    """Refuse two modes at once, or a mode that does not have the format."""
    if not modes:
        return
    mode, *others = modes
    if others:
        raise InputError(f"{mode} and {others[0]} exclude each other. Choose one.")
    if form not in FORMATS_BY_MODE[mode]:
        offered = series(each.value for each in FORMATS_BY_MODE[mode])
        raise InputError(f"{mode} has no {form.value} format. Use {offered}.")


def require_batch_for_github(form: Format, batch: bool) -> None:
    """Refuse the github format where there is no file to annotate."""
    if form is Format.GITHUB and not batch:
        raise InputError("The github format marks the failing rows of a file. Add --batch FILE.")


max_moves_option = click.option(
    "--max-moves",
    metavar="N",
    type=whole_number(0),
    help="Accept no solution that has more than N moves.",
)
limit_option = click.option(
    "--limit",
    metavar="N",
    type=whole_number(0),
    help="List at most N paths with --all. "
    f"The default is {USUAL_PATH_LIMIT}, and 0 lists them all.",
)


def solving_options(unsuited: Sequence[str] = ("idastar",), own: Sequence[str] = ()) -> Decorator:
    """Return the group of options that a command gets as `solving: Solving`.

    `own` names the strategies that only this puzzle has. Those that are `unsuited` to it are left
    out of the help but still accepted, so that the engine can say why they don't suit.
    """
    strategies = ["auto", *(strategy.name for strategy in EVERY_STRATEGY), *own]
    return option_group(
        "Search",
        "solving",
        Solving,
        choice_option(
            "-s",
            "--strategy",
            among=strategies,
            does="Search with this strategy:",
            unlisted=unsuited,
        ),
        max_moves_option,
        click.option(
            "--all", is_flag=True, help="List the shortest paths, not just one, and count them."
        ),
        limit_option,
        click.option(
            "--trace",
            is_flag=True,
            help="Show the states that the search found at each depth. "
            "With --format dot, draw them.",
        ),
        click.option(
            "--explain",
            is_flag=True,
            help="Show each step of the search: the state it took, what it added, and its queue.",
        ),
        click.option(
            "--compare",
            is_flag=True,
            help="Solve the puzzle with every strategy that suits it, and compare their work. "
            "Each run gets 1 second, unless you give --timeout.",
        ),
    )


def run_game(game: Game[Any], solving: Solving, common: Common) -> int:
    """Check the options, then solve and print a game, and return the exit status."""
    solving.require_coherent(common.format)
    return solve_and_show(game, solving, common)


def solve_and_show(game: Game[Any], solving: Solving, common: Common) -> int:
    """Solve a game as the options say, print the result, and return the exit status."""
    if solving.compare:
        from ladder_cli.commands.comparing import compare_strategies

        return compare_strategies(game, solving.max_moves, common)
    result = solve_game(
        game,
        strategy=solving.strategy,
        limits=common.limits(solving.max_moves),
        all_paths=solving.needs_all_paths(common.format),
        trace=solving.trace,
        explain=solving.explain,
        progress=common.terminal.progress,
    )
    show(result, game, solving, common)
    return EXIT_STATUSES[result.status]


def show(
    result: Result[Any],
    wording: Wording[Any],
    solving: Solving,
    common: Common,
    footnote: Footnote | None = None,
) -> None:
    """Print the result of one search, with as much of the search as the options ask for."""
    if solving.all:
        list_paths(AllPaths(result, solving.most_paths, footnote, wording=wording), common)
        return
    if solving.explain:
        from ladder_cli.output.explained import Explained

        report: Solution = Explained(result, footnote, wording=wording)
    elif solving.trace:
        from ladder_cli.output.traced import Traced

        report = Traced(result, footnote, wording=wording)
    else:
        report = Solution(result, footnote, wording=wording)
    common.emit(report)
    has_room_for_caveat = common.format in (Format.TABLE, Format.JSON, Format.CSV)
    if report.caveat and not has_room_for_caveat:
        common.terminal.tell(report.caveat)


def list_paths(report: AllPaths, common: Common) -> None:
    """Print a list of paths. If some were left out and the list does not show it, say so."""
    common.emit(report)
    shows_count = common.format is not Format.PLAIN and "shortest_count" in report.columns
    shows_shortfall = shows_count or common.format is Format.TABLE
    if report.shortfall and not shows_shortfall:
        common.terminal.note(report.shortfall)
