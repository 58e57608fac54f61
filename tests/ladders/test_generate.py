"""`generate` makes new puzzles that meet the demands, and says why if it can't."""

import csv
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import Limits, WordList

pytestmark = pytest.mark.filterwarnings("ignore:The list has", "ignore:`varied` ran out")

DEMO = "generate -w demo --letters 4 --seed 1"


def test_a_year_is_dated_varied_and_fit_to_print(cli):
    year = "generate --letters 4 --moves 3-5 --count 366 --first-date 2027-03-01 --seed 2 -f csv"
    rows = list(csv.DictReader(cli(year).out.splitlines()))
    assert list(rows[0]) == ["start", "target", "moves", "shortest_count", "path", "date"]
    assert [row["moves"] for row in rows] == ["3", "4", "5"] * 122
    assert rows[-1]["date"] == "2028-02-29"
    ends = {row[end] for row in rows for end in ("start", "target")}
    assert len(ends) == 732
    assert ends < set(WordList("base"))
    unfit = {*WordList("sensitive"), "wive", "wees"}
    assert unfit.isdisjoint(word for row in rows for word in row["path"].split())


def test_last_years_puzzles_are_left_out(cli):
    past = cli(f"{DEMO} --moves 4 --count 5 -f json")
    again = cli(f"{DEMO} --moves 4 --count 999 --exclude - -f json", stdin=past.out)
    everything = cli(f"{DEMO} --moves 4 --count 999 -f json")

    def pairs(done):
        return {frozenset((each["start"], each["target"])) for each in done.records}

    assert pairs(again) == pairs(everything) - pairs(past)


@pytest.mark.parametrize(
    ("more", "says"),
    [
        (
            "--moves 6 --count 2 --ends e.txt",
            "1 puzzle of par 6 under these demands, but you asked for 2. "
            "There would be enough without --ends.",
        ),
        (
            "--moves 2,6 --count 4 --to kind --never n.txt",
            "asked for 2. There would be enough if you dropped any one of these: --never, --to.",
        ),
        ("--moves 9 --unique", "Dropping demands would not help"),
        ("--moves 3 --to kine", "kine is not in the list"),
    ],
)
def test_a_shortage_names_the_tight_demand(cli, more, says):
    done = cli(f"{DEMO} -q {more}", files={"e.txt": "lamp kind zinc", "n.txt": "fine wine"})
    assert done.status == 1
    assert says in done.err


@pytest.mark.parametrize(
    ("more", "says"),
    [
        ("--moves 5-3", "backward"),
        ("--moves 3-", "not a par"),
        ("--moves 3,,4", "whole numbers"),
        ("--moves 1-99999999999", "at most"),
        ("--moves 3 --first-date 2027-02-30", "not a day"),
        ("--moves 3 --first-date 20270203", "not a day"),
        ("--moves 3 --first-date 9999-12-31 --count 2", "9999"),
        ("--moves 3 --exclude bad.txt", "bad.txt, line 2"),
        ("--moves 3 --never none.txt", "no file none.txt"),
        ("--moves 3 --to cat", "3 letters"),
        ("--keep bad.txt", "Drop --letters"),
        ("--count 2", "Give --moves"),
        ("--moves 3 --detours 1 --allow anagram", "drop --allow"),
    ],
)
def test_bad_options(cli, more, says):
    done = cli(f"{DEMO} {more} -f csv", files={"bad.txt": "lamp fire\nl4mp fire\n"})
    assert (done.status, done.out) == (2, "")
    assert says in done.err


def test_a_released_seed_counts_sensitive_words_of_ones_own_list_as_familiar(cli):
    own = "generate --letters 4 --moves 2 --familiar common --seed 1 -f plain"
    assert sorted(cli(own, stdin="tape rape rare").out.split()) == ["rape", "rare", "tape"]


def test_the_time_limit_is_on_each_puzzle(monkeypatch):
    now = 0
    monkeypatch.setattr("ladder_cli.search.budget.perf_counter", lambda: now)
    run = WordList("demo").generate(letters=4, moves=3, count=9, limits=Limits(timeout=10))
    for _ in run:
        now += 6
    assert (now, run.status) == (54, "solved")


def triples_of(path):
    triples = (tuple(path[place : place + 3]) for place in range(len(path) - 2))
    return {min(triple, triple[::-1]) for triple in triples}


