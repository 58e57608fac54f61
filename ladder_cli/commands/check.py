"""ladder-cli check"""

from typing import Any

import click

from ladder_cli.commands.batch import fields_option, worst_status
from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import Common, command, common_options, file_option
from ladder_cli.commands.solving import require_batch_for_github
from ladder_cli.commands.stdin import Stdin
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.output.report import emit
from ladder_cli.output.verdicts import VerdictReport, VerdictsReport
from ladder_cli.puzzle_file import PuzzleFile
from ladder_cli.puzzles.ladder.check import Verdict


@command(
    "check",
    "ladder-cli check cold cord card ward warm",
    'ladder-cli check "lamp -> lame -> fame -> fare -> fire" --words demo --optimal',
    "echo 'first: cold cord card ward warm' | ladder-cli check --batch - --from cold --to warm",
)
@click.argument("ladder", nargs=-1, metavar="WORD WORD...")
@click.option("--optimal", is_flag=True, help="Fail unless no ladder is shorter.")
@click.option(
    "--from", "from_", metavar="WORD", help="Fail unless the ladder starts with this word."
)
@click.option("--to", metavar="WORD", help="Fail unless the ladder ends with this word.")
@click.option("--add-ends", is_flag=True, help="Supply whichever end an answer leaves out.")
@file_option(
    "--batch",
    help="Judge each answer in this file, or - for stdin.",
)
@fields_option
@word_options()
@common_options("table", "plain", "json", "csv", "github")
def check(
    ladder: tuple[str, ...],
    batch: str | None,
    fields: str,
    words: WordFlags,
    common: Common,
    **demands: Any,
) -> int:
    """Judge a ladder, or a whole file of them.

    It names every faulty step and the move that lost par, without giving a better one away.
    Commas, arrows, quotes and brackets between the words are fine.
    """
    if bool(ladder) == (batch is not None):
        raise click.UsageError("Give either the words of a ladder or --batch FILE.")
    require_batch_for_github(common.format, batch is not None)
    if fields and batch is None:
        raise click.UsageError("--fields is for a file of answers. Add --batch FILE, or drop it.")
    terminal, stdin = common.open_terminal(), Stdin()
    file = (
        None if batch is None else PuzzleFile(stdin.open(batch, "--batch"), fields, notes=terminal)
    )
    listed, starts = FlaggedList(words, terminal, stdin), dict[str, None]()

    def noted(verdict: Verdict) -> Verdict:
        starts.update(dict.fromkeys(verdict.path[:1]))
        return verdict

    if file:
        verdicts = map(noted, listed.check_many(file, **demands, limits=common.limits()))
        report = VerdictsReport(verdicts, file.source.name, terminal)
        emit(report, common.format, terminal)
        return listed.finish(worst_status(report.tally), starts=starts)
    verdict = listed.check(ladder, **demands, limits=common.limits())
    emit(VerdictReport(verdict), common.format, terminal)
    if verdict.reason:
        terminal.alert(verdict.reason)
    return listed.finish(worst_status([verdict.kind]), starts=verdict.path[:1])
