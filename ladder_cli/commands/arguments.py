"""Files among a command's arguments, and among the values of an option that takes words."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import click

from ladder_cli.commands.options import FILE, comma_separated
from ladder_cli.messages import quoted
from ladder_cli.words.bundled import is_bundled

ends_argument = click.argument("typed", nargs=-1, type=FILE, metavar="START TARGET [FILE]...")
"""The arguments of a command that takes two ends and then, as grep does, any number of files."""


class EndsAndFiles(NamedTuple):
    """A puzzle's two ends, and the names of the files that followed them."""

    start: str
    target: str
    files: tuple[str, ...]


def ends_and_files(typed: Sequence[str]) -> EndsAndFiles:
    """Split a command's arguments. Each after the first two must be a file, or - for stdin."""
    if len(typed) < 2:
        raise click.UsageError("Give START and TARGET.")
    start, target, *files = typed
    for name in files:
        if os.path.isdir(name):
            raise click.UsageError(f"Only files can follow START and TARGET: {name} is a folder.")
        if not names_a_file(name):
            raise click.UsageError(
                f"Only files can follow START and TARGET, and there is no file {quoted(name)}."
            )
    return EndsAndFiles(start, target, tuple(map(_never_bundled, files)))


def names_a_file(text: str) -> bool:
    """Tell whether some text is - or the name of something to read, which may be a pipe."""
    return text == "-" or (os.path.exists(text) and not os.path.isdir(text))


def _never_bundled(name: str) -> str:
    """Return a file's name in a form that can't be taken for a bundled list's."""
    return os.path.join(os.curdir, name) if is_bundled(name) else name


class ItemsAndFiles(NamedTuple):
    """The words or codes that an option gave, and the files of more that it named."""

    items: list[str]
    files: list[str]


def items_and_files(values: Iterable[str], could_be_item: Callable[[str], bool]) -> ItemsAndFiles:
    """Split the values of an option such as --avoid. What could be an item is never a file."""

    def is_file(text: str) -> bool:
        return not could_be_item(text) and names_a_file(text)

    found = ItemsAndFiles(items=[], files=[])
    for value in values:
        # The whole value is tried first, since a file's name can have commas and spaces in it.
        pieces = [value] if is_file(value) else comma_separated([value])
        for piece in pieces:
            if is_file(piece):
                found.files.append(piece)
            else:
                found.items.append(piece)
    return found
