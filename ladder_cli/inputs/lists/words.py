"""From a file to a word list, in the game's spelling."""

import os
import re
import string
from collections.abc import Iterable

from ladder_cli.inputs.cells import heading, is_wordlike, without_full_stops
from ladder_cli.inputs.lists import hunspell
from ladder_cli.inputs.lists.guess.choice import Choice, Excerpt
from ladder_cli.inputs.lists.guess.layouts import choose
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.source import Overrides, Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import UNCOMPUTED, InputError, Notes, reading, series, some_of
from ladder_cli.words.bundled import EDITIONS, NAMES
from ladder_cli.words.chosen import ChosenList, Part, words_in
from ladder_cli.words.numbers import parse_numbers
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import Spelling, canonical, is_digits, is_letters
from ladder_cli.words.textlist import TextList, is_numeric
from ladder_cli.words.vocabulary import Vocabulary, respelled

_NAMES_OF_WORDS = "(english|head|the)?words?(list)?|lemma|term|token|entry|answer|spelling"
_PART_OF_SPEECH = (
    "[nvars]|v[ti]|ad[jv]|art|aux|conj|det|int|interj|num|prep|pron|noun|verb|adjective|adverb"
    "|article|conjunction|determiner|exclamation|interjection|number|preposition|pronoun"
)
_BYTES_OUTSIDE_ASCII = bytes(range(128, 256))
_PLAIN_BYTES = string.ascii_letters.encode() + b"\n'-.&" + _BYTES_OUTSIDE_ASCII
_OPENING_QUOTES = ("'", "“", "‘", "„", "«")
_SEPARATORS_OUTSIDE_ASCII = "、，（【•"
_HEAD_CHARACTERS = 10_000
_HEAD_LINES = 50


