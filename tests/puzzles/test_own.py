"""A puzzle of one's own, as a file that `solve` runs."""

import re
from dataclasses import make_dataclass
from pathlib import Path

import pytest

from ladder_cli.puzzles.own.labels import default_label

EXAMPLES = Path(__file__).parents[2] / "examples"

# A test adds to this class, or to the file after it, from line 6.
LINE = """\
from ladder_cli import Puzzle
class Line(Puzzle):
    start, goal = 0, 3
    target = name = cost = begin = obstacle = facts = _goal = "names that the engine uses"
    def neighbours(self, n): return [n + 1, n + 1]
"""

# And to this one from line 5.
HOPS = """\
from ladder_cli import Puzzle
class Hops(Puzzle):
    start, goal = 0, 3
    def neighbours(self, n): return [n + 1, n + 2] if n < 3 else []
"""


@pytest.mark.parametrize(
    ("args", "cost", "moves"),
    [
        ([EXAMPLES / "maze.py", EXAMPLES / "maze.txt"], 14, 10),
        ([EXAMPLES / "river.py"], None, 7),
        ([EXAMPLES / "edges.py:Route", EXAMPLES / "ferries.csv", "Harbour", "Lighthouse"], 6.7, 3),
    ],
)
def test_every_strategy_agrees_on_the_examples(cli, args, cost, moves):
    runs = cli(["solve", *map(str, args), "--compare", "--timeout", "0", "-f", "json"]).records
    assert {(run.get("cost"), run["moves"]) for run in runs} == {(cost, moves)}
    strategies = [run["strategy"] for run in runs]
    assert ("dijkstra" in strategies) == (cost is not None)


@pytest.mark.parametrize(
    ("more", "args", "path"),
    [
        ("    def label(self, n): print('noise'); return f'at {n}'", "", "at_0 at_1 at_2 at_3"),
        ("def short(n):\n  p = Line(); p.goal = int(n); return p", ":short 1", "0 1"),
        ("    def is_goal(self, n): return n == 2", " --all", "0 1 2"),
        ("    def estimate(self, n): return (3 - n) * 0.1 * 10", " --max-moves 3", "0 1 2 3"),
        ("if __name__ == '__main__': raise SystemExit(1)", "", "0 1 2 3"),
    ],
)
def test_a_file_of_ones_own(cli, more, args, path):
    done = cli(f"solve p.py{args} -f plain", files={"p.py": LINE + more})
    assert (done.status, done.out) == (0, path + "\n")


@pytest.mark.parametrize(
    ("more", "args", "says"),
    [
        ("    def label(self, n): return {}[n]", "", "p.py, line 6: KeyError"),
        ("    def describe(self, a, b): raise OSError('x')", "", "p.py, line 6: OSError: x"),
        ("raise ValueError('set `size` first')", "", "ValueError: set 'size' first"),
        ("    def neighbours(self, n): exit(1)", "", "p.py, line 6: SystemExit"),
        ("    def neighbours(self, n): pass", "", "p.py, line 6: TypeError"),
        ("    def neighbours(self, n): return [[n]]", "", "hashable"),
        ("    def estimate(self): return 0", "", "p.py, line 6: TypeError"),
        ("    def estimate(self, n): return 9 * n", " --all", "estimate"),
        ("    def estimate(self, n): return None", "", "Make estimate return a number"),
        ("    def move_cost(self, a, b): return '1'", "", "cost of '1'"),
        ("    def move_cost(self, a, b): return float('nan')", "", "cost of nan"),
        ("    start = [0]", "", "hashable"),
        ("    goal = None", "", "no goal. Set self.goal"),
        ("del Line.start", "", "no start"),
        ("class Us(Puzzle):\n def neighbors(self, n): ...", ":Us", "neighbours, with a u"),
        ("def (", "", "p.py, line 6: SyntaxError"),
        ("class Other(Line): pass", "", "p.py:Line"),
        ("", ":Lime", "no class or function Lime"),
        ("", " extra", "too many"),
        ("def none(): pass", ":none", "NoneType"),
    ],
)
def test_a_fault_in_the_file_is_one_message(cli, more, args, says):
    done = cli(f"solve p.py{args}", files={"p.py": LINE + more})
    assert done.status == 2
    (message,) = done.err.splitlines()
    assert says in message


def test_a_files_own_puzzle_wins_over_one_that_it_imports(cli):
    files = {"other.py": LINE, "mine.py": "from other import Line\nclass Far(Line):\n goal = 5\n"}
    assert cli("solve mine.py -f moves", files=files).out == "5\n"


@pytest.mark.parametrize("options", ["", "--all", "-s lockstep"])
def test_a_mistaken_reversible_prints_no_path(cli, options):
    one_way_ring = "    reversible = True\n    def neighbours(self, n): return [(n + 1) % 4, 9]"
    done = cli(f"solve p.py {options}", files={"p.py": HOPS + one_way_ring})
    assert (done.status, done.out) == (2, "")
    assert "Hops.neighbours gives no move from" in done.err
    assert "Drop reversible = True" in done.err


@pytest.mark.parametrize("options", ["-f json", "-s dfs"])
@pytest.mark.parametrize("method", ["describe", "label", "move_cost", "is_goal", "neighbours"])
def test_stop_iteration_is_the_users_error(cli, method, options):
    program = HOPS + f"    def {method}(self, *states): return next(iter(()))"
    done = cli(f"solve p.py {options}", files={"p.py": program})
    assert done.status == 2
    assert "p.py, line 5: StopIteration" in done.err


@pytest.mark.parametrize("estimate", ["0", "1e308 * (n < 3)", "float('inf') if n > 3 else 0"])
@pytest.mark.parametrize("cost", ["1e308", "1e308 if b > 1 else 0.5"])
def test_costs_too_large_for_a_float(cli, cost, estimate):
    program = (
        HOPS
        + f"    def move_cost(self, a, b): return {cost}\n"
        + f"    def estimate(self, n): return {estimate}\n"
    )
    assert cli("solve p.py -f json", files={"p.py": program}).record["cost"] >= 10**308
    assert cli("solve p.py --compare --timeout 0").status == 0


def test_sets_within_a_state_are_labelled_in_order():
    Bank = make_dataclass("Bank", ["here"], frozen=True)
    letters = frozenset("qwertyuiop")
    label = default_label((1, Bank(frozenset({(letters, 2)}))))
    assert "".join(re.findall("'(.)'", label)) == "eiopqrtuwy"


@pytest.mark.parametrize(
    ("more", "warnings"),
    [
        ("    def neighbours(self, n): return {n + 1: 5}", 1),
        ("    def neighbours(self, n): return {n + 1: None}", 0),
        ("    def neighbours(self, n): return {n + 1: 5}\n    move_cost = lambda self, a, b: 5", 0),
    ],
)
def test_costs_in_a_dict_are_not_ignored_in_silence(cli, more, warnings):
    done = cli("solve p.py -q -f moves", files={"p.py": HOPS + more})
    assert done.out == "3\n"
    assert done.err.count("move_cost") == warnings


def test_the_edge_list_names_a_place_that_it_lacks(cli):
    files = [str(EXAMPLES / "edges.py"), str(EXAMPLES / "ferries.csv")]
    done = cli(["solve", *files, "Harbor", "Lighthouse"])
    assert done.status == 2
    assert "no place called Harbor" in done.err
