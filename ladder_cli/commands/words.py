"""ladder-cli words"""

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import WordFlags, letters_option, open_word_list, word_options
from ladder_cli.commands.statuses import NO, YES
from ladder_cli.messages import InputError
from ladder_cli.output.analyses import DistancesReport, WordsReport
from ladder_cli.output.formats import Format
from ladder_cli.output.report import Report


@command(
    formats=[Format.PLAIN, Format.CSV, Format.JSON],
    examples=[
        'ladder-cli words "c?l*" --letters 4 --words common',
        "ladder-cli words --from kind --words demo --format csv",
    ],
)
@click.argument("pattern", default="*")
@letters_option(help="Keep only the words of this length.")
@click.option(
    "--from",
    "from_",
    metavar="WORD",
    help="Keep those that it reaches, nearest first; csv and json add their moves.",
)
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
    word_list = open_word_list(words, common)
    report: Report
    if from_ is None:
        report = WordsReport(word_list.match(pattern, letters=letters))
    else:
        report = DistancesReport(word_list.rings(from_, pattern, letters, common.limits()))
    common.emit(report)
    return NO if report.reason else YES
