"""Verdicts on ladders, against NetworkX."""

import random
from itertools import product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, is_move, ladders, word_graph

from ladder_cli import WordList

POOL = list(map("".join, product("abcd", repeat=4)))


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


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
    shares_a_search = "bfs" in {solved.strategy for solved in judge.solve_many(walks)}
    assert shares_a_search
    for walk, together in zip(walks, judge.check_many(walks), strict=True):
        alone = judge.check(walk)
        assert together.fewest_moves == alone.fewest_moves
        assert together.first_detour == alone.first_detour
