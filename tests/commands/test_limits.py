"""A tiny budget stops every command on awkward input. The clock here counts calls, not seconds."""

import random
import re
from itertools import permutations

import pytest

CLOCK = """
import os, sys
from ladder_cli.search import budget

calls = 0

def count(frame, event, arg):
    global calls
    if event in ("call", "c_call"):
        calls += 1

def clock():
    sys.setprofile(count)  # so reading, which comes before the first look, is free
    return calls / 100_000

def report_and_exit(status, exit=os._exit):
    print(f"calls={calls}", file=sys.stderr, flush=True)
    exit(status)

budget.perf_counter = clock
os._exit = report_and_exit
"""
IDEOGRAPHS = [chr(code) for code in range(ord("一"), ord("一") + 20_000)]


def many_pairs():
    """Return words of two letters from a large alphabet."""
    choose = random.Random(1).choice
    letters = IDEOGRAPHS[1:901]
    crowd = [choose(letters) + choose(letters) for _ in range(40_000)]
    return ["一一", "龥龥", *crowd, "一丁", "丁龥"]


FILES = {
    "sitecustomize.py": CLOCK,
    "crowd.txt": "\n".join(IDEOGRAPHS),
    "pairs.txt": "\n".join(many_pairs()),
    "orders.txt": "\n".join(map("".join, permutations("abcdefgh"))),
    "p.txt": "chaos order\n",
}
SHUFFLED = "16,6,5,10,4/11,1,2,7,13/8,12,14,20,24/23,0,9,19,15/17,3,21,22,18"


@pytest.mark.parametrize("limit", ["--timeout 0.02", "--max-states 12"])
@pytest.mark.parametrize(
    "args",
    [
        "analyze -w crowd.txt",
        "analyze -w pairs.txt --from 一一",
        "generate -w orders.txt --letters 8 --moves 2 --allow anagram --seed 1",
        "ladder 一一 龥龥 -w pairs.txt",
        "ladder abcdefgh hgfedcba -w orders.txt --allow anagram -n pairwise",
        "ladder chaos order --minimise unfamiliar",
        "ladder --batch p.txt",
        "check chaos chats coats colts coles codes coder cider eider elder older order",
        "count-ladders cold warm --max-moves 14",
        "words --from cold",
        "worksheet p.txt",
        "play chaos order",
        "padlock 000000 555555 -f dot",
        "padlock 00000000 55555555 -s lockstep --all",
        "knight --board infinite 0,0 10000,0 --blocked 9998,1 --blocked 9998,-1",
        "jugs 100003 99991 77 --goal 50000",
        f"tiles {SHUFFLED}",
        f"tiles {SHUFFLED} --quick",
        "tiles 0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1",
    ],
)
def test_a_tiny_budget_binds(cli, args, limit):
    command, *rest = args.split()
    form = "html" if command == "worksheet" else "json"
    done = cli([command, "-f", form, *limit.split(), *rest], files=FILES, PYTHONPATH=".")
    assert done.status == 3
    assert int(re.search(r"calls=(\d+)", done.err)[1]) < 200_000


def test_analyze_keeps_the_lengths_that_it_finished(cli):
    done = cli("analyze --max-states 500")
    assert done.status == 3
    assert "words of 3 letters" in done.err
    assert len(re.findall(r"(?m)^│ +[12] │ +\d+ │", done.out)) == 2


@pytest.mark.parametrize(
    ("args", "moves"),
    [
        ("--board infinite 0,0 10000,0 --blocked 9998,1 --blocked 9998,-1", "5002"),
        (
            "--board infinite 0,0 4000,0 --blocked 3998,1 --blocked 3998,-1 "
            "--blocked 2,1 --blocked 2,-1",
            "2002",
        ),
        ("--board 1x1000000000 0,0 0,999999999", "-1"),
        ("--board 3x1000000000 0,0 0,999999999 --blocked 1,999999997 --blocked 2,999999998", "-1"),
        ("--board 3x1000000000 0,999999999 0,0 --blocked 1,999999997 --blocked 2,999999998", "-1"),
    ],
)
def test_trouble_near_a_knights_far_end_needs_few_states(cli, args, moves):
    assert cli(f"knight {args} --max-states 200000 -f moves").out.strip() == moves


@pytest.mark.parametrize("counts", [(2, 5, 10, 1), (10, 1, 2, 5), (3, 11, 33, 1), (33, 1, 3, 11)])
def test_equal_products_of_counts_tie_exactly(cli, counts):
    listed = "word,count\ndog,9\ncat,2\ncot,{}\ncog,{}\ndat,{}\ndag,{}\n".format(*counts)
    assert cli("ladder cat dog -f plain", stdin=listed).out == "cat cot cog dog\n"


def test_a_job_that_needs_a_ladder_says_once_that_it_gave_up(cli):
    done = cli("worksheet pairs.txt --max-states 2", files={"pairs.txt": "cold warm\n"})
    assert done.status == 3
    assert "Gave up on line 1 at the limit of 2 states. Raise --max-states" in done.err
