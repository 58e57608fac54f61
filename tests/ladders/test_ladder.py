"""One ladder at a time, against NetworkX."""

import random
from itertools import islice, product
from math import prod

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, assert_shortest, ladders, word_graph

from ladder_cli import InputError, Limits, solve_ladder
from ladder_cli.search.budget import Budget
from ladder_cli.words.bundled import bundled
from ladder_cli.words.neighbours import Auto
from ladder_cli.words.rules import Rules

STRATEGIES = ["auto", "bfs", "lockstep", "bidirectional", "dijkstra", "astar", "dfs"]
METHODS = ["auto", "pairwise", "scan", "substitute", "buckets"]
SIX = ["hot", "dot", "dog", "lot", "log", "cog"]


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(ladders(most_words=10))
def test_every_strategy_and_method_finds_a_shortest_ladder(strategy, case):
    start, target, words, allow = case
    expected = all_shortest(word_graph([start, *words], allow), start, target)
    found = []
    for method in METHODS:
        result = solve_ladder(
            start, target, words, allow=allow, strategy=strategy, neighbours=method
        )
        assert_shortest(result, expected)
        found.append(result.path)
    assert found == [found[0]] * len(METHODS)


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(ladders(most_words=10), st.integers(0, 4))
def test_max_moves_and_avoid(strategy, case, most):
    start, target, words, allow = case
    avoid = set(words[:2]) - {start, target}
    expected = all_shortest(word_graph({start, *words} - avoid, allow), start, target)
    result = solve_ladder(
        start,
        target,
        words,
        allow=allow,
        avoid=avoid,
        strategy=strategy,
        limits=Limits(max_moves=most),
    )
    assert_shortest(result, [path for path in expected if len(path) <= most + 1])
    if expected and not result.path:
        assert result.reason_code == "max_moves"


@pytest.mark.parametrize("strategy", STRATEGIES[:-1])
@given(case=ladders(most_words=24), seed=st.integers())
def test_all_ladders_come_in_order_of_familiarity_rarity_and_spelling(
    strategy, tmp_path_factory, case, seed
):
    start, target, words, allow = case
    rng = random.Random(seed)
    counts = {word: rng.choice((1, 2, 3, 4, 6, 12)) for word in words}
    familiar = {word for word in words if rng.random() < 0.7}
    file = tmp_path_factory.getbasetemp() / "counts.csv"
    file.write_text("word,count\n" + "".join(f"{w},{n}\n" for w, n in counts.items()), "utf-8")

    def rank(path):
        return sum(w not in familiar for w in path), -prod(counts[w] for w in path[1:]), path

    expected = sorted(all_shortest(word_graph([start, *words], allow), start, target), key=rank)
    options = {"familiar": familiar, "allow": allow}
    result = solve_ladder(start, target, file, strategy=strategy, all_paths=True, **options)
    assert list(result.paths()) == expected
    assert result.shortest_count == len(expected)
    assert solve_ladder(start, target, file, **options).path == next(iter(expected), None)


@given(ladders(most_words=30))
def test_the_estimate_is_admissible_and_the_index_is_the_graph(case):
    _, target, words, allow = case
    graph = word_graph(words, allow)
    rules = Rules.allowing(allow)
    for word, moves in nx.single_source_shortest_path_length(graph, target).items():
        assert rules.fewest_moves(word, target) <= moves
    ours = Auto(set(words), rules).graph(Budget())
    assert {word: list(ours.neighbours(word)) for word in ours.links} == {
        word: sorted(graph[word]) for word in words
    }


def test_two_of_half_a_billion_ladders_are_listed_without_the_rest():
    words = map("".join, product("ab", repeat=12))
    result = solve_ladder("a" * 12, "b" * 12, words, all_paths=True)
    first, second = islice(result.paths(), 2)
    assert result.shortest_count == 479_001_600
    assert first == ["a" * (12 - n) + "b" * n for n in range(13)]
    assert second == [*first[:11], "babbbbbbbbbb", first[12]]


def test_work_is_counted():
    stats = solve_ladder("hit", "cog", SIX, strategy="bfs", neighbours="buckets").stats
    assert stats | {"seconds": 0} == {
        "expanded": 5,
        "visited": 7,
        "peak_frontier": 2,
        "probes": 15,
        "seconds": 0,
    }
    probes = {
        method: solve_ladder("hot", "cog", SIX, strategy="bfs", neighbours=method).stats["probes"]
        for method in METHODS[1:]
    }
    # Four words are expanded, and the list's alphabet has seven letters.
    assert probes == {"pairwise": 15, "scan": 4 * 6, "substitute": 4 * 3 * 7, "buckets": 4 * 3}


def test_auto_builds_an_index_only_for_a_long_search():
    def method(strategy):
        return solve_ladder("chaos", "order", strategy=strategy).neighbour_method

    assert method("auto") == "substitute"
    assert solve_ladder("cold", "ugly", strategy="bfs").neighbour_method == "buckets"


@pytest.mark.parametrize("allow", [(), ("add-drop",)])
def test_a_rare_accented_word_is_still_a_stepping_stone(allow):
    words = [*bundled("english").words(4), "qxéz", "qxéj", "qkéj", "qkej"]
    path = solve_ladder("qxez", "qkej", words, allow=allow).path
    assert path == ["qxez", "qxéz", "qxéj", "qkéj", "qkej"]


@pytest.mark.parametrize(
    ("start", "target", "avoid", "code", "says"),
    [
        ("lamp", "zinc", (), "no_path", "zinc"),
        ("lamp", "frie", (), "target_unlisted", "fire"),
        ("lamp", "fixe", (), "target_unlisted", "fine or fire"),
        ("dame", "dame", (), "target_unlisted", "came"),
        ("lam", "fire", (), "different_lengths", "add-drop"),
        ("lamp", "fire", ["FIRE"], "forbidden", "fire is avoided"),
        ("lamp", "fire", ["lamp"], "forbidden", "lamp is avoided"),
    ],
)
def test_reasons(start, target, avoid, code, says):
    result = solve_ladder(start, target, "demo", avoid=avoid)
    assert (result.status, result.reason_code) == ("unsolvable", code)
    assert says in result.reason
    assert target in result.reason


@pytest.mark.parametrize("word", ["", "c0ld", "it's", "two words", "1234", "a" * 257])
def test_what_is_not_a_word_is_refused(word):
    with pytest.raises(InputError):
        solve_ladder(word, "warm")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_limits_give_up(strategy, ticking_clock):
    few_states = solve_ladder(
        "chaos", "order", strategy=strategy, limits=Limits(max_states=5, timeout=0)
    )
    no_time = solve_ladder("chaos", "order", strategy=strategy, limits=Limits(timeout=3))
    assert (few_states.status, few_states.reason_code) == ("gave_up", "max_states")
    assert (no_time.status, no_time.reason_code) == ("gave_up", "timeout")
    assert "`max_states`" in few_states.reason
    assert "`timeout`" in no_time.reason


@pytest.mark.parametrize("counts", [(5, 7, 1, 35), (3, 11, 33, 1), (0.1, 0.9, 0.3, 0.3)])
def test_equal_products_of_counts_are_a_tie(tmp_path, counts):
    for order in (counts, counts[::-1]):
        rows = zip(("dot", "dog", "lot", "log", "hot", "cog"), (*order, 2, 2), strict=True)
        (tmp_path / "w.csv").write_text("word,count\n" + "".join(f"{w},{n}\n" for w, n in rows))
        assert solve_ladder("hit", "cog", tmp_path / "w.csv").path[2] == "dot"
