"""The package keeps the shape that docs/architecture.md describes."""

import ast
from functools import cache
from pathlib import Path

import networkx as nx
import pytest

import ladder_cli

PACKAGE = Path(ladder_cli.__file__).parent

# From the top down. Every module belongs to one, and imports none above its own.
LAYERS = [
    "__main__",
    "commands",
    "output",
    "__init__",
    "api",
    "wordlist",
    "inputs",
    "ladders",
    "puzzles",
    "words",
    "search",
    "results",
    "messages",
]
USERS_OF_LIBRARY = {"click": {"__main__", "commands"}, "rich": {"output"}}


@cache
def modules():
    """Each module's syntax tree, by its full name."""
    trees = {}
    for file in sorted(PACKAGE.rglob("*.py")):
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        if parts[1] == "wordlists":  # a build copies in the data, with the scripts that derive it
            continue
        name = ".".join(parts).removesuffix(".__init__")
        trees[name] = ast.parse(file.read_text("utf-8"))
    return trees


def imported_by(tree):
    """Yield the modules that one imports, inside functions and for types too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would hide from this test"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules() else node.module


@cache
def imports():
    graph = nx.DiGraph()
    for name, tree in modules().items():
        graph.add_edges_from((name, other) for other in imported_by(tree))
    return graph


def layer_of(module):
    if module == "ladder_cli":
        return "__init__"
    return module.split(".")[1]


def test_every_module_has_a_layer():
    assert {layer_of(module) for module in modules()} == set(LAYERS)


def test_no_files_import_each_other_in_a_circle():
    assert imports().has_edge("ladder_cli.api", "ladder_cli.search.engine")
    assert list(nx.simple_cycles(imports())) == []


def test_imports_run_one_way():
    upward = [
        (module, other)
        for module, other in imports().edges
        if other in modules() and LAYERS.index(layer_of(other)) < LAYERS.index(layer_of(module))
    ]
    assert upward == []


@pytest.mark.parametrize("library", USERS_OF_LIBRARY)
def test_only_the_edge_of_the_program_knows_a_library(library):
    users = {
        layer_of(module) for module, other in imports().edges if other.split(".")[0] == library
    }
    assert users == USERS_OF_LIBRARY[library]


def test_every_module_says_what_it_is():
    assert [name for name, tree in modules().items() if not ast.get_docstring(tree)] == []
