"""From a file to a word list, in the game's spelling.

Most files have a word on each line, so the other readers are imported only where they are needed.
"""

import os
import re
import string

from ladder_cli.inputs.source import Overrides, Source
from ladder_cli.inputs.text import read_text, without_full_stops
from ladder_cli.messages import InputError, Notes, reading, series
from ladder_cli.words.bundled import EDITIONS, NAMES
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import Spelling
from ladder_cli.words.textlist import TextList
from ladder_cli.words.vocabulary import Vocabulary, respelled

_BYTES_OUTSIDE_ASCII = bytes(range(128, 256))
_PLAIN_BYTES = string.ascii_letters.encode() + b"\n'-.&" + _BYTES_OUTSIDE_ASCII
_OPENING_QUOTES = ("'", "“", "‘", "„", "«")
_SEPARATORS_OUTSIDE_ASCII = "、，（【•"
_HEAD_CHARACTERS = 10_000


def load(
    source: Source, notes: Notes, overrides: Overrides | None, spelling: Spelling, affixes: bool
) -> Vocabulary:
    """Return the list in a file.

    `overrides` is None for a list to which `layout` and `column` do not apply, such as the
    familiar words.
    """
    if source.path is not None and not os.path.lexists(source.path):
        known = series(EDITIONS if "@" in source.path else NAMES)
        raise InputError(f"There is no file {source.name}. Check it, or use the bundled {known}.")
    with reading(source.name):
        return respelled(_WordFile(source, notes, overrides, spelling).words(affixes), spelling)


class _WordFile:
    """The text of a word list, with what the user said about it."""

    def __init__(
        self, source: Source, notes: Notes, overrides: Overrides | None, spelling: Spelling
    ) -> None:
        self._source = source
        self._notes = notes
        self._spelling = spelling
        self._can_override = overrides is not None
        self._overrides = overrides or Overrides()
        self._keeps_names = not self._overrides.no_names
        self._text = read_text(source, notes, self._overrides.encoding)

    def words(self, affixes: bool) -> TextList:
        if self._source.read_affix_bytes() and (affixes or self._may_be_hunspell()):
            listed = self._from_hunspell(affixes)
        elif self._may_be_table() or not _is_plain(self._text):
            listed = self._from_mixed_text()
        else:
            listed = self._list_of(without_full_stops(self._text))
        if not listed.has_words(self._keeps_names):
            fix = self._advice_for_no_words(listed)
            raise InputError(f"{self._source.name} has no usable word. {fix}")
        return listed

    def _may_be_hunspell(self) -> bool:
        if self._overrides.has_layout_or_columns:
            return False
        return self._source.has_suffix(".dic") or "/" in self._text[:_HEAD_CHARACTERS]

    def _may_be_table(self) -> bool:
        is_said_to_be = bool(self._overrides.columns) or self._overrides.layout == "table"
        return is_said_to_be or self._source.is_workbook_or_csv

    def _list_of(self, lines: str) -> TextList:
        return TextList(self._source.name, lines, self._keeps_names, self._spelling)

    def _from_hunspell(self, affixes: bool) -> TextList:
        from ladder_cli.inputs.lists.hunspell import Dictionary

        dictionary = Dictionary(self._source, with_affixes=affixes)
        words = dictionary.words(self._text)
        dictionary.warn_of_limits(self._notes)
        return self._list_of(words)

    def _from_mixed_text(self) -> TextList:
        from ladder_cli.inputs.lists.mixed import MixedText

        overrides = self._overrides if self._can_override else None
        mixed = MixedText(self._text, source=self._source, notes=self._notes, overrides=overrides)
        return mixed.words(self._spelling)

    def _advice_for_no_words(self, listed: TextList) -> str:
        if listed.has_words(names=True):
            return "Every entry starts with a capital, so drop `no_names`."
        if self._overrides.has_layout_or_columns:
            return "There is none where you said. Check the column or the layout."
        has_letters = re.search(r"[^\W\d_]{2}", self._text)
        if self._can_override and has_letters:
            return "List words of letters, or say where they are with `column` or `layout`."
        return "It should list words of letters, such as one a line."


def _is_plain(text: str) -> bool:
    """Tell whether the text is an entry a line, with no quotes, numbers or separators."""
    if text.startswith(_OPENING_QUOTES) or any(mark in text for mark in _SEPARATORS_OUTSIDE_ASCII):
        return False
    # Deleting the plain bytes is much faster than searching for the others.
    return not any(piece.encode().translate(None, delete=_PLAIN_BYTES) for piece in pieces(text))
