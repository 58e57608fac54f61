"""States and paths as drawings: the grids that a game gives, or a Graphviz graph."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ladder_cli.output.cells import CHANGED, Styled, joined, styled
from ladder_cli.search.wording import Grid, Wording

_MOST_STRIPS = 4
_GAP = "   "


def drawn(grid: Grid, before: Grid) -> Styled:
    """Return a grid, with the numbers that have changed highlighted."""
    return joined("\n", _rows(grid, before))


def strips(grids: Sequence[Grid], width: int) -> Iterator[Styled]:
    """Yield the grids side by side under their step numbers, leaving out some of very many."""
    size = sum(len(text) for text, _ in _rows(grids[0], grids[0])[0])
    across = max((width + len(_GAP)) // (size + len(_GAP)), 1)
    stride = -(-(len(grids) - 1) // (across * _MOST_STRIPS - 1))
    steps = [*range(0, len(grids) - 1, stride), len(grids) - 1]
    for first in range(0, len(steps), across):
        frames = [
            [styled(f"#{step}".ljust(size), "dim"), *_rows(grids[step], grids[max(step - 1, 0)])]
            for step in steps[first : first + across]
        ]
        yield joined("\n", [joined(_GAP, row) for row in zip(*frames, strict=True)])


def _rows(grid: Grid, before: Grid) -> list[Styled]:
    width = max(len(cell) for row in grid for cell in row)

    def shown(cell: str, old: str) -> Styled:
        return [(" " * (width - len(cell)), ""), (cell, CHANGED * (cell != old and cell.isdigit()))]

    return [joined(" ", list(map(shown, row, old))) for row, old in zip(grid, before, strict=True)]


def graph_lines(
    title: str, game: Wording[Any], successors: Mapping[Any, Sequence[Any]], first: Sequence[Any]
) -> Iterator[str]:
    """Yield the graph of some moves, with the `first` path in bold."""
    bold = set(pairwise(first))
    yield f"digraph {_string(title)} {{"
    yield "  rankdir=LR;"
    yield "  node [shape=box, style=rounded];"
    for state, following in successors.items():
        name = _string(game.label(state))
        if state == first[0] or not following:
            yield f'  {name} [style="rounded,bold"];'
        for after in following:
            style = ", style=bold" if (state, after) in bold else ""
            move = _string(game.explain(state, after))
            yield f"  {name} -> {_string(game.label(after))} [tooltip={move}{style}];"
    yield "}"


def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
