"""From what the user named to a word list."""

import os

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Notes, Source, reading
from ladder_cli.inputs.overrides import Overrides
from ladder_cli.inputs.words.bundled import NAMES, bundled
from ladder_cli.puzzles.ladder.wordlist import WordList
from ladder_cli.wording import series


def is_bundled(source: Source) -> bool:
    """A typed name loses to a regular file of that name."""
    return source.path in NAMES and not os.path.isfile(source.name)


def load(
    source: Source, notes: Notes, overrides: Overrides | None = None, names: bool = True
) -> WordList:
    if is_bundled(source):
        return bundled(source.name)
    if source.path is not None and not os.path.lexists(source.path):
        raise InputError(
            f"There is no file {source.name}. Check the path, or name a bundled list: "
            f"{series(NAMES)}."
        )
    from ladder_cli.inputs.words.wordfile import read_word_list

    with reading(source.name):
        return read_word_list(source, notes, overrides, names)
