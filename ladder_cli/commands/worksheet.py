"""ladder-cli worksheet"""

from typing import Any

import click

from ladder_cli.commands.batch import ROW_OPTIONS, BatchFlags
from ladder_cli.commands.lists import FlaggedList, WordFlags, word_options
from ladder_cli.commands.options import FILE, YES, Common, command, option, option_group
from ladder_cli.ladders.worksheet import without_spoilers
from ladder_cli.messages import plural
from ladder_cli.output.worksheet import Style, Worksheet


@command(
    "table html",
    "ladder-cli generate --letters 3 --moves 4 --count 6 --familiar easy -f json > six.json",
    'ladder-cli worksheet six.json --title "Friday ladders" --format html > sheet.html',
    "echo 'cat dog' | ladder-cli worksheet - --no-key",
)
@click.argument("file", type=FILE)
@option(
    "--clues FILE",
    "Take the clues from this file of words and clues, not from the bundled list easy. "
    "Repeat it to fill the gaps from another file, or from easy.",
    multiple=True,
)
@option("--title TEXT", "Put this title at the top.", default="Word ladders")
@option("--no-key", "Leave out the answer key, and any answer in a clue.")
@option("--no-clues", "Leave out the clues.")
@option("--no-marks", "Do not mark the letter that changes.")
@option("--jumble", "List each ladder's clues apart, alphabetically.")
@option_group("Options", "rows", BatchFlags, *ROW_OPTIONS)
@word_options(familiar=True)
def worksheet(file: str, rows: BatchFlags, words: WordFlags, common: Common, **look: Any) -> int:
    """Set out puzzles for solving on paper.

    FILE, or - for stdin, has puzzles as `generate` writes them or `ladder --batch` reads them.
    Each ladder is the puzzle's own path, or else the best one. Print the HTML from a browser.
    """
    clues, no_clues = look.pop("clues"), look.pop("no_clues")
    style = Style(**look)
    if no_clues and (clues or style.jumble):
        raise click.UsageError("--no-clues leaves none to take or jumble. Drop it, or the other.")
    puzzles = rows._replace(batch=file).open(common, "FILE")
    sources = common.stdin.open_each(clues or ([] if no_clues else ["easy"]), "--clues")
    listed, limits = FlaggedList(words, common), common.limits()
    sheet = listed.worksheet(puzzles, sources, limits)
    sheet = without_spoilers(sheet, listed.lexicon) if style.no_key else sheet
    common.emit(Worksheet(sheet, listed.lexicon.rules, style))
    bare = sum(not (rung.is_given or rung.clue) for rungs in sheet for rung in rungs)
    if bare and not no_clues:
        fix = "Add them to your file" if clues else "Give some with --clues FILE"
        common.terminal.note(f"{plural(bare, 'rung')} had no clue. {fix}, or use easy's words.")
    return YES
