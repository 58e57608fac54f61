"""Knight moves on a board of any size, or on an endless one."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from string import ascii_lowercase as FILES

from ladder_cli.messages import InputError, quoted
from ladder_cli.search.budget import Budget
from ladder_cli.search.escalate import escalate
from ladder_cli.search.game import Game, Grid, Reason
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import Problem
from ladder_cli.search.strategies import ASTAR, Strategy

Square = tuple[int, int]

_JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_LARGEST_PICTURE = 16
_LARGEST_FLOOD = 200_000
# Directions in which no jump gains more than so much: 2 along an axis, and 3 along a diagonal.
_GAINS = [(a, b, 1 + abs(a) + abs(b)) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


class Knight(Game[Square]):
    name = "knight"
    solution_noun = "route"
    state_noun = "square"

    def __init__(self, start: str, target: str, board: str, blocked: Iterable[str]) -> None:
        self._size = _parse_board(board)
        self.start, self.goal = self._parse(start), self._parse(target)
        self._blocked = frozenset(map(self._parse, blocked))
        self._chess_names = "," not in start
        self.target = self.label(self.goal)

    def problem(self, budget: Budget) -> Problem:
        goal, jumps = self.goal, self.neighbours
        return Problem(self.start, goal.__eq__, jumps, self.label, goal, jumps, self.estimate)

    def auto(self, problem: Problem) -> Strategy:
        return ASTAR._replace(search=partial(escalate, from_outside=self._through_rim))

    def neighbours(self, state: Square) -> list[Square]:
        x, y = state
        squares = [(x + dx, y + dy) for dx, dy in _JUMPS]
        return [near for near in squares if near not in self._blocked and self._on_board(near)]

    def estimate(self, state: Square) -> int:
        """Return the exact number of moves on an empty, endless board."""
        near, far = sorted((abs(state[0] - self.goal[0]), abs(state[1] - self.goal[1])))
        if (near, far) in ((0, 1), (2, 2)):  # too close to approach directly
            return far + 2
        # A move gains at most 2 along the longer axis and 3 in all, and changes colour.
        moves = max(-(-far // 2), -(-(near + far) // 3))
        return moves + (moves + near + far) % 2

    def _through_rim(self, sweep: Sweep[Square]) -> Callable[[Square], int]:
        """Return an estimate for squares outside a sweep, by how far its rim reaches each way."""
        depth = sweep.depth if sweep.frontier else 0
        rim = sweep.layers[depth]
        reaches = [(a, b, gain, max(a * x + b * y for x, y in rim)) for a, b, gain in _GAINS]

        def estimate(square: Square) -> int:
            x, y = square
            moves = depth + max(-((reach - a * x - b * y) // gain) for a, b, gain, reach in reaches)
            least = self.estimate(square)  # it has the parity of every way
            return max(least, moves + (moves + least) % 2)

        return estimate

    def obstacle(self, budget: Budget) -> Reason | None:
        no_route = f"There is no route from {self.label(self.start)} to {self.target}"
        for end in (self.start, self.goal):
            if end in self._blocked:
                return Reason(f"{no_route}: {self.label(end)} is blocked.", "forbidden")
        if (walled := self._walled_end(budget.aside())) is not None:
            return Reason(f"{no_route}: {self.label(walled)} is walled in.")
        return None

    def _walled_end(self, budget: Budget) -> Square | None:
        """Flood from both ends in turn, and return one whose flood soon dies out.

        A search from outside might never find that out, and one from inside gives up at once if
        the other end is too far for its limits. On an endless board a flood stops at a square
        from which straight runs of jumps meet no blocked square: it is in the open. On any other
        it stops at about the work that the search itself needs.
        """

        def lines_through(x: int, y: int) -> set[tuple[int, int]]:
            return {(way, x * dy - y * dx) for way, (dx, dy) in enumerate(_JUMPS[:4])}

        def is_way_out(flood: Sweep[Square], square: Square) -> bool:
            if square in ends:
                return True
            if self._size:
                return len(flood.parents) > room
            return shadowed.isdisjoint(lines_through(*square))

        ends = dict.fromkeys((self.start, self.goal))
        is_open = not self._blocked and (self._size is None or min(self._size) > 1)
        if is_open or len(ends) < 2:
            return None
        shadowed = {line for blocked in self._blocked for line in lines_through(*blocked)}
        room = min(self.estimate(self.start), _LARGEST_FLOOD, budget.limits.max_states // 4 or inf)
        floods = {end: Sweep(end, self.neighbours, budget) for end in ends}
        while floods:
            for end, flood in list(floods.items()):
                if flood.grow(partial(is_way_out, flood), whole=False):
                    del floods[end]
                elif not flood.frontier:
                    return end
        return None

    def label(self, state: Square) -> str:
        x, y = state
        if self._chess_names and 0 <= x < len(FILES) and y >= 0:
            return f"{FILES[x]}{y + 1}"
        return f"{x},{y}"

    def describe(self, before: Square, after: Square) -> str:
        dx, dy = after[0] - before[0], after[1] - before[1]
        return f"{abs(dx)} {'right' if dx > 0 else 'left'}, {abs(dy)} {'up' if dy > 0 else 'down'}"

    def draw_path(self, path: Sequence[Square]) -> Grid | None:
        if self._size is None or max(self._size) > _LARGEST_PICTURE:
            return None
        columns, rows = map(range, self._size)
        marks = dict.fromkeys(self._blocked, "#") | {at: str(step) for step, at in enumerate(path)}
        grid = [
            [str(y + self._chess_names), *(marks.get((x, y), ".") for x in columns)]
            for y in reversed(rows)
        ]
        return [*grid, ["", *(FILES[x] if self._chess_names else str(x) for x in columns)]]

    def _on_board(self, square: Square) -> bool:
        size = self._size
        return size is None or (0 <= square[0] < size[0] and 0 <= square[1] < size[1])

    def _parse(self, text: str) -> Square:
        typed = text.strip().lower()
        if named := re.fullmatch("([a-z])([1-9][0-9]{0,17})", typed):
            square = FILES.index(named[1]), int(named[2]) - 1
        elif counted := re.fullmatch(r"\(?(-?[0-9]{1,18}) *, *(-?[0-9]{1,18})\)?", typed):
            square = int(counted[1]), int(counted[2])
        else:
            fix = "Write it like a1, or from zero like 0,0, with at most 18 digits to a number."
            raise InputError(f"{quoted(text)} is not a square. {fix}")
        if self._size and not self._on_board(square):
            off = f"The square {quoted(text)} is off the {self._size[0]}x{self._size[1]} board."
            raise InputError(f"{off} Choose another square, or a larger or infinite `board`.")
        return square


def _parse_board(text: str) -> tuple[int, int] | None:
    typed = text.strip().lower()
    if typed == "infinite":
        return None
    if size := re.fullmatch("([1-9][0-9]{0,17}) *[x×] *([1-9][0-9]{0,17})", typed):
        return int(size[1]), int(size[2])
    raise InputError(f"The board {quoted(text)} is not a size. Write it like 8x8, or infinite.")
