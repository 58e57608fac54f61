"""The options for a file of puzzles, and the exit status of one."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

import click

from ladder_cli import puzzle_file
from ladder_cli.commands.options import BAD_INPUT, NO, UNKNOWN, YES, file_option, option_group
from ladder_cli.commands.stdin import Stdin
from ladder_cli.errors import InputError
from ladder_cli.output.terminal import Terminal

_STATUSES = {"malformed": BAD_INPUT, "gave up": UNKNOWN, "failed": NO, "ok": YES}  # worst first


class BatchFlags(NamedTuple):
    batch: str | None
    fields: str
    from_: str | None
    to: str | None
    strict: bool = False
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
            if value:
                raise InputError(
                    f"`{name}` is for a file of puzzles. Add --batch FILE, or drop it."
                )
        return start, target

    def open(self, stdin: Stdin, terminal: Terminal) -> puzzle_file.PuzzleFile:
        source = stdin.open(self.batch or "", "--batch")
        return puzzle_file.PuzzleFile(source, self.fields, (self.from_, self.to), terminal)


fields_option = click.option(
    "--fields",
    multiple=True,
    callback=lambda context, option, texts: ",".join(texts),
    metavar="FIELD=NAME,...",
    help="Name the keys or columns that hold each puzzle's start, target, moves, length, "
    "max_moves, words, deadends, path, shortest_count, date or name.",
)
from_option = click.option("--from", "from_", metavar="START", help="Start rows with none here.")
to_option = click.option("--to", metavar="TARGET", help="Use this target for rows with none.")

batch_options = option_group(
    "Batches",
    "batch",
    BatchFlags,
    file_option(
        "--batch", help="Solve the puzzles in this file, or - for stdin, and check their pars."
    ),
    fields_option,
    from_option,
    to_option,
)


def worst_status(kinds: Container[str]) -> int:
    return next(status for kind, status in _STATUSES.items() if kind in kinds)
