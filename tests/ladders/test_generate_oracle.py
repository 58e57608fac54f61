"""Generated puzzles, against NetworkX."""

from itertools import combinations, cycle, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, word_graph

from ladder_cli import WordList

pytestmark = pytest.mark.filterwarnings("ignore:The list has")

THREE_LETTER_WORDS = ["".join(letters) for letters in product("abcd", repeat=3)]
MORE_THAN_THERE_ARE = 999


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    """Run each test on both of the forms that a word graph can take."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


def puzzles_of_par(graph, moves, *, usable, unique):
    """Return each pair that a usable ladder of this par joins, with its number of ladders."""
    found = {}
    for ends in combinations(sorted(usable), 2):
        paths = all_shortest(graph, *ends)
        has_par = any(len(path) == moves + 1 and usable.issuperset(path) for path in paths)
        if has_par and (len(paths) == 1 or not unique):
            found[frozenset(ends)] = len(paths)
    return found


def assert_is_answer(path, *, graph, moves, usable):
    assert len(path) == moves + 1
    assert usable.issuperset(path)
    assert nx.is_path(graph, path)


def assert_avoids_if_it_can(pair, words, *, among):
    could_avoid = any(words.isdisjoint(other) for other in among)
    assert pair.isdisjoint(words) or not could_avoid


@given(rng=st.randoms(use_true_random=True), moves=st.integers(1, 5), unique=st.booleans())
def test_every_puzzle_is_made_once_and_fresh_ones_first(rng, moves, unique):
    words = rng.sample(THREE_LETTER_WORDS, 22)
    familiar = set(words[:18])
    graph = word_graph(words)
    left = puzzles_of_par(graph, moves, usable=familiar, unique=unique)

    run = WordList(words, familiar=familiar).generate(
        letters=3, moves=moves, count=MORE_THAN_THERE_ARE, unique=unique, seed=rng.randrange(99)
    )

    used = set()
    for puzzle in run:
        pair = frozenset((puzzle.start, puzzle.target))
        assert_avoids_if_it_can(pair, used, among=left)
        assert_is_answer(puzzle.path, graph=graph, moves=moves, usable=familiar)
        assert puzzle.shortest_count == left.pop(pair)
        used |= pair
    assert not left


@given(st.randoms(use_true_random=True))
def test_every_demand_combines_with_the_others(rng):
    words = rng.sample(THREE_LETTER_WORDS, 26)
    familiar = set(rng.sample(words, 22))
    never = set(rng.sample(words, rng.choice([0, 3])))
    ends = set(rng.sample(words, rng.choice([0, 14])))
    fixed = set(rng.sample(words, rng.choice([0, 1])))  # the target, if there is one
    past = {frozenset(rng.sample(words, 2)) for _ in range(rng.choice([0, 4]))}
    unique = rng.random() < 0.3
    graph = word_graph(words)
    usable = (familiar | ends | fixed) - never

    def suits(pair):
        has_right_ends = not ends or pair - fixed <= ends
        return has_right_ends and fixed <= pair and pair not in past

    left = {
        moves: set(filter(suits, puzzles_of_par(graph, moves, usable=usable, unique=unique)))
        for moves in (2, 3)
    }

    run = WordList(words, familiar=familiar).generate(
        letters=3,
        moves="2,3",
        count=MORE_THAN_THERE_ARE,
        unique=unique,
        to=min(fixed, default=None),
        never=never or None,
        ends=ends or None,
        exclude=[tuple(pair) for pair in past],
        seed=rng.randrange(99),
    )

    used = set()
    pars = cycle([2, 3])
    for puzzle in run:
        moves = next(pars)
        pair = frozenset((puzzle.start, puzzle.target))
        assert_avoids_if_it_can(pair, used, among=left[moves])
        assert_avoids_if_it_can(pair, used.union(*past) - fixed, among=left[moves])
        assert_is_answer(puzzle.path, graph=graph, moves=moves, usable=usable)
        assert fixed <= {puzzle.target}
        left[moves].remove(pair)
        used |= pair - fixed
    assert not left[next(pars)]


def test_a_seed_gives_the_same_puzzles_everywhere():
    run = WordList("demo").generate(letters=4, moves=4, count=3, seed=1)
    assert [puzzle[:2] for puzzle in run] == [("lamp", "fire"), ("mild", "gate"), ("game", "mine")]
