"""ladder-cli words"""

import click

from ladder_cli.commands.lists import FlaggedList, WordFlags, letters_option, word_options
from ladder_cli.commands.options import NO, YES, Common, command, option
from ladder_cli.messages import InputError
from ladder_cli.output.analyses import Listing


@command(
    "plain csv json",
    'ladder-cli words "c?l*" --letters 4 --words common',
    "ladder-cli words --from kind --words demo --format csv",
)
@click.argument("pattern", default="*")
@letters_option("Keep only the words of this length.")
@option("--from WORD", "Keep those that it reaches, nearest first; csv and json add their moves.")
@word_options()
def words(
    pattern: str, letters: int | None, from_: str | None, words: WordFlags, common: Common
) -> int:
    """Print a word list as it was read.

    In PATTERN, ? is one letter and * is any run of letters. Quote it, or the shell may take it
    for file names.
    """
    if words.allow and from_ is None:
        raise InputError("--allow adds kinds of move, which only --from makes. Add --from WORD.")
    listed = FlaggedList(words, common)
    if from_ is None:
        report = Listing([listed.match(pattern, letters=letters)], with_moves=False)
    else:
        rings = listed.rings(from_, pattern, letters, common.limits())
        report = Listing(rings, with_moves=True)
    common.emit(report)
    return NO if report.reason else YES
