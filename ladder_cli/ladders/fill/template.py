"""A ladder as it is printed: words, words with letters missing, blanks and gaps.

Each of those is a *rung*, and its *place* is its index in the template. A ladder *fits* if it
repeats no word, and its words can be laid on the rungs in order: one on each rung, but any number
on a gap.
"""

import re
from collections.abc import Iterable, Sequence
from string import punctuation
from typing import NamedTuple

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.words.lexicon import Lexicon

BLANK = "_"  # one missing letter or, alone, any word
GAP = "..."  # any number of words

BEFORE_FIRST = -1
"""The place from which a ladder sets out, one before its first rung."""

_MOST_RUNGS = 1000
_NOT_IN_A_RUNG = frozenset(punctuation) - {BLANK}


class Template(NamedTuple):
    """The rungs, with their letters as `Lexicon.parse` returns them, and the moves they allow."""

    rungs: list[str]
    least_moves: int
    most_moves: int | None  # None if a gap can be of any length

    @property
    def words(self) -> list[str]:
        """The rungs that are given whole."""
        return [rung for rung in self.rungs if is_word(rung)]

    @property
    def lengths(self) -> list[int]:
        """The numbers of letters that the rungs show, from the least."""
        return sorted({len(rung) for rung in self.rungs if rung not in (BLANK, GAP)})

    def places_after(self, place: int) -> list[int]:
        """Return the places at which the next word can stand, after a word at this one."""
        following = place + 1
        if following == len(self.rungs):
            return []
        if place != BEFORE_FIRST and self.rungs[place] == GAP:
            return [place, following]
        if self.rungs[following] == GAP:
            return [following, following + 1]  # the gap may be empty
        return [following]

    def given_in(self, path: Sequence[str]) -> list[str]:
        """Return each word of a fitting ladder with a blank for each letter that was not given."""
        given = []
        for word, rung in zip(path, self._rungs_under(path), strict=True):
            given.append(BLANK * len(word) if rung in (BLANK, GAP) else rung)
        return given

    def _rungs_under(self, path: Sequence[str]) -> list[str]:
        """Return the rung that each word of a fitting ladder is laid on."""
        # For each place that the latest word could have, this holds one way to lay the words.
        ways: dict[int, list[str]] = {BEFORE_FIRST: []}
        for word in path:
            longer = {}
            for place, way in ways.items():
                for onward in self.places_after(place):
                    if fitting(self.rungs[onward], [word]):
                        longer[onward] = [*way, self.rungs[onward]]
            ways = longer
        return ways[len(self.rungs) - 1]


def is_word(rung: str) -> bool:
    """Tell whether a rung is a whole word, with nothing to fill in."""
    return rung != GAP and BLANK not in rung


def fitting(rung: str, words: Iterable[str]) -> list[str]:
    """Return those of the words that could stand on a rung."""
    if rung in (BLANK, GAP):
        return list(words)
    pattern = re.compile(rung.replace(BLANK, "."))
    return list(filter(pattern.fullmatch, words))


def parse(typed: Iterable[str], moves: int | None, lexicon: Lexicon) -> Template:
    """Return the template that a user wrote, with its total of `moves` if that is fixed."""
    texts = _split(" ".join(typed))
    if len(texts) > _MOST_RUNGS or (moves is not None and moves >= _MOST_RUNGS):
        raise InputError(f"A template has at most {_MOST_RUNGS:,} rungs. Fill it in parts.")
    if len(texts) < 2:
        raise InputError("A template has two rungs or more, such as: cold _ _ _ warm.")
    if GAP in (texts[0], texts[-1]):
        raise InputError(f"{GAP} stands between two rungs. Put a word or {BLANK} at each end.")
    rungs: list[str] = []
    for text in texts:
        if text != GAP:
            rungs.append(_parse_rung(text, lexicon))
        elif rungs[-1] != GAP:  # two gaps in a row are one
            rungs.append(GAP)
    return _with_moves(rungs, moves)


def _split(text: str) -> list[str]:
    """Return the rungs in a text, which may have arrows or commas between them."""
    for separator in ("->", "→", ","):
        text = text.replace(separator, " ")
    return text.replace("…", GAP).replace("?", BLANK).split()


def _parse_rung(text: str, lexicon: Lexicon) -> str:
    if not _NOT_IN_A_RUNG.isdisjoint(text):
        fix = f"Write a word with {BLANK} for each missing letter, {BLANK} alone, or {GAP} alone."
        raise InputError(f"{quoted(text)} is not a rung. {fix}")
    between_blanks = text.split(BLANK)
    return BLANK.join(lexicon.parse(letters) if letters else "" for letters in between_blanks)


def _with_moves(rungs: list[str], moves: int | None) -> Template:
    """Return the template of some rungs, unless they can't make that many moves."""
    has_gap = GAP in rungs
    least = len(rungs) - rungs.count(GAP) - 1
    if moves is None:
        return Template(rungs, least_moves=least, most_moves=None if has_gap else least)
    if moves == least or (has_gap and moves > least):
        return Template(rungs, least_moves=moves, most_moves=moves)
    made = plural(least, "move")
    if has_gap:
        made = f"at least {made}"
    fix = f"Drop `moves`, or write {GAP} for some blanks."
    raise InputError(f"The rungs make {made}, not {moves:,}. {fix}")
