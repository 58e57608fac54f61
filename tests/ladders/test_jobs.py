"""check, generate, analyze and the shared search of a batch, against NetworkX."""

import random
from itertools import combinations, cycle, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, is_move, ladders, word_graph

from ladder_cli import Limits, WordList
from ladder_cli.ladders import analyze
from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.shared_search import SharedSearch
from ladder_cli.search.budget import Budget
from ladder_cli.search.engine import solve_game

POOL = list(map("".join, product("abcd", repeat=4)))


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


def lexicon(words, **options):
    return WordList(words, **options).lexicon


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
    verdict = WordList(words, allow=allow).check(tried)
    assert [each["step"] for each in verdict.problems] == faulty
    assert verdict.optimal == (not faulty and tried in all_shortest(graph, start, tried[-1]))
    if not faulty:
        away = nx.single_source_shortest_path_length(graph, tried[-1])
        detours = (
            move for move in range(1, len(tried)) if away[tried[move]] >= away[tried[move - 1]]
        )
        assert verdict.first_detour == next(detours, None)


def test_a_large_class_gets_the_verdicts_that_each_ladder_would():
    rng = random.Random(4)
    words = rng.sample(POOL, 120)
    graph, judge = word_graph(words), WordList(words)
    walks = [[rng.choice([word for word in words if graph[word]])] for _ in range(200)]
    for walk in walks * 4:
        walk.append(rng.choice(sorted(graph[walk[-1]])))
    judged, alone = list(judge.check_many(walks)), list(map(judge.check, walks))
    assert "bfs" in {verdict.best.strategy for verdict in judged}
    assert [(v.best.moves, v.first_detour) for v in judged] == [
        (v.best.moves, v.first_detour) for v in alone
    ]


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


@pytest.mark.parametrize("sweeps", [0, 1, 40])
@given(st.randoms(use_true_random=True), st.integers(1, 90))
def test_analyze(sweeps, rng, size):
    words = rng.sample(POOL, size)
    graph = word_graph(words)
    parts = [graph.subgraph(part).copy() for part in nx.connected_components(graph)]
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
    options = {"allow": allow, "familiar": words[::2] if ranked else None}
    shared, alone = lexicon(words, **options), lexicon(words, **options)
    pairs = [(rng.choice(words + POOL[:9]), rng.choice(words + POOL[:9])) for _ in range(400)]
    batch = [Ladder(*pair, shared) for pair in pairs]
    shortcuts = SharedSearch(shared).shortcuts(batch, Budget())
    assert len(shortcuts) > 200
    for pair, ladder in zip(pairs, batch, strict=True):
        quick = solve_game(ladder, shortcuts.get(ladder, "auto"), limits)
        slow = solve_game(Ladder(*pair, alone), limits=limits)
        assert (quick.status, quick.path) == (slow.status, slow.path)
