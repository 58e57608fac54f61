"""ladder-cli check"""

from typing import Any

import click

from ladder_cli.commands.batch import BatchFlags, fields_option
from ladder_cli.commands.lists import FlaggedList, WordFlags, word_options
from ladder_cli.commands.options import Common, Many, command, option, worst_status
from ladder_cli.commands.solving import require_batch_for_github
from ladder_cli.ladders.check import Verdict
from ladder_cli.output.verdicts import VerdictReport, VerdictsReport


@command(
    "table plain json csv github",
    "ladder-cli check cold cord card ward warm",
    'ladder-cli check "lamp -> lame -> fame -> fare -> fire" --words demo --optimal',
    "echo 'first: cold cord card ward warm' | ladder-cli check --batch - --from cold --to warm",
)
@click.argument("ladder", nargs=-1, metavar="WORD WORD...")
@option("--optimal", "Fail unless no ladder is shorter.")
@option("--from WORD", "Fail unless the ladder starts with this word.")
@option("--to WORD", "Fail unless the ladder ends with this word.")
@option("--add-ends", "Supply whichever end an answer leaves out.")
@option("--batch FILE", "Judge each answer in this file, or - for stdin.")
@fields_option
@word_options()
def check(ladder: Many, batch: str | None, words: WordFlags, common: Common, **demands: Any) -> int:
    """Judge a ladder, or a whole file of them.

    It names every faulty step and the move that lost par, without giving a better one away.
    Commas, arrows, quotes and brackets between the words are fine.
    """
    if bool(ladder) == (batch is not None):
        raise click.UsageError("Give either the words of a ladder or --batch FILE.")
    require_batch_for_github(common.format, batch is not None)
    if (fields := demands.pop("fields")) and batch is None:
        raise click.UsageError("--fields is for a file of answers. Add --batch FILE, or drop it.")
    file = None if batch is None else BatchFlags(batch, fields).open(common)
    listed, starts = FlaggedList(words, common), dict[str, None]()

    def noted(verdict: Verdict) -> Verdict:
        starts.update(dict.fromkeys(verdict.path[:1]))
        return verdict

    if file:
        verdicts = map(noted, listed.check_many(file, **demands, limits=common.limits()))
        report = VerdictsReport(verdicts, file.name, common.terminal)
        common.emit(report)
        return listed.finish(worst_status(report.tally), starts=starts)
    verdict = listed.check(ladder, **demands, limits=common.limits())
    common.emit(VerdictReport(verdict))
    if verdict.reason:
        common.terminal.alert(verdict.reason)
    return listed.finish(worst_status([verdict.kind]), starts=verdict.path[:1])
