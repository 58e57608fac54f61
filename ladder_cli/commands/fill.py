"""ladder-cli fill"""

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import (
    WordFlags,
    note_names,
    open_word_list,
    unfamiliar_footnote,
    word_options,
)
from ladder_cli.commands.options import option_group, whole_number
from ladder_cli.commands.solving import Solving, limit_option, list_paths, max_moves_option
from ladder_cli.commands.statuses import EXIT_STATUSES
from ladder_cli.output.fits import AllFits, Fit
from ladder_cli.output.formats import Format


@command(
    formats=[Format.TABLE, Format.PLAIN, Format.MOVES, Format.LENGTH, Format.JSON, Format.CSV],
    examples=[
        "ladder-cli fill cold _ _ _ _ _ warm",
        "ladder-cli fill cold _o__ ___d _ warm --all",
        "ladder-cli fill cold ... warm --moves 12",
        "ladder-cli fill wheat ... bread ... toast",
        "echo cart card cold cord | ladder-cli fill _ _ _ _",
    ],
)
@click.argument("rungs", nargs=-1, required=True, metavar="RUNG RUNG...")
@click.option(
    "--moves",
    metavar="N",
    type=whole_number(1),
    help="Make the ladder exactly N moves long, by choosing how many words stand for each '...'.",
)
@option_group(
    "Options",
    "solving",
    Solving,
    max_moves_option,
    click.option("--all", is_flag=True, help="List every ladder that fits with the fewest moves."),
    limit_option,
)
@word_options(familiar=True)
def fill(
    rungs: tuple[str, ...], moves: int | None, solving: Solving, words: WordFlags, common: Common
) -> int:
    """Fill in a ladder of a set length, or with known letters.

    A RUNG is a word, a word with _ for each missing letter, _ alone for any word, or ... for any
    number of words. No word is repeated. Of the shortest ladders that fit, you get the one with
    the most familiar words.
    """
    solving.require_coherent(common.format)
    word_list = open_word_list(words, common)
    result = word_list.fill(
        rungs, moves=moves, all_paths=solving.all, limits=common.limits(solving.max_moves)
    )
    footnote = unfamiliar_footnote(word_list)
    wording = word_list.wording()
    if solving.all:
        list_paths(AllFits(result, solving.most_paths, footnote, wording=wording), common)
    else:
        common.emit(Fit(result, footnote, wording=wording))
    note_names(word_list, result.path or (), common)
    return EXIT_STATUSES[result.status]
