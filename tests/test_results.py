"""What the library returns is plain data, and says what its command prints."""

import pickle
import pickletools
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pytest

import ladder_cli
from ladder_cli import (
    Limits,
    WordList,
    read_puzzles,
    solve_jugs,
    solve_knight,
    solve_padlock,
    solve_tiles,
)

FILES = {
    "es.txt": "calle cabe cabo carro cano cana cabra",
    "p.csv": "start,target,par\nlamp,fire,4\nlamp,kind,2\nla1p,fire,\nlamp,,\n",
    "a.txt": "ann: lamp limp lime\nbo: lamp fire\ncy: lamp\n",
}
SPANISH = "-w es.txt --alphabet a-z,ll,rr"


def demo():
    return WordList("demo")


def spanish():
    return WordList("es.txt", alphabet="a-z,ll,rr")


class Case(NamedTuple):
    """A command, and the call of the library that does the same."""

    command: str
    call: Callable

    def results(self):
        returned = self.call()
        return list(returned) if isinstance(returned, Iterator) else [returned]


CASES = [
    Case("ladder lamp fire -w demo", lambda: demo().solve("lamp", "fire")),
    Case("ladder lamp kind -w demo --all", lambda: demo().solve("lamp", "kind", all_paths=True)),
    Case("ladder ugly warm", lambda: WordList().solve("ugly", "warm")),
    Case(
        "ladder lamp fire -w demo --max-moves 2",
        lambda: demo().solve("lamp", "fire", limits=Limits(max_moves=2)),
    ),
    Case(
        "ladder cold warm --max-states 5",
        lambda: WordList().solve("cold", "warm", limits=Limits(max_states=5)),
    ),
    Case(
        "ladder lamp fire -w demo --minimise alphabet",
        lambda: demo().solve("lamp", "fire", minimise="alphabet"),
    ),
    Case(
        f"ladder calle carro {SPANISH} --trace",
        lambda: spanish().solve("calle", "carro", trace=True),
    ),
    Case(
        f"ladder calle carro {SPANISH} --explain",
        lambda: spanish().solve("calle", "carro", explain=True),
    ),
    Case("ladder --batch p.csv -w demo", lambda: demo().solve_many(read_puzzles("p.csv"))),
    Case(
        "ladder --batch p.csv -w demo22 --strict --baseline demo",
        lambda: WordList("demo22").solve_many(read_puzzles("p.csv"), strict=True, baseline="demo"),
    ),
    Case(f"fill calle _ _ carro {SPANISH}", lambda: spanish().fill("calle _ _ carro")),
    Case(
        "fill lamp ... fire -w demo --moves 5 --all",
        lambda: demo().fill("lamp ... fire", moves=5, all_paths=True),
    ),
    Case("count-ladders lamp fire -w demo", lambda: demo().count("lamp", "fire")),
    Case(
        f"count-ladders calle cana {SPANISH} --by-moves",
        lambda: spanish().count("calle", "cana", by_moves=True),
    ),
    Case(f"check calle cabe cano {SPANISH}", lambda: spanish().check("calle cabe cano")),
    Case("check --batch a.txt -w demo", lambda: demo().check_many(read_puzzles("a.txt"))),
    Case(
        "generate -w demo --letters 4 --moves 3 --count 2 --seed 1 --first-date 2027-01-04",
        lambda: demo().generate(letters=4, moves=3, count=2, seed=1, first_date="2027-01-04"),
    ),
    Case("analyze -w demo", lambda: demo().analyze(4)),
    Case(f"analyze --from calle {SPANISH}", lambda: spanish().around("calle")),
    Case("padlock 00 22 --dead 01 --all", lambda: solve_padlock("00", "22", "01", all_paths=True)),
    Case("jugs 3 5 --goal 4 --all", lambda: solve_jugs([3, 5], 4, all_paths=True)),
    Case("tiles 1,2,3/0,4,5", lambda: solve_tiles("1,2,3/0,4,5")),
    Case("knight a1 d4 --all", lambda: solve_knight("a1", "d4", all_paths=True)),
]

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.command)


@pytest.fixture(autouse=True)
def in_folder_of_files(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)


def without_time(record):
    stats = {name: value for name, value in record.get("stats", {}).items() if name != "seconds"}
    return record | {"stats": stats}


@each_case
def test_to_dict_is_what_the_command_prints(case, cli):
    printed = cli(f"{case.command} -f json").records
    assert printed
    given = [without_time(result.to_dict()) for result in case.results()]
    assert given == list(map(without_time, printed))


@each_case
def test_every_key_but_puzzle_is_an_attribute(case):
    results = case.results()
    keys = {key for result in results for key in result.to_dict()} - {"puzzle"}
    for result in results:  # so a malformed row has those of the sound ones
        assert [key for key in keys if not hasattr(result, key)] == []


@each_case
def test_a_result_is_exported_and_has_a_useful_repr(case):
    for result in case.results():
        name = type(result).__name__
        assert getattr(ladder_cli, name) is type(result)
        assert name in repr(result)
        assert " at 0x" not in repr(result)


@each_case
def test_a_result_survives_pickling_and_holds_no_word_list(case):
    for result in case.results():
        pickled = pickle.dumps(result)
        assert pickle.loads(pickled).to_dict() == result.to_dict()
        texts = [str(argument) for _, argument, _ in pickletools.genops(pickled)]
        assert [text for text in texts if text in ("Lexicon", "Budget", "Ladder", "WordList")] == []


def test_a_trace_is_spelled_as_the_user_writes():
    trace = spanish().solve("calle", "carro", trace=True).trace
    traced = {word for layer in trace for word in layer.states}
    assert {"calle", "carro"} <= traced <= set(FILES["es.txt"].split())
