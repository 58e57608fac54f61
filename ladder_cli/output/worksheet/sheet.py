"""What is on a worksheet, whether it is shown on a terminal or on paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ladder_cli.output.cells import changed_places
from ladder_cli.results.worksheet import Exercise, Rung
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import without_accents


class SheetStyle(NamedTuple):
    """How a sheet looks, and how much help it gives."""

    title: str
    no_key: bool  # leave out the answers
    no_marks: bool  # do not show which letter changes
    jumble: bool  # list a ladder's clues apart from its rungs


class Box(NamedTuple):
    """The place of one letter."""

    letter: str  # "" if the solver is to write it in
    is_marked: bool  # as the letter that changes on this rung


class SheetLine(NamedTuple):
    """A rung as it is printed."""

    boxes: list[Box]
    clue: str


class Sheet:
    """Some exercises in one style."""

    def __init__(self, exercises: Sequence[Exercise], rules: Rules, style: SheetStyle) -> None:
        self.exercises = exercises
        self.style = style
        self._rules = rules

    def instructions(self) -> str:
        letter = "one letter" if self.style.no_marks else "the marked letter"
        if other_moves := self._rules.in_words():
            moves = f"change {letter}{other_moves}"
            rule = f"On each rung, make a new word from the letters above: {moves}."
        else:
            rule = f"On each rung, change {letter} to spell another word."
        if self.style.jumble:
            return f"{rule} The clues are not in order."
        return rule

    def lines(self, exercise: Exercise) -> Iterator[SheetLine]:
        previous = exercise.rungs[0]
        for rung in exercise.rungs:
            clue = "" if self.style.jumble else rung.clue
            yield SheetLine(self._boxes(rung, previous), clue)
            previous = rung

    def jumbled_clues(self, exercise: Exercise) -> list[str]:
        """Return, in alphabetical order, the clues that stand apart from their rungs."""
        if not self.style.jumble:
            return []
        clues = [rung.clue for rung in exercise.rungs if rung.clue]
        return sorted(clues, key=lambda clue: without_accents(clue).casefold())

    def _boxes(self, rung: Rung, previous: Rung) -> list[Box]:
        marked = [] if self.style.no_marks else changed_places(rung.letters, previous.letters)
        return [
            Box(letter if rung.shown[place] else "", is_marked=place in marked)
            for place, letter in enumerate(rung.letters)
        ]
