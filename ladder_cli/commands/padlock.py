"""ladder-cli padlock"""

import click

from ladder_cli.commands.batch import BatchFlags, batch_options
from ladder_cli.commands.options import Common, Many, comma_separated, command, option, worst_status
from ladder_cli.commands.solving import BATCH_FORMATS, Solving, solve_and_show, solving_options
from ladder_cli.puzzles.batch import Row
from ladder_cli.puzzles.padlock.game import PadlockBatch


@command(
    BATCH_FORMATS,
    "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
    "echo 0001 0010 | ladder-cli padlock 0000 0022 --deadends -",
    "ladder-cli padlock a0x d1z --wheel abcde --wheel 01 --wheel xyz",
)
@click.argument("typed", nargs=-1, metavar="[START] [TARGET]")
@option("--dead CODE,...", "Never show these codes.", multiple=True)
@option("--deadends FILE", "Never show the codes in this file, or - for stdin.", multiple=True)
@option(
    "--wheel SYMBOLS", "Use these, in order, not digits: once, or once per wheel.", multiple=True
)
@solving_options(own=("bitset",))
@batch_options
def padlock(typed: Many, solving: Solving, batch: BatchFlags, common: Common, **lock: Many) -> int:
    """Open a combination lock, avoiding dead ends.

    A move turns one wheel one step up or down, and wheels wrap around.
    """
    solving.require_coherent(common.format, batch.batch is not None)
    ends = batch.ends(typed)
    file = None if ends else batch.open(common)
    sources = common.stdin.open_each(lock["deadends"], "--deadends")
    if common.stdin.is_being_fed():
        common.terminal.note("stdin was not read. If it holds dead ends, add --deadends -.")
    from ladder_cli.inputs.lists import codes

    files = [codes.CodeFile(source, common.terminal).codes for source in sources]
    locks = PadlockBatch(lock["wheel"], comma_separated(lock["dead"]), files)
    if file is None:
        return solve_and_show(locks.pose(Row(1, typed[0], typed[1])), solving, common)
    chunks, limits = file.chunks((locks.fits, locks.is_move)), common.limits(solving.max_moves)
    solved = locks.solve(chunks, solving.strategy, limits, common.terminal.progress)
    from ladder_cli.output import batch as reports

    report = reports.BatchReport("padlock", solved, file.name, common.terminal)
    common.emit(report)
    if len(widths := locks.first_of_width) > 1:
        row = widths[min(widths)]
        common.terminal.warn(
            f"{file.name}, line {row.line_in_file}: the code {row.start} is narrower than "
            f"others, which have {max(widths)} symbols. A spreadsheet may have dropped its leading "
            "zeros; if so, format the columns as text."
        )
    return worst_status(report.tally)
