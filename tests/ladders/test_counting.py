import pickle
import random
import re
from collections import Counter
from itertools import product
from math import inf, perm

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import InputError, Limits, count_ladders
from ladder_cli.ladders.count import frontier, meet, tally
from ladder_cli.search.blocks import on_a_path
from ladder_cli.search.budget import Budget
from ladder_cli.words.bundled import bundled


def by_listing(graph, start, target, most=None):
    if start == target:
        return {0: 1}
    return Counter(len(path) - 1 for path in nx.all_simple_paths(graph, start, target, most))


@pytest.mark.parametrize("strategy", ["auto", "frontier", "meet", "dfs"])
@given(ladders(most_words=11), st.none() | st.integers(0, 8), st.booleans())
def test_every_method_agrees_with_listing(strategy, case, most, is_avoiding):
    start, target, words, allow = case
    if most is None and strategy == "meet":
        most = 99  # it needs a bound, so it gets one that no ladder reaches
    avoid = {words[0]} - {start, target} if is_avoiding else set()
    expected = by_listing(word_graph({start, *words} - avoid, allow), start, target, most)
    options = {"allow": allow, "avoid": avoid, "strategy": strategy, "limits": Limits(most)}
    assert count_ladders(start, target, words, by_moves=True, **options).by_moves == expected
    assert count_ladders(start, target, words, **options).count == sum(expected.values())


@pytest.mark.parametrize("strategy", ["auto", "bfs", "frontier", "dfs"])
@given(ladders(most_words=11))
def test_shortest(strategy, case):
    start, target, words, allow = case
    expected = by_listing(word_graph([start, *words], allow), start, target)
    result = count_ladders(start, target, words, allow=allow, shortest=True, strategy=strategy)
    assert result.fewest_moves == min(expected, default=None)
    assert result.count == expected.get(result.fewest_moves, 0)


@given(st.randoms(use_true_random=True), st.integers(2, 9), st.sampled_from([0.3, 0.5, 0.8]))
def test_any_graph_in_any_order(rng, size, density):
    graph = nx.gnp_random_graph(size, density, rng)
    nx.add_path(graph, rng.sample(range(size), size))
    links = [sorted(graph[node]) for node in range(size)]
    expected = by_listing(graph, 0, 1)
    assert frontier.count_by_moves(links, rng.sample(range(size), size), Budget()) == expected
    assert {n: ways for n, ways in meet.count_each_length(links, inf, Budget()) if ways} == expected


@given(st.randoms(use_true_random=True))
def test_pruning_keeps_exactly_the_words_on_some_ladder(rng):
    graph = nx.gnp_random_graph(12, 0.2, rng)
    used = {node for path in nx.all_simple_paths(graph, 0, 1) for node in path}
    if used:
        assert on_a_path(graph.neighbors, 0, 1) == used


@given(st.randoms(use_true_random=True))
def test_frontier_and_meet_agree_beyond_the_reach_of_listing(rng):
    words = rng.sample(list(map("".join, product("abcd", repeat=3))), 24)
    results = [
        count_ladders(*words[:2], words, by_moves=True, strategy=strategy, limits=Limits(11))
        for strategy in ("frontier", "meet")
    ]
    assert results[0].by_moves == results[1].by_moves


@pytest.mark.parametrize(
    ("name", "total", "calls"),
    [("demo22", 599, 3087), ("demo27", 26_091, 152_822), ("demo", 146_590, 993_929)],
)
def test_the_teaching_figures(name, total, calls):
    result = count_ladders("lamp", "fire", name, strategy="dfs")
    assert (result.count, result.stats["calls"], result.fewest_moves) == (total, calls, 4)
    assert count_ladders("lamp", "fire", name).count == total


def test_one_bucket_has_a_closed_form():
    result = count_ladders("a", "z", "english", by_moves=True)
    assert result.by_moves == {between + 1: perm(24, between) for between in range(25)}


def test_a_grid_has_its_published_number_of_walks():
    # Corner to corner on 8 by 8 points (OEIS A007764), with each point spelled in unary.
    words = [
        "b" * x + "a" * (7 - x) + "b" * y + "a" * (7 - y) for x, y in product(range(8), repeat=2)
    ]
    random.Random(1).shuffle(words)
    assert count_ladders("a" * 14, "b" * 14, words).count == 789_360_053_252


