import re
from pathlib import Path

import pytest

import ladder_cli

PACKAGE = Path(ladder_cli.__file__).parent
LAYERS = ["search", "words", "puzzles", "counting", "jobs", "inputs", "output", "commands"]
LIBRARIES = {"commands": {"click"}, "output": {"rich"}}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    source = "".join(file.read_text("utf-8") for file in (PACKAGE / layer).glob("*.py"))
    imported = set(re.findall(r"(?m)^ *(?:from|import) (?:ladder_cli\.)?(\w+)", source))
    assert layer in imported
    assert imported.isdisjoint(LAYERS[LAYERS.index(layer) + 1 :])
    assert imported & {"click", "rich"} == LIBRARIES.get(layer, set())


def test_the_public_names_exist_and_no_others():
    assert [getattr(ladder_cli, name).__name__ for name in ladder_cli.__all__] == ladder_cli.__all__
    assert not hasattr(ladder_cli, "Lexicon")
