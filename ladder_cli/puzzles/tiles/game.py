"""Sliding tiles: slide a tile into the blank until the board matches the goal."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import inf
from typing import Any

from ladder_cli.messages import InputError, plural
from ladder_cli.puzzles.tiles.fifteen import by_tables
from ladder_cli.puzzles.tiles.frame import Board, Frame
from ladder_cli.puzzles.tiles.notation import parse_board
from ladder_cli.puzzles.tiles.quick import short_path
from ladder_cli.search.budget import Budget, GaveUp, OutOfPatience
from ladder_cli.search.depth_first import idastar
from ladder_cli.search.game import Game, Grid, Reason
from ladder_cli.search.problem import Found, Outcome, Problem
from ladder_cli.search.strategies import ASTAR, EVERY_STRATEGY, IDASTAR, Strategy

_MOST_CELLS_FOR_ASTAR = 10  # beyond that, its table can outgrow memory
_PLAIN_EXPANSIONS = 5000  # about what it costs to load the pattern tables
_QUICK_PLAIN_EXPANSIONS, _QUICK_TABLE_EXPANSIONS = 30_000, 1_000_000


class Tiles(Game[Board]):
    name = "tiles"
    state_noun = "board"
    strategies = EVERY_STRATEGY

    def __init__(self, board: str, goal: str | None = None, quick: bool = False) -> None:
        """With `quick`, `auto` settles for a solution that may not be a shortest one."""
        self.start, width = parse_board(board)
        cells = len(self.start)
        self.goal, goal_width = bytes([*range(1, cells), 0]), width
        if goal is not None:
            self.goal, goal_width = parse_board(goal)
        if (len(self.goal), goal_width) != (cells, width):
            sizes = f"{cells} cells, {width} wide, and the goal {len(self.goal)}, {goal_width} wide"
            raise InputError(f"The board has {sizes}. Give them the same shape.")
        self._frame, self._width, self._quick = Frame(self.goal, width), width, quick
        self._has_tables = (cells, width) == (16, 4)
        self.target = self.label(self.goal)
        self.other_remedy = "" if quick else "Or add `quick` for a solution that may be longer."

    def problem(self, budget: Budget) -> Problem:
        goal, slides, estimate = self.goal, self._frame.neighbours, self._frame.estimate
        return Problem(self.start, goal.__eq__, slides, self.label, goal, slides, estimate)

    def obstacle(self, budget: Budget) -> Reason | None:
        if self._frame.can_reach_goal(self.start):
            return None
        why = "the two boards differ in parity, which no slide changes"
        fix = "Swapping any two tiles would make it solvable."
        return Reason(f"There is no way to reach {self.target}: {why}. {fix}")

    def auto(self, problem: Problem) -> Strategy:
        if self._quick:
            return Strategy("idastar", self._soon, is_exact=False)
        if self._has_tables:
            return IDASTAR._replace(search=self._with_tables)
        return ASTAR if len(self.start) <= _MOST_CELLS_FOR_ASTAR else IDASTAR

    def _with_tables(self, problem: Problem, budget: Budget, patience: float = inf) -> Outcome:
        with suppress(OutOfPatience):
            return idastar(problem, budget.child(expansions=_PLAIN_EXPANSIONS))
        return by_tables(self._frame, problem, budget.child(expansions=patience))

    def _soon(self, problem: Problem, budget: Budget) -> Outcome:
        """Try for a shortest solution for a while, which at least raises the lower bound."""
        with suppress(OutOfPatience):
            if self._has_tables:
                return self._with_tables(problem, budget, _QUICK_TABLE_EXPANSIONS)
            return idastar(problem, budget.child(expansions=_QUICK_PLAIN_EXPANSIONS))
        budget.announce(strategy="beam")
        path = short_path(self._frame, self.start, budget)
        if not budget.allows(len(path) - 1):
            found = f"with a solution of {plural(len(path) - 1, 'move')}"
            raise GaveUp("max_moves", found, "Raise `max_moves`, or drop `quick` to be sure.")
        return Found(path)

    def label(self, state: Board) -> str:
        return "/".join(",".join(map(str, row)) for row in self._rows(state))

    def describe(self, before: Board, after: Board) -> str:
        return f"slide {before[after.index(0)]} {self._direction(after, before)}"

    def facts(self, path: Sequence[Board] | None = None) -> dict[str, Any]:
        steps = pairwise(path or ())
        return {"blank_path": path and "".join(self._direction(*step)[0] for step in steps)}

    def shorthand(self, path: Sequence[Board]) -> dict[str, str]:
        slid = (str(before[after.index(0)]) for before, after in pairwise(path))
        return {"Slide": " ".join(slid), "Blank path": self.facts(path)["blank_path"]}

    def draw_state(self, state: Board) -> Grid:
        return [[str(tile or "_") for tile in row] for row in self._rows(state)]

    def _direction(self, before: Board, after: Board) -> str:
        """Return the way that the blank goes."""
        ways = {-1: "left", 1: "right", -self._width: "up", self._width: "down"}
        return ways[after.index(0) - before.index(0)]

    def _rows(self, state: Board) -> list[Board]:
        return [state[first : first + self._width] for first in range(0, len(state), self._width)]
