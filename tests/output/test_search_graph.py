"""The picture of a search, against NetworkX and, where it is installed, Graphviz."""

import json
import re
import shutil
import subprocess
from html import unescape
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from lexicons import lexicon_of
from oracles import jugs_graph, ladders, word_graph

from ladder_cli import WordList
from ladder_cli.ladders.wording import LadderWording
from ladder_cli.output.search_graph import SearchGraph

needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")

STATE = r'"([^" ]+)"'  # the picture's own nodes have a space in their names


def states_in(source):
    """Return each state that is drawn, with its attributes."""
    return dict(re.findall(rf"^ +{STATE} \[(.*)\];$", source, re.MULTILINE))


def moves_in(source):
    """Return each move that is drawn, with its attributes."""
    found = re.findall(rf"^ +{STATE} -> {STATE} \[(.*)\];$", source, re.MULTILINE)
    return {(before, after): attributes for before, after, attributes in found}


def laid_out(source):
    """Return where Graphviz puts each state."""
    done = subprocess.run(
        ["dot", "-Tjson"], input=source, capture_output=True, encoding="utf-8", check=True
    )
    assert done.stderr == ""
    nodes = [each for each in json.loads(done.stdout)["objects"] if "pos" in each]
    return {node["name"]: complex(*map(float, node["pos"].split(","))) for node in nodes}


@pytest.mark.parametrize("strategy", ["auto", "bfs", "lockstep"])
@given(case=ladders())
def test_it_has_the_states_found_the_moves_between_them_and_the_path_in_bold(strategy, case):
    start, target, words, allow = case
    result = WordList(words, allow=allow).solve(start, target, strategy=strategy, trace=True)
    wording = LadderWording(lexicon_of(words, allow=allow))
    source = "\n".join(SearchGraph(result, wording).lines())
    found = {word for layer in result.trace for word in layer.states}
    moves = moves_in(source)
    assert states_in(source).keys() == found
    assert sorted(map(sorted, moves)) == sorted(map(sorted, word_graph(found, allow).edges))
    bold = {move for move, attributes in moves.items() if "bold" in attributes}
    assert bold == set(nx.utils.pairwise(result.path or []))


def test_one_way_moves_keep_their_direction(cli):
    source = cli("jugs 3 5 --goal 4 --trace -f dot").out
    graph = nx.relabel_nodes(jugs_graph((3, 5)), lambda levels: ",".join(map(str, levels)))
    moves = moves_in(source)
    assert moves.keys() <= set(graph.edges)
    assert ("3,2", "3,0") in moves
    assert "dir=none" not in moves["3,2", "3,0"]


def test_the_two_sides_and_the_meeting_each_have_their_own_colour(cli):
    states = states_in(cli("ladder lamp fire -w demo --trace -f dot").out)
    colours = {word: re.search('fillcolor="(.*?)"', look)[1] for word, look in states.items()}
    assert colours["lamp"] == colours["lime"]
    assert colours["fire"] == colours["wine"]
    assert len({colours["lamp"], colours["fame"], colours["fire"]}) == 3


@needs_graphviz
def test_graphviz_gives_each_layer_a_column_and_keeps_the_sides_apart(cli):
    places = laid_out(cli("ladder lamp fire -w demo --trace -f dot").out)
    across = [places[word].real for word in ("lamp", "lame", "fame", "fare", "fire")]
    assert across == sorted(set(across))
    assert places["limp"].real == places["lame"].real
    assert places["lime"].real == places["fame"].real == places["wine"].real
    assert places["lime"].imag > places["fame"].imag > places["wine"].imag


@needs_graphviz
@pytest.mark.parametrize(
    "command",
    [
        "ladder lamp zinc -w demo",
        "ladder lamp lamp -w demo",
        "ladder cat warm",
        "ladder chaos order --max-states 40",
        "padlock 00 23 -s bitset",
        'padlock "\\ "" --wheel "\\&',
        "tiles 4,1,3/0,2,5",
        "knight a1 h8",
    ],
)
def test_graphviz_takes_any_search_without_complaint(cli, command):
    source = cli(f"{command} --trace -f dot").out
    assert source.startswith("digraph")
    assert subprocess.run(["dot"], input=source.encode(), capture_output=True).stderr == b""


def test_a_failed_search_is_drawn(cli):
    done = cli("ladder hit cog --trace -s bfs -f dot", stdin="hot dot cog")
    assert done.status == 1
    assert list(states_in(done.out)) == ["hit", "hot", "dot"]
    assert "no solution" in done.out


@pytest.mark.parametrize(("max_moves", "is_cut"), [(149, False), (150, True)])
def test_up_to_three_hundred_states_are_all_drawn(cli, max_moves, is_cut):
    program = (
        "from ladder_cli import Puzzle\n"
        "class Line(Puzzle):\n"
        "    start, goal = 0, 1000\n"
        "    def neighbours(self, n): return [n - 1, n + 1]\n"
    )
    command = f"solve line.py --max-moves {max_moves} --trace -f dot"
    source = cli(command, files={"line.py": program}).out
    assert ("more" in source) == is_cut
    assert (len(states_in(source)) == 1 + 2 * max_moves) != is_cut


def test_a_fault_in_a_users_puzzle_leaves_no_half_of_a_graph(cli):
    program = (
        "from ladder_cli import Puzzle\n"
        "class Fork(Puzzle):\n"
        "    start, goal = 0, 1\n"
        "    def neighbours(self, n): return {0: [1, 2]}[n]\n"
    )
    done = cli("solve fork.py --trace -f dot", files={"fork.py": program})
    assert (done.status, done.out) == (2, "")
    assert "KeyError: 2" in done.err


def test_a_large_search_shows_its_path_and_counts_what_it_leaves_out(cli):
    command = "ladder chaos order -s bfs --trace"
    record = cli(f"{command} -f json").record
    source = cli(f"{command} -f dot").out
    shown = states_in(source)
    left_out = [int(count.replace(",", "")) for count in re.findall(r"and ([\d,]+) more", source)]
    assert set(record["path"]) <= shown.keys()
    assert len(shown) <= 300
    assert len(shown) + sum(left_out) == record["stats"]["visited"]


@pytest.mark.parametrize("strategy", ["bfs", "bidirectional"])
def test_the_pictures_in_the_docs_have_the_moves_that_are_drawn_today(cli, strategy):
    picture = Path(__file__).parents[2] / "docs" / f"search-{strategy}.svg"
    pictured = re.findall(r"<title>(\w+)->(\w+)</title>", unescape(picture.read_text("utf-8")))
    source = cli(f"ladder lamp fire -w demo -s {strategy} --trace -f dot").out
    assert set(pictured) == moves_in(source).keys()


def test_long_letters_are_drawn_as_they_are_written(cli):
    command = "ladder llan chun --alphabet a-z,ch,ll --trace -f dot"
    moves = moves_in(cli(command, stdin="llan chan chun").out)
    assert list(moves) == [("llan", "chan"), ("chan", "chun")]
