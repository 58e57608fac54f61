"""Water jugs, beside a graph that is made from the rules alone."""

import re

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_shortest, assert_shortest, jugs_graph

from ladder_cli import InputError, solve_jugs
from ladder_cli.puzzles.jugs.names import jug_names

MOST_STATES_FOR_DFS = 13


def meets(levels, goal, goal_in):
    if isinstance(goal, tuple):
        return levels == goal
    if goal_in == "any":
        return goal in levels
    if goal_in == "total":
        return sum(levels) == goal
    return levels[goal_in - 1] == goal


def shortest_ways(graph, start, goal, goal_in):
    """Every state that meets the goal leads on to one extra state, which the paths then lose."""
    with_end = graph.copy()
    with_end.add_edges_from((levels, "end") for levels in graph if meets(levels, goal, goal_in))
    return [path[:-1] for path in all_shortest(with_end, start, "end")]


@given(
    capacities=st.lists(st.integers(0, 6), min_size=2, max_size=3),
    amount=st.integers(0, 8),
    goal_in=st.sampled_from(["any", "total", 1, 2]),
)
def test_every_strategy_finds_the_shortest_ways(capacities, amount, goal_in):
    graph = jugs_graph(capacities)
    expected = shortest_ways(graph, (0,) * len(capacities), amount, goal_in)
    strategies = ["auto", "bfs", "astar"]
    if len(graph) <= MOST_STATES_FOR_DFS:
        strategies.append("dfs")
    for strategy in strategies:
        one = solve_jugs(capacities, amount, goal_in=goal_in, strategy=strategy)
        assert_shortest(one, expected)
        every = solve_jugs(capacities, amount, goal_in=goal_in, strategy=strategy, all_paths=True)
        assert sorted(every.paths()) == expected


@settings(max_examples=settings.default.max_examples * 5)
@given(rng=st.randoms(use_true_random=True), no_tap=st.booleans())
def test_a_start_no_tap_and_avoided_states(rng, no_tap):
    # Capacities are often even, so that many goals are ruled out by a common divisor.
    capacities = [rng.randint(0, 4) * rng.choice([1, 2, 2]) for _ in range(rng.randint(2, 3))]
    graph = jugs_graph(capacities)
    if no_tap:
        graph.remove_edges_from([(a, b) for a, b in graph.edges if sum(a) != sum(b)])
    start, *avoid = rng.choices(sorted(graph), k=rng.randint(1, 3))
    reachable = nx.descendants(graph, start) | {start}
    state = rng.choice(sorted(rng.choice([graph, reachable])))
    goals = [(state, "any"), (state[0], "any"), (state[1], 2), (sum(state), "total")]
    goal, goal_in = rng.choice(goals)
    graph.remove_nodes_from(avoid)

    result = solve_jugs(capacities, goal, goal_in=goal_in, start=start, no_tap=no_tap, avoid=avoid)
    assert_shortest(result, shortest_ways(graph, start, goal, goal_in))


def test_steps_number_the_jugs():
    assert solve_jugs([3, 5], 4).steps == [
        "fill 2",
        "pour 2 into 1",
        "empty 1",
        "pour 2 into 1",
        "fill 2",
        "pour 2 into 1",
    ]


def test_a_very_long_way():
    result = solve_jugs([104_579, 104_593], 12_444, goal_in="total", all_paths=True)
    assert result.moves == 56_207
    assert next(result.paths()) == result.path


@pytest.mark.parametrize(
    ("goal", "options", "says"),
    [
        (5, {}, "a multiple of 2, the greatest common divisor (gcd) of the capacities."),
        (3, {"start": [0, 4]}, "of the capacities and the levels at the start."),
        (8, {}, "room for only 6"),
        (4, {"goal_in": 1}, "room for only 2"),
        (10, {"goal_in": "total"}, "room for only 8"),
        (6, {"start": [0, 4], "no_tap": True}, "pouring keeps the total at 4"),
        ([2, 0], {"start": [0, 4], "no_tap": True}, "pouring keeps the total at 4"),
        ([1, 3], {"start": [1, 0]}, "some jug empty or full"),
        ([2, 0], {"avoid": [[2, 0]]}, "while 2,0 is avoided"),
    ],
)
def test_what_is_impossible_needs_no_search(goal, options, says):
    result = solve_jugs([2, 6], goal, **options)
    assert says in result.reason
    assert result.stats["visited"] == 0


