"""Knight moves, beside a graph that is made from the rules alone."""

from functools import cache
from itertools import product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, assert_shortest, knight_graph

from ladder_cli import InputError, Limits, solve_knight
from ladder_cli.puzzles.knight.board import Chessboard
from ladder_cli.puzzles.knight.estimates import open_distance, through_rim
from ladder_cli.search.budget import Budget
from ladder_cli.search.layers import Sweep

STRATEGIES = ["auto", "bfs", "lockstep", "bidirectional", "astar"]
MOST_SQUARES_FOR_DFS = 16
ORIGIN = (0, 0)


def names(squares):
    return [f"{x},{y}" for x, y in squares]


def squares_within(distance):
    return list(product(range(-distance, distance + 1), repeat=2))


@cache
def wide_board():
    """It stands for the endless board, for squares that are well inside it."""
    return knight_graph(squares_within(16))


def wide_board_without(blocked):
    return nx.restricted_view(wide_board(), blocked, [])


@given(width=st.integers(2, 7), height=st.integers(2, 7), rng=st.randoms(use_true_random=True))
def test_every_strategy_finds_the_shortest_routes(width, height, rng):
    squares = list(product(range(width), range(height)))
    start, target, *blocked = rng.sample(squares, 2 + rng.randrange(len(squares) // 3))
    expected = all_shortest(knight_graph(set(squares) - set(blocked)), start, target)
    ends = names([start, target])
    options = {"board": f"{width}x{height}", "blocked": names(blocked)}
    strategies = list(STRATEGIES)
    if len(squares) <= MOST_SQUARES_FOR_DFS:
        strategies.append("dfs")
    for strategy in strategies:
        assert_shortest(solve_knight(*ends, strategy=strategy, **options), expected)
        every = solve_knight(*ends, strategy=strategy, all_paths=True, **options)
        assert list(every.paths()) == expected


@given(rng=st.randoms(use_true_random=True), strategy=st.sampled_from(STRATEGIES))
def test_walls_on_an_endless_board(rng, strategy):
    start, target, *blocked = rng.sample(squares_within(5), 95)
    result = solve_knight(
        *names([start, target]),
        board="infinite",
        blocked=names(blocked),
        strategy=strategy,
        limits=Limits(max_states=9999),
    )
    assert_shortest(result, all_shortest(wide_board_without(blocked), start, target))


@given(rng=st.randoms(use_true_random=True), depth=st.integers(1, 4))
def test_the_estimate_through_a_rim_is_never_too_high(rng, depth):
    blocked = rng.sample([square for square in squares_within(4) if square != ORIGIN], 25)
    sweep = Sweep(ORIGIN, Chessboard("infinite", names(blocked)).neighbours, Budget())
    sweep.grow_to(depth)
    estimate = through_rim(ORIGIN, sweep)
    distances = nx.single_source_shortest_path_length(wide_board_without(blocked), ORIGIN)
    assert all(estimate(square) <= moves for square, moves in distances.items() if moves > depth)


def test_the_estimate_is_exact_on_an_empty_board():
    distances = nx.single_source_shortest_path_length(wide_board(), ORIGIN)
    for square in squares_within(12):
        assert open_distance(ORIGIN, square) == distances[square]


def test_an_open_route_expands_only_its_own_squares():
    result = solve_knight("0,0", "300,300", board="infinite")
    assert result.moves == result.stats["expanded"] == 200


def test_a_route_too_long_to_hold_is_given_up_at_once():
    result = solve_knight("0,0", f"{10**12},0", board="infinite")
    assert result.reason_code == "max_states"
    assert result.stats["expanded"] == 0


def test_a_walled_in_corner_of_a_vast_board():
    result = solve_knight("e5", "a1", board="9999999x9999999", blocked=["b3", "c2"])
    assert "a1 is walled in" in result.reason


def test_squares_are_printed_as_the_start_was_given():
    assert solve_knight("A1", "1,2").labels == ["a1", "b3"]
    assert solve_knight("0,0", "b3").labels == ["0,0", "1,2"]
    assert solve_knight("a1", "-1,2", board="infinite").labels == ["a1", "-1,2"]


@pytest.mark.parametrize("text", ["b3,c2", "B3, C2", "b3 2,1", "1,2 2,1", "(1, 2), [2, 1]"])
def test_blocked_squares_may_be_one_list(text):
    assert Chessboard("8x8", [text]).blocked == {(1, 2), (2, 1)}


@pytest.mark.parametrize(
    ("text", "size"), [("5x6", (5, 6)), ("5,6", (5, 6)), ("5", (5, 5)), ("INF", None)]
)
def test_ways_to_write_a_size(text, size):
    assert Chessboard(text, []).size == size


@pytest.mark.parametrize(
    ("target", "options", "says"),
    [
        ("8,8", {}, "runs from 0,0 to 7,7"),
        ("a0", {}, "'a0' is not a square"),
        ("h8", {"blocked": ["1,2,3"]}, "'1,2,3' is not a square"),
        ("h8", {"blocked": ["b3,x"]}, "'b3,x' is not a square"),
        ("h8", {"blocked": [""]}, "'' is not a square"),
        ("h8", {"board": "0x8"}, "not a size"),
        ("1," + "9" * 19, {"board": "infinite"}, "at most 18 digits"),
    ],
)
def test_bad_squares_and_boards(target, options, says):
    with pytest.raises(InputError, match=says):
        solve_knight("a1", target, **options)
