"""The moves within a frame of some size, and an estimate of how many reach a goal.

Cells are numbered row by row from zero. A tile's home is its cell in the goal.
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

Board = bytes
"""The tiles row by row, with 0 for the blank."""

BLANK = 0


class Frame:
    """The boards of one shape, and their goal. `beside` has the cells next to each cell."""

    def __init__(self, goal: Board, width: int) -> None:
        self.goal = goal
        self.width = width
        self.height = len(goal) // width
        cells = range(len(goal))
        self.beside = [[near for near in cells if self.apart(cell, near) == 1] for cell in cells]
        self._slides = [_swap_with_blank(tile) for tile in range(len(goal))]
        self._lines = self._rows() + self._columns()

    def neighbours(self, board: Board) -> list[Board]:
        slides = self._slides
        return [board.translate(slides[board[cell]]) for cell in self.beside[board.index(BLANK)]]

    def estimate(self, board: Board) -> int:
        """Return the Manhattan distance plus the linear conflicts."""
        moves = 0
        for cells, moves_needed in self._lines:
            moves += moves_needed[board[cells]]
        return moves

    def walk(self, board: Board, cells: Iterable[int]) -> list[Board]:
        """Return the boards, the first included, as the blank goes through some cells."""
        path = [board]
        for cell in cells:
            board = board.translate(self._slides[board[cell]])
            path.append(board)
        return path

    def way(self, cell: int, to: int) -> list[int]:
        """Return the cells of a shortest way for the blank, after the first."""
        cells = []
        while cell != to:
            cell = min(self.beside[cell], key=lambda near: self.apart(near, to))
            cells.append(cell)
        return cells

    def can_reach_goal(self, board: Board) -> bool:
        """Tell whether a board can be solved.

        A move swaps two cells and shifts the blank by one. So the swaps that would sort the board
        and the blank's distance from home are both even or both odd.
        """
        homes = [self.goal.index(tile) for tile in board]
        inversions = sum(earlier > later for earlier, later in combinations(homes, 2))
        blank_distance = self.apart(board.index(BLANK), self.goal.index(BLANK))
        return inversions % 2 == blank_distance % 2

    def apart(self, cell: int, other: int) -> int:
        """Return the Manhattan distance between two cells."""
        width = self.width
        return abs(cell // width - other // width) + abs(cell % width - other % width)

    def _rows(self) -> list[tuple[slice, "_MovesNeeded"]]:
        width = self.width
        homes = {
            tile: _Home(line=cell // width, place=cell % width)
            for cell, tile in enumerate(self.goal)
        }
        return [
            (slice(row * width, (row + 1) * width), _MovesNeeded(row, homes))
            for row in range(self.height)
        ]

    def _columns(self) -> list[tuple[slice, "_MovesNeeded"]]:
        width = self.width
        homes = {
            tile: _Home(line=cell % width, place=cell // width)
            for cell, tile in enumerate(self.goal)
        }
        return [
            (slice(column, None, width), _MovesNeeded(column, homes)) for column in range(width)
        ]


def _swap_with_blank(tile: int) -> bytes:
    """Return the translation that slides a tile: it swaps with the blank, wherever the two are."""
    return bytes.maketrans(bytes([BLANK, tile]), bytes([tile, BLANK]))


class _Home(NamedTuple):
    """Where a tile belongs: in which row and how far along it, or likewise for columns."""

    line: int
    place: int


class _MovesNeeded(dict[bytes, int]):
    """For the tiles in one row, how many moves up or down they need. Likewise for a column.

    It is a dict that fills itself, so that an estimate is one look-up for each line.
    """

    def __init__(self, line: int, homes: dict[int, _Home]) -> None:
        self._line = line
        self._homes = homes

    def __missing__(self, tiles: bytes) -> int:
        homes = [self._homes[tile] for tile in tiles if tile != BLANK]
        to_their_lines = sum(abs(home.line - self._line) for home in homes)
        # Tiles at home in this line can't pass each other. The largest set that is already in
        # order can stay, and the others must step out and back: two moves each.
        places = [home.place for home in homes if home.line == self._line]
        stepping_out = len(places) - _longest_increasing_subsequence(places)
        self[tiles] = to_their_lines + 2 * stepping_out
        return self[tiles]


def _longest_increasing_subsequence(numbers: list[int]) -> int:
    """Return the length of a longest increasing subsequence."""
    lowest_ends: list[int] = []  # of a subsequence of each length
    for number in numbers:
        length = bisect_left(lowest_ends, number)
        if length == len(lowest_ends):
            lowest_ends.append(number)
        else:
            lowest_ends[length] = number
    return len(lowest_ends)
