"""From what the user named to a word list, in the game's spelling."""

import os
from collections.abc import Iterable

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Notes, Source, reading
from ladder_cli.inputs.overrides import Overrides
from ladder_cli.inputs.words.bundled import EDITIONS, NAMES, bundled
from ladder_cli.inputs.words.respelled import respelled
from ladder_cli.puzzles.ladder.wordlist import WordList
from ladder_cli.spelling import USUAL, Spelling
from ladder_cli.wording import series


def spelling_of(alphabet: str | None) -> Spelling:
    if alphabet is None:
        return USUAL
    from ladder_cli.alphabet import parse_alphabet

    return parse_alphabet(alphabet)


def is_bundled(source: Source) -> bool:
    """Tell whether a name is a bundled list's. It loses to a regular file of that name."""
    return source.path in (*NAMES, *EDITIONS) and not os.path.isfile(source.name)


def load(
    source: Source,
    notes: Notes,
    overrides: Overrides | None = None,
    names: bool = True,
    spelling: Spelling = USUAL,
) -> WordList:
    """Return a bundled list or read a file. Without `names`, capitalised entries are dropped."""
    if source.path is not None and not (is_bundled(source) or os.path.lexists(source.path)):
        known = f"an edition: {series(EDITIONS)}" if "@" in source.path else None
        raise InputError(
            f"There is no file {source.name}. Check the path, or name "
            f"{known or f'a bundled list: {series(NAMES)}'}."
        )
    with reading(source.name):
        if is_bundled(source):
            listed = respelled(bundled(source.name), spelling)
        else:
            from ladder_cli.inputs.words.wordfile import read_word_list

            listed = respelled(read_word_list(source, notes, overrides, names, spelling), spelling)
    if not (spelling.is_usual or listed.lengths()):
        raise InputError(f"No word of {source.name} fits `alphabet`. Add the list's letters to it.")
    return listed


def list_of(
    words: Iterable[str], source: str, names: bool = True, spelling: Spelling = USUAL
) -> WordList:
    """Return the list of some words that are already in memory."""
    from ladder_cli.inputs.words.textlist import TextList

    text = "\n".join(word.strip().replace("\n", " ") for word in words)
    return respelled(TextList(source, text, names, spelling), spelling)
