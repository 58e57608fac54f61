"""Every command meets every outcome that it can, and reports it with the right exit status."""

import json

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, lock_graph, word_graph

from ladder_cli import Limits, solve_ladder, solve_padlock

FILES = {"good.txt": "lamp kind 6\n", "bad.txt": "lamp kind 5\n", "lock.txt": "00 55 10\n"}

# A yes, a no, and bad input. The yes gives up when it may hold only three states.
MATRIX = {
    "ladder -w demo": ("lamp kind", "lamp zinc", "lamp k1nd"),
    "ladder -w demo --all": ("lamp kind", "lamp zinc", "lamp k1nd"),
    "ladder -w demo --hint": ("lamp kind", "lamp zinc", "lamp k1nd"),
    "ladder -w demo --batch": ("good.txt", "bad.txt", "none.txt"),
    "padlock": ("00 55", "00 55 --dead 55", "00 5"),
    "padlock --batch": ("lock.txt", "lock.txt --dead 55", "good.txt"),
    "jugs": ("3 5 --goal 4", "2 6 --goal 5", "3 --goal 1"),
    "tiles": ("4,1,2/5,0,3", "2,1/3,0", "1,1/2,0"),
    "knight": ("a1 h8", "a1 b2 --board 3x3", "a1 z9"),
    "count-ladders -w demo22": ("lamp fire", "lamp zinc", "lamp f1re"),
    "check -w demo": ("lamp lame fame fare fire", "lamp fire", "lamp"),
    "generate -w demo --letters 4": ("--moves 4", "--moves 20", "--moves 0"),
    "analyze -w demo": ("", None, "--letters 9"),
}


@pytest.mark.parametrize("command", MATRIX)
def test_exit_statuses(cli, command):
    yes, no, bad = MATRIX[command]
    for status, args in enumerate((yes, no, bad, f"{yes} --max-states 3")):
        if args is not None:
            done = cli(f"{command} {args} -f json", files=FILES)
            assert done.status == status, args
            assert ("--max-states" in done.out + done.err) == (status == 3)


def test_json_gives_the_lower_bound_on_giving_up(cli):
    record = cli("padlock 000 555 -s bfs --max-states 30 -f json").record
    assert (record["status"], record["lower_bound"]) == ("gave_up", 3)


@pytest.mark.parametrize("strategy", ["auto", "bfs", "lockstep", "bidirectional", "astar", "dfs"])
@given(ladders(), st.integers(1, 12))
def test_a_ladders_lower_bound_never_exceeds_the_distance(strategy, case, most_states):
    start, target, words, allow = case
    distances = nx.single_source_shortest_path_length(word_graph([start, *words], allow), start)
    limits = Limits(max_states=most_states)
    result = solve_ladder(start, target, words, allow=allow, strategy=strategy, limits=limits)
    assert target not in distances or result.lower_bound <= distances[target]


@pytest.mark.parametrize("strategy", ["auto", "bfs", "lockstep", "astar", "bitset"])
def test_a_padlocks_lower_bound_holds_one_move_short(strategy):
    dead = ["01", "12", "03"]
    distances = nx.single_source_shortest_path_length(lock_graph(["0123456789"] * 2, dead), "00")
    for target, moves in list(distances.items())[1:]:
        result = solve_padlock("00", target, dead, strategy=strategy, limits=Limits(moves - 1))
        assert result.lower_bound <= moves


def test_generate_gives_each_puzzle_its_own_time(cli, tmp_path):
    ticking = "import itertools, time\ntime.perf_counter = itertools.count().__next__"
    files = {"sitecustomize.py": ticking}  # a second passes at every look at the clock
    args = "generate -w demo --letters 4 --moves 3 --count 60 --seed 1 -f plain --timeout"
    enough, too_little = (cli(f"{args} {n}", files=files, PYTHONPATH=".") for n in (200, 2))
    assert (enough.status, len(enough.out.splitlines()), too_little.status) == (0, 60, 3)


@pytest.mark.parametrize(("flag", "moves"), [("", "2\n"), ("--no-names", "-1\n")])
def test_no_names(cli, flag, moves):
    words = ["ant", "cat", "Cot", "cog", "hen"]
    assert cli(f"ladder cat cog -f moves {flag}", stdin="\n".join(words)).out == moves
    row = json.dumps({"start": "cat", "target": "cog", "words": words})
    assert cli(f"ladder --batch - -f moves {flag}", stdin=row).out == moves


def test_typed_dead_ends_hold_for_a_row_with_its_own(cli):
    row = json.dumps({"start": "0", "target": "2", "deadends": ["1"]})
    assert cli("padlock --batch - -f moves", stdin=row).out == "8\n"
    assert cli("padlock --batch - -f moves --dead 5", stdin=row).out == "-1\n"


@pytest.mark.parametrize(("rows", "strategy"), [(3, "bidirectional"), (300, "bfs")])
def test_a_large_batch_shares_one_search(cli, rows, strategy):
    done = cli("ladder --batch p.txt -w demo -f json", files={"p.txt": "lamp kind\n" * rows})
    assert {(each["strategy"], each["moves"]) for each in done.records} == {(strategy, 6)}
