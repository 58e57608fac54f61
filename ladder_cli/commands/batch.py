"""The --batch option and its run, which ladder and padlock share."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from ladder_cli.commands.options import BAD_INPUT, FILE, NO, UNKNOWN, YES, Common, option_group
from ladder_cli.commands.solving import Solving
from ladder_cli.errors import InputError
from ladder_cli.inputs import fields as row_fields
from ladder_cli.inputs import puzzles
from ladder_cli.inputs.source import Source
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal
from ladder_cli.wording import quoted

if TYPE_CHECKING:
    from ladder_cli.puzzles.batch import Batch, Row, Solved

T = TypeVar("T")

_STATUSES = {"malformed": BAD_INPUT, "gave up": UNKNOWN, "failed": NO, "ok": YES}  # worst first


class BatchFlags(NamedTuple):
    batch: str | None
    fields: dict[str, str]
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
            if value not in (None, {}):
                raise InputError(
                    f"--{name} is for a file of puzzles. Add --batch FILE, or drop it."
                )
        return start, target


def _parse_fields(context: click.Context, option: click.Parameter, texts: list[str]) -> Any:
    pairs = [pair.partition("=") for text in texts for pair in text.split(",")]
    for field, _, name in pairs:
        if not name.strip():
            raise click.BadParameter(f"{quoted(field)} has no name. Write it like start=first.")
    return {field.strip(): name.strip() for field, _, name in pairs}


fields_option = click.option(
    "--fields",
    multiple=True,
    callback=_parse_fields,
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
    from ladder_cli.output.batch import BatchReport

    if flags.to is not None and not batch.fits(flags.to):
        raise InputError(
            f"--to {quoted(flags.to)} can't be a target. Check its letters or symbols."
        )
    fields = row_fields.Fields(batch.fits, batch.is_move, flags.fields, flags.to)
    chunks = puzzles.read_rows(source, terminal, fields)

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


def sound_rows(source: Source, terminal: Terminal, fields: row_fields.Fields) -> Iterator[Row]:
    """Yield the puzzles of a file, for a job that a malformed one spoils."""
    fields.checks_par = True  # so that nothing is said of numbers that no par is taken from
    for row in chain.from_iterable(puzzles.read_rows(source, terminal, fields)):
        if row.fault:
            raise error_in(source, row, row.fault)
        yield row


def error_in(source: Source, row: Row, cause: object) -> InputError:
    return InputError(f"{source.name}, line {row.line_in_file}: {cause}")
