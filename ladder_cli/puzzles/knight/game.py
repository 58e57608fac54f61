"""Take a knight from one square to another, on a board of any size or on an endless one."""

from collections.abc import Iterable, Sequence
from functools import partial

from ladder_cli.puzzles.knight.board import COLUMN_LETTERS, Chessboard, Square
from ladder_cli.puzzles.knight.estimates import open_distance, through_rim
from ladder_cli.puzzles.knight.walls import walled_end
from ladder_cli.search.budget import Budget
from ladder_cli.search.escalate import escalate
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Problem
from ladder_cli.search.strategies import ASTAR, Strategy
from ladder_cli.search.wording import Grid

_LARGEST_SIDE_DRAWN = 16


class Knight(Game[Square]):
    """A knight's two squares on a board. Squares are printed in the way that `start` is written."""

    name = "knight"
    solution_noun = "route"
    state_noun = "square"

    def __init__(self, start: str, target: str, *, board: str, blocked: Iterable[str]) -> None:
        self._board = Chessboard(board, blocked)
        self._uses_letters = "," not in start
        self.start = self._board.parse(start)
        self.goal = self._board.parse(target)
        self.target = self.label(self.goal)

    # How it is solved.

    def problem(self, budget: Budget) -> Problem:
        return Problem(
            start=self.start,
            goal=self.goal,
            is_goal=self.goal.__eq__,
            neighbours=self._board.neighbours,
            predecessors=self._board.neighbours,
            estimate=partial(open_distance, self.goal),
            label=self.label,
        )

    def auto(self, problem: Problem) -> Strategy:
        search = partial(escalate, from_outside=partial(through_rim, self.goal))
        return ASTAR._replace(search=search)

    def obstacle(self, budget: Budget) -> Reason | None:
        no_route = f"There is no route from {self.label(self.start)} to {self.target}"
        for end in (self.start, self.goal):
            if end in self._board.blocked:
                return Reason(f"{no_route}: {self.label(end)} is blocked.", code="forbidden")
        walled = walled_end(self._board, self.start, self.goal, budget.aside())
        if walled is None:
            return None
        return Reason(f"{no_route}: {self.label(walled)} is walled in.")

    # How it is put into words.

    def label(self, state: Square) -> str:
        x, y = state
        if self._uses_letters and 0 <= x < len(COLUMN_LETTERS) and y >= 0:
            return f"{COLUMN_LETTERS[x]}{y + 1}"
        return f"{x},{y}"

    def describe(self, before: Square, after: Square) -> str:
        x, y = before
        new_x, new_y = after
        across = "right" if new_x > x else "left"
        along = "up" if new_y > y else "down"
        return f"{abs(new_x - x)} {across}, {abs(new_y - y)} {along}"

    def draw_path(self, path: Sequence[Square]) -> Grid | None:
        """Return a small board with each step's number on its square, and names along two edges."""
        size = self._board.size
        if size is None or max(size) > _LARGEST_SIDE_DRAWN:
            return None
        marks = dict.fromkeys(self._board.blocked, "#")
        marks.update((square, str(step)) for step, square in enumerate(path))
        columns = range(size.width)
        grid = []
        for y in reversed(range(size.height)):
            grid.append([self._row_name(y), *(marks.get((x, y), ".") for x in columns)])
        grid.append(["", *map(self._column_name, columns)])
        return grid

    def _row_name(self, y: int) -> str:
        return str(y + 1) if self._uses_letters else str(y)

    def _column_name(self, x: int) -> str:
        return COLUMN_LETTERS[x] if self._uses_letters else str(x)
