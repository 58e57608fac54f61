"""What the library's `generate` returns: plain puzzles, and a run that says how it has fared."""

import pickle
from itertools import islice

import pytest

from ladder_cli import WordList


def three_puzzles(**settings):
    return WordList("demo").generate(letters=4, moves=4, count=3, seed=1, **settings)


def test_a_puzzle_unpacks_as_the_released_tuple():
    puzzle = next(three_puzzles(first_date="2027-01-04", detours=0))
    path = ["lamp", "lame", "fame", "fare", "fire"]
    assert tuple(puzzle) == ("lamp", "fire", 4, 1, path, "2027-01-04", 1, 0, None)
    assert repr(puzzle).startswith("GeneratedPuzzle(start='lamp', target='fire', moves=4")


def test_to_dict_is_what_the_command_prints(cli):
    printed = cli("generate -w demo --letters 4 --moves 4 --count 3 --seed 1 -f json").records
    puzzles = list(three_puzzles())
    assert [puzzle.to_dict() for puzzle in puzzles] == printed
    assert puzzles[0].list == {"source": "demo", "count": 32}


def test_a_run_is_solved_only_once_every_puzzle_is_made():
    run = three_puzzles()
    statuses = [run.status] + [run.status for _ in run]
    assert statuses == ["unfinished", "unfinished", "unfinished", "solved"]
    assert repr(run) == "<PuzzleRun solved: 3 of 3 made, seed 1>"


@pytest.mark.parametrize("taken", [0, 1, 3])
def test_a_pickled_run_and_its_original_both_go_on_from_where_it_was(taken):
    expected = [puzzle.to_dict() for puzzle in three_puzzles()]
    run = three_puzzles()
    list(islice(run, taken))
    copy = pickle.loads(pickle.dumps(run))
    assert repr(copy) == repr(run)
    for each in (copy, run):
        assert [puzzle.to_dict() for puzzle in each] == expected[taken:]
        assert each.status == "solved"


def test_a_pickled_run_still_says_why_it_falls_short():
    run = WordList("demo").generate(letters=4, moves=20, seed=1)
    with pytest.warns(UserWarning, match="par 20"):
        copy = pickle.loads(pickle.dumps(run))
    assert list(copy) == []
    assert copy.status == "unsolvable"
    assert "0 puzzles of par 20" in copy.reason
