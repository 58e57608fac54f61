"""Sliding tiles: slide a tile into the blank until the board matches the goal."""

import re
from bisect import bisect_left
from math import isqrt

from ladder_cli.errors import InputError
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Game, Grid, Reason
from ladder_cli.search.problem import Problem
from ladder_cli.search.strategies import ASTAR, EVERY_STRATEGY, IDASTAR, Strategy
from ladder_cli.wording import plural, quoted

Board = bytes
"""The tiles row by row, with 0 for the blank."""

_SIDES = range(2, 6)
_MOST_CELLS_FOR_ASTAR = 10  # beyond that, its table can outgrow memory


class Tiles(Game[Board]):
    name = "tiles"
    state_noun = "board"
    strategies = EVERY_STRATEGY

    def __init__(self, board: str, goal: str | None = None) -> None:
        self.start, width = _parse(board)
        cells = len(self.start)
        self.goal, goal_width = bytes([*range(1, cells), 0]), width
        if goal is not None:
            self.goal, goal_width = _parse(goal)
        if (len(self.goal), goal_width) != (cells, width):
            raise InputError(
                f"The board has {cells // width} rows of {width} and the goal has "
                f"{len(self.goal) // goal_width} rows of {goal_width}. Give them the same shape."
            )
        self._width = width
        self.target = self.label(self.goal)
        self._beside = [
            [other for other in range(cells) if self._apart(cell, other) == 1]
            for cell in range(cells)
        ]
        # Sliding a tile swaps its number with the blank's, wherever the two are.
        self._slides = [bytes.maketrans(bytes([0, t]), bytes([t, 0])) for t in range(cells)]
        homes = {tile: divmod(cell, width) for cell, tile in enumerate(self.goal) if tile}
        turned = {tile: (column, row) for tile, (row, column) in homes.items()}
        self._lines = [
            *((slice(r * width, (r + 1) * width), _Line(r, homes)) for r in range(cells // width)),
            *((slice(c, None, width), _Line(c, turned)) for c in range(width)),
        ]

    def problem(self, budget: Budget) -> Problem:
        goal, slides = self.goal, self.neighbours
        return Problem(self.start, goal.__eq__, slides, self.label, goal, slides, self.estimate)

    def auto(self, problem: Problem) -> Strategy:
        return ASTAR if len(self.start) <= _MOST_CELLS_FOR_ASTAR else IDASTAR

    def neighbours(self, state: Board) -> list[Board]:
        slides = self._slides
        return [state.translate(slides[state[cell]]) for cell in self._beside[state.index(0)]]

    def estimate(self, state: Board) -> int:
        """Manhattan distance plus linear conflicts."""
        moves = 0
        for cells, line in self._lines:
            moves += line[state[cells]]
        return moves

    def obstacle(self, budget: Budget) -> Reason | None:
        """A move swaps two cells and shifts the blank by one, so the two parities stay in step."""
        homes = [self.goal.index(tile) for tile in self.start]
        inversions = sum(a > b for i, a in enumerate(homes) for b in homes[i + 1 :])
        if (inversions + self._apart(self.start.index(0), self.goal.index(0))) % 2 == 0:
            return None
        return Reason(
            f"There is no way to reach {self.target}: the two boards differ in parity, which no "
            "slide changes. Swapping any two tiles would make it solvable."
        )

    def label(self, state: Board) -> str:
        return "/".join(",".join(map(str, row)) for row in self._rows(state))

    def describe(self, before: Board, after: Board) -> str:
        destination, origin = before.index(0), after.index(0)
        ways = {-1: "left", 1: "right", -self._width: "up", self._width: "down"}
        return f"slide {before[origin]} {ways[destination - origin]}"

    def draw_state(self, state: Board) -> Grid:
        return [[str(tile or "_") for tile in row] for row in self._rows(state)]

    def _rows(self, state: Board) -> list[Board]:
        return [state[first : first + self._width] for first in range(0, len(state), self._width)]

    def _apart(self, a: int, b: int) -> int:
        return abs(a // self._width - b // self._width) + abs(a % self._width - b % self._width)


class _Line(dict[bytes, int]):
    """For the tiles in one row: how many moves up or down they need. Likewise for a column."""

    def __init__(self, index: int, homes: dict[int, tuple[int, int]]) -> None:
        self._index, self._homes = index, homes

    def __missing__(self, tiles: bytes) -> int:
        homes = [self._homes[tile] for tile in tiles if tile]
        moves = sum(abs(line - self._index) for line, _ in homes)
        # Tiles at home in this line can't pass each other. All but a longest run in the right
        # order must step out and back: two moves each.
        run_ends: list[int] = []
        for line, place in homes:
            if line == self._index:
                at = bisect_left(run_ends, place)
                moves += 2 * (at < len(run_ends))
                run_ends[at : at + 1] = [place]
        self[tiles] = moves
        return moves


def _parse(text: str) -> tuple[Board, int]:
    """A board and its width."""

    def fault(problem: str) -> InputError:
        return InputError(f"The board {quoted(text)} {problem}. Write it like 1,2,3/4,0,5.")

    if text.count("[") != text.count("]"):
        raise fault("has unmatched brackets")
    lines = re.split(r"[/;\n\]]", text.replace("[", " ").replace("_", "0"))
    rows = [cells for line in lines if (cells := line.replace(",", " ").split())]
    cells = [cell for row in rows for cell in row]
    for cell in cells:
        if not re.fullmatch("[0-9]{1,9}", cell):
            raise fault(f"has {quoted(cell)}, which is not a tile's number or _ for the blank")
    if len({len(row) for row in rows}) > 1:
        raise fault(f"has rows of different lengths ({', '.join(str(len(r)) for r in rows)})")
    width = len(rows[0]) if len(rows) > 1 else isqrt(len(cells))
    if len(rows) < 2 and (width < 2 or width * width != len(cells)):
        raise fault(f"has {plural(len(cells), 'cell')}, not a square; put / between its rows")
    if width not in _SIDES or len(cells) // width not in _SIDES:
        raise fault(f"has {len(cells) // width} rows of {width}; sizes run from 2x2 to 5x5")
    tiles = list(map(int, cells))
    if missing := set(range(len(tiles))).difference(tiles):
        wrong = next(tile for tile in tiles if tile >= len(tiles) or tiles.count(tile) > 1)
        excess = "more than once" if wrong < len(tiles) else f"(the highest is {len(tiles) - 1})"
        lack = f"tile {min(missing)}" if min(missing) else "blank"
        raise fault(f"has {f'tile {wrong}' if wrong else 'the blank'} {excess} and no {lack}")
    return bytes(tiles), width
