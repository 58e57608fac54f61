"""Analyses of a word graph, against NetworkX."""

import pickle
from itertools import product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, word_graph

from ladder_cli import Limits, WordList

POOL = ["".join(word) for word in product("abcd", repeat=4)]
FEW_STATES = Limits(max_states=120)  # so that the last candidates need several joint sweeps


@pytest.fixture(params=[3, 40], ids=["crowds", "links"], scope="module")
def either_graph(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.graph._SMALLEST_CROWD", request.param)
        yield


@pytest.mark.usefixtures("either_graph")
@pytest.mark.parametrize("single_sweeps", [0, 1, 40])
@given(rng=st.randoms(use_true_random=True), size=st.integers(1, 90))
def test_an_analysis_agrees_with_networkx(single_sweeps, rng, size):
    words = rng.sample(POOL, size)
    graph = word_graph(words)
    components = [graph.subgraph(part).copy() for part in nx.connected_components(graph)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ladder_cli.words.diameter._MOST_SWEEPS", single_sweeps)
        found = WordList(words).analyze(4, limits=FEW_STATES)

    assert found.letters == 4
    assert found.nodes == size
    assert found.edges == graph.number_of_edges()
    assert found.components == len(components)
    assert found.largest_component == max(map(len, components))
    assert found.aloof == nx.number_of_isolates(graph)
    assert found.max_degree == max(degree for _, degree in graph.degree)
    assert found.diameter == max(map(nx.diameter, components))
    assert len(found.hardest) == found.diameter + 1
    assert found.hardest in all_shortest(graph, found.hardest[0], found.hardest[-1])
    by_degree = sorted(graph.degree, key=lambda pair: (-pair[1], pair[0]))
    assert list(found.best_connected.items()) == [pair for pair in by_degree[:5] if pair[1] > 0]


@pytest.mark.usefixtures("either_graph")
@given(rng=st.randoms(use_true_random=True))
def test_surroundings_agree_with_networkx(rng):
    words = rng.sample(POOL, 60)
    centre = rng.choice(POOL)
    graph = word_graph([*words, centre])
    layers = list(nx.bfs_layers(graph, centre))
    found = WordList(words).around(centre)

    assert found.word == centre
    assert found.reachable == sum(map(len, layers))
    assert found.rings == [len(layer) for layer in layers]
    assert found.neighbours == sorted(graph[centre])
    assert found.farthest == sorted(layers[-1])


@pytest.mark.parametrize(
    ("args", "describe"),
    [
        ("analyze", lambda word_list: word_list.analyze(4)),
        ("analyze --from lamp", lambda word_list: word_list.around("lamp")),
    ],
)
def test_a_description_is_plain_data_with_the_keys_of_the_json(cli, args, describe):
    result = describe(WordList("demo"))
    printed = cli(f"{args} -w demo -f json").record
    assert result.to_dict() == printed
    assert {key: getattr(result, key) for key in printed} == printed
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("columns", [80, 50])
def test_the_figures_stay_in_tables_on_a_narrow_page(cli, columns):
    lines = cli("analyze", stdin="cat\ncot\ndot\nemu\n", COLUMNS=str(columns)).out.splitlines()
    assert max(map(len, lines)) <= columns
    header_rows = " ".join(line for line in lines if line.startswith("│ Letters"))
    for header in ("Words", "Edges", "Components", "Largest", "Aloof", "Diameter"):
        assert header in header_rows
    assert any("2: cot" in line for line in lines)
    assert any("cat cot dot" in line for line in lines)
