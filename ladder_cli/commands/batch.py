"""The --batch option and its run, which ladder and padlock share."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from ladder_cli.commands.options import BAD_INPUT, FILE, NO, UNKNOWN, YES, Common, option_group
from ladder_cli.commands.solving import Solving
from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Source
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal
from ladder_cli.wording import quoted

if TYPE_CHECKING:
    from ladder_cli.puzzles.batch import Batch, Row, Solved

T = TypeVar("T")

_STATUSES = {"malformed": BAD_INPUT, "gave up": UNKNOWN, "failed": NO, "ok": YES}  # worst first


class BatchFlags(NamedTuple):
    batch: str | None
    fields: tuple[str, ...]
    to: str | None
    baseline: str | None = None

    def ends(self, start: str | None, target: str | None) -> tuple[str, str] | None:
        """Return the two ends that were typed, or None where a batch gives the puzzles."""
        if self.batch is not None:
            if start is not None:
                raise InputError("--batch takes its puzzles from the file. Drop START and TARGET.")
            return None
        if start is None or target is None:
            raise click.UsageError("Give START and TARGET, or --batch FILE.")
        for name, value in self._asdict().items():
            if value not in (None, ()):
                raise InputError(
                    f"--{name} is for a file of puzzles. Add --batch FILE, or drop it."
                )
        return start, target


fields_option = click.option(
    "--fields",
    multiple=True,
    metavar="FIELD=NAME,...",
    help="Name the keys or columns that hold each puzzle's start, target and moves.",
)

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
    fields_option,
    click.option("--to", metavar="TARGET", help="Use this target for the rows that have none."),
)


def run_batch(
    batch: Batch[Any],
    source: Source,
    flags: BatchFlags,
    solving: Solving,
    common: Common,
    terminal: Terminal,
) -> int:
    """Solve and print the puzzles of a file, and return the exit status."""
    from ladder_cli.inputs.puzzles.fields import Fields, parse_fields
    from ladder_cli.inputs.puzzles.file import read_puzzles
    from ladder_cli.output.batch import BatchReport

    if flags.to is not None and not batch.fits(flags.to):
        raise InputError(
            f"--to {quoted(flags.to)} can't be a target. Check its letters or symbols."
        )
    fields = Fields(batch.fits, parse_fields(flags.fields), flags.to, batch.has_even_ends)
    chunks = read_puzzles(source, terminal, fields)

    def progress(activity: str) -> None:
        terminal.progress(f"{report.tally.total():,} puzzles done; {activity}")

    def solve(chunk: list[Row]) -> Iterable[Solved]:
        return batch.solve(chunk, solving.strategy, common.limits(solving.max_moves), progress)

    report = BatchReport(batch, chunk_by_chunk(solve, chunks, terminal), source.name, terminal)
    emit(report, common.format, terminal)
    return worst_status(report.tally)


def chunk_by_chunk(
    work: Callable[[list[Row]], Iterable[T]], chunks: Iterator[list[Row]], terminal: Terminal
) -> Iterator[T]:
    """Return the outcomes lazily, with the output flushed before each wait for more rows."""
    first = next(chunks)  # an unreadable file fails here, before any header is printed

    def outcomes() -> Iterator[T]:
        for chunk in chain([first], chunks):
            yield from work(chunk)
            terminal.flush()

    return outcomes()


def worst_status(kinds: Container[str]) -> int:
    return next(status for kind, status in _STATUSES.items() if kind in kinds)
