"""Padlocks, beside a graph that is made from the rules alone."""

import pickle
import random
from itertools import islice, pairwise, product
from math import factorial
from typing import NamedTuple

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, assert_shortest, lock_graph

from ladder_cli import InputError, Limits, solve_padlock
from ladder_cli.puzzles.padlock.auto import through_rim
from ladder_cli.puzzles.padlock.lock import Lock
from ladder_cli.puzzles.padlock.wheels import Wheels
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.search.escalate import _exact_within
from ladder_cli.search.layers import Sweep

STRATEGIES = ["auto", "bfs", "lockstep", "bidirectional", "astar", "bitset"]
FEW_STATES = Limits(max_states=200_000)


class Case(NamedTuple):
    start: str
    target: str
    dead: list[str]
    rings: list[str]


@st.composite
def locks(draw, symbols=("x", "ab", "abc", "0123", "zyxwvut", "0123456789"), most_wheels=3):
    rng = draw(st.randoms(use_true_random=True))
    rings = rng.choices(symbols, k=rng.randint(1, most_wheels))
    codes = list(map("".join, product(*rings)))
    dead = rng.sample(codes, int(len(codes) * rng.choice((0, 0.2, 0.4, 0.6))))
    alive = sorted(set(codes) - set(dead))
    return Case(start=rng.choice(alive), target=rng.choice(alive), dead=dead, rings=rings)


def around(code):
    """Return the codes of digits that are one turn away."""
    return [
        code[:i] + str((int(digit) + turn) % 10) + code[i + 1 :]
        for i, digit in enumerate(code)
        for turn in (1, -1)
    ]


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(locks(), st.none() | st.integers(0, 6))
def test_every_strategy_finds_a_shortest_way(strategy, case, max_moves):
    start, target, dead, rings = case
    graph = lock_graph(rings, dead)
    fewest = nx.single_source_shortest_path_length(graph, start, cutoff=max_moves).get(target)
    result = solve_padlock(
        start, target, dead, wheels=rings, strategy=strategy, limits=Limits(max_moves=max_moves)
    )
    assert result.moves == fewest
    if result.path:
        assert nx.is_path(graph, result.path)
        assert (result.path[0], result.path[-1]) == (start, target)


@pytest.mark.parametrize("strategy", [*STRATEGIES, "dfs"])
@given(locks(symbols=("x", "ab", "abc", "0123"), most_wheels=2))
def test_all_ways(strategy, case):
    start, target, dead, rings = case
    expected = all_shortest(lock_graph(rings, dead), start, target)
    result = solve_padlock(start, target, dead, wheels=rings, strategy=strategy, all_paths=True)
    assert_shortest(result, expected)
    assert list(result.paths()) == expected


@given(locks(), st.integers(0, 4))
def test_estimates_are_admissible(case, depth):
    start, target, dead, rings = case
    lock = Lock(start, target, Wheels(len(rings), rings), set(dead))
    sweep = Sweep(target, lock.neighbours, Budget())
    sweep.grow_to(depth)
    better = _exact_within(sweep, through_rim(lock, sweep))
    distances = nx.single_source_shortest_path_length(lock_graph(rings, dead), target)
    for code, moves in distances.items():
        assert lock.estimate(code) <= better(code) <= moves


def test_steps_name_the_wheel_and_the_way():
    assert solve_padlock("00", "91", ["01"]).steps == ["wheel 1 down", "wheel 2 up"]


def test_twenty_wheels():
    assert solve_padlock("0" * 20, "5" * 20, ["1" + "0" * 19], limits=FEW_STATES).moves == 100


@given(locks(symbols=("ab", "abc", "0123", "012345"), most_wheels=4))
def test_direct_routes_match_the_layers_of_a_search(case):
    start, target, dead, rings = case
    direct, swept = (
        solve_padlock(start, target, dead[:25], wheels=rings, strategy=strategy, all_paths=True)
        for strategy in ("auto", "bfs")
    )
    assert direct.shortest_count == swept.shortest_count
    assert list(islice(direct.paths(), 300)) == list(islice(swept.paths(), 300))


def test_all_ways_on_twenty_wheels():
    dead = ["1" + "0" * 19]  # takes away one of the forty first moves, which are all alike
    result = solve_padlock("0" * 20, "5" * 20, dead, all_paths=True, limits=FEW_STATES)
    orders = factorial(100) // factorial(5) ** 20
    directions = 2**20  # each wheel is halfway round
    assert result.shortest_count == orders * directions * 39 // 40
    assert [len(path) for path in islice(result.paths(), 2)] == [101, 101]
    with pytest.raises(GaveUp):
        result.best_paths.successors()


