"""ladder-cli count-ladders"""

import click

from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import NO, UNKNOWN, YES, Common, choice, command, common_options
from ladder_cli.commands.solving import max_moves_option
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.counting import STRATEGIES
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
@max_moves_option("Count only the ladders within N moves.")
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
    from ladder_cli.counting.count import count
    from ladder_cli.output.counts import CountReport

    terminal = common.open_terminal()
    lists = Lists(words, terminal)
    ladder, limits = Ladder.typed(start, target, lists.lexicon()), common.limits(max_moves)
    result = count(
        ladder, strategy, limits, shortest=shortest, by_moves=by_moves, progress=terminal.progress
    )
    emit(CountReport(ladder, result, shortest, max_moves, by_moves), common.format, terminal)
    if result.count == 0:
        lists.note_failure()
    return UNKNOWN if result.count is None else YES if result.count else NO
