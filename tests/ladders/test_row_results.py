"""The results of a batch's rows, and verdicts, as plain data."""

import pickle

import pytest

from ladder_cli import WordList, read_puzzles

PUZZLES = "lamp fire 4\nlamp zinc\nlamp l4mp\nlamp limp lime lame\n"
ANSWERS = "first: lamp lame\nsecond: lamp limp lime lame\nthird: lamp fire\nfourth: lamp\n"


def without_timing(record):
    return {key: value for key, value in record.items() if key != "stats"}


@pytest.fixture
def solved(tmp_path):
    (tmp_path / "puzzles.txt").write_text(PUZZLES)
    rows = read_puzzles(tmp_path / "puzzles.txt")
    return list(WordList("demo").solve_many(rows, strict=True, baseline="english@3"))


@pytest.fixture
def verdicts(tmp_path):
    (tmp_path / "answers.txt").write_text(ANSWERS)
    return list(WordList("demo").check_many(read_puzzles(tmp_path / "answers.txt")))


def test_a_rows_dict_is_what_the_command_prints(cli, solved):
    done = cli("ladder --batch puzzles.txt -w demo --strict --baseline english@3 -f json")
    printed = [without_timing(record) for record in done.records]
    assert [without_timing(each.to_dict()) for each in solved] == printed


def test_a_verdicts_dict_is_what_the_command_prints(cli, verdicts):
    printed = cli("check --batch answers.txt -w demo -f json").records
    assert [verdict.to_dict() for verdict in verdicts] == printed
    alone = WordList("demo").check("lamp fire")
    assert alone.to_dict() == cli("check lamp fire -w demo -f json").record


def test_every_result_has_every_key_as_an_attribute_even_if_its_row_is_malformed(solved, verdicts):
    for results in (solved, verdicts):
        assert "error" in {result.status for result in results}
        keys = {key for result in results for key in result.to_dict()}
        assert [key for key in keys for result in results if not hasattr(result, key)] == []


def test_results_can_be_pickled(solved, verdicts):
    for result in [*solved, *verdicts]:
        copy = pickle.loads(pickle.dumps(result))
        assert (repr(copy), copy.to_dict()) == (repr(result), result.to_dict())
