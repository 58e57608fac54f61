"""The 15-puzzle's pattern tables, and quick solutions on any board."""

import random
import zlib
from itertools import pairwise, product

import pytest

from ladder_cli import InputError, Limits, solve_tiles
from ladder_cli.puzzles.tiles import tables
from ladder_cli.puzzles.tiles.fifteen import Search
from ladder_cli.puzzles.tiles.frame import Frame
from ladder_cli.puzzles.tiles.quick import tile_by_tile
from ladder_cli.search.budget import Budget

KORF_GOAL = ",".join(map(str, range(16)))
KORF_1 = "14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3"  # 57 moves


def slid(board, width, cell):
    """The board after the blank moves to a cell, or None if that is no move."""
    blank, tiles = board.index(0), list(board)
    if abs(blank // width - cell // width) + abs(blank % width - cell % width) != 1:
        return None
    tiles[blank], tiles[cell] = tiles[cell], 0
    return bytes(tiles)


def wander(board, width, moves, rng):
    path = [board, board]
    for _ in range(moves):
        boards = [slid(path[-1], width, cell) for cell in range(len(board))]
        path.append(rng.choice([each for each in boards if each and each != path[-2]]))
    return path[-1]


def text(board, width):
    return "/".join(",".join(map(str, board[i : i + width])) for i in range(0, len(board), width))


def assert_leads(path, start, goal, width):
    assert (path[0], path[-1]) == (start, goal)
    assert all(slid(before, width, after.index(0)) == after for before, after in pairwise(path))


@pytest.mark.parametrize("blank", range(16))
def test_the_tables_agree_with_the_plain_search_for_any_goal(blank, monkeypatch):
    monkeypatch.setattr("ladder_cli.puzzles.tiles.game._PLAIN_EXPANSIONS", -1)
    rng = random.Random(blank)
    tiles = rng.sample(range(1, 16), 15)
    goal = bytes([*tiles[:blank], 0, *tiles[blank:]])
    for moves in (0, 1, 19, 26, 30):
        start = wander(goal, 4, moves, rng)
        plain, fast = (
            solve_tiles(text(start, 4), text(goal, 4), strategy=name, all_paths=True)
            for name in ("idastar", "auto")
        )
        assert list(fast.paths()) == list(plain.paths())
        assert_leads(solve_tiles(text(start, 4), text(goal, 4)).path, start, goal, 4)
        for left in range(0, plain.moves + 1, 5):
            assert Search(Frame(goal, 4), plain.path[-1 - left], goal).estimate <= left


def test_a_published_board_and_its_limits():
    assert solve_tiles(KORF_1, KORF_GOAL).moves == 57
    assert solve_tiles(KORF_1, KORF_GOAL, limits=Limits(55)).reason_code == "max_moves"


def test_the_tables_are_loaded_only_when_needed_and_only_if_whole(tmp_path, monkeypatch):
    whole = tables.load()
    changed = zlib.compress(whole[:999] + b"\x07" + whole[1000:], 1)
    monkeypatch.setattr(tables, "FILE", str(tmp_path / "tables"))
    for content in (None, changed, changed[:-9], b""):
        tables.load.cache_clear()
        if content is not None:
            (tmp_path / "tables").write_bytes(content)
        assert solve_tiles("1,2,3,4/5,6,7,8/9,10,0,12/13,14,11,15").moves == 2
        with pytest.raises(InputError, match="damaged"):
            solve_tiles(KORF_1, KORF_GOAL)


@pytest.mark.parametrize(("height", "width"), list(product(range(2, 6), repeat=2)))
def test_any_board_is_solved_tile_by_tile_and_by_a_beam(height, width, monkeypatch):
    for name, value in (
        ("quick._BEAM_WIDTH", 5),
        ("game._QUICK_PLAIN_EXPANSIONS", 300),
        ("game._QUICK_TABLE_EXPANSIONS", 300),
    ):
        monkeypatch.setattr(f"ladder_cli.puzzles.tiles.{name}", value)
    rng = random.Random(height * 9 + width)
    for _ in range(3):
        goal = bytes(rng.sample(range(height * width), height * width))
        start = wander(goal, width, 501, rng)
        assert_leads(tile_by_tile(Frame(goal, width), start, Budget()), start, goal, width)
        quick = solve_tiles(text(start, width), text(goal, width), quick=True)
        assert_leads(quick.path, start, goal, width)
        assert quick.optimal == (quick.lower_bound == quick.moves)
        if len(goal) <= 9:
            assert (
                quick.lower_bound
                <= solve_tiles(text(start, width), text(goal, width)).moves
                <= quick.moves
            )


def test_a_quick_solution_says_what_it_has_not_proved(cli):
    board = text(wander(bytes([*range(1, 25), 0]), 5, 999, random.Random(1)), 5)
    record = cli(f"tiles {board} --quick -f json").record
    assert record["optimal"] is False
    assert record["lower_bound"] < record["moves"] == len(record["blank_path"]) < 170
    assert cli(f"tiles {board} --quick --max-moves {record['moves'] - 2}").status == 3
    assert "--quick" in cli(f"tiles {board} --max-states 9 -f moves").err
    assert cli("tiles 1,2/0,3 --quick -f json").record["optimal"] is True
    assert cli("tiles 1,2/0,3 --quick --all").status == 2


def test_a_long_solution_is_shown_side_by_side(cli):
    out = cli(
        "tiles -", stdin="+---+---+---+\r\n| 8 | 6 | 7 |\r\n| 2 | 5 | 4 |\r\n| 3 | _ | 1 |\r\n"
    ).out
    assert len(out.splitlines()) < 35
    assert "#31" in out
    assert cli("tiles 8,6,7/2,5,4/3,0,1 -f json").record["blank_path"] in out
