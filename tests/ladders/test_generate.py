import csv
import re
import warnings
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import Limits, WordList

DEMO = "generate -w demo --letters 4 --seed 1"


def test_a_year_is_dated_varied_and_fit_to_print(cli):
    out = cli(
        "generate --letters 4 --moves 3-5 --count 366 --first-date 2027-03-01 --seed 2 -f csv"
    ).out
    rows = list(csv.DictReader(out.splitlines()))
    assert list(rows[0]) == ["start", "target", "moves", "shortest_count", "path", "date"]
    assert ([row["moves"] for row in rows], rows[-1]["date"]) == (list("345") * 122, "2028-02-29")
    ends = {row[end] for row in rows for end in ("start", "target")}
    assert len(ends) == 732
    assert ends < set(cli("words -w base").out.split())
    unfit = {*cli("words -w sensitive").out.split(), "wive", "wees"}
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
            "1 such puzzle of par 6, not 2. There would be enough without --ends.",
        ),
        (
            "--moves 2,6 --count 4 --to kind --never n.txt",
            "of par 2, not 2. There would be enough without --never or --to",
        ),
        ("--moves 9 --unique", "No other demand"),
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


def runs_of(path):
    return {min(path[i : i + 3], path[i : i + 3][::-1]) for i in range(len(path) - 2)}


def pair_of(made):
    return frozenset((made.start, made.target))


def all_of(run):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that it fell short
        return list(run)


@pytest.mark.parametrize("detours", [0, 1, 2])
def test_detours_keep_exactly_the_puzzles_that_need_them(detours):
    words = WordList("demo")
    graph = word_graph(words.match())
    expected = {
        frozenset((a, b)): 5 - sum(x != y for x, y in zip(a, b, strict=True))
        for a, far in nx.all_pairs_shortest_path_length(graph)
        for b in far
        if far[b] == 5
    }
    made = all_of(words.generate(letters=4, moves=5, count=999, detours=detours, seed=1))
    assert made and len(made) == len(set(map(pair_of, made)))
    assert {pair_of(x): x.detours for x in made} == {
        pair: extra for pair, extra in expected.items() if extra >= detours
    }


@given(case=ladders(), seed=st.integers(0, 99), counted=st.booleans())
def test_a_varied_run_repeats_three_words_only_when_it_must(case, seed, counted):
    _, target, words, allow = case
    listed = WordList(words, allow=allow, familiar=words[::2] + words[1::4] if counted else None)
    asked = {"letters": len(target), "moves": 3, "count": 999, "seed": seed}
    made = all_of(listed.generate(**asked, varied=True))
    assert Counter(map(pair_of, made)) == Counter(map(pair_of, all_of(listed.generate(**asked))))
    seen, repeats = set(), []
    for each in made:
        repeats.append(not seen.isdisjoint(runs := runs_of(tuple(each.path))))
        seen |= runs
    assert repeats == sorted(repeats)


@pytest.mark.parametrize(("letters", "most"), [(4, 20), (5, 3)])
def test_a_year_with_detours_is_varied(letters, most):
    run = WordList("english@3").generate(
        letters=letters,
        moves="3,4,4,5,5,6,7",
        count=364,
        unique=True,
        detours=1,
        varied=True,
        seed=1,
    )
    runs = [runs_of(tuple(made.path)) for made in run]
    uses = Counter(run for each in runs for run in each)
    assert len(runs) == 364
    assert sum(any(uses[run] > 1 for run in each) for each in runs) <= most


@pytest.mark.parametrize("form", ["csv", "json", "plain"])
def test_mending_changes_only_the_rows_that_need_it(cli, form):
    demands = f"generate --unique --detours 1 --varied -w english@2 -f {form}"
    year = cli(f"{demands} --letters 4 --moves 4-6 --count 60 --first-date 2027-01-04 --seed 1").out
    mended = cli(f"{demands} --keep old --never ban --seed 2", files={"old": year, "ban": "lore"})
    lines = mended.out.replace(', "replaced": false', "").splitlines()
    changed = [(old, new) for old, new in zip(year.splitlines(), lines, strict=True) if old != new]
    assert [old for old, _ in changed] == [x for x in year.splitlines() if "lore" in x] != []
    assert (mended.status, "lore" in mended.out) == (0, False)
    before, after = (
        cli("ladder --batch - --strict -w english@2 -f json", text).records
        for text in (year, mended.out)
    )
    assert [row["moves"] for row in before] == [row["moves"] for row in after]
    assert all(row["ok"] for row in after)
    assert len({frozenset((row["start"], row["target"])) for row in after}) == 60
    assert re.findall(r"2027-\S{5}", year) == re.findall(r"2027-\S{5}", mended.out)


def test_a_row_that_cannot_be_replaced_is_named_and_stays(cli):
    rows = (
        "start,target,moves,date\nlamp,fire,30,d1\nlamp,zinc,,d2\nlamp,fire,,d3\nkind,zinc,2,d4\n"
    )
    done = cli("generate --keep - -w demo -f json -q", rows)
    assert [(x["date"], x["moves"], x["replaced"]) for x in done.records] == [
        *(("d1", 30, False), ("d2", None, False), ("d3", 4, False), ("d4", 2, True))
    ]
    assert (done.status, re.findall(r"Line (\d)", done.err)) == (1, ["2", "3"])
    assert "lamp zinc" in cli("generate --keep - -w demo", rows).out


def test_the_library_mends_the_puzzles_that_it_made():
    week = list(
        WordList("demo").generate(letters=4, moves=3, count=7, first_date="2027-01-04", seed=1)
    )
    mended = list(WordList("demo", avoid=[week[0].start]).generate(keep=week, seed=1))
    assert [made.date for made in mended] == [made.date for made in week]
    assert mended[0].replaced and not all(made.replaced for made in mended)


def test_only_the_target_that_was_asked_for_may_be_sensitive():
    sensitive = WordList("sensitive")
    for made in WordList().generate(to="poop", moves=4, count=20, seed=1):
        assert [word for word in made.path if word in sensitive] == ["poop"]
