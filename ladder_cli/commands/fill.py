"""ladder-cli fill"""

from typing import Any

import click

from ladder_cli.commands.lists import FlaggedList, WordFlags, word_options
from ladder_cli.commands.options import EXIT_STATUSES, Common, Many, command, option
from ladder_cli.commands.solving import Solving, limit_option, list_paths, max_moves_option
from ladder_cli.output.fits import AllFits, Fit


@command(
    "table plain moves length json csv",
    "ladder-cli fill cold _ _ _ _ _ warm",
    "ladder-cli fill cold _o__ ___d _ warm --all",
    "ladder-cli fill cold ... warm --moves 12",
    "ladder-cli fill wheat ... bread ... toast",
    "echo cart card cold cord | ladder-cli fill _ _ _ _",
)
@click.argument("rungs", nargs=-1, required=True, metavar="RUNG RUNG...")
@option("--moves N", "Fill the gaps so that the whole ladder has N moves.", least=1)
@max_moves_option
@option("--all", "List every fit with the fewest moves.")
@limit_option
@word_options(familiar=True)
def fill(rungs: Many, moves: int | None, words: WordFlags, common: Common, **search: Any) -> int:
    """Fill in a ladder of a set length, or with known letters.

    A RUNG is a word, a word with _ for each missing letter, _ alone for any word, or ... for any
    number of words. No word is repeated. Of the shortest fits, you get the most familiar.
    """
    solving = Solving(**search)
    solving.require_coherent(common.format)
    listed = FlaggedList(words, common)
    result = listed.fill(rungs, moves=moves, limits=common.limits(solving.max_moves))
    if solving.all:
        list_paths(AllFits(result, solving.most_paths, listed.footnote()), common)
    else:
        common.emit(Fit(result, listed.footnote()))
    return listed.finish(EXIT_STATUSES[result.status], result.path or ())
