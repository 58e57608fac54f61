"""A short solution soon, though not always a shortest: a beam search, with a sure way to finish."""

from collections.abc import Iterator

from ladder_cli.puzzles.tiles.frame import Board, Frame
from ladder_cli.search.budget import Budget
from ladder_cli.search.layers import Sweep
from ladder_cli.search.problem import lineage

_BEAM_WIDTH = 900
_MOST_LAYERS = 190


def short_path(frame: Frame, start: Board, budget: Budget) -> list[Board]:
    """Return a path to the goal, which must be reachable, in a fixed amount of work at most."""
    path = _beam(frame, start, budget.child())
    return _without_loops(path + tile_by_tile(frame, path[-1], budget)[1:])


def _beam(frame: Frame, start: Board, budget: Budget) -> list[Board]:
    """Search in layers of only the most promising boards, and return the way to the best seen."""
    parents, layer, best = {start: start}, [start], start
    for _ in range(_MOST_LAYERS):
        if best == frame.goal:
            break
        found = {x: board for board in layer for x in frame.neighbours(board) if x not in parents}
        budget.count(expanded=len(layer), visited=len(found), frontier=len(layer))
        layer = sorted(found, key=frame.estimate)[:_BEAM_WIDTH]
        parents.update((board, found[board]) for board in layer)
        best = min([best, *layer[:1]], key=frame.estimate)
        budget.hold(len(layer))
    return lineage(parents, best)[::-1]


def tile_by_tile(frame: Frame, start: Board, budget: Budget) -> list[Board]:
    """Solve as a person would: a tile or two at a time, never to be moved again."""
    if start == frame.goal:
        return [start]
    last_cell = len(start) - 1
    to_corner = frame.walk(frame.goal, frame.way(frame.goal.index(0), last_cell))
    path, fixed = [start], set[int]()
    for cells in _stages(frame.width, len(start) // frame.width):
        goals = {to_corner[-1][cell]: cell for cell in cells}
        way = _bring(frame, path[-1], goals, fixed, budget.child())
        path += frame.walk(path[-1], way)[1:]
        fixed.update(cells)
    return path + to_corner[-2::-1]


def _stages(width: int, height: int) -> Iterator[tuple[int, ...]]:
    """Yield the cells to fill together: a row's last two, and in the last two rows a column."""
    for first in range(0, width * (height - 2), width):
        yield from ((cell,) for cell in range(first, first + width - 2))
        yield first + width - 2, first + width - 1
    top = width * (height - 2)
    yield from ((cell, cell + width) for cell in range(top, top + width - 2))
    yield top + width - 2, top + width - 1, top + 2 * width - 2


def _bring(
    frame: Frame, board: Board, goals: dict[int, int], fixed: set[int], budget: Budget
) -> list[int]:
    """Return the blank's cells on a shortest way to put some tiles on some cells."""

    def step(places: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        blank, *held = places
        for cell in frame.beside[blank]:
            if cell not in fixed:
                yield cell, *(blank if at == cell else at for at in held)

    root, cells = tuple(map(board.index, [0, *goals])), tuple(goals.values())
    sweep, found = Sweep(root, step, budget), [root] * (root[1:] == cells)
    while not found:
        assert sweep.frontier
        found = sweep.grow(lambda places: places[1:] == cells, whole=False)
    return [places[0] for places in lineage(sweep.parents, found[0])[-2::-1]]


def _without_loops(path: list[Board]) -> list[Board]:
    last_visit = {board: place for place, board in enumerate(path)}
    kept = [path[0]]
    while (following := last_visit[kept[-1]] + 1) < len(path):
        kept.append(path[following])
    return kept
