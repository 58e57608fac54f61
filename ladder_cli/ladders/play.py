"""The rules of one round of play. It does no input or output."""

from typing import NamedTuple

from ladder_cli.ladders.faults import faults_of
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError
from ladder_cli.search.budget import Limits
from ladder_cli.search.result import Result
from ladder_cli.words.lexicon import Lexicon

PLACE, LETTER, WORD = 1, 2, 3
"""How much a hint gives away."""


class Hint(NamedTuple):
    level: int
    word: str
    gives_up_par: bool


class Standing(NamedTuple):
    moves_left: int | None  # the fewest, without repeating a word; None in a dead end
    undos_to_par: int  # how many moves to take back to stand on a shortest ladder again


class Round:
    def __init__(self, best: Result[str], lexicon: Lexicon, limits: Limits) -> None:
        """`best` is the solved puzzle, with all its shortest ladders."""
        assert best.path and best.best_paths
        self.best, self._best_paths = best.path, best.best_paths
        self.lexicon, self._limits = lexicon, limits
        self.path, self.target, self.par = best.path[:1], best.path[-1], len(best.path) - 1
        self.hints = self._hint_level = 0

    @property
    def moves(self) -> int:
        return len(self.path) - 1

    @property
    def is_finished(self) -> bool:
        return self.path[-1] == self.target

    def move(self, typed: str) -> str | None:
        """Step on a word, or return why that is not allowed, which costs nothing."""
        try:
            word = self.lexicon.parse(typed)
        except InputError as error:
            return str(error)
        if word in self.path:
            return f"{self.lexicon.spell(word)} is already on your ladder."
        if fault := faults_of([self.path[-1], word], self.lexicon).get(1):
            return f"{self.lexicon.spell(word)} {fault}."
        self.path.append(word)
        self._hint_level = 0
        return None

    def undo(self) -> bool:
        """Take the last move back; False if there is none."""
        if not self.moves:
            return False
        self.path.pop()
        self._hint_level = 0
        return True

    def hint(self) -> Hint | None:
        """Give away a little more of the next familiar word; None in a dead end."""
        if self._hint_level < WORD:
            self._hint_level += 1
            self.hints += 1
        way = self.way_on("unfamiliar" if self.lexicon.familiar else "moves")
        if way is None:
            return None
        stray = self._best_paths.first_stray([*self.path, way[1]])
        return Hint(self._hint_level, way[1], stray == len(self.path))

    def standing(self) -> Standing:
        way, stray = self.way_on(), self._best_paths.first_stray(self.path)
        return Standing(len(way) - 1 if way else None, self.moves + 1 - stray if stray else 0)

    def way_on(self, minimise: str = "moves") -> list[str] | None:
        """Return the best ladder from the last word that uses no earlier one, if there is any."""
        onward = Ladder(self.path[-1], self.target, self.lexicon, minimise)
        onward.barred = set(self.path)
        return onward.best(self._limits, "on the way on").path