def load(
    source: Source, notes: Notes, overrides: Overrides | None, spelling: Spelling, affixes: bool
) -> Vocabulary:
    """Return the list in a file. `overrides` is None where the user can give none."""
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
        self._form_is_given = bool(self._overrides.columns or self._overrides.layout)
        self._keeps_names = not self._overrides.no_names
        self._text = read_text(source, notes, self._overrides.encoding)

    def words(self, affixes: bool) -> TextList:
        if self._source.affix_file() and (affixes or self._may_be_hunspell()):
            listed = self._from_hunspell(affixes)
        elif self._may_be_table() or not _is_plain(self._text):
            listed = self._chosen()
        else:
            listed = self._list_of(without_full_stops(self._text))
        if not listed.has_words(self._keeps_names):
            fix = self._advice_for_no_words(listed)
            raise InputError(f"{self._source.name} has no usable word. {fix}")
        return listed

    def _may_be_hunspell(self) -> bool:
        if self._form_is_given:
            return False
        return self._source.has_suffix(".dic") or "/" in self._text[:_HEAD_CHARACTERS]

    def _may_be_table(self) -> bool:
        is_said_to_be = bool(self._overrides.columns) or self._overrides.layout == "table"
        return is_said_to_be or self._is_spreadsheet()

    def _is_spreadsheet(self) -> bool:
        return self._source.is_sheet or self._source.has_suffix(".csv", ".tsv")

    def _list_of(self, lines: str) -> TextList:
        return TextList(self._source.name, lines, self._keeps_names, self._spelling)

    def _from_hunspell(self, affixes: bool) -> TextList:
        dictionary = hunspell.Dictionary(self._source, with_affixes=affixes)
        words = dictionary.words(self._text)
        dictionary.warn_of_limits(self._notes)
        return self._list_of(words)

    def _chosen(self) -> ChosenList:
        """Read a list in any form, and say what the user should know of the guesses."""
        name = self._source.name
        wanted = self._wanted()
        choice = choose(self._text, wanted)
        parts = self._without_lone_header(list(map(_part_of, choice.excerpts)))
        listed = ChosenList(name, _without_total(parts), self._keeps_names, self._spelling)
        advice = "" if self._form_is_given else f"; {self._way_to_choose(choice)}"
        listed.chosen_from(self._text, f"but only {choice.where} gave words{advice}.")
        if choice.remark:
            self._notes.note(f"{name}: {choice.remark}")
        if listed.has_words(self._keeps_names):
            self._warn_of_text_left_out(listed, choice, _not_read(choice.left_out, parts, wanted))
        if self._source.is_sheet and UNCOMPUTED in self._text:
            self._notes.warn(f"{name} has formulas with no stored value. Open it and save it.")
        return listed

    def _wanted(self) -> Wanted:
        numeric = is_numeric(self._text)
        return Wanted(
            source=self._source,
            fits=is_digits if numeric else is_wordlike,
            names=_NAMES_OF_WORDS,
            overrides=self._overrides,
            of_words=not numeric,
        )

    def _without_lone_header(self, parts: list[Part]) -> list[Part]:
        """For a spreadsheet of one column that begins with `Words`."""
        if not parts or not self._is_spreadsheet() or parts[0].counts:
            return parts
        entries = parts[0].entries
        first = next(filter(is_wordlike, entries.split("\n", _HEAD_LINES)), "")
        if first.lower() not in ("word", "words") or not _is_alone_on_a_line(first, self._text):
            return parts
        self._notes.note(
            f"{self._source.name}: its first line, {first}, was read as a header. "
            "If it is a word, save the list under a name that ends in .txt."
        )
        return [Part(entries.replace(first, "", 1)), *parts[1:]]

    def _warn_of_text_left_out(self, listed: ChosenList, choice: Choice, missed: list[str]) -> None:
        if missed:
            self._notes.warn(
                f"{self._source.name}: read {listed.summary(choice.where)} "
                f"and left out other text ({some_of(missed, 3)}). "
                f"To read it otherwise, or to confirm this, {self._way_to_choose(choice)}."
            )

    def _way_to_choose(self, choice: Choice) -> str:
        if self._can_override:
            return f"use {choice.override}"
        return "save it with one word a line"

    def _advice_for_no_words(self, listed: TextList) -> str:
        if listed.has_words(names=True):
            return "Every entry starts with a capital, so drop `no_names`."
        if self._form_is_given:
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


def _is_alone_on_a_line(word: str, text: str) -> bool:
    padding = r"[ \t\"',;]*"
    line = f"(?m)^{padding}{re.escape(word)}{padding}$"
    return re.search(line, text[:_HEAD_CHARACTERS]) is not None


def _part_of(excerpt: Excerpt) -> Part:
    if excerpt.beside is None:
        return Part(excerpt.entries)
    return Part.of(excerpt.entries, excerpt.table.cells(excerpt.beside))


def _without_total(parts: list[Part]) -> list[Part]:
    """For a spreadsheet that ends in a row that sums the counts."""
    if not parts or not parts[-1].counts:
        return parts
    entries, _, last_entry = parts[-1].entries.rpartition("\n")
    counts, _, last_count = parts[-1].counts.rpartition("\n")
    if heading(last_entry) not in ("total", "sum"):
        return parts
    shorter = [*parts[:-1], Part(entries, counts)]
    total = sum(sum(parse_numbers(part.counts.split("\n"))) for part in shorter)
    if parse_numbers([last_count]) == [total]:
        return shorter
    return parts


def _not_read(texts: Iterable[str], parts: list[Part], wanted: Wanted) -> list[str]:
    """Return what looks like entries in some texts, but is in none of the parts."""
    text = canonical("\n".join(texts))
    if wanted.of_words:
        tokens = [token for token in words_in(text) if is_letters(token)]
    else:
        tokens = re.findall("[0-9]+", text)
    missed = {token for token in tokens if not re.fullmatch(_PART_OF_SPEECH, token)}
    for part in parts:
        if missed:
            missed.difference_update(canonical(part.entries).split("\n"))
    return [token for token in dict.fromkeys(tokens) if token in missed]
