import csv

import pytest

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
