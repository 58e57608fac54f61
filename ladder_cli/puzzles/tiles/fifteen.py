"""Shortest solutions on a 4x4 board: iterative deepening with the pattern tables.

The tables know one goal, with its blank in the first corner. Any other is turned into that one:
its blank slides to the nearest corner, and those moves are taken off the estimate; then the board
is flipped, and each tile is renamed after its home. The board's mirror image along the diagonal
is as far from the goal, so it gives a second estimate, and the larger one counts.
"""

from itertools import pairwise
from operator import add, sub

from ladder_cli.puzzles.tiles import tables
from ladder_cli.puzzles.tiles.frame import BLANK, Board, Frame
from ladder_cli.puzzles.tiles.tables import BITS_PER_CELL, CELLS, GROUPS, OFFSETS, SIDE
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem, found_all

_CORNERS = (0, 3, 12, 15)  # cell ^ corner reflects the board so that this corner becomes cell 0
_MIRROR = [(cell % SIDE) * SIDE + cell // SIDE for cell in range(CELLS)]
_EXPANSIONS_PER_CHECK = 4096

_Slide = tuple[int, ...]
"""What sliding one tile changes: (away, da, db, dc, dx, dy, dz).

`away` is 1 if the tile moves away from home, or else 0. The rest are the changes in the six table
indexes by which `TableSearch` keeps a board. It is a bare tuple because the hot loop unpacks it.
"""

_Move = tuple[int, list[_Slide]]
"""A cell that the blank may go to, and the slide of each tile that might be on it."""


def by_tables(frame: Frame, problem: Problem, budget: Budget) -> Outcome:
    """Search toward whichever end has its blank nearer a corner, where the tables are sharpest."""
    if len(_way_to_corner(frame, problem.start)) < len(_way_to_corner(frame, problem.goal)):
        backward = TableSearch(frame, start=problem.goal, goal=problem.start)
        paths = [path[::-1] for path in _deepen(backward, problem.wants_all, budget)]
    else:
        forward = TableSearch(frame, start=problem.start, goal=problem.goal)
        paths = _deepen(forward, problem.wants_all, budget)
    if not paths:
        return NotFound.CUT_OFF
    if problem.wants_all:
        return found_all(problem, _successors(paths), budget)
    return Found(paths[0])


class TableSearch:
    """A depth-first search that the tables prune.

    It keeps a board as six indexes: one into each of the three tables, for the board and then for
    its mirror image. `estimate` is the fewest moves that the start can need.
    """

    def __init__(self, frame: Frame, start: Board, goal: Board) -> None:
        self._frame = frame
        self._start = start
        self._tables = tables.load()
        way_to_corner = _way_to_corner(frame, goal)
        cornered_goal = frame.walk(goal, way_to_corner)[-1]
        self._flip = cornered_goal.index(BLANK)
        self._homes = [cornered_goal.index(tile) for tile in range(CELLS)]
        self._start_indexes = self._indexes_of(start)
        self._goal_indexes = self._indexes_of(goal)
        self._manhattan = self._distance_from_homes(start) - len(way_to_corner)
        self.estimate = self._manhattan + 2 * self._excess(self._start_indexes)
        self._onward = [self._moves_from(blank) for blank in range(CELLS)]

    def solutions(self, moves: int, wants_all: bool, budget: Budget) -> list[list[Board]]:
        """Return the first path of exactly so many moves, or all of them."""
        table = self._tables
        onward = self._onward
        goal = self._goal_indexes[: len(GROUPS)]
        board = list(self._start)
        trail = [0] * moves  # the blank's cells, last first
        found: list[list[int]] = []
        expanded = 0

        # This is the hot loop, so the six indexes are bare variables: a, b and c for the board,
        # and x, y and z for its mirror image. `spare` is how many moves away from home the tiles
        # may still make, and each excess in a table stands for one such move.
        def walk(
            blank: int,
            came_from: int,
            moves_left: int,
            spare: int,
            a: int,
            b: int,
            c: int,
            x: int,
            y: int,
            z: int,
        ) -> bool:
            """Try every way on, and tell whether the search is over."""
            nonlocal expanded
            if not moves_left:
                if [a, b, c] == goal:
                    found.append(trail[::-1])
                return bool(found) and not wants_all
            expanded += 1
            if expanded == _EXPANSIONS_PER_CHECK:
                budget.count(expanded=expanded, visited=expanded)
                expanded = 0
                budget.check()
            for cell, slides in onward[blank][came_from]:
                tile = board[cell]
                away, da, db, dc, dx, dy, dz = slides[tile]
                still_spare = spare - away
                a2, b2, c2 = a + da, b + db, c + dc
                if table[a2] + table[b2] + table[c2] > still_spare:
                    continue
                x2, y2, z2 = x + dx, y + dy, z + dz
                if table[x2] + table[y2] + table[z2] > still_spare:
                    continue
                board[blank] = tile
                trail[moves_left - 1] = cell
                if walk(cell, blank, moves_left - 1, still_spare, a2, b2, c2, x2, y2, z2):
                    return True
                board[cell] = tile
            return False

        blank = board.index(BLANK)
        spare = (moves - self._manhattan) // 2  # a move away from home takes another to undo
        walk(blank, blank, moves, spare, *self._start_indexes)
        budget.count(expanded=expanded, visited=expanded + len(found))
        return [self._frame.walk(self._start, cells) for cells in found]

    def _distance_from_homes(self, board: Board) -> int:
        return sum(
            self._frame.apart(cell, self._homes[tile])
            for cell, tile in enumerate(board)
            if tile != BLANK
        )

    def _excess(self, indexes: list[int]) -> int:
        excesses = [self._tables[index] for index in indexes]
        of_board = sum(excesses[: len(GROUPS)])
        of_mirror_image = sum(excesses[len(GROUPS) :])
        return max(of_board, of_mirror_image)

    def _moves_from(self, blank: int) -> list[list[_Move]]:
        """Return, for each cell that the blank may have come from, its moves but the one back."""
        moves = [(cell, self._slides(cell, to=blank)) for cell in self._frame.beside[blank]]
        return [
            [(cell, slides) for cell, slides in moves if cell != came_from]
            for came_from in range(CELLS)
        ]

    def _slides(self, cell: int, to: int) -> list[_Slide]:
        """Return each tile's slide from one cell to another."""
        slides = []
        for tile, home in enumerate(self._homes):
            goes_away = self._frame.apart(to, home) > self._frame.apart(cell, home)
            changes = map(sub, self._shares(tile, to), self._shares(tile, cell))
            slides.append((int(goes_away), *changes))
        return slides

    def _indexes_of(self, board: Board) -> list[int]:
        indexes = OFFSETS + OFFSETS
        for cell, tile in enumerate(board):
            indexes = list(map(add, indexes, self._shares(tile, cell)))
        return indexes

    def _shares(self, tile: int, cell: int) -> list[int]:
        """Return what a tile on a cell adds to each of the six indexes."""
        renamed = self._homes[tile] ^ self._flip
        flipped = cell ^ self._flip
        in_board = [_share(group, renamed, flipped) for group in GROUPS]
        in_mirror_image = [_share(group, _MIRROR[renamed], _MIRROR[flipped]) for group in GROUPS]
        return in_board + in_mirror_image


def _share(group: tuple[int, ...], tile: int, cell: int) -> int:
    """Return what a tile on a cell adds to the index into one group's table."""
    if tile not in group:
        return 0
    return cell << (BITS_PER_CELL * group.index(tile))


def _deepen(search: TableSearch, wants_all: bool, budget: Budget) -> list[list[Board]]:
    """Allow ever more moves until there are solutions. Return none if the limit comes first."""
    moves = max(search.estimate, budget.account.lower_bound)
    if moves % 2 != search.estimate % 2:  # every solution is as even or odd as the estimate
        moves += 1
    while True:
        budget.prove(moves)
        if not budget.allows(moves):
            return []
        budget.count(frontier=moves + 1)
        budget.check(moves + 1)
        if paths := search.solutions(moves, wants_all, budget):
            return paths
        moves += 2


def _way_to_corner(frame: Frame, board: Board) -> list[int]:
    """Return the cells by which the blank gets to its nearest corner."""
    return min((frame.way(board.index(BLANK), corner) for corner in _CORNERS), key=len)


def _successors(paths: list[list[Board]]) -> dict[Board, list[Board]]:
    successors: dict[Board, list[Board]] = {}
    for path in paths:
        for board, after in pairwise(path):
            following = successors.setdefault(board, [])
            if after not in following:
                following.append(after)
    return successors