def test_ways_by_formula_are_pickled_without_the_dead_ends_that_they_never_meet():
    in_the_way = ["00001"]
    far_away = [str(code) for code in range(50_000, 60_000)]
    result = solve_padlock("00000", "00022", in_the_way + far_away, all_paths=True)
    pickled = pickle.dumps(result.best_paths)
    assert len(pickled) < len(far_away)
    assert len(list(pickle.loads(pickled))) == result.shortest_count == 3


def test_twenty_wheels_with_a_detour_at_each_end():
    start, target = "0" * 20, "3" * 20
    dead = [code for code in around(start) if "1" in code]
    dead += [code for code in around(target) if "2" in code]
    result = solve_padlock(start, target, dead, limits=FEW_STATES)
    assert result.moves == 64
    assert all(b in around(a) and b not in dead for a, b in pairwise(result.path))


@pytest.mark.parametrize("radius", [0, 1, 2])
def test_a_walled_in_target_on_twelve_wheels(radius):
    inside = {"5" * 12}
    for _ in range(radius):
        inside |= {near for code in inside for near in around(code)}
    wall = {near for code in inside for near in around(code)} - inside
    result = solve_padlock("0" * 12, "5" * 12, wall, limits=Limits(max_states=1_000_000))
    assert (result.status, result.reason_code) == ("unsolvable", "no_path")


def test_auto_turns_to_bitset_in_a_maze():
    codes = [f"{n:05}" for n in range(1, 100_000) if n != 55555]
    dead = random.Random(4).sample(codes, 80_000)
    dead = set(dead) - {*around("00000"), *around("55555")}
    result = solve_padlock("00000", "55555", dead)
    assert result.strategy == "bitset"
    assert result.moves == solve_padlock("00000", "55555", dead, strategy="bfs").moves


def test_bitset_checks_the_limit_before_it_allocates():
    result = solve_padlock("0" * 30, "5" * 30, strategy="bitset")
    assert (result.status, result.reason_code) == ("gave_up", "max_states")


@pytest.mark.parametrize(
    ("start", "target", "wheels", "says"),
    [
        ("9", "0202", (), "leading zeros"),
        ("0000", "12x4", (), "'x' on wheel 3"),
        ("", "", (), "1 to 64"),
        ("0" * 65, "0" * 65, (), "1 to 64"),
        ("aa", "bb", ["abA"], "more than once"),
        ("aa", "bb", ["a-fc-g"], "'c' more than once"),
        ("aaa", "bbb", ["ab", "ab"], "once per wheel"),
        ("aa", "bb", ["a,b"], "commas"),
    ],
)
def test_bad_locks(start, target, wheels, says):
    with pytest.raises(InputError, match=says):
        solve_padlock(start, target, wheels=wheels)


@pytest.mark.parametrize(
    ("text", "ring"),
    [
        ("0-9", "0123456789"),
        ("0-3a-c", "0123abc"),
        ("A-D", "abcd"),
        ("a-b", "ab"),
        ("a-c-e", "abcde"),
        ("x1-3_", "x123_"),
        ("-01", "-01"),
        ("0-2-", "012-"),
        ("+-*", "+-*"),
        ("π-τ", "πρστ"),
        ("ā-ą", "āăą"),
        ("9-0", "9-0"),
        ("9-a", "9-a"),
    ],
)
def test_a_hyphen_between_rising_digits_or_letters_is_a_range(text, ring):
    assert Wheels(1, [text]).rings == [ring]


@pytest.mark.filterwarnings("error")
def test_ranges_in_the_library():
    assert solve_padlock("00", "99", ["09", "90"], wheels="0-9").moves == 6
    assert solve_padlock("a0", "zf", wheels=["a-z", "0-9a-f"]).moves == 2


def test_ranges_in_a_batch(cli):
    files = {"locks.csv": "start,target\nbbb,cat\nmmm,mnm\n"}
    assert cli("padlock --batch locks.csv --wheel a-z -f moves", files=files).out == "10\n1\n"


@pytest.mark.parametrize(
    ("wheel", "says"), [("z-a", "hyphen"), ("a-0z", "hyphen"), ("[a-z]", "brackets")]
)
def test_what_only_looks_like_a_range_gets_a_warning(cli, wheel, says):
    assert says in cli(f"padlock a z --wheel {wheel} -q").err
    with pytest.warns(UserWarning, match=says):
        solve_padlock("a", "z", wheels=wheel)
