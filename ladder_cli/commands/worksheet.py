"""ladder-cli worksheet"""

from collections.abc import Iterable, Sequence

import click

from ladder_cli.commands.batch import ROW_OPTIONS, BatchFlags
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import WordFlags, open_word_list, word_options
from ladder_cli.commands.options import FILE, option_group
from ladder_cli.commands.statuses import YES
from ladder_cli.messages import plural
from ladder_cli.output.formats import Format
from ladder_cli.output.worksheet.report import WorksheetReport
from ladder_cli.output.worksheet.sheet import Sheet, SheetStyle
from ladder_cli.results.worksheet import Exercise

_style_options = option_group(
    "Options",
    "style",
    SheetStyle,
    click.option(
        "--title", metavar="TEXT", default="Word ladders", help="Put this title on the sheet."
    ),
    click.option(
        "--no-key",
        is_flag=True,
        help="Leave out the answer key, and blank out any hidden word that appears in a clue.",
    ),
    click.option("--no-marks", is_flag=True, help="Do not mark the letter that changes."),
    click.option(
        "--jumble",
        is_flag=True,
        help="List each ladder's clues in alphabetical order, and not beside their rungs.",
    ),
)


@command(
    formats=[Format.TABLE, Format.HTML],
    examples=[
        "ladder-cli generate --letters 3 --moves 4 --count 6 --familiar easy -f json > six.json",
        'ladder-cli worksheet six.json --title "Friday ladders" --format html > sheet.html',
        "echo 'cat dog' | ladder-cli worksheet - --no-key",
    ],
    main_options=[
        "--clues",
        "--no-clues",
        "--title",
        "--no-key",
        "--no-marks",
        "--jumble",
        "--words",
        "--familiar",
        "--format",
    ],
)
@click.argument("file", type=FILE)
@click.option(
    "--clues",
    metavar="FILE",
    type=FILE,
    multiple=True,
    help="Take the clues from this file of words and clues. A file replaces the default, the "
    "bundled list easy. Repeat the option for fallbacks, as in --clues mine.txt --clues easy.",
)
@click.option("--no-clues", is_flag=True, help="Leave out the clues.")
@_style_options
@option_group("Options", "rows", BatchFlags, *ROW_OPTIONS)
@word_options(familiar=True)
def worksheet(
    file: str,
    clues: tuple[str, ...],
    no_clues: bool,
    style: SheetStyle,
    rows: BatchFlags,
    words: WordFlags,
    common: Common,
) -> int:
    """Set out puzzles for solving on paper.

    FILE, or - for stdin, has puzzles as generate writes them, or as ladder --batch reads them.
    Each ladder is the puzzle's own path, or else the one with the fewest unfamiliar words. To
    print a sheet, use --format html and open the file in a browser.
    """
    if no_clues and (clues or style.jumble):
        other = "--clues" if clues else "--jumble"
        raise click.UsageError(f"--no-clues and {other} can't be used together. Drop one.")
    puzzles = rows.open_files([file], common, option="FILE")
    clue_files = () if no_clues else common.stdin.open_each(clues or ["easy"], "--clues")
    word_list = open_word_list(words, common)
    exercises = word_list.worksheet(
        puzzles, clues=clue_files, no_key=style.no_key, limits=common.limits()
    )
    common.emit(WorksheetReport(Sheet(exercises, word_list.rules, style)))
    if not no_clues:
        _note_missing_clues(exercises, clues=clues or ["easy"], common=common)
    return YES


def _note_missing_clues(
    exercises: Iterable[Exercise], *, clues: Sequence[str], common: Common
) -> None:
    to_find = [rung for exercise in exercises for rung in exercise.rungs if not rung.is_given]
    missing = sum(1 for rung in to_find if not rung.clue)
    if missing:
        common.terminal.note(f"{plural(missing, 'rung')} had no clue. {_advice_on_clues(clues)}")


def _advice_on_clues(clues: Sequence[str]) -> str:
    """Return how to get more clues than these values of --clues gave."""
    if "easy" not in clues:
        return "Add clues for those words to your file, or add --clues easy."
    if set(clues) == {"easy"}:
        return "Give clues with --clues FILE, or use only words from the bundled list easy."
    return "Add clues for those words to your file."
