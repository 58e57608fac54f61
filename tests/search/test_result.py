"""A result is plain data: it pickles, holds nothing of its search, and knows its JSON."""

import gc
import pickle
from itertools import islice
from types import FunctionType, ModuleType

import pytest

from ladder_cli import (
    Limits,
    WordList,
    solve_jugs,
    solve_knight,
    solve_ladder,
    solve_padlock,
    solve_tiles,
)
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.search.game import Game
from ladder_cli.words.lexicon import Lexicon

WELSH = ["llan", "chan", "chun", "llun"]

CALLS_BY_COMMAND = {
    "ladder cold warm": lambda: solve_ladder("cold", "warm"),
    "ladder head tail --all": lambda: solve_ladder("head", "tail", all_paths=True),
    "ladder lamp zinc -w demo": lambda: solve_ladder("lamp", "zinc", "demo"),
    "ladder lamp zinc -w demo --all": lambda: solve_ladder("lamp", "zinc", "demo", all_paths=True),
    "ladder cold warm --max-states 5": lambda: solve_ladder(
        "cold", "warm", limits=Limits(max_states=5)
    ),
    "ladder four five --minimise unfamiliar": lambda: solve_ladder(
        "four", "five", minimise="unfamiliar"
    ),
    "ladder lamp fire -w demo --trace": lambda: WordList("demo").solve("lamp", "fire", trace=True),
    "ladder lamp fire -w demo --explain": lambda: WordList("demo").solve(
        "lamp", "fire", explain=True
    ),
    "padlock 0000 2345 --dead 1000 --all": lambda: solve_padlock(
        "0000", "2345", ["1000"], all_paths=True
    ),
    "jugs 3 5 --goal 4 --all": lambda: solve_jugs([3, 5], 4, all_paths=True),
    "tiles 1,2,3/0,4,5": lambda: solve_tiles("1,2,3/0,4,5"),
    "knight a1 h8 --all": lambda: solve_knight("a1", "h8", all_paths=True),
}

every_kind = pytest.mark.parametrize("command", CALLS_BY_COMMAND)


def untimed(record):
    return record | {"stats": record["stats"] | {"seconds": None}}


def everything_held_by(root):
    """Yield every object that one refers to, however indirectly, but not through code."""
    queue = [root]
    seen = {id(root)}
    for each in queue:
        yield each
        is_code = isinstance(each, type | ModuleType | FunctionType)
        for other in [] if is_code else gc.get_referents(each):
            if id(other) not in seen:
                seen.add(id(other))
                queue.append(other)


@every_kind
def test_to_dict_is_what_the_command_prints(cli, command):
    printed = cli(f"{command} -f json").record
    record = CALLS_BY_COMMAND[command]().to_dict()
    assert untimed(record) == untimed(printed)
    assert list(record) == list(printed)


@every_kind
def test_every_key_is_an_attribute(command):
    result = CALLS_BY_COMMAND[command]()
    record = result.to_dict()
    assert [key for key in record if not hasattr(result, key)] == []
    for key in ("start", "target", "length", "steps", "list", "dead_ends", "blank_path"):
        assert getattr(result, key) == record.get(key)


@every_kind
def test_a_copy_by_pickle_says_the_same(command):
    result = CALLS_BY_COMMAND[command]()
    copy = pickle.loads(pickle.dumps(result))
    assert copy.to_dict() == result.to_dict()
    assert repr(copy) == repr(result)


@every_kind
def test_it_holds_no_game_budget_or_list(command):
    held = everything_held_by(CALLS_BY_COMMAND[command]())
    assert [each for each in held if isinstance(each, Game | Budget | Lexicon)] == []


def test_the_paths_of_a_copy_stay_lazy():
    result = solve_padlock("0" * 20, "1" * 20, all_paths=True)
    pickled = pickle.dumps(result)
    copy = pickle.loads(pickled)
    assert len(pickled) < 10_000
    assert copy.shortest_count == 2_432_902_008_176_640_000  # the orders of 20 turns
    assert list(islice(copy.paths(), 3)) == list(islice(result.paths(), 3))


def test_to_dict_lists_as_many_paths_as_it_is_asked_for():
    result = solve_knight("a1", "h8", all_paths=True)
    assert len(result.to_dict(limit=2)["paths"]) == 2
    assert len(result.to_dict(limit=0)["paths"]) == result.shortest_count == 108


def test_listing_paths_by_rank_keeps_to_the_limit_on_states():
    words = [f"{number:08b}" for number in range(256)]
    limits = Limits(max_states=600)
    result = solve_ladder("0" * 8, "1" * 8, words, familiar=words[::3], limits=limits)
    copy = pickle.loads(pickle.dumps(result))
    with pytest.raises(GaveUp, match="600 states"):
        list(copy.paths())


def test_giving_up_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(GaveUp("timeout", "after 1 s", "Wait.")))
    assert error.code == "timeout"
    assert str(error) == "Gave up after 1 s. Wait."


def test_long_letters_are_spelled_in_a_trace():
    result = WordList(WELSH, alphabet="a-z,ch,ll").solve("llan", "chun", strategy="bfs", trace=True)
    assert [layer.states for layer in result.trace] == [["llan"], ["chan", "llun"], ["chun"]]


def test_long_letters_are_spelled_in_the_trace_of_a_failed_search():
    words = WordList([*WELSH, "sell"], alphabet="a-z,ch,ll")
    result = words.solve("llan", "sell", strategy="bfs", trace=True)
    assert result.status == "unsolvable"
    assert {word for layer in result.trace for word in layer.states} == set(WELSH)


def test_long_letters_are_spelled_in_steps_and_in_every_path():
    words = WordList(WELSH, alphabet="a-z,ch,ll")
    first = words.solve("llan", "chun", explain=True).expansions[0]
    assert first.state == "llan"
    assert sorted(first.added) == ["chan", "llun"]
    assert first.buckets["*an"] == ["chan", "llan"]
    result = words.solve("llan", "chun", all_paths=True)
    assert list(result.paths()) == [["llan", "chan", "chun"], ["llan", "llun", "chun"]]
    assert result.steps == ["ll→ch", "a→u"]
