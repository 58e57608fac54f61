"""The grids that a puzzle draws, as text for the terminal."""

from collections.abc import Iterator, Sequence
from math import ceil

from ladder_cli.output.cells import CHANGED, Styled, joined, styled
from ladder_cli.search.wording import Grid

_MOST_STRIPS = 4
_GAP = "   "


def drawn(grid: Grid, *, before: Grid) -> Styled:
    """Return a grid, with the numbers that differ from `before` highlighted."""
    return joined("\n", _lines(grid, before))


def board(grid: Grid) -> Styled:
    """Return a board with a path's numbers highlighted, but not those that name its rows."""
    *rows, column_names = grid
    empty_rows = [[name] + ["."] * len(squares) for name, *squares in rows]
    return drawn(grid, before=[*empty_rows, column_names])


def strips(grids: Sequence[Grid], width: int) -> Iterator[Styled]:
    """Yield the grids side by side under their step numbers, leaving out some of very many."""
    grid_width = width_of(grids[0])
    across = max((width + len(_GAP)) // (grid_width + len(_GAP)), 1)
    steps = _evenly_spaced(last=len(grids) - 1, most=across * _MOST_STRIPS)

    def frame(step: int) -> list[Styled]:
        heading = styled(f"#{step}".ljust(grid_width), "dim")
        return [heading, *_lines(grids[step], before=grids[max(step - 1, 0)])]

    for leftmost in range(0, len(steps), across):
        frames = [frame(step) for step in steps[leftmost : leftmost + across]]
        yield joined("\n", [joined(_GAP, line) for line in zip(*frames, strict=True)])


def width_of(grid: Grid) -> int:
    """Return how many columns a grid takes when it is drawn."""
    return len(grid[0]) * (_cell_width(grid) + 1) - 1


def _evenly_spaced(*, last: int, most: int) -> list[int]:
    """Return at most so many of the numbers from 0 to `last`, with both of those."""
    stride = max(ceil(last / (most - 1)), 1)
    return [*range(0, last, stride), last]


def _lines(grid: Grid, before: Grid) -> list[Styled]:
    """Return each row of a grid, with its cells aligned right in columns of equal width."""
    width = _cell_width(grid)

    def shown(cell: str, old: str) -> Styled:
        is_new_number = cell != old and cell.isdigit()
        padding = " " * (width - len(cell))
        return styled(padding) + styled(cell, CHANGED if is_new_number else "")

    return [joined(" ", map(shown, row, old)) for row, old in zip(grid, before, strict=True)]


def _cell_width(grid: Grid) -> int:
    return max(len(cell) for row in grid for cell in row)
