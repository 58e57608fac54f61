"""ladder-cli count-ladders"""

from typing import Any

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    choice,
    command,
    common_options,
    limits_from,
    max_moves_option,
    open_terminal,
)
from ladder_cli.commands.word_options import Lists, rule_options, word_list_options
from ladder_cli.counting import STRATEGIES
from ladder_cli.puzzles.ladder import Ladder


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
@word_list_options
@rule_options
@choice(
    "-s",
    "--strategy",
    among=STRATEGIES,
    default="auto",
    help="auto (default), bfs (with --shortest), frontier, meet (with --max-moves) or dfs.",
)
@common_options("plain", "json", "csv")
def count_ladders(start: str, target: str, shortest: bool, by_moves: bool, **flags: Any) -> int:
    """Count the ladders between two words, exactly.

    A ladder repeats no word. On a whole dictionary there are too many to count without
    --shortest or --max-moves; you then get a lower bound, and exit status 3.
    """
    from ladder_cli.counting.count import count
    from ladder_cli.output.reports import show_count

    terminal = open_terminal(flags)
    lists = Lists(flags, terminal)
    ladder, limits = Ladder(start, target, lists.lexicon()), limits_from(flags)
    result = count(
        ladder,
        flags["strategy"],
        limits,
        shortest=shortest,
        by_moves=by_moves,
        progress=terminal.progress,
    )
    show_count(terminal, flags["format"], ladder, result, shortest, limits.max_moves, by_moves)
    if result.count == 0:
        lists.note_failure()
    return UNKNOWN if result.count is None else YES if result.count else NO
