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
        self.start, self.goal = places["S"], places["G"]
        self.effort = {cell: EFFORT[mark] for cell, mark in ground.items() if mark in EFFORT}

    def neighbours(self, state: Cell) -> list[Cell]:
        beside = ((state[0] + dx, state[1] + dy) for dx, dy in WAYS)
        return [cell for cell in beside if cell in self.effort]

    def move_cost(self, before: Cell, after: Cell) -> int:
        return self.effort[after]

    def estimate(self, state: Cell) -> int:
        """No walk costs less than one over open ground."""
        return sum(abs(here - there) for here, there in zip(state, self.goal, strict=True))

    def label(self, state: Cell) -> str:
        return f"{state[0]},{state[1]}"

    def describe(self, before: Cell, after: Cell) -> str:
        return WAYS[after[0] - before[0], after[1] - before[1]]
