"""ladder-cli count-ladders"""

import click

from ladder_cli.commands.arguments import ends_and_files, ends_argument
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import WordFlags, note_unlisted_starts, open_word_list, word_options
from ladder_cli.commands.options import one_of, whole_number
from ladder_cli.commands.statuses import GAVE_UP, NO, YES
from ladder_cli.ladders.count import STRATEGIES
from ladder_cli.messages import series
from ladder_cli.output.counts import CountReport
from ladder_cli.output.formats import Format


@command(
    formats=[Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV],
    examples=[
        "ladder-cli count-ladders cold warm --shortest",
        "ladder-cli count-ladders cold warm --max-moves 8",
        "ladder-cli count-ladders lamp fire --words demo --by-moves",
    ],
)
@ends_argument
@click.option("--shortest", is_flag=True, help="Count only the ladders with the fewest moves.")
@click.option(
    "--max-moves",
    metavar="N",
    type=whole_number(0),
    help="Count only the ladders of at most N moves.",
)
@click.option(
    "--by-moves", is_flag=True, help="Also show how many ladders have each number of moves."
)
@click.option(
    "-s",
    "--strategy",
    metavar="NAME",
    type=one_of(STRATEGIES),
    default=STRATEGIES[0],
    help=f"Count by this method: {series(STRATEGIES)}. The default, auto, takes the quickest. "
    "bfs needs --shortest, and meet needs --max-moves.",
)
@word_options()
def count_ladders(
    typed: tuple[str, ...],
    shortest: bool,
    max_moves: int | None,
    by_moves: bool,
    strategy: str,
    words: WordFlags,
    common: Common,
) -> int:
    """Count the ladders between two words, exactly.

    A ladder repeats no word. Each FILE is a list of the words to use. On a whole dictionary,
    give --shortest or --max-moves. Without either, there are too many ladders, so it counts only
    the shorter ones and exits with status 3.
    """
    start, target, files = ends_and_files(typed)
    word_list = open_word_list(words, common, files)
    result = word_list.count(
        start,
        target,
        shortest=shortest,
        by_moves=by_moves,
        strategy=strategy,
        limits=common.limits(max_moves),
    )
    common.emit(CountReport(result))
    if word_list.is_dictionary:
        note_unlisted_starts(word_list, [start], common)
    if result.count is None:
        return GAVE_UP
    return YES if result.count else NO
