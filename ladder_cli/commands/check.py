"""ladder-cli check"""

from typing import Any

import click

from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    comma_separated,
    command,
    common_options,
    limits_from,
    open_terminal,
)
from ladder_cli.commands.word_options import Lists, rule_options, word_list_options


@command(
    "check",
    "ladder-cli check cold cord card ward warm",
    "ladder-cli check lamp lame fame fare fire --words demo --optimal",
)
@click.argument("ladder", nargs=-1, required=True, metavar="WORD WORD...")
@click.option("--optimal", is_flag=True, help="Fail unless no ladder is shorter.")
@word_list_options
@rule_options
@common_options("plain", "json", "csv")
def check(ladder: tuple[str, ...], optimal: bool, **flags: Any) -> int:
    """Judge a ladder, naming every faulty step.

    It also says whether a shorter ladder exists, without giving that one away.
    """
    from ladder_cli.jobs.check import judge
    from ladder_cli.output.reports import show_verdict

    terminal = open_terminal(flags)
    lists = Lists(flags, terminal)
    verdict = judge(comma_separated(ladder), lists.lexicon(), limits_from(flags), terminal.progress)
    show_verdict(terminal, flags["format"], verdict)
    if verdict.problems:
        lists.note_failure()
        return NO
    if verdict.optimal is None:
        terminal.warn(verdict.best.reason or "")
        return UNKNOWN
    return NO if optimal and not verdict.optimal else YES
