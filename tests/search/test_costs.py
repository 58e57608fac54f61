"""Moves with costs, against NetworkX."""

import re
from fractions import Fraction
from itertools import pairwise, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import InputError, Limits, Puzzle, solve, solve_ladder

BY_COST = ["auto", "dijkstra", "astar", "dfs"]


class Tolls(Puzzle):
    """A weighted graph with several goals. A state with no estimate can reach none of them."""

    start = 0

    def __init__(self, graph, goals, estimates):
        self.graph = graph
        self.goals = goals
        self.estimates = estimates

    def neighbours(self, state):
        return self.graph.successors(state)

    def is_goal(self, state):
        return state in self.goals

    def move_cost(self, before, after):
        return float(self.graph[before][after]["weight"])

    def estimate(self, state):
        return self.estimates.get(state, float("inf"))


def least(graph, start, goals, cost):
    """The cost of the best paths, and those paths in order: by listing every path."""

    def cost_then_moves(path):
        return sum(cost(*move) for move in pairwise(path)), len(path)

    paths = [[start]] if start in goals else list(nx.all_simple_paths(graph, start, goals))
    if not paths:
        return None, []
    best = min(map(cost_then_moves, paths))
    least_cost, _ = best
    return least_cost, sorted(path for path in paths if cost_then_moves(path) == best)


@pytest.mark.parametrize("strategy", BY_COST)
@given(st.randoms(use_true_random=True), st.sampled_from([1, Fraction(1, 10)]))
def test_cheapest_paths_with_free_and_one_way_moves(strategy, rng, unit):
    graph = nx.gnp_random_graph(9, 0.3, rng, directed=True)
    goals = set(rng.sample(range(1, 9), 2))
    for edge in graph.edges.values():
        edge["weight"] = rng.choice([0, 0, 1, 2, 3]) * unit
    exact = nx.multi_source_dijkstra_path_length(graph.reverse(), goals)
    estimates = {state: float(left) * rng.choice([0, 0.5, 1]) for state, left in exact.items()}
    puzzle = Tolls(graph, goals, estimates)
    cost, expected = least(graph, 0, goals, lambda a, b: graph[a][b]["weight"])
    one = solve(puzzle, strategy)
    every = solve(puzzle, strategy, all_paths=True)
    assert cost == exact.get(0)
    assert one.cost == every.cost == (None if cost is None else float(cost))
    assert one.path in (expected or [None])
    assert (list(every.paths()), every.shortest_count) == (expected, len(expected))


@pytest.mark.parametrize("strategy", BY_COST)
@pytest.mark.parametrize("minimise", ["unfamiliar", "alphabet"])
@given(ladders(most_words=10))
def test_minimise(strategy, minimise, case):
    start, target, words, allow = case
    if minimise == "alphabet":
        allow = ()
        words = [word for word in words if len(word) == len(target)]
    familiar = set(words[::2])

    def cost(before, after):
        if minimise == "unfamiliar":
            return after != target and after not in familiar
        return sum(abs(ord(a) - ord(b)) for a, b in zip(before, after, strict=True))

    total, expected = least(word_graph([start, *words], allow), start, {target}, cost)
    expected.sort(key=lambda path: sum(word not in familiar for word in path))
    options = {"familiar": familiar, "allow": allow, "minimise": minimise, "strategy": strategy}
    result = solve_ladder(start, target, words, **options)
    assert (result.cost, result.path) == (total, next(iter(expected), None))
    assert list(solve_ladder(start, target, words, all_paths=True, **options).paths()) == expected


@given(st.randoms(use_true_random=True))
def test_short_moves_lose_no_ladder_that_skips_a_word(rng):
    words = rng.sample(list(map("".join, product("abcdfhq", repeat=2))), rng.randint(8, 30))
    start, target = rng.choices(words, k=2)
    graph = word_graph(words)
    for before, after, edge in graph.edges(data=True):
        distance = sum(abs(ord(a) - ord(b)) for a, b in zip(before, after, strict=True))
        edge["weight"] = 1000 * distance + 1  # so that the fewest moves settle a tie
    expected = []
    if nx.has_path(graph, start, target):
        expected = sorted(nx.all_shortest_paths(graph, start, target, weight="weight"))
    result = solve_ladder(start, target, words, minimise="alphabet", all_paths=True)
    assert list(result.paths()) == expected


def test_short_moves_reach_fewer_words_for_the_same_ladder():
    short = solve_ladder("cold", "warm", minimise="alphabet")
    plain = solve_ladder("cold", "warm", minimise="alphabet", strategy="dijkstra")
    assert short.path == plain.path
    assert short.stats["visited"] < plain.stats["visited"]


def test_short_moves_keep_to_the_limits(ticking_clock):
    cramped = Limits(max_states=50, timeout=0)
    assert solve_ladder("cold", "warm", minimise="alphabet", limits=cramped).status == "gave_up"
    hurried = Limits(timeout=20)
    assert solve_ladder("cold", "warm", minimise="alphabet", limits=hurried).status == "gave_up"


