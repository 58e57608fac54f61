"""The options for files of puzzles."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.options import FILE, option_group
from ladder_cli.messages import InputError, quoted

if TYPE_CHECKING:
    from ladder_cli.inputs.rows.puzzle_file import PuzzleFiles


class BatchFlags(NamedTuple):
    """The options that name files of puzzles, say how to read them, and say what to check."""

    batch: tuple[str, ...] = ()
    fields: str = ""
    from_: str | None = None
    to: str | None = None
    strict: bool = False
    baseline: str | None = None

    @property
    def is_given(self) -> bool:
        """Whether the puzzles come from files."""
        return bool(self.batch)

    def require_none_given(self) -> None:
        """Refuse these options where there is no file for them to apply to."""
        for name, value in self._asdict().items():
            if value:
                setting = f"`{name}`"
                raise InputError(
                    f"{setting} is for a file of puzzles. Add --batch FILE, or drop it."
                )

    def open(self, arguments: Sequence[str], common: Common) -> "PuzzleFiles":
        """Return the files of --batch, and then the command's arguments, which are more files."""
        for argument in arguments:
            if argument != "-" and not os.path.exists(argument):
                raise InputError(
                    f"There is no file {quoted(argument)}. With --batch, every argument is one "
                    "more file to read. Check the path, or drop the argument."
                )
        return self.open_files([*self.batch, *arguments], common, option="--batch")

    def open_files(self, paths: Sequence[str], common: Common, *, option: str) -> "PuzzleFiles":
        """Return some files of puzzles. A message names them as given by `option`."""
        from ladder_cli.inputs.rows.puzzle_file import PuzzleFiles

        return PuzzleFiles(
            common.stdin.open_each(paths, option),
            fields=self.fields,
            from_=self.from_,
            to=self.to,
            notes=common.terminal,
        )


def _joined(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str:
    return ",".join(values)


def _fields_option(*, example: str, fields: str) -> Callable[[Any], Any]:
    """Return --fields, with help that lists the fields that one kind of file can have."""
    return click.option(
        "--fields",
        metavar="FIELD=NAME,...",
        multiple=True,
        callback=_joined,
        help="Say which key or column of the file holds each field, by its name or its position "
        f"from 1, as in {example}. The fields are {fields}.",
    )


fields_option = _fields_option(
    example="start=first,moves=3",
    fields="start, target, moves, length, max_moves, words, deadends, path, shortest_count, "
    "date, seed, status, name and given",
)
answer_fields_option = _fields_option(
    example="name=1,path=3", fields="path, name, start, target and words"
)

ROW_OPTIONS = (
    fields_option,
    click.option(
        "--from", "from_", metavar="START", help="Use this start for the rows that have none."
    ),
    click.option("--to", metavar="TARGET", help="Use this target for the rows that have none."),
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
        multiple=True,
        help="Solve the puzzles in this file, or - for stdin, and check each row's par, "
        "if it has one. For several files, write --batch a.csv b.csv.",
    ),
    *ROW_OPTIONS,
)
