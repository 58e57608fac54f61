"""A search layer by layer."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import Limits, WordList


@pytest.mark.parametrize("strategy", ["auto", "bfs", "lockstep", "bidirectional"])
@given(case=ladders(), max_states=st.sampled_from([0, 0, 3, 6]))
def test_a_layer_is_whole_unless_it_says_that_it_is_partial(strategy, case, max_states):
    start, target, words, allow = case
    graph = word_graph({*words, start}, allow)
    result = WordList(words, allow=allow).solve(
        start, target, strategy=strategy, trace=True, limits=Limits(max_states=max_states)
    )
    for layer in result.trace:
        root = start if layer.side == "forward" else target
        whole = nx.descendants_at_distance(graph, root, layer.depth)
        assert set(layer.states) <= whole
        assert layer.partial or set(layer.states) == whole
    assert not any(layer.partial for layer in result.trace[:-1])


@pytest.mark.parametrize(("target", "is_partial"), [("ac", False), ("cb", True), ("bc", False)])
def test_the_last_layer_is_partial_only_if_words_were_left_to_expand(target, is_partial):
    words = WordList(["ab", "ac", "cb", "bc"])  # from aa, it expands ab and then ac
    result = words.solve("aa", target, strategy="bfs", trace=True)
    assert result.trace[-1].partial == is_partial


def test_the_table_and_csv_mark_a_partial_layer(cli):
    command = "ladder lamp kind -w demo --trace -s bfs"
    table = cli(command).out
    assert "+ │" in table
    assert "stopped before" in table
    header, *_, last = cli(f"{command} -f csv").out.splitlines()
    assert header == "side,depth,states,partial"
    assert last.endswith(",true")
    assert "+" not in cli("ladder lamp kind -w demo --trace").out
