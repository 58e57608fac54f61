"""Everything that knows of moves, set beside their definition in `Rules.is_move`.

The rules are taken from `EXTRA_MOVES`, so a new kind of move is tested as soon as it is declared,
and these tests fail until every way to find neighbours knows it.
"""

import random
from functools import cache
from itertools import combinations, product

import networkx as nx
import oracles
import pytest

from ladder_cli import WordList
from ladder_cli.search.budget import Budget
from ladder_cli.words.neighbours import FINDERS, Auto
from ladder_cli.words.rules import EXTRA_MOVES, Rules, describe_move

EVERY_WORD = ["".join(word) for length in range(1, 6) for word in product("abä", repeat=length)]
SAMPLE = random.Random(1).sample(EVERY_WORD, 140)
LISTED = SAMPLE[:120]  # the rest of the sample are starts that are not in the list

EVERY_CHOICE = [
    allow for size in range(len(EXTRA_MOVES) + 1) for allow in combinations(EXTRA_MOVES, size)
]
under_every_choice = pytest.mark.parametrize("allow", EVERY_CHOICE, ids="+".join)


@cache
def defined_graph(allow):
    is_move = Rules.allowing(allow).is_move
    graph = nx.DiGraph()
    graph.add_nodes_from(SAMPLE)
    graph.add_edges_from((a, b) for a in SAMPLE for b in LISTED if is_move(a, b))
    return graph


@pytest.mark.parametrize("name", EXTRA_MOVES)
def test_each_kind_of_move_shows_in_the_sample_and_is_put_in_words(name):
    assert defined_graph((name,)).number_of_edges() > defined_graph(()).number_of_edges()
    assert Rules.allowing([name]).in_words() != ""


@under_every_choice
def test_a_move_joins_two_different_words_both_ways(allow):
    moves = set(defined_graph(allow).subgraph(LISTED).edges)
    assert moves == {(b, a) for a, b in moves if a != b}


@under_every_choice
@pytest.mark.parametrize("method", FINDERS)
def test_every_finder_agrees_with_the_definition(method, allow):
    finder = FINDERS[method](set(LISTED), Rules.allowing(allow))
    for word in SAMPLE:
        assert list(finder.neighbours(Budget(), word)) == sorted(defined_graph(allow)[word])


@under_every_choice
@pytest.mark.parametrize("smallest_crowd", [3, 40])
def test_the_whole_graph_agrees_with_the_definition(monkeypatch, smallest_crowd, allow):
    monkeypatch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", smallest_crowd)
    graph = Auto(set(LISTED), Rules.allowing(allow)).graph(Budget())
    for word in LISTED:
        assert list(graph.neighbours(word)) == sorted(defined_graph(allow)[word])


@under_every_choice
def test_the_bound_on_moves_is_never_too_high(allow):
    rules = Rules.allowing(allow)
    for start in SAMPLE[::4]:
        for target, moves in nx.shortest_path_length(defined_graph(allow), start).items():
            assert rules.fewest_moves(start, target) <= moves


@under_every_choice
def test_a_search_says_no_only_where_the_definition_does(allow):
    word_list = WordList(LISTED, allow=allow)
    for start in SAMPLE[::20]:
        distances = nx.shortest_path_length(defined_graph(allow), start)
        for target in LISTED[::8]:
            assert word_list.solve(start, target).moves == distances.get(target)


@pytest.mark.parametrize(
    "allow", [(), ("add-drop",), ("anagram",), ("scramble",), ("scramble", "add-drop", "anagram")]
)
def test_the_definition_agrees_with_one_written_apart(allow):
    rules = Rules.allowing(allow)
    short_words = [word for word in SAMPLE if len(word) < 5]
    for a, b in product(short_words, repeat=2):
        assert rules.is_move(a, b) == oracles.is_move(a, b, allow)


@pytest.mark.parametrize(
    ("before", "after", "brief", "in_words"),
    [
        ("cold", "cord", "l→r", "letter 3: l to r"),
        ("1033", "1733", "0→7", "digit 2: 0 to 7"),
        ("cat", "coat", "+o", "add o"),
        ("coat", "cot", "-a", "drop a"),
        ("cat", "act", "anagram", "rearrange"),
        ("lamp", "pale", "m→e anagram", "m to e, and rearrange"),
        ("cat", "taco", "+o anagram", "add o, and rearrange"),
    ],
)
def test_a_move_is_named(before, after, brief, in_words):
    assert describe_move(before, after) == brief
    assert describe_move(before, after, in_words=True) == in_words
