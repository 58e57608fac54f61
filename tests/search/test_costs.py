"""Moves with costs, against NetworkX, and the solve command."""

import re
from dataclasses import make_dataclass
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import InputError, Limits, Puzzle, solve, solve_ladder

EXAMPLES = Path(__file__).parents[2] / "examples"
BY_COST = ["auto", "dijkstra", "astar", "dfs"]


class Tolls(Puzzle):
    start = 0

    def __init__(self, graph, goals, estimates):
        self.graph, self.goals, self.estimates = graph, goals, estimates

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
    paths = [[start]] if start in goals else nx.all_simple_paths(graph, start, goals)
    keyed = sorted((sum(cost(*move) for move in pairwise(p)), len(p), p) for p in paths)
    return keyed[0][0] if keyed else None, [p for *key, p in keyed if key == list(keyed[0][:2])]


@pytest.mark.parametrize("strategy", BY_COST)
@given(st.randoms(use_true_random=True), st.sampled_from([1, Fraction(1, 10)]))
def test_cheapest_paths_with_free_and_one_way_moves(strategy, rng, unit):
    graph, goals = nx.gnp_random_graph(9, 0.3, rng, directed=True), set(rng.sample(range(1, 9), 2))
    for edge in graph.edges.values():
        edge["weight"] = rng.choice([0, 0, 1, 2, 3]) * unit
    exact = nx.multi_source_dijkstra_path_length(graph.reverse(), goals)
    puzzle = Tolls(graph, goals, {n: float(d) * rng.choice([0, 0.5, 1]) for n, d in exact.items()})
    cost, expected = least(graph, 0, goals, lambda a, b: graph[a][b]["weight"])
    one, every = (solve(puzzle, strategy, all_paths=wanted) for wanted in (False, True))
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
        allow, words = (), [word for word in words if len(word) == len(target)]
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
    assert (done.status, says in done.err) == (2, True)


def test_the_table_stars_unfamiliar_rungs_and_names_the_flag(cli):
    out = cli("ladder four five").out
    assert "torr*" in out
    assert "--minimise unfamiliar" in out
    assert (
        "*" not in cli("ladder four five --minimise unfamiliar").out + cli("ladder cold warm").out
    )


def test_the_librarys_messages_name_no_flags():
    reasons = [
        solve_ladder("cat", "warm").reason,
        solve_ladder("cold", "warm", limits=Limits(2)).reason,
        solve_ladder("cold", "warm", limits=Limits(max_states=2)).reason,
    ]
    with pytest.raises(InputError) as error:
        solve_ladder("lamp", "fire", "demo", minimise="unfamiliar")
    assert [text for text in (*reasons, str(error.value)) if "--" in text or "`" not in text] == []


@pytest.mark.parametrize(
    ("args", "cost", "moves"),
    [
        (["maze.py", "maze.txt"], 14, 10),
        (["river.py"], None, 7),
        (["edges.py:Route", "ferries.csv", "Harbour", "Lighthouse"], 6.7, 3),
    ],
)
def test_the_examples(cli, args, cost, moves):
    files = [str(EXAMPLES / arg) if "." in arg else arg for arg in args]
    runs = cli(["solve", *files, "--compare", "-f", "json"]).records
    assert {(run.get("cost"), run["moves"]) for run in runs} == {(cost, moves)}
    assert ("dijkstra" in [run["strategy"] for run in runs]) == (cost is not None)


LINE = """\
from ladder_cli import Puzzle
class Line(Puzzle):
    start, goal = 0, 3
    target = name = cost = begin = obstacle = facts = _goal = "mine"
    def neighbours(self, n): return [n + 1, n + 1]
"""


@pytest.mark.parametrize(
    ("more", "args", "out"),
    [
        ("    def label(self, n): print('noise'); return f'at {n}'", "", "at_0 at_1 at_2 at_3"),
        ("def short(n):\n  p = Line(); p.goal = int(n); return p", ":short 1", "0 1"),
        ("    def is_goal(self, n): return n == 2", " --all", "0 1 2"),
        ("    def estimate(self, n): return (3 - n) * 0.1 * 10", " --max-moves 3", "0 1 2 3"),
        ("if __name__ == '__main__': raise SystemExit(1)", "", "0 1 2 3"),
    ],
)
def test_a_file_of_ones_own(cli, more, args, out):
    done = cli(f"solve p.py{args} -f plain", files={"p.py": LINE + more})
    assert (done.status, done.out) == (0, out + "\n")


