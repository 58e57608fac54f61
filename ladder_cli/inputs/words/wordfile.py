"""A user's word list: from a file or from stdin, in whatever form."""

import re

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Notes, Source
from ladder_cli.inputs.bytes.text import read_text
from ladder_cli.inputs.overrides import Overrides
from ladder_cli.inputs.pieces import pieces
from ladder_cli.inputs.words.textlist import TextList
from ladder_cli.puzzles.ladder.wordlist import WordList
from ladder_cli.spelling import Spelling

_PLAIN_BYTES = bytes(
    [*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1), *b"\n'-.&", *range(128, 256)]
)
_NOT_PLAIN = "、，（【•"


def read_word_list(
    source: Source, notes: Notes, overrides: Overrides | None, names: bool, spelling: Spelling
) -> WordList:
    """Read a list. `overrides` is None where the user has no way to give any."""
    layout, columns, encoding = overrides or Overrides()
    text = read_text(source, notes, encoding, "" if overrides is None else "give its --encoding")
    is_table = columns or layout == "table" or source.is_sheet or source.has_suffix(".csv", ".tsv")
    if is_table or not _is_plain(text):
        from ladder_cli.inputs.words.formed import read_formed

        listed = read_formed(text, source, notes, overrides, names, spelling)
    else:
        listed = TextList(source.name, text, names, spelling)
    if not listed.has_words(names):
        fix = "It should list words of letters, such as one a line."
        if listed.has_words(names=True):
            fix = "Every entry starts with a capital, so drop --no-names."
        elif columns or layout or (overrides and re.search(r"[^\W\d_]{2}", text)):
            fix = "List words of letters, or say where they are with --column or --layout."
        raise InputError(f"{source.name} has no usable word. {fix}")
    return listed


def _is_plain(text: str) -> bool:
    """Tell whether the text is an entry a line, with no quotes, numbers or separators."""
    if text.startswith(("'", "“", "‘", "„", "«")) or any(mark in text for mark in _NOT_PLAIN):
        return False
    encoded = (piece.encode("utf-8", "replace") for piece in pieces(text))
    return not any(piece.translate(None, _PLAIN_BYTES) for piece in encoded)
