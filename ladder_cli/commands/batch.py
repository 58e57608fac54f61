"""The options for a file of puzzles."""

from typing import TYPE_CHECKING, NamedTuple

import click

from ladder_cli.commands.options import Common, Many, option, option_group
from ladder_cli.messages import InputError

if TYPE_CHECKING:
    from ladder_cli.inputs.rows.puzzle_file import PuzzleFile


class BatchFlags(NamedTuple):
    batch: str | None = None
    fields: str = ""
    from_: str | None = None
    to: str | None = None
    strict: bool = False
    baseline: str | None = None

    def ends(self, typed: Many) -> tuple[str, str] | None:
        """Return the two ends that were typed, or None where a batch gives the puzzles."""
        if self.batch is not None:
            if typed:
                raise InputError("--batch takes its puzzles from the file. Drop START and TARGET.")
            return None
        if len(typed) != 2:
            raise click.UsageError("Give START and TARGET, or --batch FILE.")
        for name in filter(self._asdict().get, self._fields):
            raise InputError(f"`{name}` is for a file of puzzles. Add --batch FILE, or drop it.")
        return typed[0], typed[1]

    def open(self, common: Common, name: str = "--batch") -> "PuzzleFile":
        from ladder_cli.inputs.rows.puzzle_file import PuzzleFile

        source = common.stdin.open(self.batch or "", name)
        return PuzzleFile(source, self.fields, (self.from_, self.to), common.terminal)


fields_option = option(
    "--fields FIELD=NAME,...",
    "Name the keys or columns that hold each puzzle's start, target, moves, length, max_moves, "
    "words, deadends, path, shortest_count, date or name.",
    multiple=True,
    callback=lambda context, option, texts: ",".join(texts),
)
ROW_OPTIONS = (
    fields_option,
    option("--from START", "Start rows with none here."),
    option("--to TARGET", "Use this target for rows with none."),
)
_FILE = option("--batch FILE", "Solve this file's puzzles, or - for stdin, and check their pars.")
batch_options = option_group("Batches", "batch", BatchFlags, _FILE, *ROW_OPTIONS)