@pytest.mark.parametrize(
    ("goal", "options", "says"),
    [
        (4, {"start": [4, 0]}, "4 in the 3-jug"),
        (4, {"avoid": [[1]]}, "1 level, but there are 2 jugs"),
        (4, {"no_tap": True}, "Give it with `start`"),
        (4, {"goal_in": 3}, "from 1 to 2"),
        (4, {"goal_in": 5}, "The jug of capacity 5 is number 2"),
        (-1, {}, "0 or more"),
        ([0, 4], {"goal_in": 1}, "Drop `goal_in`"),
    ],
)
def test_bad_jugs(goal, options, says):
    with pytest.raises(InputError, match=says):
        solve_jugs([3, 5], goal, **options)


@pytest.mark.parametrize(
    ("args", "moves"), [("7 0 --goal 7", "1"), ("0 0 --goal 0", "0"), ("0 0 --goal 1", "-1")]
)
def test_a_jug_may_hold_nothing(cli, args, moves):
    assert cli(f"jugs {args} -f moves").out.strip() == moves


def test_capacities_may_have_commas_between_them(cli):
    assert cli("jugs 3,5 --goal 4 -f moves").out == "6\n"


def rows_of(table):
    """Return the cells of each line of a table, the header first."""
    lines = [line for line in table.splitlines() if line.startswith(("│", "|"))]
    return [[cell.strip() for cell in re.split("[│|]", line)[1:-1]] for line in lines]


def test_the_table_names_each_jug_by_its_capacity_and_draws_its_level(cli):
    table = cli("jugs 3 5 8 --goal 0,0,5").out
    assert rows_of(table) == [
        ["Step", "3-jug", "5-jug", "8-jug", "Move"],
        ["0", "0 ···", "0 ·····", "0 ········", "start"],
        ["1", "0 ···", "5 █████", "0 ········", "fill the 5"],
        ["2", "0 ···", "0 ·····", "5 █████···", "pour the 5 into the 8"],
    ]
    assert cli("jugs 3 5 8 --goal 0,0,5 -f json").record["steps"] == ["fill 2", "pour 2 into 3"]


def test_the_table_tells_equal_jugs_apart(cli):
    table = cli("jugs 4 4 --start 4,0 --no-tap --goal 4 --goal-in 2").out
    assert "4 in the 2nd 4-jug" in table
    header, _, move = rows_of(table)
    assert header[1:3] == ["1st 4", "2nd 4"]
    assert move[-1] == "pour the 1st 4 into the 2nd 4"


def test_the_names_of_many_equal_jugs():
    names = jug_names([7, *[5] * 23])
    assert names[:5] == ["7", "1st 5", "2nd 5", "3rd 5", "4th 5"]
    assert names[11:14] == ["11th 5", "12th 5", "13th 5"]
    assert names[21:] == ["21st 5", "22nd 5", "23rd 5"]


def test_a_scaled_jug_looks_empty_or_full_only_if_it_is(cli):
    table = cli("jugs 1000 999 --goal 998 --start 1,999", PYTHONIOENCODING="ascii")
    capacities = [1000, 999]
    drawn = [row[1:3] for row in rows_of(table.out) if row[0].isdigit()]
    assert len(drawn) > 1
    for cells in drawn:
        for cell, capacity in zip(cells, capacities, strict=True):
            level, bar = cell.split()
            assert ("#" in bar) == (int(level) > 0)
            assert ("." in bar) == (int(level) < capacity)


@pytest.mark.parametrize("columns", [80, 50])
@pytest.mark.parametrize(
    ("capacities", "goal"),
    [("3 5", 2), ("3 5 8", 2), ("30 50 80", 20), ("5 5 7 0", 2), ("3 5 7 9 11 13 15 17 19", 2)],
)
def test_the_table_keeps_a_row_for_each_step_in_a_narrow_terminal(cli, capacities, goal, columns):
    table = cli(f"jugs {capacities} --goal {goal}", COLUMNS=str(columns)).out
    assert max(map(len, table.splitlines())) <= columns
    assert [row[0] for row in rows_of(table) if row[0]] == ["Step", "0", "1", "2"]
