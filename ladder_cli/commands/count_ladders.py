"""ladder-cli count-ladders"""

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import WordFlags, open_word_list, word_options
from ladder_cli.commands.options import choice_option, whole_number
from ladder_cli.commands.statuses import GAVE_UP, NO, YES
from ladder_cli.ladders.count import STRATEGIES
from ladder_cli.output.counts import CountReport
from ladder_cli.output.formats import Format


@command(
    formats=[Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV],
    examples=[
        "ladder-cli count-ladders lamp fire --words demo --by-moves",
        "ladder-cli count-ladders cold warm --shortest",
        "ladder-cli count-ladders cold warm --max-moves 8",
    ],
)
@click.argument("start")
@click.argument("target")
@click.option("--shortest", is_flag=True, help="Count only the shortest ladders.")
@click.option(
    "--max-moves", metavar="N", type=whole_number(0), help="Count only the ladders within N moves."
)
@click.option("--by-moves", is_flag=True, help="Add the count for each number of moves.")
@choice_option("-s", "--strategy", among=STRATEGIES, does="Count by")
@word_options()
def count_ladders(
    start: str,
    target: str,
    shortest: bool,
    max_moves: int | None,
    by_moves: bool,
    strategy: str,
    words: WordFlags,
    common: Common,
) -> int:
    """Count the ladders between two words, exactly.

    A ladder repeats no word. On a whole dictionary there are too many to count without
    --shortest or --max-moves; you then get a lower bound, and exit status 3. The strategy bfs
    needs --shortest, and meet needs --max-moves.
    """
    result = open_word_list(words, common).count(
        start,
        target,
        shortest=shortest,
        by_moves=by_moves,
        strategy=strategy,
        limits=common.limits(max_moves),
    )
    common.emit(CountReport(result))
    if result.count is None:
        return GAVE_UP
    return YES if result.count else NO
