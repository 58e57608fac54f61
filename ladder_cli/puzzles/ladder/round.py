"""The rules of one round of play. It does no input or output."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.puzzles.ladder.faults import faults_of
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Budget, GaveUp, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.problem import Problem
from ladder_cli.search.result import Result

PLACE, LETTER, WORD = 1, 2, 3
"""How much a hint gives away."""


class Hint(NamedTuple):
    level: int
    word: str


class Standing(NamedTuple):
    moves_left: int | None
    """The fewest, without repeating a word; None in a dead end."""
    undos_to_par: int
    """How many moves to take back to stand on a shortest ladder again."""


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
        return Hint(self._hint_level, way[1]) if way else None

    def standing(self) -> Standing:
        way, stray = self.way_on(), self._best_paths.first_stray(self.path)
        return Standing(len(way) - 1 if way else None, self.moves + 1 - stray if stray else 0)

    def way_on(self, minimise: str = "moves") -> list[str] | None:
        """Return the best ladder from the last word that uses no earlier one, if there is any."""
        result = solve_game(
            _Onward(self.path, self.target, self.lexicon, minimise), limits=self._limits
        )
        if result.status == "gave_up":
            raise GaveUp(result.reason_code or "", "on the way on", result.reason or "")
        return result.path


class _Onward(Ladder):
    def __init__(self, path: list[str], goal: str, lexicon: Lexicon, minimise: str) -> None:
        super().__init__(path[-1], goal, lexicon, minimise)
        self._behind = set(path[:-1])

    def problem(self, budget: Budget) -> Problem:
        problem = super().problem(budget)
        assert problem.predecessors
        return problem._replace(
            neighbours=self._unused(problem.neighbours),
            predecessors=self._unused(problem.predecessors),
        )

    def _unused(self, step: Callable[[str], Iterable[str]]) -> Callable[[str], list[str]]:
        return lambda word: [near for near in step(word) if near not in self._behind]
