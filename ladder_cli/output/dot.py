"""Graphviz: every shortest path as one graph, with the first of them in bold."""

from itertools import pairwise
from typing import Any

from ladder_cli.output.terminal import Terminal
from ladder_cli.search.result import Result


def write_dot(terminal: Terminal, result: Result[Any], hint: bool = False) -> None:
    assert result.path and result.dag
    puzzle, path = result.puzzle, result.path
    successors = {path[0]: path[1:2]} if hint else result.dag.successors()
    bold = set(pairwise(path))
    terminal.line(f"digraph {_quoted(puzzle.name)} {{")
    terminal.line("  rankdir=LR;\n  node [shape=box, style=rounded];")
    for state, following in successors.items():
        name = _quoted(puzzle.label(state))
        if state == puzzle.start or not following:
            terminal.line(f'  {name} [style="rounded,bold"];')
        for after in following:
            style = ", style=bold" if (state, after) in bold else ""
            move = _quoted(puzzle.explain(state, after))
            terminal.line(f"  {name} -> {_quoted(puzzle.label(after))} [tooltip={move}{style}];")
    terminal.line("}")


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
