"""The 15-puzzle's pattern tables, and quick solutions on any board."""

import random
import zlib
from itertools import pairwise, product

import pytest

from ladder_cli import InputError, Limits, solve_tiles
from ladder_cli.puzzles.tiles import game, quick, tables
from ladder_cli.puzzles.tiles.fifteen import TableSearch
from ladder_cli.puzzles.tiles.frame import Frame
from ladder_cli.search.budget import Budget

KORF_GOAL = "0,1,2,3/4,5,6,7/8,9,10,11/12,13,14,15"
KORF_FIRST = "14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3"  # 57 moves


def slid(board, width, cell):
    """Return the board after the blank moves to a cell, or None if that is no move."""
    blank = board.index(0)
    if abs(blank // width - cell // width) + abs(blank % width - cell % width) != 1:
        return None
    tiles = list(board)
    tiles[blank], tiles[cell] = tiles[cell], tiles[blank]
    return bytes(tiles)


def wander(board, width, moves, rng):
    """Return the board after some random moves, none of which undoes the last."""
    previous = None
    for _ in range(moves):
        boards = [slid(board, width, cell) for cell in range(len(board))]
        onward = [each for each in boards if each not in (None, previous)]
        previous, board = board, rng.choice(onward)
    return board


def written(board, width):
    rows = [board[first : first + width] for first in range(0, len(board), width)]
    return "/".join(",".join(map(str, row)) for row in rows)


def assert_leads(path, start, goal, width):
    assert path[0] == start
    assert path[-1] == goal
    assert all(slid(before, width, after.index(0)) == after for before, after in pairwise(path))


@pytest.mark.parametrize("blank", range(16))
def test_the_tables_agree_with_the_plain_search_for_any_goal(blank, monkeypatch):
    monkeypatch.setattr(game, "_EXPANSIONS_BEFORE_TABLES", -1)
    rng = random.Random(blank)
    tiles = rng.sample(range(1, 16), 15)
    tiles.insert(blank, 0)
    goal = bytes(tiles)
    for moves in (0, 1, 19, 26, 30):
        start = wander(goal, 4, moves, rng)
        boards = written(start, 4), written(goal, 4)
        plain = solve_tiles(*boards, strategy="idastar", all_paths=True)
        assert list(solve_tiles(*boards, all_paths=True).paths()) == list(plain.paths())
        assert_leads(solve_tiles(*boards).path, start, goal, 4)
        for moves_left in range(0, plain.moves + 1, 5):
            board = plain.path[plain.moves - moves_left]
            assert TableSearch(Frame(goal, 4), board, goal).estimate <= moves_left


def test_published_boards():
    assert solve_tiles(KORF_FIRST, KORF_GOAL).moves == 57
    assert solve_tiles("0,1,9,7/11,13,5,3/14,12,4,2/8,6,10,15", KORF_GOAL).moves == 42


def test_a_board_that_needs_more_moves_than_are_allowed():
    result = solve_tiles(KORF_FIRST, KORF_GOAL, limits=Limits(max_moves=55))
    assert result.reason_code == "max_moves"


def test_a_hard_board_reports_the_bound_that_was_proved(ticking_clock):
    result = solve_tiles(KORF_FIRST, KORF_GOAL, limits=Limits(timeout=3))
    assert result.status == "gave_up"
    assert 41 <= result.lower_bound <= 57
    assert f"at least {result.lower_bound} moves" in result.reason


def test_the_tables_are_loaded_only_when_needed_and_only_if_whole(tmp_path, monkeypatch):
    whole = tables.load()
    one_byte_changed = zlib.compress(whole[:999] + b"\x07" + whole[1000:], level=1)
    cut_short = one_byte_changed[:-9]
    file = tmp_path / "tables"
    monkeypatch.setattr(tables, "FILE", str(file))
    for content in (None, one_byte_changed, cut_short, b""):
        tables.load.cache_clear()
        if content is not None:
            file.write_bytes(content)
        assert solve_tiles("1,2,3,4/5,6,7,8/9,10,0,12/13,14,11,15").moves == 2
        with pytest.raises(InputError, match="damaged"):
            solve_tiles(KORF_FIRST, KORF_GOAL)


@pytest.mark.parametrize(("height", "width"), list(product(range(2, 6), repeat=2)))
def test_any_board_is_solved_tile_by_tile_and_by_a_beam(height, width, monkeypatch):
    monkeypatch.setattr(quick, "_BEAM_WIDTH", 5)
    monkeypatch.setattr(game, "_QUICK_PLAIN_EXPANSIONS", 300)
    monkeypatch.setattr(game, "_QUICK_TABLE_EXPANSIONS", 300)
    rng = random.Random(f"{height}x{width}")
    cells = height * width
    for _ in range(3):
        goal = bytes(rng.sample(range(cells), cells))
        start = wander(goal, width, 501, rng)
        assert_leads(quick.tile_by_tile(Frame(goal, width), start, Budget()), start, goal, width)

        boards = written(start, width), written(goal, width)
        result = solve_tiles(*boards, quick=True)
        assert_leads(result.path, start, goal, width)
        assert result.optimal == (result.lower_bound == result.moves)
        if cells <= 9:
            assert result.lower_bound <= solve_tiles(*boards).moves <= result.moves


def test_a_quick_solution_says_what_it_has_not_proved(cli):
    board = written(wander(bytes([*range(1, 25), 0]), 5, 999, random.Random(1)), 5)
    record = cli(f"tiles {board} --quick -f json").record
    assert record["optimal"] is False
    assert record["lower_bound"] < record["moves"] < 170
    assert len(record["blank_path"]) == record["moves"]
    assert cli(f"tiles {board} --quick --max-moves {record['moves'] - 2}").status == 3
    assert "--quick" in cli(f"tiles {board} --max-states 9 -f moves").err


def test_a_quick_solution_of_an_easy_board_is_a_shortest(cli):
    assert cli("tiles 1,2/0,3 --quick -f json").record["optimal"] is True


@pytest.mark.parametrize(
    "option", ["--strategy bfs", "--all", "--trace", "--explain", "--compare", "--format dot"]
)
def test_quick_excludes_the_options_of_exact_searches(cli, option):
    done = cli(f"tiles 1,2/0,3 --quick {option}")
    assert done.status == 2
    assert f"--quick and {option.split()[0]}" in done.err
