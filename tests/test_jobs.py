"""check, generate, analyze and the shared search of a batch, against NetworkX."""

import random
from itertools import combinations, islice, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, is_move, ladders, word_graph

from ladder_cli import Limits
from ladder_cli.inputs.words.bundled import bundled
from ladder_cli.inputs.words.textlist import list_of
from ladder_cli.puzzles.ladder import analyze
from ladder_cli.puzzles.ladder.check import judge
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.generate import generate_puzzles
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.shared_search import SharedSearch
from ladder_cli.search.budget import Budget
from ladder_cli.search.engine import solve_game

POOL = list(map("".join, product("abcd", repeat=4)))


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.puzzles.ladder.graph._SMALLEST_CROWD", request.param)
        yield


def lexicon(words, **options):
    return Lexicon(list_of(words, "test"), **options)


@given(ladders(), st.randoms(use_true_random=True))
def test_check(case, rng):
    start, _, words, allow = case
    graph, tried = word_graph([start, *words], allow), [start]
    for _ in range(rng.randint(1, 4)):
        legal = sorted(graph[tried[-1]]) if rng.random() < 0.85 else []
        tried.append(rng.choice(legal or [*words, start]))
    faulty = [
        step
        for step in range(1, len(tried))
        if tried[step] not in words or not is_move(tried[step - 1], tried[step], allow)
    ]
    verdict = judge(tried, lexicon(words, allow=allow), Limits())
    assert list(verdict.problems) == faulty
    assert verdict.optimal == (not faulty and tried in all_shortest(graph, start, tried[-1]))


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
    listed = lexicon(words, familiar=list_of(familiar, "familiar"))
    used = set()
    for puzzle in generate_puzzles(listed, 3, moves, unique, rng.randrange(99), Budget()):
        ends = frozenset((puzzle.path[0], puzzle.path[-1]))
        assert ends.isdisjoint(used) or not any(map(used.isdisjoint, expected))
        assert expected.pop(ends) == puzzle.shortest_count
        assert len(puzzle.path) == moves + 1
        assert familiar.issuperset(puzzle.path)
        assert nx.is_path(graph, puzzle.path)
        used |= ends
    assert not expected


def test_a_seed_gives_the_same_puzzles_everywhere():
    puzzles = generate_puzzles(Lexicon(bundled("demo")), 4, 4, False, 1, Budget())
    ends = [(puzzle.path[0], puzzle.path[-1]) for puzzle in islice(puzzles, 3)]
    assert ends == [("lamp", "fire"), ("mild", "gate"), ("game", "mine")]


@pytest.mark.parametrize("sweeps", [0, 1, 40])
@given(st.randoms(use_true_random=True), st.integers(1, 90))
def test_analyze(sweeps, rng, size):
    words = rng.sample(POOL, size)
    graph = word_graph(words)
    parts = [graph.subgraph(part) for part in nx.connected_components(graph)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(analyze, "_MOST_SWEEPS", sweeps)
        found = analyze.analyze_length(lexicon(words), 4, Budget(Limits(max_states=120)))
    assert found[:8] == (
        4,
        size,
        graph.number_of_edges(),
        len(parts),
        max(map(len, parts)),
        nx.number_of_isolates(graph),
        max(degree for _, degree in graph.degree),
        max(map(nx.diameter, parts)),
    )
    assert len(found.hardest) == found.diameter + 1
    assert found.hardest in all_shortest(graph, found.hardest[0], found.hardest[-1])


@given(st.randoms(use_true_random=True))
def test_surroundings(rng):
    words, centre = rng.sample(POOL, 60), rng.choice(POOL)
    graph = word_graph([*words, centre])
    layers = list(nx.bfs_layers(graph, centre))
    assert analyze.surroundings(lexicon(words), centre, Budget()) == (
        centre,
        sum(map(len, layers)),
        list(map(len, layers)),
        sorted(graph[centre]),
        sorted(layers[-1]),
    )


@pytest.mark.parametrize("ranked", [False, True])
@pytest.mark.parametrize("allow", [(), ("add-drop", "anagram")])
@pytest.mark.parametrize("limits", [Limits(), Limits(max_moves=3)])
def test_shared_search_changes_no_answer(ranked, allow, limits):
    rng = random.Random(5)
    words = rng.sample(POOL, 70) + [word[1:] for word in rng.sample(POOL, 5)]
    options = {"allow": allow, "familiar": list_of(words[::2], "familiar") if ranked else None}
    shared, alone = lexicon(words, **options), lexicon(words, **options)
    pairs = [(rng.choice(words + POOL[:9]), rng.choice(words + POOL[:9])) for _ in range(400)]
    batch = [Ladder(*pair, shared) for pair in pairs]
    shortcuts = SharedSearch(shared).shortcuts(batch, Budget())
    assert len(shortcuts) > 200
    for pair, ladder in zip(pairs, batch, strict=True):
        quick = solve_game(ladder, shortcuts.get(ladder, "auto"), limits)
        slow = solve_game(Ladder(*pair, alone), limits=limits)
        assert (quick.status, quick.path) == (slow.status, slow.path)