def pair_of(puzzle):
    return frozenset((puzzle.start, puzzle.target))


@pytest.mark.parametrize("detours", [0, 1, 2])
def test_detours_keep_exactly_the_puzzles_that_need_them(detours):
    words = WordList("demo")
    expected = {}
    for start, distances in nx.all_pairs_shortest_path_length(word_graph(words.match())):
        for target, moves in distances.items():
            spare_moves = moves - sum(a != b for a, b in zip(start, target, strict=True))
            if moves == 5 and spare_moves >= detours:
                expected[frozenset((start, target))] = spare_moves
    puzzles = list(words.generate(letters=4, moves=5, count=999, detours=detours, seed=1))
    assert len(puzzles) == len(expected) > 0
    assert {pair_of(puzzle): puzzle.detours for puzzle in puzzles} == expected


@given(case=ladders(), seed=st.integers(0, 99), has_familiar=st.booleans())
def test_a_varied_run_repeats_three_words_only_when_it_must(case, seed, has_familiar):
    _, target, words, allow = case
    familiar = words[::2] + words[1::4] if has_familiar else None
    word_list = WordList(words, allow=allow, familiar=familiar)
    settings = {"letters": len(target), "moves": 3, "count": 999, "seed": seed}
    varied = list(word_list.generate(**settings, varied=True))
    usual = list(word_list.generate(**settings))
    assert Counter(map(pair_of, varied)) == Counter(map(pair_of, usual))
    seen = set()
    repeats = []
    for puzzle in varied:
        repeats.append(not seen.isdisjoint(triples_of(puzzle.path)))
        seen |= triples_of(puzzle.path)
    assert repeats == sorted(repeats)  # none repeats until all the rest do


@pytest.mark.parametrize(("letters", "most_repeats"), [(4, 20), (5, 3)])
def test_a_year_with_detours_is_varied(letters, most_repeats):
    run = WordList("english@3").generate(
        letters=letters,
        moves="3,4,4,5,5,6,7",
        count=364,
        unique=True,
        detours=1,
        varied=True,
        seed=1,
    )
    year = [triples_of(puzzle.path) for puzzle in run]
    uses = Counter(triple for triples in year for triple in triples)
    repeating = [triples for triples in year if any(uses[triple] > 1 for triple in triples)]
    assert len(year) == 364
    assert len(repeating) <= most_repeats


def test_only_the_target_that_was_asked_for_may_be_sensitive():
    sensitive = WordList("sensitive")
    puzzles = list(WordList().generate(to="poop", moves=4, count=20, seed=1))
    assert len(puzzles) == 20
    for puzzle in puzzles:
        assert [word for word in puzzle.path if word in sensitive] == ["poop"]


def test_a_sensitive_answer_on_ones_own_list_is_warned_of_and_the_advice_works(cli):
    files = {"w.txt": "born porn pore cold cord card"}
    command = "generate -w w.txt --letters 4 --moves 2 --seed 1 -q -f plain"
    done = cli(f"{command} --count 2", files=files)
    assert done.status == 0
    assert "in 1 answer (porn). Add --never sensitive" in done.err
    clean = cli(f"{command} --never sensitive")
    assert (sorted(clean.out.split()), clean.err) == (["card", "cold", "cord"], "")


def test_a_sensitive_target_that_was_asked_for_is_no_surprise(cli):
    done = cli("generate --to porn --moves 2 --seed 1 -f plain", stdin="bore born porn")
    assert (done.out, done.err) == ("bore born porn\n", "")


@pytest.mark.parametrize("count", [3, 40])
def test_a_varied_run_counts_the_answers_for_which_it_had_no_choice(cli, count):
    done = cli(f"{DEMO} --moves 4 --count {count} --varied -f json")
    seen = set()
    repeats = 0
    for record in done.records:
        repeats += not seen.isdisjoint(triples_of(record["path"]))
        seen |= triples_of(record["path"])
    if count == 3:
        assert (repeats, done.err) == (0, "")
    else:
        assert f"--varied ran out of choice: in {repeats} answers" in done.err


def test_a_narrow_table_keeps_a_puzzle_on_one_line(cli):
    table = cli(f"{DEMO} --moves 3 --first-date 2027-01-04", COLUMNS="58").out
    answer = cli(f"{DEMO} --moves 3 -f plain").out.strip()
    (line,) = [line for line in table.splitlines() if "2027-01-04" in line]
    assert answer in line
