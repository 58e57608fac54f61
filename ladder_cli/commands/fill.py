"""ladder-cli fill"""

import click

from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import (
    EXIT_STATUSES,
    Common,
    command,
    common_options,
    number_option,
)
from ladder_cli.commands.solving import Solving, limit_option, list_paths, max_moves_option
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.output.fits import AllFits, Fit
from ladder_cli.output.report import emit


@command(
    "fill",
    "ladder-cli fill cold _ _ _ _ _ warm",
    "ladder-cli fill cold _o__ ___d _ warm --all",
    "ladder-cli fill cold ... warm --moves 12",
    "ladder-cli fill wheat ... bread ... toast",
    "echo cart card cold cord | ladder-cli fill _ _ _ _",
)
@click.argument("rungs", nargs=-1, required=True, metavar="RUNG RUNG...")
@number_option("--moves", "N", 1, "Fill the gaps so that the whole ladder has N moves.")
@max_moves_option
@click.option("--all", "all_", is_flag=True, help="List every fit with the fewest moves.")
@limit_option
@word_options(familiar=True)
@common_options("table", "plain", "moves", "length", "json", "csv")
def fill(
    rungs: tuple[str, ...],
    moves: int | None,
    max_moves: int | None,
    all_: bool,
    limit: int | None,
    words: WordFlags,
    common: Common,
) -> int:
    """Fill in a ladder of a set length, or with known letters.

    A RUNG is a word, a word with _ for each missing letter, _ alone for any word, or ... for any
    number of words. No word is repeated. Of the shortest fits, you get the most familiar.
    """
    solving = Solving(all=all_, limit=limit)
    solving.require_coherent(common.format)
    terminal = common.open_terminal()
    listed = FlaggedList(words, terminal)
    result = listed.fill(rungs, moves=moves, limits=common.limits(max_moves))
    if all_:
        list_paths(AllFits(result, solving.most_paths, listed.footnote()), common, terminal)
    else:
        emit(Fit(result, listed.footnote()), common.format, terminal)
    return listed.finish(EXIT_STATUSES[result.status], result.path or ())
