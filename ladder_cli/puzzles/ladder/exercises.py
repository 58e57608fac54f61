"""Ladders as exercises on paper: each with its answer, and a clue for each rung."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.puzzles.batch import Row
from ladder_cli.puzzles.ladder.faults import first_fault
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import GaveUp, Limits
from ladder_cli.search.engine import solve_game


class Rung(NamedTuple):
    letters: Sequence[str]
    is_given: bool
    clue: str

    @property
    def word(self) -> str:
        return "".join(self.letters)


def answer_to(row: Row, lexicon: Lexicon, limits: Limits) -> list[str]:
    """Return a puzzle's own path if that is legal, or else its best ladder."""
    ladder = Ladder.typed(row.start, row.target, lexicon)
    if row.path is None:
        result = solve_game(ladder, limits=limits)
        if result.status == "gave_up":
            place = f"on line {row.line_in_file}"
            raise GaveUp(result.reason_code or "", place, result.reason or "")
        if result.path is None:
            raise InputError(f"{result.reason} Mend the puzzle, or leave it out.")
        return result.path
    if fault := first_fault(row.path, ladder):
        raise InputError(f"Its path is not legal: {fault}. Mend it, or drop it for the best one.")
    return list(map(lexicon.parse, row.path))


def rungs_of(path: Sequence[str], clues: Mapping[str, str], lexicon: Lexicon) -> list[Rung]:
    ends = (0, len(path) - 1)
    return [
        Rung(lexicon.letters(word), step in ends, "" if step in ends else clues.get(word, ""))
        for step, word in enumerate(path)
    ]


def without_spoilers(exercises: Sequence[Sequence[Rung]]) -> list[list[Rung]]:
    """Blank out of each clue its own answer, and all but the first letter of any other."""
    answers = {rung.word for rungs in exercises for rung in rungs if not rung.is_given}

    def hidden(found: re.Match[str]) -> str:
        return found[0][0] + "_" * (len(found[0]) - 1) if found[0].lower() in answers else found[0]

    def discreet(rung: Rung) -> Rung:
        clue = re.sub(re.escape(rung.word), "___", rung.clue, flags=re.IGNORECASE)
        return rung._replace(clue=re.sub(r"[^\s!-@\[-`“”‘’]+", hidden, clue))

    return [list(map(discreet, rungs)) for rungs in exercises]
