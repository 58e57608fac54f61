"""The engine on puzzles that it has never heard of."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, assert_shortest

from ladder_cli import InputError, Limits, Puzzle, solve

STRATEGIES = ["auto", "bfs", "lockstep", "bidirectional", "dijkstra", "astar", "idastar", "dfs"]


class OneWayStreets(Puzzle):
    def __init__(self, graph, goal, estimates):
        self.graph = graph
        self.start = 0
        self.goal = goal
        self.estimates = estimates

    def neighbours(self, state):
        return self.graph.successors(state)

    def predecessors(self, state):
        return self.graph.predecessors(state)

    def estimate(self, state):
        return self.estimates.get(state, 0)


class Doubling(Puzzle):
    start = 1

    def neighbours(self, state):
        return dict.fromkeys([state + 1, state * 2])

    def is_goal(self, state):
        return state > 20


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(st.randoms(use_true_random=True))
def test_one_way_moves_and_an_inconsistent_estimate(strategy, rng):
    graph = nx.gnp_random_graph(10, 0.22, rng, directed=True)
    goal = rng.randrange(10)
    exact = nx.single_source_shortest_path_length(graph.reverse(), goal)
    puzzle = OneWayStreets(graph, goal, {node: rng.randint(0, d) for node, d in exact.items()})
    expected = all_shortest(graph, 0, goal)
    assert_shortest(solve(puzzle, strategy), expected)
    assert list(solve(puzzle, strategy, all_paths=True).paths()) == expected
    if goal and expected:
        assert solve(puzzle, strategy, Limits(max_moves=exact[0])).moves == exact[0]
        assert solve(puzzle, strategy, Limits(max_moves=exact[0] - 1)).reason_code == "max_moves"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_nothing_recurses_to_the_depth_of_a_path(strategy):
    size = 5000
    puzzle = OneWayStreets(
        nx.path_graph(size + 1, nx.DiGraph), size, {n: size - n for n in range(size)}
    )
    result = solve(puzzle, strategy, all_paths=True)
    assert list(result.paths()) == [list(range(size + 1))]
    assert result.shortest_count == 1


def test_astar_reopens_a_state_when_a_shorter_way_to_it_turns_up():
    long_way = [0, 1, 2, 3, 4, 5, 6, 7]
    graph = nx.DiGraph()
    nx.add_path(graph, long_way)
    nx.add_path(graph, [0, 8, 3])
    # This estimate is not too high, but it keeps the short cut waiting until 3 has been expanded.
    puzzle = OneWayStreets(graph, goal=7, estimates={8: 5})
    assert solve(puzzle, "astar").path == [0, 8, 3, 4, 5, 6, 7]


def test_a_bare_puzzle_gets_only_the_strategies_that_suit_it():
    result = solve(Doubling())
    assert (result.strategy, result.moves) == ("bfs", 5)
    for strategy in ("bidirectional", "astar", "bitset", "nonsense"):
        with pytest.raises(InputError, match="Use auto, bfs, dijkstra or dfs"):
            solve(Doubling(), strategy)


def test_paths_are_refused_unless_they_were_searched_for():
    with pytest.raises(ValueError, match="all_paths"):
        solve(Doubling()).paths()


@pytest.mark.parametrize(
    "limits", [Limits(max_moves=-1), Limits(timeout=float("nan")), Limits(max_states=-1)]
)
def test_bad_limits(limits):
    with pytest.raises(InputError):
        solve(Doubling(), limits=limits)


def test_a_test_for_the_goal_rules_out_two_ended_search():
    class AnyFar(Puzzle):
        start = 0
        goal = 9
        reversible = True

        def neighbours(self, state):
            return [state - 1, state + 1]

        def is_goal(self, state):
            return state in (9, -2)

    assert solve(AnyFar()).path == [0, -1, -2]
    with pytest.raises(InputError, match="both ends"):
        solve(AnyFar(), "bidirectional")
