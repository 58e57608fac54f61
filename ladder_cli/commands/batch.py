"""The --batch run that ladder and padlock share."""

from itertools import chain
from typing import Any

from ladder_cli.commands.options import BAD_INPUT, NO, UNKNOWN, YES, Flags, limits_from
from ladder_cli.inputs.puzzle_file import read_puzzles
from ladder_cli.inputs.source import Source
from ladder_cli.jobs.batch import Batch
from ladder_cli.output.batch import BatchReport
from ladder_cli.output.terminal import Terminal

_STATUSES = {"malformed": BAD_INPUT, "gave up": UNKNOWN, "failed": NO, "ok": YES}  # worst first


def run_batch(batch: Batch[Any], source: Source, flags: Flags, terminal: Terminal) -> int:
    chunks = read_puzzles(source, terminal.note)
    first = next(chunks)  # an unreadable file fails here, before any header is printed
    blames = flags.get("baseline") is not None
    report = BatchReport(terminal, flags["format"], batch.name, source.name, blames)

    def progress(activity: str) -> None:
        terminal.progress(f"{report.tally.total():,} puzzles done; {activity}")

    for chunk in chain([first], chunks):
        for outcome in batch.solve(chunk, flags["strategy"], limits_from(flags), progress):
            report.add(outcome)
        terminal.flush()
    report.finish(batch.facts())
    return next(status for kind, status in _STATUSES.items() if report.tally[kind])
