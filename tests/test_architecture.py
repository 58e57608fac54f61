import ast
from functools import cache
from pathlib import Path

import networkx as nx
import pytest

import ladder_cli
from ladder_cli.commands import _SECTIONS, cli

PACKAGE = Path(ladder_cli.__file__).parent
LAYERS = ["search", "words", "puzzles", "ladders", "inputs", "output", "commands"]
LIBRARIES = {"commands": {"click"}, "output": {"rich"}}


@cache
def imports():
    """Which module imports which, counting imports inside functions and for types."""
    graph = nx.DiGraph()
    for file in PACKAGE.rglob("*.py"):
        name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                origin = [node.module] if isinstance(node, ast.ImportFrom) else []
                names = [".".join([*origin, alias.name]) for alias in node.names]
                used = {*origin, *names} - {"ladder_cli"}  # whose own imports are only for types
                graph.add_edges_from((name.removesuffix(".__init__"), each) for each in used)
    return graph


def test_no_files_import_each_other_in_a_circle():
    graph = imports()
    assert graph.has_edge("ladder_cli.api", "ladder_cli.search.engine")
    assert list(nx.simple_cycles(graph)) == []


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    used = {other for module, other in imports().edges if module.startswith(f"ladder_cli.{layer}.")}
    imported = {name.removeprefix("ladder_cli.").split(".")[0] for name in used}
    assert layer in imported
    assert imported.isdisjoint(LAYERS[LAYERS.index(layer) + 1 :])
    assert imported & {"click", "rich"} == LIBRARIES.get(layer, set())


def test_the_public_names_exist_and_no_others():
    assert [getattr(ladder_cli, name).__name__ for name in ladder_cli.__all__] == ladder_cli.__all__
    assert not hasattr(ladder_cli, "Lexicon")


def test_a_puzzle_has_its_ten_members_and_no_others():
    members = {*dir(ladder_cli.Puzzle), *ladder_cli.Puzzle.__annotations__}
    assert {name for name in members if not name.startswith("_")} == {
        *("start", "goal", "reversible", "neighbours", "is_goal"),
        *("predecessors", "move_cost", "estimate", "label", "describe"),
    }


def test_the_groups_summaries_are_the_commands_own():
    summaries = {name: text for names in _SECTIONS.values() for name, text in names.items()}
    assert summaries == {name: cli.commands[name].help.split("\n")[0] for name in cli.commands}
