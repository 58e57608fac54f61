"""ladder-cli worksheet"""

import click

from ladder_cli.commands.batch import error_in, fields_option, sound_rows
from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import FILE, YES, Common, command, common_options
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.errors import InputError
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.report import emit
from ladder_cli.wording import plural


@command(
    "worksheet",
    "ladder-cli generate --letters 3 --moves 4 --count 6 --familiar easy -f json > six.json",
    'ladder-cli worksheet six.json --title "Friday ladders" --format html > sheet.html',
    "echo cat dog | ladder-cli worksheet - --no-key",
)
@click.argument("file", type=FILE)
@click.option(
    "--clues",
    multiple=True,
    type=FILE,
    metavar="FILE",
    help="Take the clues from this file of words and clues, not from the bundled list easy. "
    "Repeat it to fill the gaps from another file, or from easy.",
)
@click.option("--title", default="Word ladders", metavar="TEXT", help="Put this title at the top.")
@click.option("--no-key", is_flag=True, help="Leave out the answer key, and any answer in a clue.")
@fields_option
@click.option("--to", metavar="WORD", help="Use this target for the rows that have none.")
@word_options(familiar=True)
@common_options("table", "html")
def worksheet(
    file: str,
    clues: tuple[str, ...],
    title: str,
    no_key: bool,
    fields: dict[str, str],
    to: str | None,
    words: WordFlags,
    common: Common,
) -> int:
    """Set out puzzles for solving on paper.

    FILE, or - for stdin, has puzzles as `generate` writes them or `ladder --batch` reads them.
    Each ladder is the puzzle's own path, or else the best one. Print the HTML from a browser.
    """
    from ladder_cli.inputs.clues import read_clues
    from ladder_cli.inputs.fields import Fields
    from ladder_cli.output.worksheet import Worksheet
    from ladder_cli.puzzles.ladder.exercises import answer_to, rungs_of, without_spoilers

    terminal, stdin = common.open_terminal(), Stdin()
    source, clue_files = stdin.open(file, "FILE"), stdin.open_each(clues or ["easy"], "--clues")
    lists = Lists(words, terminal, stdin)
    lexicon = lists.lexicon()
    known: dict[str, str] = {}
    for clue_file in clue_files:
        known = read_clues(clue_file, terminal, lexicon.listed) | known
    exercises = []
    for row in sound_rows(source, terminal, Fields(lexicon.is_word, lexicon.is_move, fields, to)):
        try:
            own = lexicon if row.words is None else lists.own_lexicon(row.words)
            path = answer_to(row, own, common.limits())
        except InputError as error:
            raise error_in(source, row, error) from None
        if row.expected_moves not in (None, moves := len(path) - 1):
            terminal.note(str(error_in(source, row, f"its ladder has {moves} moves, not its par.")))
        exercises.append(rungs_of(path, known, lexicon))
    if no_key:
        exercises = without_spoilers(exercises)
    emit(Worksheet(exercises, title, lexicon.rules, has_key=not no_key), common.format, terminal)
    if bare := sum(not (rung.is_given or rung.clue) for rungs in exercises for rung in rungs):
        terminal.note(
            f"{plural(bare, 'rung')} had no clue. Add clues with --clues FILE, or make the "
            "puzzles with --familiar easy."
        )
    return YES