def test_costs_prove_nothing_about_the_fewest_moves():
    result = solve_ladder("four", "five", minimise="unfamiliar")
    assert result.lower_bound <= solve_ladder("four", "five").moves < result.moves


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("alphabet -s bidirectional", "dijkstra"),
        ("alphabet --max-moves 9", "--max-moves"),
        ("alphabet --trace", "--trace"),
        ("alphabet --allow anagram", "Drop --allow"),
        ("unfamiliar", "--familiar common"),
    ],
)
def test_what_costs_rule_out(cli, args, says):
    done = cli(f"ladder lamp kind -w demo --minimise {args}")
    assert done.status == 2
    assert says in done.err


def test_the_table_stars_unfamiliar_rungs_and_names_the_flag(cli):
    out = cli("ladder four five").out
    assert "torr*" in out
    assert "--minimise unfamiliar" in out
    assert "*" not in cli("ladder four five --minimise unfamiliar").out
    assert "*" not in cli("ladder cold warm").out


def test_the_librarys_messages_name_no_flags():
    reasons = [
        solve_ladder("cat", "warm").reason,
        solve_ladder("cold", "warm", limits=Limits(max_moves=2)).reason,
        solve_ladder("cold", "warm", limits=Limits(max_states=2)).reason,
    ]
    with pytest.raises(InputError) as error:
        solve_ladder("lamp", "fire", "demo", minimise="unfamiliar")
    for message in (*reasons, str(error.value)):
        assert "`" in message
        assert "--" not in message


class Detour(Puzzle):
    """The estimate is never too high, but it hides the cheap way to the bridge until too late."""

    start = "start"
    goal = "goal"

    def __init__(self):
        self.tolls = {
            "start": {"bridge": 3, "detour": 1},
            "detour": {"bridge": 1},
            "bridge": {"goal": 10},
        }

    def neighbours(self, state):
        return self.tolls.get(state, {})

    def move_cost(self, before, after):
        return self.tolls[before][after]

    def estimate(self, state):
        return 5 if state == "detour" else 0


class DetourBesideARoad(Detour):
    """The road costs more than the detour, but less than going straight to the bridge."""

    def __init__(self):
        super().__init__()
        self.tolls["start"]["goal"] = 12.5


@pytest.mark.parametrize("puzzle", [Detour(), DetourBesideARoad()], ids=["alone", "beside a road"])
def test_astar_reopens_a_state_when_a_cheaper_way_to_it_turns_up(puzzle):
    result = solve(puzzle, "astar")
    assert result.path == ["start", "detour", "bridge", "goal"]
    assert result.cost == 12
    assert result.stats["expanded"] == 4  # the start, the bridge, the detour and the bridge again


class TwoWay(Puzzle):
    """A weighted graph that can be searched from both ends. It counts the states asked about."""

    start = 0
    goal = 1

    def __init__(self, graph):
        self.graph = graph
        self.asked = 0

    def neighbours(self, state):
        self.asked += 1
        return self.graph.successors(state)

    def predecessors(self, state):
        self.asked += 1
        return self.graph.predecessors(state)

    def move_cost(self, before, after):
        return self.graph[before][after].get("weight", 1)


@given(st.randoms(use_true_random=True), st.sampled_from([1, Fraction(1, 3), Fraction(1, 10**30)]))
def test_cheapest_paths_from_both_ends(rng, unit):
    graph = nx.gnp_random_graph(9, 0.35, rng, directed=True)
    for edge in graph.edges.values():
        edge["weight"] = rng.choice([0, 0, 1, 1, 2, 5]) * unit
    _, expected = least(graph, 0, {1}, lambda a, b: graph[a][b]["weight"])
    assert list(solve(TwoWay(graph), all_paths=True).paths()) == expected


def test_both_ends_spare_a_weighted_puzzle_most_of_its_states():
    cube = nx.convert_node_labels_to_integers(nx.hypercube_graph(10)).to_directed()
    puzzle = TwoWay(cube)
    puzzle.goal = 0b1111110000
    assert solve(puzzle).cost == 6
    assert puzzle.asked < len(cube) / 2


OVERESTIMATED = """\
from ladder_cli import Puzzle

class Hops(Puzzle):
    start, goal = 0, 3
    def neighbours(self, n): return [n + 1, n + 2] if n < 3 else []
    def move_cost(self, a, b): return (b - a) ** 3
    def estimate(self, n): return 50 if n == 1 else 0
"""


def test_a_comparison_shows_costs_and_an_estimate_that_is_too_high(cli):
    done = cli("solve p.py --compare --timeout 0", files={"p.py": OVERESTIMATED})
    costs = dict(re.findall(r"(dijkstra|astar)\W+\d\W+(\d)", done.out))
    assert costs == {"dijkstra": "3", "astar": "9"}
    assert "astar missed the best path" in done.err
