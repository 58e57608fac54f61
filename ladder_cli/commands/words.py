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
        'ladder-cli words "[bcd][aeio][lnr][dkt]"',
        "ladder-cli words --from kind --words demo --format csv",
    ],
)
@click.argument("pattern", default="*")
@letters_option(help="Print only the words that have this many letters.")
@click.option(
    "--from",
    "from_",
    metavar="WORD",
    help="Print only the words that a ladder from this word can reach, nearest first. "
    "CSV and JSON also say how many moves away each one is.",
)
@word_options()
def words(
    pattern: str, letters: int | None, from_: str | None, words: WordFlags, common: Common
) -> int:
    """Print a word list as it was read.

    In PATTERN, ? is any one letter, * is any run of letters, and [abc] is one of those letters.
    [a-e] is a range, and [!abc] is any other letter. Quote the pattern, or the shell may take it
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
