"""ladder-cli count-ladders"""

from typing import Any

import click

from ladder_cli.commands.lists import FlaggedList, WordFlags, word_options
from ladder_cli.commands.options import NO, UNKNOWN, YES, Common, choice, command, option
from ladder_cli.ladders.count import STRATEGIES
from ladder_cli.ladders.game import Ladder
from ladder_cli.output.counts import CountReport


@command(
    "table plain json csv",
    "ladder-cli count-ladders lamp fire --words demo --by-moves",
    "ladder-cli count-ladders cold warm --shortest",
    "ladder-cli count-ladders cold warm --max-moves 8",
)
@click.argument("start")
@click.argument("target")
@option("--shortest", "Count only the shortest ladders.")
@option("--max-moves N", "Count only the ladders within N moves.", least=0)
@option("--by-moves", "Add the count for each number of moves.")
@choice("-s --strategy", "Count by", STRATEGIES)
@word_options()
def count_ladders(start: str, target: str, words: WordFlags, common: Common, **how: Any) -> int:
    """Count the ladders between two words, exactly.

    A ladder repeats no word. On a whole dictionary there are too many to count without
    --shortest or --max-moves; you then get a lower bound, and exit status 3. The strategy bfs
    needs --shortest, and meet needs --max-moves.
    """
    listed, most = FlaggedList(words, common), how.pop("max_moves")
    result = listed.count(start, target, **how, limits=common.limits(most))
    ladder = Ladder.typed(start, target, listed.lexicon)
    common.emit(CountReport(ladder, result, how["shortest"], most, how["by_moves"]))
    return listed.finish(UNKNOWN if result.count is None else YES if result.count else NO)
