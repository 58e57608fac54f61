"""The options for a file of puzzles."""

from typing import TYPE_CHECKING, NamedTuple

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.options import FILE, option_group
from ladder_cli.messages import InputError

if TYPE_CHECKING:
    from ladder_cli.inputs.rows.puzzle_file import PuzzleFile


class BatchFlags(NamedTuple):
    """The options that name a file of puzzles, say how to read it, and say what to check."""

    batch: str | None = None
    fields: str = ""
    from_: str | None = None
    to: str | None = None
    strict: bool = False
    baseline: str | None = None

    @property
    def is_given(self) -> bool:
        """Whether the puzzles come from a file."""
        return self.batch is not None

    def ends(self, typed: tuple[str, ...]) -> tuple[str, str] | None:
        """Return the two ends that were typed, or None where a batch gives the puzzles."""
        if self.is_given:
            if typed:
                raise InputError("--batch takes its puzzles from the file. Drop START and TARGET.")
            return None
        if len(typed) != 2:
            raise click.UsageError("Give START and TARGET, or --batch FILE.")
        self._require_none_given()
        start, target = typed
        return start, target

    def _require_none_given(self) -> None:
        for name, value in self._asdict().items():
            if value:
                raise InputError(
                    f"`{name}` is for a file of puzzles. Add --batch FILE, or drop it."
                )

    def open(self, common: Common, name: str = "--batch") -> "PuzzleFile":
        """Return the file of puzzles. `name` is how a message calls the option that gave it."""
        from ladder_cli.inputs.rows.puzzle_file import PuzzleFile

        source = common.stdin.open(self.batch or "", name)
        return PuzzleFile(
            source, fields=self.fields, from_=self.from_, to=self.to, notes=common.terminal
        )


def _joined(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str:
    return ",".join(values)


fields_option = click.option(
    "--fields",
    metavar="FIELD=NAME,...",
    multiple=True,
    callback=_joined,
    help="Name the keys or columns that hold each puzzle's start, target, moves, length, "
    "max_moves, words, deadends, path, shortest_count, date or name.",
)

ROW_OPTIONS = (
    fields_option,
    click.option(
        "--from", "from_", metavar="START", help="The start for rows that give only a target."
    ),
    click.option("--to", metavar="TARGET", help="The target for rows that give only a start."),
)
"""The options that say how to read the rows of a file of puzzles."""

batch_options = option_group(
    "Batches",
    "batch",
    BatchFlags,
    click.option(
        "--batch",
        metavar="FILE",
        type=FILE,
        help="Solve the puzzles in this file, or - for stdin, and check their pars.",
    ),
    *ROW_OPTIONS,
)
