"""The options and the run that all the solving commands share."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ladder_cli.commands.options import EXIT_STATUSES, Common, Many, choice, option, option_group
from ladder_cli.messages import InputError, series
from ladder_cli.output.formats import Format
from ladder_cli.output.solutions import AllPaths, Footnote, Hint, Solution
from ladder_cli.search.engine import solve_game, strategies_to_compare
from ladder_cli.search.game import Game
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import EVERY_STRATEGY, Strategy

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

# The options that change what is printed, and the formats of each. They exclude each other.
_FORMATS_BY_MODE = {
    "all": (Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV, Format.DOT),
    "trace": (Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV),
    "explain": (Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV),
    "compare": (Format.TABLE, Format.JSON, Format.CSV),
    "hint": FORMATS,
    "batch": tuple(form for form in BATCH_FORMATS if form is not Format.DOT),
}
_USUAL_LIMIT = 100
_SECONDS_PER_COMPARED_RUN = 1

Run = tuple[str, Game[Any], Strategy]
"""One run of a comparison: the key that it varies, its game and its strategy."""


class Solving(NamedTuple):
    strategy: str = "auto"
    max_moves: int | None = None
    all: bool = False
    limit: int | None = None
    trace: bool = False
    explain: bool = False
    compare: bool = False
    hint: bool = False
    minimise: str = "moves"

    @property
    def most_paths(self) -> int:
        return _USUAL_LIMIT if self.limit is None else self.limit

    def keywords(self, common: Common) -> dict[str, Any]:
        """Return the library's keywords for one search."""
        same = {name: getattr(self, name) for name in ("strategy", "trace", "explain")}
        all_paths = self.all or common.format == "dot"
        return same | {"limits": common.limits(self.max_moves), "all_paths": all_paths}

    def require_coherent(self, form: Format, batch: bool = False) -> None:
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


def require_batch_for_github(form: Format, batch: bool) -> None:
    if form == "github" and not batch:
        raise InputError("The github format marks the failing rows of a file. Add --batch FILE.")


max_moves_option = option("--max-moves N", "Accept no solution longer than this.", least=0)
limit_option = option("--limit N", f"Have --all list N, not {_USUAL_LIMIT}; 0 lists all.", least=0)


def solving_options(unsuited: Many = ("idastar",), own: Many = ()) -> Callable[..., Any]:
    """Return the search's options. An `unsuited` strategy is left to the engine to explain."""
    names = ["auto", *(strategy.name for strategy in EVERY_STRATEGY), *own]
    return option_group(
        "Search",
        "solving",
        Solving,
        choice("-s --strategy", "Search by", names, unlisted=unsuited),
        max_moves_option,
        option("--all", "List and count every shortest path."),
        limit_option,
        option("--trace", "Show each layer of the search."),
        option("--explain", "Show the queue at each step of the search."),
        option("--compare", "Run every strategy and compare their work."),
    )


def solve_and_show(game: Game[Any], solving: Solving, common: Common) -> int:
    """Solve a game as the options say, print the result, and return the exit status."""
    if solving.compare:
        runs = (("strategy", game, strategy) for strategy in strategies_to_compare(game))
        return EXIT_STATUSES[compare(runs, solving, common).status]
    result = solve_game(game, **solving.keywords(common), progress=common.terminal.progress)
    show(result, solving, common)
    return EXIT_STATUSES[result.status]


def show(
    result: Result[Any], solving: Solving, common: Common, footnote: Footnote | None = None
) -> None:
    if solving.all:
        list_paths(AllPaths(result, solving.most_paths, footnote), common)
    else:
        kind = Solution
        if solving.explain:
            from ladder_cli.output.explained import Explained

            kind = Explained
        solution = Hint(result) if solving.hint else kind(result, footnote)
        common.emit(solution)
        if solution.caveat and common.format not in ("table", "json", "csv"):
            common.terminal.tell(solution.caveat)


def list_paths(report: AllPaths, common: Common) -> None:
    common.emit(report)
    is_counted = common.format != "plain" and "shortest_count" in report.columns
    if report.shortfall and not (is_counted or common.format == "table"):
        common.terminal.note(report.shortfall)


def run_game(game: Game[Any], solving: Solving, common: Common) -> int:
    """Solve and print a game that needs nothing more, and return the exit status."""
    solving.require_coherent(common.format)
    return solve_and_show(game, solving, common)


def compare(runs: Iterable[Run], solving: Solving, common: Common) -> Result[Any]:
    """Make and print some runs, and return the result of one that finished, if any did."""
    limits = common.limits(solving.max_moves, _SECONDS_PER_COMPARED_RUN)
    progress = common.terminal.progress
    results = [(key, solve_game(game, how, limits, progress=progress)) for key, game, how in runs]
    from ladder_cli.output import comparison

    report = comparison.Comparison(results)
    common.emit(report)
    if report.worse:
        cause = "Is the estimate too high, or can a move not be undone?"
        common.terminal.warn(f"{series(report.worse, 'and')} missed the best path. {cause}")
    return report.best
