"""How many jumps a knight needs at the least: on an empty board, and through a sweep's rim."""

from collections.abc import Callable
from typing import NamedTuple

from ladder_cli.puzzles.knight.board import JUMPS, Square
from ladder_cli.search.layers import Sweep

_DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def open_distance(goal: Square, square: Square) -> int:
    """Return the exact number of moves between two squares of an empty, endless board."""
    x, y = square
    goal_x, goal_y = goal
    short, long = sorted((abs(x - goal_x), abs(y - goal_y)))
    if (short, long) in ((0, 1), (2, 2)):  # too close to approach directly
        return long + 2
    # A jump gains at most 2 along the longer axis, and 3 along both. Each count is rounded up.
    moves = max((long + 1) // 2, (short + long + 2) // 3)
    # Every jump changes the colour of the square.
    if moves % 2 != (short + long) % 2:
        moves += 1
    return moves


class _RimEdge(NamedTuple):
    """How far a rim reaches in the direction (dx, dy), in which a square is at dx*x + dy*y."""

    dx: int
    dy: int
    reach: int
    gain: int  # the most that one jump gains in this direction


def through_rim(goal: Square, sweep: Sweep[Square]) -> Callable[[Square], int]:
    """Return an estimate for the squares outside a sweep from the goal.

    Every way in crosses the rim, which is the sweep's last layer. A square that lies beyond the
    rim's edge in some direction needs enough jumps to get back to that edge.
    """
    # A sweep that has died out ends in an empty layer, so the goal itself is then the rim.
    depth = sweep.depth if sweep.frontier else 0
    edges = [_edge(sweep.layers[depth], dx, dy) for dx, dy in _DIRECTIONS]

    def estimate(square: Square) -> int:
        x, y = square
        to_rim = max((dx * x + dy * y - reach + gain - 1) // gain for dx, dy, reach, gain in edges)
        moves = depth + to_rim
        direct = open_distance(goal, square)
        if moves % 2 != direct % 2:  # every way is as even or odd as the direct one
            moves += 1
        return max(direct, moves)

    return estimate


def _edge(rim: list[Square], dx: int, dy: int) -> _RimEdge:
    return _RimEdge(
        dx=dx,
        dy=dy,
        reach=max(dx * x + dy * y for x, y in rim),
        gain=max(dx * x + dy * y for x, y in JUMPS),
    )
