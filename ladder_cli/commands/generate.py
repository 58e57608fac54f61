"""ladder-cli generate"""

import os
from collections.abc import Iterator

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    Common,
    command,
    common_options,
    whole_number,
)
from ladder_cli.commands.word_options import Lists, WordFlags, letters_option, word_options
from ladder_cli.output.report import emit
from ladder_cli.search.budget import Budget, GaveUp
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
@word_options(familiar=True)
@common_options("table", "plain", "json", "csv")
def generate(
    letters: int,
    moves: int,
    count: int,
    unique: bool,
    seed: int | None,
    words: WordFlags,
    common: Common,
) -> int:
    """Make ladder puzzles of an exact par.

    Both ends and the whole first ladder are familiar words, while par is taken on the full
    list. `ladder --batch` reads the CSV and JSON back.
    """
    from ladder_cli.output.generated import Generated
    from ladder_cli.puzzles.ladder.generate import Made, generate_puzzles

    terminal = common.open_terminal()
    lists = Lists(words, terminal)
    lexicon = lists.lexicon()
    if seed is None:
        seed = int.from_bytes(os.urandom(3), "big")
        terminal.note(f"the seed is {seed}; --seed {seed} makes these puzzles again.")
    made, status, used = 0, YES, set[str]()

    def puzzles() -> Iterator[Made]:
        nonlocal made, status
        endless = generate_puzzles(
            lexicon, letters, moves, unique, seed, Budget(common.limits(), terminal.progress)
        )
        try:
            for made, puzzle in enumerate(endless, 1):
                used.update(puzzle.path)
                yield puzzle
                if made == count:
                    return
            terminal.alert(
                f"The list has {plural(made, 'such puzzle')}, not {count:,}. "
                "Try other --moves or --letters, or a larger --words or --familiar list."
            )
            status = NO
        except GaveUp as stop:
            terminal.alert(f"Made {plural(made, 'puzzle')}. {stop}")
            status = UNKNOWN

    emit(Generated(puzzles(), lexicon, seed), common.format, terminal)
    lists.note_names(used)
    if status == NO:
        lists.note_failure()
    return status
