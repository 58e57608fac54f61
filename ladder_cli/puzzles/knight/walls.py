"""The proof that a knight's start or target is walled in.

A search from outside a wall might never find that out, and one from inside gives up at once if the
other end is too far for its limits. So a flood spreads from each end in turn, until it either dies
out or is seen to be in the open.
"""

from collections.abc import Callable
from functools import partial

from ladder_cli.puzzles.knight.board import JUMPS, Chessboard, Square
from ladder_cli.puzzles.knight.estimates import open_distance
from ladder_cli.search.budget import Budget
from ladder_cli.search.layers import Sweep

_LARGEST_FLOOD = 200_000
_SHARE_OF_STATES = 4  # a flood may hold one in so many of the states that the limit allows
_SLOPES = [(dx, dy) for dx, dy in JUMPS if dx > 0]  # a jump and its opposite lie on one line

_IsInTheOpen = Callable[[Sweep[Square], Square], bool]


def walled_end(board: Chessboard, start: Square, goal: Square, budget: Budget) -> Square | None:
    """Return an end whose flood soon dies out without meeting the other, if there is one."""
    is_one_square_wide = board.size is not None and min(board.size) == 1
    if start == goal or not (board.blocked or is_one_square_wide):
        return None
    if board.size is None:
        is_in_the_open = _has_clear_lines(board)
    else:
        is_in_the_open = _is_large(open_distance(goal, start), budget)

    def is_way_out(flood: Sweep[Square], square: Square) -> bool:
        return square in (start, goal) or is_in_the_open(flood, square)

    floods = {end: Sweep(end, board.neighbours, budget) for end in (start, goal)}
    while floods:
        for end, flood in list(floods.items()):
            if flood.grow(partial(is_way_out, flood), whole=False):
                del floods[end]
            elif not flood.frontier:
                return end
    return None


def _has_clear_lines(board: Chessboard) -> _IsInTheOpen:
    """On an endless board, a square is in the open if straight runs from it meet no blocked one."""
    obstructed = {line for square in board.blocked for line in _lines_through(square)}
    return lambda flood, square: obstructed.isdisjoint(_lines_through(square))


def _is_large(distance: int, budget: Budget) -> _IsInTheOpen:
    """On any other board, a flood stops at about the work that the search itself needs."""
    most_squares = min(distance, _LARGEST_FLOOD)
    if share := budget.limits.max_states // _SHARE_OF_STATES:
        most_squares = min(most_squares, share)
    return lambda flood, square: len(flood.parents) > most_squares


def _lines_through(square: Square) -> set[tuple[int, int]]:
    """Return the straight lines of jumps through a square, each as its slope and its offset."""
    x, y = square
    return {(slope, x * dy - y * dx) for slope, (dx, dy) in enumerate(_SLOPES)}
