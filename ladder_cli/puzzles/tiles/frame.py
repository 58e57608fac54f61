"""The moves within a frame of some size, and an estimate of how many reach a goal."""

from bisect import bisect_left
from collections.abc import Iterable

Board = bytes  # the tiles row by row, with 0 for the blank


class Frame:
    def __init__(self, goal: Board, width: int) -> None:
        self.goal, self.width, cells = goal, width, len(goal)
        self.beside = [[b for b in range(cells) if self.apart(a, b) == 1] for a in range(cells)]
        # Sliding a tile swaps its number with the blank's, wherever the two are.
        self._slides = [bytes.maketrans(bytes([0, t]), bytes([t, 0])) for t in range(cells)]
        homes = {tile: divmod(cell, width) for cell, tile in enumerate(goal) if tile}
        turned = {tile: (column, row) for tile, (row, column) in homes.items()}
        self._lines = [
            *((slice(r * width, (r + 1) * width), _Line(r, homes)) for r in range(cells // width)),
            *((slice(c, None, width), _Line(c, turned)) for c in range(width)),
        ]

    def neighbours(self, board: Board) -> list[Board]:
        slides = self._slides
        return [board.translate(slides[board[cell]]) for cell in self.beside[board.index(0)]]

    def estimate(self, board: Board) -> int:
        """Return the Manhattan distance plus the linear conflicts."""
        moves = 0
        for cells, line in self._lines:
            moves += line[board[cells]]
        return moves

    def walk(self, board: Board, cells: Iterable[int]) -> list[Board]:
        """Return the boards, the first included, as the blank goes through some cells."""
        path = [board]
        for cell in cells:
            path.append(board := board.translate(self._slides[board[cell]]))
        return path

    def way(self, cell: int, to: int) -> list[int]:
        """Return the cells of a shortest way for the blank, after the first."""
        cells = []
        while cell != to:
            cells.append(cell := min(self.beside[cell], key=lambda near: self.apart(near, to)))
        return cells

    def can_reach_goal(self, board: Board) -> bool:
        """A move swaps two cells and shifts the blank by one, so the two parities stay in step."""
        homes = [self.goal.index(tile) for tile in board]
        inversions = sum(a > b for i, a in enumerate(homes) for b in homes[i + 1 :])
        return (inversions + self.apart(board.index(0), self.goal.index(0))) % 2 == 0

    def apart(self, a: int, b: int) -> int:
        return abs(a // self.width - b // self.width) + abs(a % self.width - b % self.width)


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
