"""ladder-cli check"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from ladder_cli.commands.batch import chunk_by_chunk, worst_status
from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import FILE, NO, Common, command, common_options
from ladder_cli.commands.solving import require_batch_for_github
from ladder_cli.commands.word_options import WordFlags, word_options
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal

if TYPE_CHECKING:
    from ladder_cli.puzzles.ladder.check import Judge


@command(
    "check",
    "ladder-cli check cold cord card ward warm",
    'ladder-cli check "lamp -> lame -> fame -> fare -> fire" --words demo --optimal',
    "echo 'first: cold cord card ward warm' | ladder-cli check --batch - --from cold --to warm",
)
@click.argument("ladder", nargs=-1, metavar="WORD WORD...")
@click.option("--optimal", is_flag=True, help="Fail unless no ladder is shorter.")
@click.option(
    "--from", "start", metavar="WORD", help="Fail unless the ladder starts with this word."
)
@click.option("--to", "target", metavar="WORD", help="Fail unless the ladder ends with this word.")
@click.option(
    "--batch",
    type=FILE,
    metavar="FILE",
    help="Judge a ladder on each line of this file, or - for stdin. A line may start with NAME:.",
)
@word_options()
@common_options("table", "plain", "json", "csv", "github")
def check(
    ladder: tuple[str, ...],
    optimal: bool,
    start: str | None,
    target: str | None,
    batch: str | None,
    words: WordFlags,
    common: Common,
) -> int:
    """Judge a ladder, or a whole file of them.

    It names every faulty step and the move that lost par, without giving a better one away.
    Commas, arrows, quotes and brackets between the words are fine.
    """
    from ladder_cli.puzzles.ladder.check import Judge

    if bool(ladder) == (batch is not None):
        raise click.UsageError("Give either the words of a ladder or --batch FILE.")
    require_batch_for_github(common.format, batch is not None)
    terminal, stdin = common.open_terminal(), Stdin()
    source = None if batch is None else stdin.open(batch, "--batch")
    lists = Lists(words, terminal, stdin)
    judge = Judge(lists.lexicon(), start, target, optimal)
    if source:
        status = _judge_file(judge, source, common, terminal)
    else:
        status = _judge_one(judge, ladder, common, terminal)
    lists.note_unlisted_starts(judge.unlisted_starts)
    if status == NO:
        lists.note_failure()
    return status


def _judge_one(judge: Judge, typed: tuple[str, ...], common: Common, terminal: Terminal) -> int:
    from ladder_cli.inputs.cells import pasted_words
    from ladder_cli.output.verdicts import VerdictReport

    verdict = judge.verdict(pasted_words(" ".join(typed)), common.limits(), terminal.progress)
    emit(VerdictReport(verdict), common.format, terminal)
    kind, _ = judge.grade(verdict)
    if kind == "gave up":
        terminal.alert(verdict.best.reason or "")
    return worst_status([kind])


def _judge_file(judge: Judge, source: Source, common: Common, terminal: Terminal) -> int:
    from ladder_cli.inputs.fields import Fields
    from ladder_cli.inputs.puzzles import read_rows
    from ladder_cli.output.verdicts import VerdictsReport

    lexicon = judge.lexicon
    judged = chunk_by_chunk(
        lambda chunk: judge.each(chunk, common.limits(), terminal.progress),
        read_rows(source, terminal, Fields(lexicon.is_word, lexicon.is_move, of_answers=True)),
        terminal,
    )
    report = VerdictsReport(judged, source.name, terminal)
    emit(report, common.format, terminal)
    return worst_status(report.tally)
