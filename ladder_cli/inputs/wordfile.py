"""A user's word list: from a file or from stdin, in whatever form."""

import re

from ladder_cli.errors import InputError
from ladder_cli.inputs.reading import Entries, Overrides, Reading
from ladder_cli.inputs.source import Note, Source
from ladder_cli.inputs.text import read_text
from ladder_cli.inputs.textlist import TextList, is_numeric, pieces
from ladder_cli.puzzles.ladder.wordlist import WordList
from ladder_cli.spelling import is_digits, is_letters

_PLAIN_BYTES = bytes(
    [*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1), *b"\n'-.&", *range(128, 256)]
)


def read_word_list(
    source: Source, note: Note, overrides: Overrides | None = None, names: bool = True
) -> WordList:
    layout, column, encoding = overrides or Overrides()
    text = read_text(source, note, encoding, "" if overrides is None else "give its --encoding")
    entries = None
    if column or layout == "table" or source.has_suffix(".csv", ".tsv") or not _is_plain(text):
        from ladder_cli.inputs.layout import read_entries

        numeric = is_numeric(text)
        reading = Reading(
            source, note, is_digits if numeric else _is_wordlike, overrides, not numeric
        )
        entries = _without_lone_header(read_entries(text, reading), text, reading)
        text = "\n".join(item for item in entries.items if "\n" not in item)
    listed = TextList(source.name, text, entries, names)
    if not listed.has_words():
        fix = "It should list words of letters, such as one a line."
        if not names and TextList(source.name, text).has_words():
            fix = "Every entry starts with a capital, so drop --no-names."
        elif column or layout:
            fix = "Check --column and --layout."
        raise InputError(f"{source.name} has no usable word. {fix}")
    return listed


def _is_plain(text: str) -> bool:
    """Nothing but an entry a line, with no quotes, numbers or separators to make sense of."""
    if text.startswith(("'", "“", "‘", "„", "«", "- ")) or "、" in text or "，" in text:
        return False
    encoded = (piece.encode("utf-8", "replace") for piece in pieces(text))
    return not any(piece.translate(None, _PLAIN_BYTES) for piece in encoded)


def _is_wordlike(cell: str) -> bool:
    """A word, or an entry such as o'clock that a list of words would hold."""
    return cell.isalpha() or is_letters(re.sub(r"(?<=.)['’.-]", "", cell))


def _without_lone_header(entries: Entries, text: str, reading: Reading) -> Entries:
    first = next((place for place, item in enumerate(entries.items) if reading.fits(item)), None)
    if first is None or not reading.source.has_suffix(".csv", ".tsv") or entries.counts:
        return entries
    header = entries.items[first]
    alone = rf"(?m)^[\s\"',;]*{re.escape(header)}[ \t\"',;]*$"
    if header.lower() not in ("word", "words") or not re.search(alone, text[:10_000]):
        return entries
    reading.note(
        f"{reading.source.name}: its first line, {header}, was read as a header. "
        "If it is a word, give the file a name that ends in .txt."
    )
    return Entries(entries.items[first + 1 :])
