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
_STATE_LIMIT_DIVISOR = 4  # a flood may use a quarter of max_states
_DIRECTIONS = [(dx, dy) for dx, dy in JUMPS if dx > 0]  # a jump and its opposite lie on one line

_IsInTheOpen = Callable[[Sweep[Square], Square], bool]


def walled_end(board: Chessboard, start: Square, goal: Square, budget: Budget) -> Square | None:
    """Return an end whose flood soon dies out without meeting the other, if there is one."""
    is_one_square_wide = board.size is not None and min(board.size) == 1
    if start == goal or not (board.blocked or is_one_square_wide):
        return None
    if board.size is None:
        is_in_the_open = _clear_lines_test(board)
    else:
        is_in_the_open = _flood_size_test(open_distance(goal, start), budget)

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


def _clear_lines_test(board: Chessboard) -> _IsInTheOpen:
    """Return the test for an endless board: no straight line of jumps from a square is blocked."""
    obstructed = {line for square in board.blocked for line in _lines_through(square)}
    return lambda flood, square: obstructed.isdisjoint(_lines_through(square))


def _flood_size_test(distance: int, budget: Budget) -> _IsInTheOpen:
    """Return the test for a finite board: a flood has more squares than the route has moves.

    The search itself does about that much work. The size is capped, to stay within the limits.
    """
    most_squares = min(distance, _LARGEST_FLOOD)
    if share := budget.limits.max_states // _STATE_LIMIT_DIVISOR:
        most_squares = min(most_squares, share)
    return lambda flood, square: len(flood.parents) > most_squares


def _lines_through(square: Square) -> set[tuple[int, int]]:
    """Return the straight lines of jumps through a square, each as its direction and its offset."""
    x, y = square
    return {(direction, x * dy - y * dx) for direction, (dx, dy) in enumerate(_DIRECTIONS)}
