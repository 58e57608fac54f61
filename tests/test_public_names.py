"""What `ladder_cli.__all__` promises of each name."""

import doctest
import inspect
import re
import sys
from pathlib import Path

import pytest

import ladder_cli
from ladder_cli import WordList


def test_the_public_names_exist_and_no_others():
    assert [getattr(ladder_cli, name).__name__ for name in ladder_cli.__all__] == ladder_cli.__all__
    assert not hasattr(ladder_cli, "Lexicon")


def test_a_puzzle_has_its_ten_members_and_no_others():
    members = {*dir(ladder_cli.Puzzle), *ladder_cli.Puzzle.__annotations__}
    assert {name for name in members if not name.startswith("_")} == {
        *("start", "goal", "reversible", "neighbours", "is_goal"),
        *("predecessors", "move_cost", "estimate", "label", "describe"),
    }


def public_calls():
    """Return the exported functions, `WordList`, and the methods of `WordList`."""
    exported = [getattr(ladder_cli, name) for name in ladder_cli.__all__]
    methods = [method for name, method in vars(WordList).items() if not name.startswith("_")]
    return [*filter(inspect.isfunction, exported), WordList, *methods]


def modules_of_public_names():
    return sorted({getattr(ladder_cli, name).__module__ for name in ladder_cli.__all__})


@pytest.mark.parametrize("call", public_calls(), ids=lambda call: call.__qualname__)
def test_a_public_call_names_and_explains_each_parameter_and_has_an_example(call):
    parameters = inspect.signature(call).parameters
    assert [each for each in parameters.values() if each.kind is each.VAR_KEYWORD] == []
    explained = re.findall(r"(?m)^    (\w+): ", inspect.getdoc(call))
    assert explained == [name for name in parameters if name != "self"]
    assert ">>> " in call.__doc__


@pytest.mark.parametrize("module", modules_of_public_names())
def test_the_examples_in_docstrings_are_true(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testmod(sys.modules[module]).failed == 0


USES = """
from ladder_cli import WordList, solve_ladder

words = WordList("demo")
run = words.generate(letters=4, moves=3)
words.generate(keep=list(run))
words.generate(keep="may.csv", exclude=[("lamp", "fire")])
words.solve_many(run)
words.check(["lamp", "limp"], optimal=True).fewest_moves
words.check(["lamp", "limp"], optimall=True)  # refused
solve_ladder("lamp", "fire").to_dict()
solve_ladder("lamp", "fire").pathh  # refused
words.count("lamp", "fire", shortest="yes")  # refused
"""


def test_a_type_checker_accepts_right_uses_and_refuses_wrong_ones(monkeypatch):
    mypy = pytest.importorskip("mypy.api", reason="mypy comes with the extra `lint`")
    monkeypatch.chdir(Path(__file__).parent.parent)
    report, _, _ = mypy.run(["--config-file=", "--strict", "--follow-imports=silent", "-c", USES])
    refused = {int(line) for line in re.findall(r"(?m)^<string>:(\d+): error", report)}
    marked = {number for number, line in enumerate(USES.split("\n"), 1) if "refused" in line}
    assert refused == marked, report
