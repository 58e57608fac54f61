"""The quickest walk across a map: ladder-cli solve examples/maze.py examples/maze.txt

The walk goes from S to G. A step onto open ground (.) costs 1, into forest (f) 3 and into water
(~) 8. Anything else is a wall.
"""

from pathlib import Path

from ladder_cli import Puzzle

Cell = tuple[int, int]

EFFORT = {"S": 1, "G": 1, ".": 1, "f": 3, "~": 8}
WAYS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


class Walk(Puzzle[Cell]):
    goal: Cell

    def __init__(self, file: str) -> None:
        rows = Path(file).read_text("utf-8-sig").splitlines()
        ground = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        places = {mark: cell for cell, mark in ground.items()}
        if not {"S", "G"} <= places.keys():
            raise ValueError(f"{file} needs an S and a G.")
        self.start = places["S"]
        self.goal = places["G"]
        self.effort = {cell: EFFORT[mark] for cell, mark in ground.items() if mark in EFFORT}

    def neighbours(self, state: Cell) -> list[Cell]:
        x, y = state
        beside = [(x + dx, y + dy) for dx, dy in WAYS]
        return [cell for cell in beside if cell in self.effort]

    def move_cost(self, before: Cell, after: Cell) -> int:
        return self.effort[after]

    def estimate(self, state: Cell) -> int:
        """No walk costs less than one over open ground."""
        x, y = state
        goal_x, goal_y = self.goal
        return abs(goal_x - x) + abs(goal_y - y)

    def label(self, state: Cell) -> str:
        x, y = state
        return f"{x},{y}"

    def describe(self, before: Cell, after: Cell) -> str:
        x, y = before
        new_x, new_y = after
        return WAYS[new_x - x, new_y - y]
