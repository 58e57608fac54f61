"""The --batch option and its run, which ladder and padlock share."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ladder_cli.commands.options import BAD_INPUT, FILE, NO, UNKNOWN, YES, Common, option_group
from ladder_cli.commands.solving import Solving
from ladder_cli.errors import InputError
from ladder_cli.inputs.source import Source
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal

if TYPE_CHECKING:
    from ladder_cli.puzzles.batch import Batch, Solved

_STATUSES = {"malformed": BAD_INPUT, "gave up": UNKNOWN, "failed": NO, "ok": YES}  # worst first


class BatchFlags(NamedTuple):
    batch: str | None
    baseline: str | None = None

    def ends(self, start: str | None, target: str | None) -> tuple[str, str] | None:
        """Return the two ends that were typed, or None where a batch gives the puzzles."""
        if self.batch is not None:
            if start is not None:
                raise InputError("--batch takes its puzzles from the file. Drop START and TARGET.")
            return None
        if start is None or target is None:
            raise click.UsageError("Give START and TARGET, or --batch FILE.")
        if self.baseline is not None:
            raise InputError("--baseline explains a batch's failures. Add --batch FILE.")
        return start, target


batch_options = option_group(
    "Batches",
    "batch",
    BatchFlags,
    click.option(
        "--batch",
        type=FILE,
        metavar="FILE",
        help="Solve the puzzles in this file, or - for stdin, and check their pars.",
    ),
)


def run_batch(
    batch: Batch[Any], source: Source, solving: Solving, common: Common, terminal: Terminal
) -> int:
    """Solve and print the puzzles of a file, and return the exit status."""
    from ladder_cli.inputs.puzzle_file import read_puzzles
    from ladder_cli.output.batch import BatchReport

    chunks = read_puzzles(source, terminal.note)
    first = next(chunks)  # an unreadable file fails here, before any header is printed

    def progress(activity: str) -> None:
        terminal.progress(f"{report.tally.total():,} puzzles done; {activity}")

    def solved() -> Iterator[Solved]:
        for chunk in chain([first], chunks):
            yield from batch.solve(
                chunk, solving.strategy, common.limits(solving.max_moves), progress
            )
            terminal.flush()

    report = BatchReport(batch, solved(), source.name, terminal)
    emit(report, common.format, terminal)
    return next(status for kind, status in _STATUSES.items() if report.tally[kind])
