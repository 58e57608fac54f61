"""Ladders as exercises on paper: each with its answer, and a clue for each rung."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ladder_cli.ladders.faults import first_fault
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError, Notes, plural, some_of
from ladder_cli.puzzles.batch import Row
from ladder_cli.search.budget import Limits
from ladder_cli.words.lexicon import Lexicon

_WORD = r"[^\s!-@\[-`“”„‘’«»¿¡…–—]+"


class Rung(NamedTuple):
    letters: Sequence[str]
    is_given: bool
    clue: str

    @property
    def word(self) -> str:
        return "".join(self.letters)


def answer_to(row: Row, lexicon: Lexicon, limits: Limits, notes: Notes, place: str) -> list[str]:
    """Return a puzzle's own path, if it is legal, or else its best ladder that is fit to print."""
    ladder = Ladder.typed(row.start, row.target, lexicon)
    if row.path and (fault := first_fault(row.path, ladder)):
        raise InputError(f"Its path is not legal: {fault}. Mend it, or drop it for the best one.")
    where, sensitive = f"on line {row.line_in_file}", lexicon.sensitive or ()
    path = list(map(lexicon.parse, row.path or ())) or (best := ladder.best(limits, where)).path
    if path is None:
        raise InputError(f"{best.reason} Mend the puzzle, or leave it out.")
    unfit = some_of(ladder.label(word) for word in path[1:-1] if word in sensitive)
    if unfit and row.path:
        notes.warn(f"{place}: its path has a sensitive word ({unfit}). Drop the path for another.")
    elif unfit:
        ladder.barred, fewest = sensitive, len(path) - 1
        if (path := ladder.best(limits, where).path) is None:
            raise InputError("Every ladder has a sensitive word. Give it a path, or leave it out.")
        if longer := len(path) - 1 - fewest:
            notes.note(f"{place}: it is {plural(longer, 'move')} longer, to avoid sensitive words.")
    if row.expected_moves not in (None, len(path) - 1):
        notes.note(f"{place}: its ladder has {len(path) - 1} moves, not its par.")
    return path


def rungs_of(path: Sequence[str], clues: Mapping[str, str], lexicon: Lexicon) -> list[Rung]:
    steps = ((word, step in (0, len(path) - 1)) for step, word in enumerate(path))
    return [Rung(lexicon.letters(x), end, "" if end else clues.get(x, "")) for x, end in steps]


def without_spoilers(exercises: Sequence[Sequence[Rung]], lexicon: Lexicon) -> list[list[Rung]]:
    """Blank out of each clue its own answer, and all but the first letter of any other."""
    answers = {rung.word for rungs in exercises for rung in rungs if not rung.is_given}

    def hidden(answer: str, found: re.Match[str]) -> str:
        text = found[0]
        word = lexicon.spell(lexicon.parse(text)) if lexicon.is_word(text) else text.lower()
        if answer in word:  # in the game's spelling, whatever accents the clue gives it
            return "___"
        return text[0] + "_" * (len(text) - 1) if word in answers else text

    def discreet(rung: Rung) -> Rung:
        clue = re.sub(re.escape(rung.word), "___", rung.clue, flags=re.IGNORECASE)
        return rung._replace(clue=re.sub(_WORD, partial(hidden, rung.word), clue))

    return [list(map(discreet, rungs)) for rungs in exercises]
