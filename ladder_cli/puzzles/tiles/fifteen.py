"""Shortest solutions on a 4x4 board: iterative deepening with the pattern tables.

The tables know one goal, with its blank in the first corner. Any other is turned into that one:
its blank slides to the nearest corner, and those moves are taken off the estimate; then the board
is flipped, and each tile is renamed after its home. The board's mirror image along the diagonal
is as far from the goal, so it gives a second estimate, and the larger one counts.
"""

from collections.abc import Iterator
from itertools import pairwise
from operator import sub

from ladder_cli.puzzles.tiles import tables
from ladder_cli.puzzles.tiles.frame import Board, Frame
from ladder_cli.puzzles.tiles.tables import GROUPS, OFFSETS, SIDE
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem, found_all

_CELLS = range(SIDE * SIDE)
_CORNERS = (0, 3, 12, 15)  # XOR with one flips the board so that it comes first
_MIRROR = [cell % SIDE * SIDE + cell // SIDE for cell in _CELLS]
_EXPANSIONS_PER_CHECK = 4096


def by_tables(frame: Frame, problem: Problem, budget: Budget) -> Outcome:
    """Search toward whichever end has its blank nearer a corner, where the tables are sharpest."""
    start, goal = problem.start, problem.goal
    is_backward = len(_to_corner(frame, start)) < len(_to_corner(frame, goal))
    origin, aim = (goal, start) if is_backward else (start, goal)
    search = Search(frame, origin, aim)
    bound = max(search.estimate, budget.account.lower_bound)
    bound += (bound - search.estimate) % 2  # every solution is as even or odd as the estimate
    while True:
        budget.prove(bound)
        if not budget.allows(bound):
            return NotFound.CUT_OFF
        budget.count(frontier=bound + 1)
        budget.check(bound + 1)
        walks = search.walks(bound, problem.wants_all, budget)
        if paths := [frame.walk(origin, cells)[:: -1 if is_backward else 1] for cells in walks]:
            break
        bound += 2
    if not problem.wants_all:
        return Found(paths[0])
    successors: dict[Board, list[Board]] = {}
    for board, following in dict.fromkeys(move for path in paths for move in pairwise(path)):
        successors.setdefault(board, []).append(following)
    return found_all(problem, successors, budget)


def _to_corner(frame: Frame, board: Board) -> list[int]:
    return min((frame.way(board.index(0), corner) for corner in _CORNERS), key=len)


class Search:
    """A board as six indexes: one into each table, for the board and for its mirror image."""

    def __init__(self, frame: Frame, start: Board, goal: Board) -> None:
        self._frame, self._start, self._tables = frame, start, tables.load()
        way = _to_corner(frame, goal)
        cornered = frame.walk(goal, way)[-1]
        self._flip = cornered.index(0)
        self._homes = [cornered.index(tile) for tile in _CELLS]
        self._indexes, self._goal_indexes = self._indexes_of(start), self._indexes_of(goal)
        away = (frame.apart(cell, self._homes[tile]) for cell, tile in enumerate(start) if tile)
        self._manhattan = sum(away) - len(way)
        excesses = [self._tables[index] for index in self._indexes]
        self.estimate = self._manhattan + 2 * max(sum(excesses[:3]), sum(excesses[3:]))
        # For the blank's cell and the one that it came from: each next cell, with its slides.
        onward = [[(near, self._slides(near, at)) for near in frame.beside[at]] for at in _CELLS]
        self._onward = [[[x for x in moves if x[0] != came] for came in _CELLS] for moves in onward]

    def walks(self, moves: int, every: bool, budget: Budget) -> list[list[int]]:
        """Return the blank's cells on the first solution of exactly so many moves, or on all."""
        table, onward, goal = self._tables, self._onward, self._goal_indexes[:3]
        board, trail, found = list(self._start), [0] * moves, []
        expanded = 0

        # This is the hot loop, hence its bare indexes. `spare` is how many moves away from home
        # the tiles may still make; each excess in a table stands for one such move.
        def walk(
            blank: int,
            came: int,
            left: int,
            spare: int,
            a: int,
            b: int,
            c: int,
            x: int,
            y: int,
            z: int,
        ) -> bool:
            nonlocal expanded
            if not left:
                if [a, b, c] == goal:
                    found.append(trail[::-1])
                return bool(found) and not every
            expanded += 1
            if expanded == _EXPANSIONS_PER_CHECK:
                budget.count(expanded=expanded, visited=expanded)
                expanded = 0
                budget.check()
            for cell, slides in onward[blank][came]:
                away, da, db, dc, dx, dy, dz = slides[tile := board[cell]]
                rest = spare - away
                if (
                    table[i := a + da] + table[j := b + db] + table[k := c + dc] <= rest
                    and table[p := x + dx] + table[q := y + dy] + table[r := z + dz] <= rest
                ):
                    board[blank], trail[left - 1] = tile, cell
                    if walk(cell, blank, left - 1, rest, i, j, k, p, q, r):
                        return True
                    board[cell] = tile
            return False

        blank = board.index(0)
        walk(blank, blank, moves, (moves - self._manhattan) // 2, *self._indexes)
        budget.count(expanded=expanded, visited=expanded + len(found))
        return found

    def _slides(self, cell: int, to: int) -> list[tuple[int, ...]]:
        """Return for each tile: 1 if it moves away from home or else 0, and each index's change."""
        apart, found = self._frame.apart, []
        for tile, home in enumerate(self._homes):
            changes = map(sub, self._share(tile, to), self._share(tile, cell))
            found.append((int(apart(to, home) > apart(cell, home)), *changes))
        return found

    def _indexes_of(self, board: Board) -> list[int]:
        shares = (self._share(tile, cell) for cell, tile in enumerate(board))
        return list(map(sum, zip(OFFSETS * 2, *shares, strict=True)))

    def _share(self, tile: int, cell: int) -> Iterator[int]:
        """Yield what a tile on a cell adds to each of the six indexes."""
        name, at = self._homes[tile] ^ self._flip, cell ^ self._flip
        for seen_as, seen_at in ((name, at), (_MIRROR[name], _MIRROR[at])):
            for group in GROUPS:
                yield seen_at << 4 * group.index(seen_as) if seen_as in group else 0