def test_a_total_out_of_reach_gives_a_true_lower_bound(monkeypatch, ticking_clock):
    monkeypatch.setattr(tally, "_SECONDS_FOR_A_LOWER_BOUND", 20_000)  # looks at the clock
    result = count_ladders("cold", "warm", limits=Limits(timeout=0))
    assert (result.status, result.count) == ("gave_up", None)
    assert f"`shortest` or `max_moves` {result.exact_through}." in result.reason
    assert "a list of about 100 words" in result.reason
    assert result.exact_through > result.fewest_moves
    bounded = Limits(max_moves=result.exact_through, timeout=0)
    exact = count_ladders("cold", "warm", by_moves=True, limits=bounded)
    assert (result.by_moves, result.at_least) == (exact.by_moves, exact.count)


@pytest.mark.parametrize("strategy", ["auto", "frontier", "meet", "dfs"])
@pytest.mark.parametrize("limit", [{"timeout": 0.2}, {"max_states": 5}])
def test_every_method_honours_the_limits(strategy, limit):
    words = bundled("english").words(4)
    result = count_ladders("cold", "warm", words, strategy=strategy, limits=Limits(30, **limit))
    assert (result.status, result.count) == ("gave_up", None)


@pytest.mark.parametrize(("strategy", "says"), [("bfs", "shortest"), ("meet", "max_moves")])
def test_a_method_without_what_it_needs(strategy, says):
    with pytest.raises(InputError, match=says):
        count_ladders("lamp", "fire", "demo", strategy=strategy)


def test_a_negative_bound_is_refused():
    with pytest.raises(InputError, match="0 or more"):
        count_ladders("lamp", "fire", "demo", limits=Limits(max_moves=-1))


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--by-moves", {"by_moves": True}),
        ("--shortest", {"shortest": True}),
        ("--max-moves 3", {"limits": Limits(max_moves=3)}),
        ("--max-states 60", {"limits": Limits(max_states=60)}),
    ],
)
def test_a_count_is_plain_data_with_the_keys_of_the_command(cli, flags, options):
    result = count_ladders("lamp", "fire", "demo", **options)
    assert pickle.loads(pickle.dumps(result)) == result
    record = result.to_dict()
    assert all(hasattr(result, key) for key in record.keys() - {"puzzle"})
    printed = cli(f"count-ladders lamp fire -w demo -f json {flags}").record
    del record["stats"]["seconds"], printed["stats"]["seconds"]
    assert record == printed


@pytest.mark.parametrize(
    ("puzzle", "strategy", "advised"),
    [
        ("lamp fire -w demo --max-states 60", "auto", 1),
        ("lamp fire -w demo --max-states 60", "frontier", 1),
        ("aaaaa bbbbb -w cube.txt --max-states 2000", "auto", 2),
    ],
)
def test_the_advice_on_giving_up_works_and_names_no_list_as_large(cli, puzzle, strategy, advised):
    cube = {"cube.txt": "\n".join(map("".join, product("ab", repeat=5)))}
    gave_up = cli(f"count-ladders {puzzle} --strategy {strategy} -f plain", files=cube)
    assert gave_up.status == 3
    assert "list" not in gave_up.err and "--words" not in gave_up.err
    assert ("drop --strategy" in gave_up.err) == (strategy != "auto")
    options = re.findall(r"--shortest|--max-moves \d+", gave_up.err)
    assert len(options) == advised
    for option in options:
        assert cli(f"count-ladders {puzzle} {option}").status == 0


def test_a_table_that_gave_up_leads_with_what_is_known(cli):
    shown = cli("count-ladders cold warm -w english@3 --max-states 20000")
    assert shown.status == 3
    assert shown.out.splitlines()[0] == "cold to warm: 6 shortest ladders, of 4 moves"
    assert shown.out.count("Gave up") == 1


def test_files_after_the_ends_are_the_word_list(cli):
    files = {"one.txt": "cot\ncog\ndog\n", "two.txt": "dot\n"}
    assert cli("count-ladders cat dog one.txt -f plain", files=files).out == "1\n"
    assert cli("count-ladders cat dog one.txt two.txt -f plain").out == "2\n"
    assert cli("count-ladders cat dog - -f plain", stdin="cot dot dog").out == "1\n"
    missing = cli("count-ladders cat dog three.txt")
    assert missing.status == 2
    assert "no file 'three.txt'" in missing.err


def test_a_start_that_the_dictionary_lacks_is_noted(cli):
    assert "a start need not be: cxld" in cli("count-ladders cxld warm --shortest").err
