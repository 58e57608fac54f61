"""A search step by step, and the island that explains a "no"."""

from collections import deque

import networkx as nx
import pytest
from hypothesis import given
from oracles import ladders, word_graph

from ladder_cli import Limits, WordList


@pytest.mark.parametrize("strategy", ["auto", "lockstep", "bidirectional"])
@given(case=ladders())
def test_the_steps_are_those_of_a_queue_and_change_nothing(strategy, case):
    start, target, words, allow = case
    listed = WordList(words, allow=allow)
    graph = word_graph({*words, start}, allow)
    result = listed.solve(start, target, strategy=strategy, explain=True)
    plain = listed.solve(start, target, strategy=result.strategy, neighbours="buckets")
    assert result.path == plain.path
    assert len(result.expansions) == result.stats["expanded"] == plain.stats["expanded"]
    roots = {"forward": start, "backward": target}
    queues = {side: deque([root]) for side, root in roots.items()}
    seen = {side: {root} for side, root in roots.items()}
    for side, state, depth, added, _ in result.expansions:
        assert state == queues[side].popleft()
        assert depth == nx.shortest_path_length(graph, roots[side], state)
        assert sorted(added) == sorted(set(graph[state]) - seen[side])
        queues[side] += added
        seen[side].update(added)


def test_the_buckets_of_each_step(cli):
    steps = cli("ladder hit cog --explain -f json", "hot dot dog lot log cog").record["expansions"]
    assert [step["state"] for step in steps] == ["hit", "hot", "dot", "lot", "dog"]
    assert steps[0]["buckets"] == {"*it": [], "h*t": ["hot"], "hi*": []}
    assert steps[1]["buckets"]["*ot"] == ["dot", "hot", "lot"]
    scrambled = cli("ladder lamp pale --explain --allow scramble -f plain", "pale").out
    assert "[alp*]: pale" in scrambled


@pytest.mark.parametrize(
    "args",
    [
        "padlock 00 12",
        "jugs 3 5 --goal 4",
        "tiles 1,2/0,3",
        "knight a1 c2 --blocked b3 -s lockstep",
    ],
)
def test_every_solving_command_explains(cli, args):
    record = cli(f"{args} --explain -f json").record
    assert len(record["expansions"]) == record["stats"]["expanded"] > 0
    assert "Queue" in cli(f"{args} --explain").out


@pytest.mark.parametrize("columns", [50, 80, 200])
@pytest.mark.parametrize("puzzle", ["lamp fire -w demo", "lamp fire -w demo -s lockstep"])
def test_each_bucket_stays_on_one_line(cli, puzzle, columns):
    steps = cli(f"ladder {puzzle} --explain -f json").record["expansions"]
    out = cli(f"ladder {puzzle} --explain", COLUMNS=str(columns)).out
    assert max(map(len, out.splitlines())) <= columns
    lines = [" ".join(line.split()) for line in out.splitlines()]
    for step in steps:
        for pattern, words in step["buckets"].items():
            assert any(" ".join([pattern, *words]) in line for line in lines)


def test_a_bucket_too_long_for_any_line_wraps_under_its_first_word(cli):
    lines = cli("ladder cold warm --explain", COLUMNS="40").out.splitlines()
    assert lines[0] == "Take cold, at depth 0"
    assert lines[1].split()[:2] == ["*old", "bold"]
    assert lines[2].startswith(" " * lines[1].index("bold"))
    assert any("steps left out" in line for line in lines)


@pytest.mark.parametrize("other", ["--trace", "--all", "-s astar", "--minimise alphabet", "-f dot"])
def test_what_it_excludes(cli, other):
    refused = cli(f"ladder cold warm --explain {other}")
    assert refused.status == 2
    assert "--explain" in refused.err


@given(case=ladders())
def test_the_island_is_the_end_that_reaches_fewer(case):
    start, target, words, allow = case
    result = WordList(words, allow=allow).solve(start, target)
    graph = word_graph({*words, start}, allow)
    sizes = {end: len(nx.node_connected_component(graph, end)) for end in (start, target)}
    word = min(sizes, key=sizes.get)
    expected = {"word": word, "size": sizes[word]} if result.reason_code == "no_path" else None
    assert result.island == expected


def test_an_island_is_named_but_never_turns_a_no_into_giving_up():
    words = WordList(["aa", "ab", "ac", "ad", "xx", "xy", "xz", "xw", "xv"])
    assert (
        "aa is cut off: it reaches only 3 other words (ab, ac, ad)"
        in words.solve("aa", "xx").reason
    )
    # The search needs four states, and finding the island would need more.
    cramped = words.solve("aa", "xx", strategy="bfs", limits=Limits(max_states=4))
    assert cramped.status == "unsolvable"
    assert cramped.island is None
