"""A batch of several files, and what a batch says that it checked."""

import csv
import json

import pytest

FILES = {
    "wrong.txt": "lamp fire 9\n",
    "right.csv": "from,to,par\nlamp,lime,2\n",
    "unclear.json": '[{"a": "lamp", "b": "fire"}]',
}


@pytest.mark.parametrize(
    "files", ["--batch wrong.txt --batch right.csv", "--batch wrong.txt right.csv"]
)
def test_every_file_is_checked_under_one_summary(cli, files):
    done = cli(f"ladder -w demo -f json {files}", files=FILES)
    assert [(each["file"], each["line"], each["ok"]) for each in done.records] == [
        ("wrong.txt", 1, False),
        ("right.csv", 2, True),
    ]
    assert done.status == 1
    assert done.err.endswith("2 puzzles: 1 ok, 1 failed (1 shorter than par).\n")


def test_the_file_is_named_only_when_there_are_several(cli):
    assert "file" not in cli("ladder -w demo -f json --batch right.csv", files=FILES).record
    rows = csv.DictReader(cli("ladder -w demo -f csv --batch right.csv wrong.txt").out.splitlines())
    assert [row["file"] for row in rows] == ["right.csv", "wrong.txt"]
    assert "right.csv:2" in cli("ladder -w demo --batch right.csv wrong.txt").out


def test_a_file_that_cannot_be_read_costs_the_others_nothing(cli):
    done = cli("ladder -w demo -f moves --batch unclear.json right.csv", files=FILES)
    assert (done.status, done.out) == (2, "2\n")
    assert "unclear.json has no record" in done.err
    assert done.err.endswith("Not read: unclear.json.\n1 puzzle: 1 ok.\n")
    done = cli("ladder -w demo --batch unclear.json unclear.json")
    assert (done.status, done.out, done.err.count("has no record")) == (2, "", 2)


def test_an_argument_that_is_no_file_is_refused_before_any_result(cli):
    done = cli("ladder -w demo --batch right.csv lamp fire", files=FILES)
    assert (done.status, done.out, "no file 'lamp'" in done.err) == (2, "", True)


def test_padlocks_and_answers_come_in_several_files_too(cli):
    files = {"a": "00 02 2\n", "b": "00 03 2\n", "c": "lamp lame\n", "d": "lamp fire\n"}
    for command in ("padlock --batch a b", "check -w demo --batch c --batch d"):
        done = cli(f"{command} -f json", files=files)
        assert (done.status, [each["ok"] for each in done.records]) == (1, [True, False])
        assert len({each["file"] for each in done.records}) == 2


@pytest.mark.parametrize(
    ("rows", "flags", "sentence"),
    [
        ("lamp lame\n", "", "no par, only that each puzzle has a solution"),
        ("lamp lame 1\nlamp limp\n", "", "par (from column 3, in 1 of 2 rows)"),
        ("from,to,Par,answer\nlamp,lame,1,lamp lame\n", "", "par (from Par)"),
        ("from,to,answer\nlamp,lame,lamp lame\n", "--strict", "path (from answer), but no par"),
        (
            "from,to,most,shortest_count\nlamp,lame,3,1\n",
            "--strict --fields max_moves=most",
            "cap (from most), count (from shortest_count)",
        ),
    ],
)
def test_what_was_checked_stands_above_the_summary(cli, rows, flags, sentence):
    table = cli(f"ladder --batch - -w demo {flags}", stdin=rows).out
    told = cli(f"ladder --batch - -w demo -f moves {flags}", stdin=rows).err
    assert table.splitlines()[-2] == told.splitlines()[-2] == f"Checked: {sentence}."


def test_a_failure_names_its_puzzle_and_which_of_its_ladders(cli):
    ladders = [["lamp", "lame", "lime"], ["lamp", "lump", "lime"]]
    rows = json.dumps([{"from": "lamp", "to": "lime", "solution": ladders}])
    done = cli("ladder --batch - -w demo --strict -f github", stdin=rows)
    assert "::lamp to lime: Its stored path 2 of 2 is not legal: lump" in done.out


def test_check_judges_each_of_a_rows_ladders(cli):
    rows = json.dumps([{"path": [["lamp", "lame", "lime"], ["lamp", "lump", "lime"]]}])
    judged = cli("check --batch - -w demo -f json", stdin=rows).records
    assert [(each["line"], each["valid"]) for each in judged] == [(1, True), (1, False)]


def test_only_a_strict_batch_warns_of_an_unlisted_start(cli):
    gate = "ladder --batch - -w demo -q -f moves"
    assert cli(gate, stdin="damp lamp 1\n").err == ""
    done = cli(f"{gate} --strict", stdin="damp lamp 1\n")
    assert (done.status, done.err.count("damp")) == (0, 1)


def test_a_file_is_no_word_of_a_ladder(cli):
    done = cli("check answers.txt", files={"answers.txt": "lamp lame\n"})
    assert (done.status, "is a file" in done.err) == (2, True)
