"""ladder-cli check"""

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    Common,
    comma_separated,
    command,
    common_options,
)
from ladder_cli.commands.word_options import Lists, WordFlags, word_options
from ladder_cli.output.report import emit


@command(
    "check",
    "ladder-cli check cold cord card ward warm",
    "ladder-cli check lamp lame fame fare fire --words demo --optimal",
)
@click.argument("ladder", nargs=-1, required=True, metavar="WORD WORD...")
@click.option("--optimal", is_flag=True, help="Fail unless no ladder is shorter.")
@word_options()
@common_options("table", "plain", "json", "csv")
def check(ladder: tuple[str, ...], optimal: bool, words: WordFlags, common: Common) -> int:
    """Judge a ladder, naming every faulty step.

    It also says whether a shorter ladder exists, without giving that one away.
    """
    from ladder_cli.output.verdicts import VerdictReport
    from ladder_cli.puzzles.ladder.check import judge

    terminal = common.open_terminal()
    lists = Lists(words, terminal)
    verdict = judge(comma_separated(ladder), lists.lexicon(), common.limits(), terminal.progress)
    emit(VerdictReport(verdict), common.format, terminal)
    if verdict.problems:
        lists.note_failure()
        return NO
    if verdict.optimal is None:
        terminal.alert(verdict.best.reason or "")
        return UNKNOWN
    return NO if optimal and not verdict.optimal else YES
