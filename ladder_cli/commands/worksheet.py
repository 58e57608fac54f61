"""ladder-cli worksheet"""

from typing import Any

import click

from ladder_cli.commands.batch import fields_option, from_option, to_option
from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import FILE, YES, Common, command, common_options, file_option
from ladder_cli.commands.stdin import Stdin
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.output.report import emit
from ladder_cli.output.worksheet import Style, Worksheet
from ladder_cli.puzzle_file import PuzzleFile
from ladder_cli.wording import plural


@command(
    "worksheet",
    "ladder-cli generate --letters 3 --moves 4 --count 6 --familiar easy -f json > six.json",
    'ladder-cli worksheet six.json --title "Friday ladders" --format html > sheet.html',
    "echo cat dog | ladder-cli worksheet - --no-key",
)
@click.argument("file", type=FILE)
@file_option(
    "--clues",
    multiple=True,
    help="Take the clues from this file of words and clues, not from the bundled list easy. "
    "Repeat it to fill the gaps from another file, or from easy.",
)
@click.option("--title", default="Word ladders", metavar="TEXT", help="Put this title at the top.")
@click.option("--no-key", is_flag=True, help="Leave out the answer key, and any answer in a clue.")
@click.option("--no-clues", is_flag=True, help="Leave out the clues.")
@click.option("--no-marks", is_flag=True, help="Do not mark the letter that changes.")
@click.option("--jumble", is_flag=True, help="List each ladder's clues apart, alphabetically.")
@fields_option
@from_option
@to_option
@word_options(familiar=True)
@common_options("table", "html")
def worksheet(
    file: str,
    clues: tuple[str, ...],
    no_clues: bool,
    fields: str,
    from_: str | None,
    to: str | None,
    words: WordFlags,
    common: Common,
    **look: Any,
) -> int:
    """Set out puzzles for solving on paper.

    FILE, or - for stdin, has puzzles as `generate` writes them or `ladder --batch` reads them.
    Each ladder is the puzzle's own path, or else the best one. Print the HTML from a browser.
    """
    style = Style(**look)
    if no_clues and (clues or style.jumble):
        raise click.UsageError("--no-clues leaves none to take or jumble. Drop it, or the other.")
    terminal, stdin = common.open_terminal(), Stdin()
    puzzles = PuzzleFile(stdin.open(file, "FILE"), fields, (from_, to), terminal)
    sources = stdin.open_each(clues or ([] if no_clues else ["easy"]), "--clues")
    listed = FlaggedList(words, terminal, stdin)
    sheet = listed.worksheet(
        puzzles, clues_from=sources, no_key=style.no_key, limits=common.limits()
    )
    emit(Worksheet(sheet, listed.lexicon.rules, style), common.format, terminal)
    bare = sum(not (rung.is_given or rung.clue) for rungs in sheet for rung in rungs)
    if bare and not no_clues:
        fix = "Add them to your file" if clues else "Give some with --clues FILE"
        terminal.note(f"{plural(bare, 'rung')} had no clue. {fix}, or keep to the words of easy.")
    return YES
