"""Paths as a Graphviz graph."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ladder_cli.search.game import Game


def graph_lines(
    game: Game[Any], successors: Mapping[Any, Sequence[Any]], first: Sequence[Any]
) -> Iterator[str]:
    """Yield the graph of some moves, with the `first` path in bold."""
    bold = set(pairwise(first))
    yield f"digraph {_string(game.name)} {{"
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
