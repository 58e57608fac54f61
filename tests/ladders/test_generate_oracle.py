"""Generated puzzles, against NetworkX."""

from itertools import combinations, cycle, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, word_graph

from ladder_cli import WordList


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


@pytest.mark.filterwarnings("ignore:The list has")
@given(st.randoms(use_true_random=True))
def test_every_demand_combines_with_the_others(rng):
    words = rng.sample(list(map("".join, product("abcd", repeat=3))), 26)
    familiar, never, ends = (
        set(rng.sample(words, size)) for size in (22, rng.choice([0, 3]), rng.choice([0, 14]))
    )
    target, unique = rng.choice([None, rng.choice(words)]), rng.random() < 0.3
    past = {frozenset(rng.sample(words, 2)) for _ in range(rng.choice([0, 4]))}
    graph, usable, left = (
        word_graph(words),
        (familiar | ends | {target}) - never,
        {2: set(), 3: set()},
    )
    for pair in map(frozenset, combinations(words, 2)):
        paths = all_shortest(graph, *sorted(pair))
        suits = (
            pair not in past and (not ends or pair - {target} <= ends) and target in (None, *pair)
        )
        if suits and any(map(usable.issuperset, paths)) and not (unique and paths[1:]):
            left.get(len(paths[0]) - 1, set()).add(pair)
    listed = WordList(words, familiar=familiar)
    asked = {"never": never or None, "ends": ends or None, "exclude": list(map(tuple, past))}
    run = listed.generate(
        letters=3, moves="2,3", count=999, unique=unique, to=target, seed=rng.randrange(99), **asked
    )
    used, pars = set(), cycle([2, 3])
    for path in (made.path for made in run):
        choice, pair = left[moves := next(pars)], frozenset((path[0], path[-1]))
        for worn in (used, used.union(*past) - {target}):
            assert pair.isdisjoint(worn) or not any(map(worn.isdisjoint, choice))
        choice.remove(pair)
        assert len(path) == moves + 1 and usable.issuperset(path) and nx.is_path(graph, path)
        assert target in (None, path[-1])
        used |= pair - {target}
    assert not left[next(pars)]


@pytest.mark.filterwarnings("ignore:The list has")
@given(st.randoms(use_true_random=True), st.integers(1, 5), st.booleans())
def test_generate_makes_every_puzzle_once_and_fresh_ones_first(rng, moves, unique):
    words = rng.sample(list(map("".join, product("abcd", repeat=3))), 22)
    familiar, graph = set(words[:18]), word_graph(words)
    expected = {}
    for ends in combinations(sorted(familiar), 2):
        paths = all_shortest(graph, *ends)
        known = any(familiar.issuperset(path) for path in paths)
        if known and len(paths[0]) == moves + 1 and not (unique and len(paths) > 1):
            expected[frozenset(ends)] = len(paths)
    listed, used = WordList(words, familiar=familiar), set()
    for made in listed.generate(
        letters=3, moves=moves, count=999, unique=unique, seed=rng.randrange(99)
    ):
        path, ways = made.path, made.shortest_count
        ends = frozenset((path[0], path[-1]))
        assert ends.isdisjoint(used) or not any(map(used.isdisjoint, expected))
        assert expected.pop(ends) == ways
        assert len(path) == moves + 1
        assert familiar.issuperset(path)
        assert nx.is_path(graph, path)
        used |= ends
    assert not expected


def test_a_seed_gives_the_same_puzzles_everywhere():
    ends = [made[:2] for made in WordList("demo").generate(letters=4, moves=4, count=3, seed=1)]
    assert ends == [("lamp", "fire"), ("mild", "gate"), ("game", "mine")]
