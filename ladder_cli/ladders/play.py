"""The rules of one round of play. It does no input or output.

The words of a round are as `Lexicon.parse` returns them, and `Round.spell` writes one out.
"""

from enum import IntEnum
from typing import NamedTuple

from ladder_cli.ladders.faults import faults_of
from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.par import unfamiliar_for_par
from ladder_cli.messages import InputError
from ladder_cli.results.solution import Result
from ladder_cli.search.budget import Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.words.lexicon import Lexicon


class Reveal(IntEnum):
    """How much of the next word a hint gives away. Each hint gives more than the last."""

    NOTHING = 0
    PLACE = 1
    LETTER = 2
    WORD = 3


class Hint(NamedTuple):
    """The word to step on next, and how much of it to tell."""

    reveal: Reveal
    word: str
    gives_up_par: bool  # whether this step leaves the shortest ladders, to keep to familiar words


class Standing(NamedTuple):
    """How a player is placed."""

    moves_left: int | None  # the fewest, without repeating a word; None in a dead end
    undos_to_par: int  # how many moves to take back to stand on a shortest ladder again


class Unplayable(NamedTuple):
    """A puzzle for which no ladder was found. Its ends are spelled as the user writes them."""

    start: str
    target: str
    status: str  # "unsolvable" or "gave_up"
    reason: str


class Round:
    """One player's ladder as it grows, beside the best that the puzzle has."""

    def __init__(self, solved: Result[str], lexicon: Lexicon, limits: Limits) -> None:
        """The `solved` puzzle must hold all its shortest ladders."""
        assert solved.path and solved.best_paths
        self._lexicon = lexicon
        self._limits = limits
        self._shortest = solved.best_paths
        self._revealed = Reveal.NOTHING
        self.spell = lexicon.spell
        self.letters = lexicon.letters
        self.rules = lexicon.rules
        self.best = solved.path
        self.start = self.best[0]
        self.target = self.best[-1]
        self.par = len(self.best) - 1
        self.unfamiliar_for_par = unfamiliar_for_par(self.best, lexicon)
        self.path = [self.start]
        self.hints = 0

    @property
    def last_word(self) -> str:
        return self.path[-1]

    @property
    def moves(self) -> int:
        return len(self.path) - 1

    @property
    def is_finished(self) -> bool:
        return self.last_word == self.target

    def move(self, typed: str) -> str | None:
        """Step on a word, or return why that is not allowed, which costs nothing."""
        try:
            word = self._lexicon.parse(typed)
        except InputError as error:
            return str(error)
        if word in self.path:
            return f"{self.spell(word)} is already on your ladder."
        faults_by_step = faults_of([self.last_word, word], self._lexicon)
        if fault := faults_by_step.get(1):
            return f"{self.spell(word)} {fault}."
        self.path.append(word)
        self._revealed = Reveal.NOTHING
        return None

    def undo(self) -> bool:
        """Take the last move back, and tell whether there was one."""
        if not self.moves:
            return False
        self.path.pop()
        self._revealed = Reveal.NOTHING
        return True

    def hint(self) -> Hint | None:
        """Reveal more of the next word on the most familiar way to the target.

        In a dead end, return None. The request is scored as a hint all the same.
        """
        if self._revealed < Reveal.WORD:
            self._revealed = Reveal(self._revealed + 1)
            self.hints += 1
        way = self.way_on(minimise="unfamiliar" if self._lexicon.familiar else "moves")
        if way is None:
            return None
        next_word = way[1]
        first_stray = self._shortest.first_stray([*self.path, next_word])
        return Hint(self._revealed, next_word, gives_up_par=first_stray == self.moves + 1)

    def standing(self) -> Standing:
        way = self.way_on()
        first_stray = self._shortest.first_stray(self.path)
        return Standing(
            moves_left=None if way is None else len(way) - 1,
            undos_to_par=0 if first_stray is None else self.moves + 1 - first_stray,
        )

    def way_on(self, minimise: str = "moves") -> list[str] | None:
        """Return the best ladder from the last word that uses no earlier one, if there is any."""
        onward = Ladder(self.last_word, self.target, self._lexicon, minimise)
        onward.barred = set(self.path)
        return onward.best(self._limits, "on finding a way to the target").path


def start_round(
    start: str, target: str, *, lexicon: Lexicon, limits: Limits, progress: Progress
) -> Round | Unplayable:
    """Solve the puzzle between two words as they were typed, and set a player on its start."""
    ladder = Ladder.typed(start, target, lexicon)
    solved = solve_game(ladder, limits=limits, progress=progress)
    if solved.path:
        return Round(solved, lexicon, limits)
    return Unplayable(
        start=lexicon.spell(ladder.start),
        target=lexicon.spell(ladder.goal),
        status=solved.status,
        reason=solved.reason or "",
    )
