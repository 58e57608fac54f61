"""ladder-cli generate"""

import os
from collections.abc import Iterator
from typing import Any

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    command,
    common_options,
    limits_from,
    open_terminal,
    whole_number,
)
from ladder_cli.commands.word_options import (
    Lists,
    familiar_option,
    letters_option,
    rule_options,
    word_list_options,
)
from ladder_cli.search.limits import GaveUp
from ladder_cli.search.result import Result
from ladder_cli.wording import plural


@command(
    "generate",
    "ladder-cli generate --letters 4 --moves 5 --count 7 --unique",
    "ladder-cli generate --letters 5 --moves 6 --count 30 --seed 1 --format csv",
)
@letters_option(required=True, help="The length of the words.")
@click.option("--moves", required=True, type=whole_number(1), metavar="N", help="The par.")
@click.option("--count", default=1, type=whole_number(1), metavar="K", help="How many (1).")
@click.option("--unique", is_flag=True, help="Only puzzles with a single shortest ladder.")
@click.option("--seed", type=whole_number(0), metavar="S", help="Make the same puzzles again.")
@word_list_options
@rule_options
@familiar_option
@common_options("plain", "json", "csv")
def generate(
    letters: int, moves: int, count: int, unique: bool, seed: int | None, **flags: Any
) -> int:
    """Make ladder puzzles of an exact par.

    Both ends and the whole first ladder are familiar words, while par is taken on the full
    list. `ladder --batch` reads the CSV and JSON back.
    """
    from ladder_cli.jobs.generate import generate_puzzles
    from ladder_cli.output.reports import show_puzzles

    terminal = open_terminal(flags)
    lists = Lists(flags, terminal)
    if seed is None:
        seed = int.from_bytes(os.urandom(3), "big")
        terminal.note(f"the seed is {seed}; --seed {seed} makes these puzzles again.")
    made, status, words = 0, YES, set[str]()

    def puzzles() -> Iterator[Result[str]]:
        nonlocal made, status
        endless = generate_puzzles(
            lists.lexicon(), letters, moves, unique, seed, limits_from(flags), terminal.progress
        )
        try:
            for made, puzzle in enumerate(endless, 1):
                words.update(puzzle.path or ())
                yield puzzle
                if made == count:
                    return
            terminal.warn(
                f"The list has {plural(made, 'such puzzle')}, not {count:,}. "
                "Try other --moves or --letters, or a larger --words or --familiar list."
            )
            status = NO
        except GaveUp as stop:
            terminal.warn(f"Made {plural(made, 'puzzle')}. {stop}")
            status = UNKNOWN

    show_puzzles(terminal, flags["format"], puzzles(), seed)
    lists.note_names(words)
    if status == NO:
        lists.note_failure()
    return status
