"""A ladder as it is printed: words, words with letters missing, blanks and gaps."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ladder_cli.messages import InputError, plural, quoted
from ladder_cli.words.lexicon import Lexicon

BLANK, GAP = "_", "..."
MOST_RUNGS = 1000


class Template(NamedTuple):
    """A rung is a word, a word with a blank for each missing letter, a `BLANK` or a `GAP`."""

    rungs: list[str]
    least_moves: int
    most_moves: int | None

    def after(self, place: int) -> list[int]:
        """Return the places at which the next word can stand. The first word comes after -1."""
        stays = [place] if place >= 0 and self.rungs[place] == GAP else []
        onward = range(place + 1, len(self.rungs))
        return [*stays, *onward[: 2 if self.rungs[place + 1 : place + 2] == [GAP] else 1]]

    def laid_on(self, path: Sequence[str]) -> list[str]:
        """Return each word of a fitting ladder with a blank for each letter that was not given."""
        ways: dict[int, list[str]] = {-1: []}
        for word in path:
            steps = ((x, way) for place, way in ways.items() for x in self.after(place))
            ways = {x: [*way, self.rungs[x]] for x, way in steps if fitting(self.rungs[x], [word])}
        rungs = zip(ways[len(self.rungs) - 1], path, strict=True)
        return [BLANK * len(word) if rung in (BLANK, GAP) else rung for rung, word in rungs]


def is_word(rung: str) -> bool:
    return rung != GAP and BLANK not in rung


def fitting(rung: str, words: Iterable[str]) -> list[str]:
    if rung in (BLANK, GAP):
        return list(words)
    return list(filter(re.compile(rung.replace(BLANK, ".")).fullmatch, words))


def parse(typed: Iterable[str], moves: int | None, lexicon: Lexicon) -> Template:
    """Return the template that a user wrote, with its total of `moves` if that is fixed."""
    texts = re.sub("->|[,→]", " ", " ".join(typed)).replace("…", GAP).replace("?", BLANK).split()
    if max(len(texts), (moves or 0) + 1) > MOST_RUNGS:
        raise InputError(f"A template has at most {MOST_RUNGS:,} rungs. Fill it in parts.")
    if len(texts) < 2:
        raise InputError("A template has two rungs or more, such as: cold _ _ _ warm.")
    if GAP in (texts[0], texts[-1]):
        raise InputError(f"{GAP} stands between two rungs. Put a word or {BLANK} at each end.")
    steps = zip(texts, ["", *texts], strict=False)
    rungs = [_rung(text, lexicon) for text, before in steps if not text == before == GAP]
    least, has_gap = len(rungs) - rungs.count(GAP) - 1, GAP in rungs
    if moves is not None and (moves < least or (moves > least and not has_gap)):
        made = f"The rungs make {'at least ' if has_gap else ''}{plural(least, 'move')}"
        raise InputError(f"{made}, not {moves:,}. Drop `moves`, or write {GAP} for some blanks.")
    return Template(rungs, moves or least, moves or (None if has_gap else least))


def _rung(text: str, lexicon: Lexicon) -> str:
    if text == GAP:
        return text
    if not re.fullmatch(r"[^!-/:-@\[-^`{-~]+", text):
        fix = f"Write a word with {BLANK} for each missing letter, {BLANK} alone, or {GAP} alone."
        raise InputError(f"{quoted(text)} is not a rung. {fix}")
    return re.sub(f"[^{BLANK}]+", lambda letters: lexicon.parse(letters[0]), text)
