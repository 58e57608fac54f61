"""From what the user named to a word list, in the game's spelling."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from ladder_cli.inputs import cells
from ladder_cli.inputs.lists import hunspell
from ladder_cli.inputs.lists.guess import layouts
from ladder_cli.inputs.source import Overrides, Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import UNCOMPUTED, InputError, Notes, reading, series, some_of
from ladder_cli.words import chosen
from ladder_cli.words.bundled import EDITIONS, NAMES
from ladder_cli.words.numbers import parse_numbers
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import Spelling, canonical, is_digits, is_letters
from ladder_cli.words.textlist import TextList, is_numeric
from ladder_cli.words.vocabulary import Vocabulary, respelled

_NAMES = "(english|head|the)?words?(list)?|lemma|term|token|entry|answer|spelling"
_PART_OF_SPEECH = (
    "[nvars]|v[ti]|ad[jv]|art|aux|conj|det|int|interj|num|prep|pron|noun|verb|adjective|adverb"
    "|article|conjunction|determiner|exclamation|interjection|number|preposition|pronoun"
)
_PLAIN_BYTES = bytes([*range(65, 91), *range(97, 123), *b"\n'-.&", *range(128, 256)])


def load(
    source: Source, notes: Notes, overrides: Overrides | None, spelling: Spelling, affixes: bool
) -> Vocabulary:
    """Return the list in a file. `overrides` is None where the user can give none."""
    if source.path is not None and not os.path.lexists(source.path):
        known = series(EDITIONS if "@" in source.path else NAMES)
        raise InputError(f"There is no file {source.name}. Check it, or use the bundled {known}.")
    with reading(source.name):
        given = overrides or Overrides()
        names = not given.no_names
        text = read_text(source, notes, given.encoding)
        is_table = given.columns or given.layout == "table"
        is_dic = source.has_suffix(".dic") or "/" in text[:10_000]
        if source.affix_file() and (affixes or (is_dic and not (is_table or given.layout))):
            text = hunspell.Dictionary(source, affixes).words(text)
            listed = TextList(source.name, text, names, spelling)
            if not affixes:
                notes.warn(f"{source.name}: only its stems were read; `affixes` reads every form.")
        elif is_table or _is_sheet(source) or not _is_plain(text):
            listed = _chosen(text, source, notes, overrides, spelling)
        else:
            listed = TextList(source.name, text, names, spelling)
        if listed.has_words(names):
            return respelled(listed, spelling)
    fix = "It should list words of letters, such as one a line."
    if listed.has_words(names=True):
        fix = "Every entry starts with a capital, so drop `no_names`."
    elif given.columns or given.layout:
        fix = "None stands where you said. Check the column or the layout."
    elif overrides and re.search(r"[^\W\d_]{2}", text):
        fix = "List words of letters, or say where they are with `column` or `layout`."
    raise InputError(f"{source.name} has no usable word. {fix}")


def _is_sheet(source: Source) -> bool:
    return source.is_sheet or source.has_suffix(".csv", ".tsv")


def _is_plain(text: str) -> bool:
    """Tell whether the text is an entry a line, with no quotes, numbers or separators."""
    if text.startswith(("'", "“", "‘", "„", "«")) or any(mark in text for mark in "、，（【•"):
        return False
    return not any(piece.encode().translate(None, _PLAIN_BYTES) for piece in pieces(text))


def _chosen(
    text: str, source: Source, notes: Notes, overrides: Overrides | None, spelling: Spelling
) -> chosen.ChosenList:
    """Read a list in any form, and warn if a guess left out text that looks like words."""
    given, numeric = overrides or Overrides(), is_numeric(text)
    fits, names = is_digits if numeric else cells.is_wordlike, not given.no_names
    choice = layouts.choose(text, cells.Wanted(source, fits, _NAMES, given, not numeric))
    parts = [chosen.Part.of(x, () if at is None else t.cells(at)) for x, t, at in choice.parts]
    if parts and _is_sheet(source) and (header := _lone_header(parts[0], text)):
        parts[0] = chosen.Part(parts[0].entries.replace(header, "", 1))
        fix = "If it is a word, save the list under a name that ends in .txt."
        notes.note(f"{source.name}: its first line, {header}, was read as a header. {fix}")
    fix = f"use {choice.override}" if overrides else "save it with one word a line"
    listed = chosen.ChosenList(source.name, _without_total(parts), names, spelling)
    advice = "" if given.columns or given.layout else f"; {fix}"
    listed.chosen_from(text, f"but only {choice.where} gave words{advice}.")
    if choice.remark:
        notes.note(f"{source.name}: {choice.remark}")
    if listed.has_words(names) and (missed := _left_out(choice.left_out, parts, numeric)):
        read = f"read {listed.summary(choice.where)} and left out other text ({some_of(missed, 3)})"
        notes.warn(f"{source.name}: {read}. To read it otherwise, or to confirm this, {fix}.")
    if source.is_sheet and UNCOMPUTED in text:
        notes.warn(f"{source.name} has formulas with no stored value. Open it and save it.")
    return listed


def _lone_header(first: chosen.Part, text: str) -> str | None:
    """For a spreadsheet of one column that begins with `Words`."""
    entry = next(filter(cells.is_wordlike, first.entries.split("\n", 50)), "")
    is_alone = re.search(rf"(?m)^[ \t\"',;]*{re.escape(entry)}[ \t\"',;]*$", text[:10_000])
    return entry if entry.lower() in ("word", "words") and is_alone and not first.counts else None


def _without_total(parts: list[chosen.Part]) -> list[chosen.Part]:
    """For a spreadsheet that ends in a row that sums the counts."""
    if parts and parts[-1].counts:
        (entries, _, last), (counts, _, total) = (each.rpartition("\n") for each in parts[-1])
        shorter = [*parts[:-1], chosen.Part(entries, counts)]
        sums = (sum(parse_numbers(part.counts.split("\n"))) for part in shorter)
        if cells.heading(last) in ("total", "sum") and [sum(sums)] == parse_numbers([total]):
            return shorter
    return parts


def _left_out(texts: Iterable[str], parts: list[chosen.Part], numeric: bool) -> list[str]:
    """Return what looks like words in some texts, but was not read."""
    text = canonical("\n".join(texts))
    tokens = re.findall("[0-9]+", text) if numeric else filter(is_letters, chosen.words_in(text))
    missed = {token: None for token in tokens if not re.fullmatch(_PART_OF_SPEECH, token)}
    for part in parts:
        for entry in missed.keys() & canonical(part.entries).split("\n") if missed else ():
            del missed[entry]
    return list(missed)
