"""ladder-cli check"""

import os
from collections.abc import Iterator
from typing import NamedTuple

import click

from ladder_cli.commands.batch import BatchFlags, answer_fields_option
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import WordFlags, note_unlisted_starts, open_word_list, word_options
from ladder_cli.commands.options import FILE, option_group
from ladder_cli.commands.solving import require_batch_for_github
from ladder_cli.commands.statuses import worst_status
from ladder_cli.messages import quoted
from ladder_cli.output.formats import Format
from ladder_cli.output.verdicts import VerdictReport, VerdictsReport
from ladder_cli.results.verdict import Verdict


class CheckFlags(NamedTuple):
    """What a ladder is held to, and the file that may hold many."""

    optimal: bool
    from_: str | None
    to: str | None
    add_ends: bool
    batch: tuple[str, ...]
    fields: str


@command(
    formats=[Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV, Format.GITHUB],
    examples=[
        "ladder-cli check cold cord card ward warm",
        'ladder-cli check "lamp -> lame -> fame -> fare -> fire" --words demo --optimal',
        "echo 'first: cold cord card ward warm' | ladder-cli check --batch - --from cold --to warm",
    ],
)
@click.argument("ladder", nargs=-1, metavar="WORD WORD...")
@option_group(
    "Options",
    "flags",
    CheckFlags,
    click.option("--optimal", is_flag=True, help="Fail if a shorter ladder exists."),
    click.option(
        "--from",
        "from_",
        metavar="WORD",
        help="Fail unless the ladder starts with this word. "
        "With --batch, a row's own start takes precedence.",
    ),
    click.option(
        "--to",
        metavar="WORD",
        help="Fail unless the ladder ends with this word. "
        "With --batch, a row's own target takes precedence.",
    ),
    click.option(
        "--add-ends",
        is_flag=True,
        help="Add the start or the target to an answer that leaves it out.",
    ),
    click.option(
        "--batch",
        metavar="FILE",
        type=FILE,
        multiple=True,
        help="Judge each answer in this file, or - for stdin. "
        "For several files, write --batch a.csv b.csv.",
    ),
    answer_fields_option,
)
@word_options(familiar=True)
def check(ladder: tuple[str, ...], flags: CheckFlags, words: WordFlags, common: Common) -> int:
    """Judge a ladder, or a whole file of them.

    It names every faulty step, and the first move that gets no closer to the last word. It does
    not print a shortest ladder. Commas, arrows, quotes and brackets between the words are fine.
    """
    if not (ladder or flags.batch):
        raise click.UsageError("Give either the words of a ladder or --batch FILE.")
    require_batch_for_github(common.format, bool(flags.batch))
    if flags.batch:
        return _check_files(ladder, flags, words, common)
    if flags.fields:
        raise click.UsageError("--fields is for a file of answers. Add --batch FILE, or drop it.")
    for argument in ladder:
        if not argument.isalpha() and os.path.isfile(argument):
            raise click.UsageError(f"{quoted(argument)} is a file, not a word of a ladder.")
    return _check_ladder(ladder, flags, words, common)


def _check_ladder(
    ladder: tuple[str, ...], flags: CheckFlags, words: WordFlags, common: Common
) -> int:
    word_list = open_word_list(words, common)
    verdict = word_list.check(
        ladder,
        optimal=flags.optimal,
        from_=flags.from_,
        to=flags.to,
        add_ends=flags.add_ends,
        limits=common.limits(),
    )
    common.emit(VerdictReport(verdict, word_list.wording().parts))
    if verdict.reason:
        common.terminal.alert(verdict.reason)
    if verdict.start:
        note_unlisted_starts(word_list, [verdict.start], common)
    return worst_status([verdict.grade])


def _check_files(
    more_files: tuple[str, ...], flags: CheckFlags, words: WordFlags, common: Common
) -> int:
    answers = BatchFlags(batch=flags.batch, fields=flags.fields).open(more_files, common)
    word_list = open_word_list(words, common)
    verdicts = word_list.check_many(
        answers,
        optimal=flags.optimal,
        from_=flags.from_,
        to=flags.to,
        add_ends=flags.add_ends,
        limits=common.limits(),
    )
    starts: dict[str, None] = {}  # a set that keeps the order of the file

    def with_starts_noted() -> Iterator[Verdict]:
        for verdict in verdicts:
            if verdict.start:
                starts[verdict.start] = None
            yield verdict

    report = VerdictsReport(
        with_starts_noted(), common.terminal, files=answers, letters_of=word_list.wording().parts
    )
    common.emit(report)
    note_unlisted_starts(word_list, starts, common)
    return worst_status(report.grades)
