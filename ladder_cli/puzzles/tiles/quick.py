"""A short solution soon, though not always a shortest: a beam search, with a sure way to finish."""

from collections.abc import Iterator

from ladder_cli.puzzles.tiles.frame import BLANK, Board, Frame
from ladder_cli.search.budget import Budget
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import lineage

_BEAM_WIDTH = 900
_MOST_LAYERS = 190

_Cells = tuple[int, ...]
_Places = tuple[int, _Cells]  # the blank's cell, and those of the tiles that are being brought


def short_path(frame: Frame, start: Board, budget: Budget) -> list[Board]:
    """Return a path to the goal, which must be reachable, in a fixed amount of work at most."""
    beginning = _beam(frame, start, budget.child())
    ending = tile_by_tile(frame, beginning[-1], budget)
    return _without_loops(beginning + ending[1:])


def _beam(frame: Frame, start: Board, budget: Budget) -> list[Board]:
    """Search in layers of only the most promising boards, and return the way to the best seen."""
    parents = {start: start}
    layer = [start]
    best = start
    for _ in range(_MOST_LAYERS):
        if best == frame.goal:
            break
        found = {
            near: board
            for board in layer
            for near in frame.neighbours(board)
            if near not in parents
        }
        budget.count(expanded=len(layer), visited=len(found), frontier=len(layer))
        layer = sorted(found, key=frame.estimate)[:_BEAM_WIDTH]
        parents.update((board, found[board]) for board in layer)
        if layer and frame.estimate(layer[0]) < frame.estimate(best):
            best = layer[0]
        budget.hold(len(layer))
    return lineage(parents, best)[::-1]


def tile_by_tile(frame: Frame, start: Board, budget: Budget) -> list[Board]:
    """Solve as a person would: a tile or two at a time, never to be moved again.

    That leaves the blank in the last cell. So it aims for the goal with its blank slid there,
    and then slides the blank back.
    """
    if start == frame.goal:
        return [start]
    last_cell = len(start) - 1
    from_goal = frame.walk(frame.goal, frame.way(frame.goal.index(BLANK), last_cell))
    cornered_goal = from_goal.pop()
    path = [start]
    fixed: set[int] = set()
    for cells in _stages(frame.width, frame.height):
        board = path[-1]
        sources = tuple(board.index(cornered_goal[cell]) for cell in cells)
        way = _bring(frame, (board.index(BLANK), sources), cells, fixed, budget.child())
        path += frame.walk(board, way)[1:]
        fixed.update(cells)
    return path + from_goal[::-1]


def _stages(width: int, height: int) -> Iterator[_Cells]:
    """Yield the cells to fill, in order. Those that would block each other are filled together."""

    def cell(row: int, column: int) -> int:
        return row * width + column

    last_row = height - 1
    last_column = width - 1
    for row in range(last_row - 1):
        for column in range(last_column - 1):
            yield (cell(row, column),)
        yield cell(row, last_column - 1), cell(row, last_column)
    # The last two rows go a column at a time, down to three tiles in the last square.
    for column in range(last_column - 1):
        yield cell(last_row - 1, column), cell(last_row, column)
    yield (
        cell(last_row - 1, last_column - 1),
        cell(last_row - 1, last_column),
        cell(last_row, last_column - 1),
    )


def _bring(frame: Frame, start: _Places, to: _Cells, fixed: set[int], budget: Budget) -> list[int]:
    """Return the blank's cells on a shortest way to bring some tiles to some cells."""

    def step(places: _Places) -> Iterator[_Places]:
        blank, tiles = places
        for cell in frame.beside[blank]:
            if cell not in fixed:
                yield cell, tuple(blank if at == cell else at for at in tiles)

    def have_arrived(places: _Places) -> bool:
        _, tiles = places
        return tiles == to

    sweep = Sweep(start, step, budget)
    if have_arrived(start):
        return []
    while not (found := sweep.grow(have_arrived, whole=False)):
        assert sweep.frontier
    path = lineage(sweep.parents, found[0])[::-1]
    return [blank for blank, _ in path[1:]]


def _without_loops(path: list[Board]) -> list[Board]:
    """Cut out each stretch that comes back to a board."""
    last_visit = {board: place for place, board in enumerate(path)}
    kept = []
    place = 0
    while place < len(path):
        kept.append(path[place])
        place = last_visit[path[place]] + 1
    return kept
