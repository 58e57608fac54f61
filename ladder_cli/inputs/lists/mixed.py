"""A word list that is not plain: where its words stand is guessed, and any doubt is told."""

import re
from collections.abc import Iterable

from ladder_cli.inputs.cells import normalised_name
from ladder_cli.inputs.entries import is_wordlike
from ladder_cli.inputs.lists.guess.choice import Choice, Excerpt
from ladder_cli.inputs.lists.guess.layouts import choose
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.source import Overrides, Source
from ladder_cli.messages import UNCOMPUTED, Notes, some_of
from ladder_cli.words.chosen import ChosenList, Part, words_in
from ladder_cli.words.numbers import parse_numbers
from ladder_cli.words.spelling import Spelling, canonical, is_digits, is_letters
from ladder_cli.words.textlist import is_numeric

_NAMES_OF_WORDS = "(english|head|the)?words?(list)?|lemma|term|token|entry|answer|spelling"
_PART_OF_SPEECH = (
    "[nvars]|v[ti]|ad[jv]|art|aux|conj|det|int|interj|num|prep|pron|noun|verb|adjective|adverb"
    "|article|conjunction|determiner|exclamation|interjection|number|preposition|pronoun"
)
_HEAD_CHARACTERS = 10_000
_HEAD_LINES = 50


class MixedText:
    """The text of a file that holds a list among other things.

    `overrides` is None for a list to which `layout` and `column` do not apply, so that no message
    suggests them.
    """

    def __init__(
        self, text: str, *, source: Source, notes: Notes, overrides: Overrides | None
    ) -> None:
        self._text = text
        self._source = source
        self._notes = notes
        self._can_override = overrides is not None
        self._overrides = overrides or Overrides()

    def words(self, spelling: Spelling) -> ChosenList:
        """Read a list in any form, and say what the user should know of the guesses."""
        name = self._source.name
        keeps_names = not self._overrides.no_names
        wanted = self._wanted()
        choice = choose(self._text, wanted)
        parts = self._without_lone_header(list(map(_part_of, choice.excerpts)))
        listed = ChosenList(name, _without_total(parts), keeps_names, spelling)
        advice = "" if self._overrides.has_layout_or_columns else f"; {self._way_to_choose(choice)}"
        listed.chosen_from(self._text, f"but only {choice.where} gave words{advice}.")
        if choice.note:
            self._notes.note(f"{name}: {choice.note}")
        if listed.has_words(keeps_names):
            self._warn_of_text_left_out(listed, choice, _not_read(choice.left_out, parts, wanted))
        if self._source.is_workbook and UNCOMPUTED in self._text:
            self._notes.warn(f"{name} has formulas with no stored value. Open it and save it.")
        return listed

    def _wanted(self) -> Wanted:
        numeric = is_numeric(self._text)
        return Wanted(
            source=self._source,
            fits=is_digits if numeric else is_wordlike,
            header_pattern=_NAMES_OF_WORDS,
            overrides=self._overrides,
            of_words=not numeric,
        )

    def _without_lone_header(self, parts: list[Part]) -> list[Part]:
        """Drop the first entry if it is `Words` at the top of a spreadsheet of one column."""
        if not parts or not self._source.is_workbook_or_csv or parts[0].counts:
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


def _is_alone_on_a_line(word: str, text: str) -> bool:
    padding = r"[ \t\"',;]*"
    line = f"(?m)^{padding}{re.escape(word)}{padding}$"
    return re.search(line, text[:_HEAD_CHARACTERS]) is not None


def _part_of(excerpt: Excerpt) -> Part:
    if excerpt.beside is None:
        return Part(excerpt.entries)
    return Part.of(excerpt.entries, excerpt.table.cells(excerpt.beside))


def _without_total(parts: list[Part]) -> list[Part]:
    """Drop the last row if it is a total that sums the counts."""
    if not parts or not parts[-1].counts:
        return parts
    entries, _, last_entry = parts[-1].entries.rpartition("\n")
    counts, _, last_count = parts[-1].counts.rpartition("\n")
    if normalised_name(last_entry) not in ("total", "sum"):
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
