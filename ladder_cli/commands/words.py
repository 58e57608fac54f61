"""ladder-cli words"""

import click

from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import NO, YES, Common, command, common_options
from ladder_cli.commands.word_options import WordFlags, letters_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.output.listing import Listing
from ladder_cli.output.report import emit


@command(
    "words",
    'ladder-cli words "c?l*" --letters 4 --words common',
    "ladder-cli words --from kind --words demo --format csv",
)
@click.argument("pattern", default="*")
@letters_option(help="Keep only the words of this length.")
@click.option(
    "--from",
    "centre",
    metavar="WORD",
    help="Keep the words that this one reaches, nearest first, with their moves in csv and json.",
)
@word_options()
@common_options("plain", "csv", "json")
def words(
    pattern: str, letters: int | None, centre: str | None, words: WordFlags, common: Common
) -> int:
    """Print a word list as it was read.

    In PATTERN, ? is one letter and * is any run of letters. Quote it, or the shell may take it
    for file names.
    """
    if words.allow and centre is None:
        raise InputError("--allow adds kinds of move, which only --from makes. Add --from WORD.")
    terminal = common.open_terminal()
    listed = FlaggedList(words, terminal)
    if centre is None:
        report = Listing([listed.match(pattern, letters=letters)], with_moves=False)
    else:
        rings = listed.rings(centre, pattern, letters=letters, limits=common.limits())
        report = Listing(rings, with_moves=True)
    emit(report, common.format, terminal)
    return NO if report.reason else YES