@pytest.mark.parametrize(
    ("more", "args", "says"),
    [
        ("    def label(self, n): return {}[n]", "", "p.py, line 6: KeyError"),
        ("    def describe(self, a, b): raise OSError('x')", "", "p.py, line 6: OSError: x"),
        ("    def neighbours(self, n): exit(1)", "", "p.py, line 6: SystemExit"),
        ("    def neighbours(self, n): pass", "", "p.py, line 6: TypeError"),
        ("    def neighbours(self, n): return [[n]]", "", "hashable"),
        ("    def estimate(self): return 0", "", "p.py, line 6: TypeError"),
        ("    def estimate(self, n): return 9 * n", " --all", "estimate"),
        ("    def move_cost(self, a, b): return '1'", "", "cost of '1'"),
        ("    def move_cost(self, a, b): return float('nan')", "", "cost of nan"),
        ("    start = [0]", "", "hashable"),
        ("    goal = None", "", "no goal"),
        ("del Line.start", "", "no start"),
        ("def (", "", "p.py, line 6: SyntaxError"),
        ("class Other(Line): pass", "", "p.py:Line"),
        ("", ":Lime", "no class or function Lime"),
        ("", " extra", "too many"),
        ("def none(): pass", ":none", "NoneType"),
    ],
)
def test_a_fault_in_the_file_is_one_message(cli, more, args, says):
    done = cli(f"solve p.py{args}", files={"p.py": LINE + more})
    assert (done.status, done.err.count("\n"), says in done.err) == (2, 1, True), done.err


def test_a_files_own_puzzle_wins_over_one_that_it_imports(cli):
    files = {
        "other.py": "from ladder_cli import Puzzle\nclass Up(Puzzle):\n start, goal = 0, 2\n"
        " def neighbours(self, n): return [n + 1]\n",
        "mine.py": "from other import Up\nclass Far(Up):\n goal = 5\n",
    }
    assert cli("solve mine.py -f moves", files=files).out == "5\n"


class TwoWay(Puzzle):
    start, goal = 0, 1

    def __init__(self, graph):
        self.graph, self.asked = graph, 0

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
    assert (solve(puzzle).cost, puzzle.asked < len(cube) / 2) == (6, True)


COUNTING = """from ladder_cli import Puzzle
class P(Puzzle):
    start, goal = 0, 3
    def neighbours(self, n): return [n + 1, n + 2] if n < 3 else []
"""
WEIGHED = (
    COUNTING + "    def move_cost(self, a, b): return {}\n    def estimate(self, n): return {}"
)


@pytest.mark.parametrize("how", ["", "--all", "-s lockstep"])
def test_a_mistaken_reversible_prints_no_path(cli, how):
    program = (
        COUNTING.replace("[n + 1, n + 2] if n < 3 else []", "[(n + 1) % 4, 9]")
        + "    reversible = True"
    )
    done = cli(f"solve p.py {how}", files={"p.py": program})
    assert (done.status, done.out) == (2, "") and "reversible" in done.err


@pytest.mark.parametrize("how", ["-f json", "-s dfs"])
@pytest.mark.parametrize("method", ["describe", "label", "move_cost", "is_goal", "neighbours"])
def test_stop_iteration_is_the_users_error(cli, method, how):
    program = f"{COUNTING}    def {method}(self, *states): return next(iter(()))"
    done = cli(f"solve p.py {how}", files={"p.py": program})
    assert done.status == 2 and "p.py, line 5: StopIteration" in done.err


def test_sets_within_a_state_are_labelled_in_order():
    Bank = make_dataclass("Bank", ["here"], frozen=True)
    letters = frozenset("qwertyuiop")
    label = Puzzle.label(None, (1, Bank(frozenset({(letters, 2)}))))
    assert "".join(re.findall("'(.)'", label)) == "eiopqrtuwy"


@pytest.mark.parametrize("estimate", ["0", "1e308 * (n < 3)", "float('inf') if n > 3 else 0"])
@pytest.mark.parametrize("cost", ["1e308", "1e308 if b > 1 else 0.5"])
def test_costs_too_large_for_a_float(cli, cost, estimate):
    program = WEIGHED.format(cost, estimate)
    assert cli("solve p.py -f json", files={"p.py": program}).record["cost"] >= 10**308
    assert cli("solve p.py --compare").status == 0


def test_a_comparison_shows_costs_and_an_estimate_that_is_too_high(cli):
    program = WEIGHED.format("(b - a) ** 3", "50 * (n == 1)")
    done = cli("solve p.py --compare", files={"p.py": program})
    assert re.findall(r"(dijkstra|astar)\W+\d\W+(\d)", done.out) == [
        ("dijkstra", "3"),
        ("astar", "9"),
    ]
    assert "astar missed the best path" in done.err
