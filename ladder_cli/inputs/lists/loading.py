"""From any way of naming a word list to its vocabulary: a bundled name, a file, or the words.

Most queries use a bundled list, so the readers are imported only where they are needed.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ladder_cli.inputs.source import File, Overrides, Source, source_of
from ladder_cli.messages import InputError, Notes
from ladder_cli.words.bundled import DEFAULT, bundled, is_bundled
from ladder_cli.words.spelling import Spelling
from ladder_cli.words.vocabulary import Vocabulary, respelled, union

Words = File | Iterable[str] | tuple[Source, ...]
"""A bundled list's name, the path of a file, or the words themselves.

A command gives the files of an option that was repeated as a tuple of sources.
"""

FILE_TYPES = (str, os.PathLike, Source)


class ListLoader:
    """Loads all the lists of one game, so that they share a spelling.

    The `overrides` say how to read the game's main list. With `affixes`, a hunspell dictionary
    gives every form of its stems.
    """

    def __init__(
        self, *, spelling: Spelling, overrides: Overrides, affixes: bool, notes: Notes
    ) -> None:
        self._spelling = spelling
        self._overrides = overrides
        self._affixes = affixes
        self._notes = notes

    def main_list(self, sources: Sequence[Words]) -> Vocabulary:
        """Return the union of the sources, or the default dictionary if there are none."""
        if self._overrides.has_reading_options and not any(map(_is_users_file, sources)):
            raise InputError(
                "`layout`, `column` and `encoding` say how to read a file, "
                "and this list is bundled or in memory. Drop them."
            )
        parts = [self._load(source, self._overrides) for source in sources]
        if self._affixes and not any(map(_has_affix_file, sources)):
            raise InputError("`affixes` needs a hunspell .dic with its .aff beside it. Give one.")
        if not parts:
            return self._bundled(DEFAULT)
        return union(parts)

    def side_list(self, given: Words | None) -> Vocabulary | None:
        """Return a list such as the familiar words, if one is given. No overrides apply to it."""
        if given is None:
            return None
        return self._load(given, overrides=None)

    def older_list(self, given: Words) -> Vocabulary:
        """Return an older version of the main list. It probably has the same form, but need not."""
        is_stdin = isinstance(given, Source) and not given.path  # which can be read only once
        if self._overrides.has_reading_options and _is_users_file(given) and not is_stdin:
            with suppress(InputError):
                return self._load(given, self._overrides)
        return self._load(given, Overrides(no_names=self._overrides.no_names))

    def puzzles_own_list(self, words: Iterable[str]) -> Vocabulary:
        """Return the list that one puzzle of a file brings with it."""
        return self._from_memory(words, name="the puzzle's own", no_names=self._overrides.no_names)

    def _load(self, given: Words, overrides: Overrides | None) -> Vocabulary:
        if isinstance(given, FILE_TYPES):
            source = source_of(given)
            if is_bundled(source.path):
                return self._bundled(source.name)
            return self._from_file(source, overrides)
        items: list[str | Source] = list(given)
        if items and isinstance(items[0], Source):
            return union([self._load(item, overrides) for item in items])
        no_names = overrides is not None and overrides.no_names
        return self._from_memory(map(str, items), name="the words given", no_names=no_names)

    def _bundled(self, name: str) -> Vocabulary:
        return respelled(bundled(name), self._spelling)

    def _from_file(self, source: Source, overrides: Overrides | None) -> Vocabulary:
        from ladder_cli.inputs.lists import words

        return words.load(source, self._notes, overrides, self._spelling, self._affixes)

    def _from_memory(self, words: Iterable[str], *, name: str, no_names: bool) -> Vocabulary:
        from ladder_cli.words.textlist import list_of

        return list_of(words, name, names=not no_names, spelling=self._spelling)


def _is_users_file(given: Words) -> bool:
    return isinstance(given, FILE_TYPES) and not is_bundled(source_of(given).path)


def _has_affix_file(given: Words) -> bool:
    return isinstance(given, FILE_TYPES) and bool(source_of(given).read_affix_bytes())
