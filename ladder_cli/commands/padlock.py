"""ladder-cli padlock"""

import click

from ladder_cli.commands.batch import BatchFlags, batch_options, worst_status
from ladder_cli.commands.options import (
    Common,
    comma_separated,
    command,
    common_options,
    file_option,
)
from ladder_cli.commands.solving import BATCH_FORMATS, Solving, solve_and_show, solving_options
from ladder_cli.commands.stdin import Stdin
from ladder_cli.inputs import codes
from ladder_cli.output import batch as reports
from ladder_cli.output.report import emit
from ladder_cli.puzzles.batch import Row
from ladder_cli.puzzles.padlock.game import PadlockBatch


@command(
    "padlock",
    "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
    "echo 0001 0010 | ladder-cli padlock 0000 0022 --deadends -",
    "ladder-cli padlock a0x d1z --wheel abcde --wheel 01 --wheel xyz",
)
@click.argument("start", required=False)
@click.argument("target", required=False)
@click.option("--dead", multiple=True, metavar="CODE,...", help="Never show these codes.")
@file_option("--deadends", multiple=True, help="Never show the codes in this file, or - for stdin.")
@click.option(
    "--wheel",
    multiple=True,
    metavar="SYMBOLS",
    help="Use these symbols, in order, not the digits: once for all wheels, or once per wheel.",
)
@solving_options(own=["bitset"])
@batch_options
@common_options(*BATCH_FORMATS)
def padlock(
    start: str | None,
    target: str | None,
    dead: tuple[str, ...],
    deadends: tuple[str, ...],
    wheel: tuple[str, ...],
    solving: Solving,
    batch: BatchFlags,
    common: Common,
) -> int:
    """Open a combination lock, avoiding dead ends.

    A move turns one wheel one step up or down, and wheels wrap around.
    """
    solving.require_coherent(common.format, batch.batch is not None)
    ends = batch.ends(start, target)
    terminal, stdin = common.open_terminal(), Stdin()
    file = None if ends else batch.open(stdin, terminal)
    sources = stdin.open_each(deadends, "--deadends")
    if stdin.is_being_fed():
        terminal.note("stdin was not read. If it holds dead ends, add --deadends -.")
    files = [codes.CodeFile(source, terminal).codes for source in sources]
    locks = PadlockBatch(wheel, comma_separated(dead), files)
    if file is None:
        game = locks.pose(Row(1, start or "", target or ""))
        return solve_and_show(game, solving, common, terminal)
    chunks, limits = file.chunks(locks.fits, locks.is_move), common.limits(solving.max_moves)
    solved = locks.solve(chunks, solving.strategy, limits, terminal.progress)
    report = reports.BatchReport("padlock", solved, file.source.name, terminal)
    emit(report, common.format, terminal)
    if len(widths := locks.first_of_width) > 1:
        row = widths[min(widths)]
        terminal.warn(
            f"{file.source.name}, line {row.line_in_file}: the code {row.start} is narrower than "
            f"others, which have {max(widths)} symbols. A spreadsheet may have dropped its leading "
            "zeros; if so, format the columns as text."
        )
    return worst_status(report.tally)
