"""States and moves as a graph for Graphviz."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ladder_cli.search.wording import Wording


def paths_graph(
    title: str,
    successors: Mapping[Any, Sequence[Any]],
    bold_path: Sequence[Any],
    wording: Wording[Any],
) -> Iterator[str]:
    """Yield the lines of a graph of some paths, with their ends and one of them in bold."""
    bold_moves = set(pairwise(bold_path))
    yield f"digraph {dot_string(title)} {{"
    yield "  rankdir=LR;"
    yield "  node [shape=box, style=rounded];"
    for state, following in successors.items():
        tail = dot_string(wording.label(state))
        is_an_end = state == bold_path[0] or not following
        if is_an_end:
            yield f'  {tail} [style="rounded,bold"];'
        for after in following:
            head = dot_string(wording.label(after))
            attributes = f"tooltip={dot_string(wording.explain(state, after))}"
            if (state, after) in bold_moves:
                attributes += ", style=bold"
            yield f"  {tail} -> {head} [{attributes}];"
    yield "}"


def dot_string(text: str) -> str:
    """Return text in quotes, so that Graphviz takes none of it for an escape or an entity."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return f'"{escaped}"'
