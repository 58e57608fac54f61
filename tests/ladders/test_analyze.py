"""Analyses of a word graph, against NetworkX."""

from itertools import product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, word_graph

from ladder_cli import Limits, WordList
from ladder_cli.ladders import analyze
from ladder_cli.search.budget import Budget

POOL = list(map("".join, product("abcd", repeat=4)))


@pytest.fixture(autouse=True, params=[3, 40], ids=["crowds", "links"], scope="module")
def smallest_crowd(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


def lexicon(words, **options):
    return WordList(words, **options).lexicon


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
