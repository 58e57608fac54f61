"""ladder-cli count-ladders"""

import click

from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    Common,
    choice,
    command,
    common_options,
    number_option,
)
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.counting import STRATEGIES
from ladder_cli.output.counts import CountReport
from ladder_cli.output.report import emit
from ladder_cli.puzzles.ladder.game import Ladder


@command(
    "count-ladders",
    "ladder-cli count-ladders lamp fire --words demo --by-moves",
    "ladder-cli count-ladders cold warm --shortest",
    "ladder-cli count-ladders cold warm --max-moves 8",
)
@click.argument("start")
@click.argument("target")
@click.option("--shortest", is_flag=True, help="Count only the shortest ladders.")
@number_option("--max-moves", "N", 0, "Count only the ladders within N moves.")
@click.option("--by-moves", is_flag=True, help="Add the count for each number of moves.")
@choice("-s", "--strategy", among=STRATEGIES, does="Count by")
@word_options()
@common_options("table", "plain", "json", "csv")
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
    terminal = common.open_terminal()
    listed, limits = FlaggedList(words, terminal), common.limits(max_moves)
    result = listed.count(
        start, target, shortest=shortest, by_moves=by_moves, strategy=strategy, limits=limits
    )
    ladder = Ladder.typed(start, target, listed.lexicon)
    emit(CountReport(ladder, result, shortest, max_moves, by_moves), common.format, terminal)
    return listed.finish(UNKNOWN if result.count is None else YES if result.count else NO)
