"""Water jugs, beside a graph that is made from the rules alone."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_shortest, assert_shortest, jugs_graph

from ladder_cli import InputError, solve_jugs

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
        (4, {"start": [4, 0]}, "4 in jug 1, which holds 3"),
        (4, {"avoid": [[1]]}, "1 level, but there are 2 jugs"),
        (4, {"no_tap": True}, "Give it with `start`"),
        (4, {"goal_in": 3}, "from 1 to 2"),
        (4, {"goal_in": 5}, "The jug that holds 5 is number 2"),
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
