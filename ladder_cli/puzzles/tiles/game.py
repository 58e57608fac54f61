"""Sliding tiles: slide a tile into the blank until the board matches the goal."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import inf
from typing import Any

from ladder_cli.messages import InputError, plural
from ladder_cli.puzzles.tiles import tables
from ladder_cli.puzzles.tiles.fifteen import by_tables
from ladder_cli.puzzles.tiles.frame import BLANK, Board, Frame
from ladder_cli.puzzles.tiles.notation import ParsedBoard, parse_board
from ladder_cli.puzzles.tiles.quick import short_path
from ladder_cli.search.budget import Budget, GaveUp, OutOfPatience
from ladder_cli.search.depth_first import idastar
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.problem import Found, Outcome, Problem
from ladder_cli.search.strategies import ASTAR, EVERY_STRATEGY, IDASTAR, Strategy
from ladder_cli.search.wording import Grid

_MOST_CELLS_FOR_ASTAR = 10  # beyond that, its table can outgrow memory
_EXPANSIONS_BEFORE_TABLES = 5000  # about what it costs to load the pattern tables
# How long `quick` tries for a shortest solution, without and with the tables.
_QUICK_PLAIN_EXPANSIONS = 30_000
_QUICK_TABLE_EXPANSIONS = 1_000_000


class Tiles(Game[Board]):
    """A board and its goal, which is by default the tiles in order with the blank last.

    With `quick`, `auto` settles for a solution that may not be a shortest one.
    """

    name = "tiles"
    state_noun = "board"
    strategies = EVERY_STRATEGY

    def __init__(self, board: str, *, goal: str | None = None, quick: bool = False) -> None:
        parsed = parse_board(board)
        self.start = parsed.tiles
        self.goal = _goal_for(parsed, goal)
        self._frame = Frame(self.goal, parsed.width)
        self._is_quick = quick
        self._has_tables = self._frame.width == self._frame.height == tables.SIDE
        self.target = self.label(self.goal)
        if not quick:
            self.other_remedy = "Or add `quick` for a solution that may be longer."

    # How it is solved.

    def problem(self, budget: Budget) -> Problem:
        return Problem(
            start=self.start,
            goal=self.goal,
            is_goal=self.goal.__eq__,
            neighbours=self._frame.neighbours,
            predecessors=self._frame.neighbours,
            estimate=self._frame.estimate,
            label=self.label,
        )

    def obstacle(self, budget: Budget) -> Reason | None:
        if self._frame.can_reach_goal(self.start):
            return None
        return Reason(
            f"There is no way to reach {self.target}: the two boards differ in parity, which no "
            "slide changes. Swapping any two tiles would make it solvable."
        )

    def auto(self, problem: Problem) -> Strategy:
        if self._is_quick:
            return Strategy(name="idastar", search=self._search_quickly, is_exact=False)
        if self._has_tables:
            return IDASTAR._replace(search=self._search_with_tables)
        if len(self.start) <= _MOST_CELLS_FOR_ASTAR:
            return ASTAR
        return IDASTAR

    def _search_with_tables(
        self, problem: Problem, budget: Budget, expansions: float = inf
    ) -> Outcome:
        """Search by the pattern tables, unless the board is so easy that loading them is waste."""
        with suppress(OutOfPatience):
            return idastar(problem, budget.child(expansions=_EXPANSIONS_BEFORE_TABLES))
        return by_tables(self._frame, problem, budget.child(expansions=expansions))

    def _search_quickly(self, problem: Problem, budget: Budget) -> Outcome:
        """Try for a shortest solution for a while, which raises the lower bound; then take any."""
        with suppress(OutOfPatience):
            if self._has_tables:
                return self._search_with_tables(problem, budget, _QUICK_TABLE_EXPANSIONS)
            return idastar(problem, budget.child(expansions=_QUICK_PLAIN_EXPANSIONS))
        budget.announce(strategy="beam")
        path = short_path(self._frame, self.start, budget)
        moves = len(path) - 1
        if not budget.allows(moves):
            raise GaveUp(
                code="max_moves",
                limit=f"with a solution of {plural(moves, 'move')}",
                fix="Raise `max_moves`, or drop `quick` to be sure.",
            )
        return Found(path)

    # How it is put into words.

    def label(self, state: Board) -> str:
        return "/".join(",".join(map(str, row)) for row in self._rows(state))

    def describe(self, before: Board, after: Board) -> str:
        way = self._direction(after.index(BLANK), to=before.index(BLANK))
        return f"slide {_tile_slid(before, after)} {way}"

    def facts(self, path: Sequence[Board] | None = None) -> dict[str, Any]:
        return {"blank_path": None if path is None else self._blank_path(path)}

    def shorthand(self, path: Sequence[Board]) -> dict[str, str]:
        tiles = [str(_tile_slid(before, after)) for before, after in pairwise(path)]
        return {"Slide": " ".join(tiles), "Blank path": self._blank_path(path)}

    def draw_state(self, state: Board) -> Grid:
        return [["_" if tile == BLANK else str(tile) for tile in row] for row in self._rows(state)]

    def _blank_path(self, path: Sequence[Board]) -> str:
        """Return the blank's moves by their initials, such as "lur" for left, up, right."""
        cells = [board.index(BLANK) for board in path]
        return "".join(self._direction(cell, to)[0] for cell, to in pairwise(cells))

    def _direction(self, cell: int, to: int) -> str:
        width = self._frame.width
        return {-1: "left", 1: "right", -width: "up", width: "down"}[to - cell]

    def _rows(self, state: Board) -> list[Board]:
        width = self._frame.width
        return [state[first : first + width] for first in range(0, len(state), width)]


def _goal_for(board: ParsedBoard, typed: str | None) -> Board:
    if typed is None:
        return bytes([*range(1, len(board.tiles)), BLANK])
    goal = parse_board(typed, role="goal")
    if goal.shape != board.shape:
        raise InputError(
            f"The board has {board.shape}, but the goal has {goal.shape}. Give them the same shape."
        )
    return goal.tiles


def _tile_slid(before: Board, after: Board) -> int:
    return before[after.index(BLANK)]
