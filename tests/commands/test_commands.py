"""The commands, through a real subprocess."""

import csv
import re

import pytest

SIX = "hot\ndot\ndog\nlot\nlog\ncog\n"

# With this, a second passes at every look at the clock, so a timeout counts work and not time.
TICKING_CLOCK = {
    "files": {
        "sitecustomize.py": "import itertools, time\ntime.perf_counter = itertools.count().__next__"
    },
    "PYTHONPATH": ".",
}


def test_json_has_the_promised_keys(cli):
    record = cli("ladder hit cog -w w.txt -s bfs -n buckets -f json", files={"w.txt": SIX}).record
    assert record["stats"].pop("seconds") >= 0
    assert record == {
        "puzzle": "ladder",
        "start": "hit",
        "target": "cog",
        "status": "solved",
        "reason": None,
        "reason_code": None,
        "moves": 4,
        "length": 5,
        "path": ["hit", "hot", "dot", "dog", "cog"],
        "steps": ["i→o", "h→d", "t→g", "d→c"],
        "strategy": "bfs",
        "neighbour_method": "buckets",
        "list": {"source": "w.txt", "count": 6},
        "stats": {"expanded": 5, "visited": 7, "peak_frontier": 2, "probes": 15},
    }


@pytest.mark.parametrize(
    ("args", "status", "outputs"),
    [
        ("lamp fire", 0, ["lamp lame fame fare fire\n", "4\n", "5\n"]),
        ("lamp lamp", 0, ["lamp\n", "0\n", "1\n"]),
        ("lamp zinc", 1, ["", "-1\n", "0\n"]),
        ("lamp fire --max-states 3", 3, ["", "", ""]),
    ],
)
def test_line_formats(cli, args, status, outputs):
    for form, expected in zip(("plain", "moves", "length"), outputs, strict=True):
        done = cli(f"ladder {args} -w demo -f {form}")
        assert (done.status, done.out) == (status, expected)
        assert (args.split()[1] in done.err) == (status != 0)


def test_where_the_list_comes_from(cli):
    def source(args="", **options):
        return cli(f"ladder lamp fire -f json {args}", **options).record["list"]["source"]

    assert source() == source(stdin="") == source(stdin="\n") == "english"
    assert source(LADDER_WORDS="demo") == "demo"
    assert source(stdin=SIX, LADDER_WORDS="demo") == "stdin"
    assert source("-w demo22 -w -", stdin=SIX, LADDER_WORDS="demo") == "demo22 + stdin"
    assert cli("ladder hit cog -w demo -f moves", files={"demo": SIX}).out == "4\n"
    assert cli("ladder cold warm -f moves", files={"english": SIX}).out == "4\n"


def test_notes_and_quiet(cli):
    assert "--words english" in cli("ladder cold warm", stdin=SIX).err
    names = "ant\ncat\nCob\ncab\ngob\nhen\n"
    assert re.search("cob.*--no-names", cli("ladder cat gob", stdin=names).err)
    assert cli("ladder cat gob -q", stdin=names).err == ""
    assert cli("ladder cat gob --hint", stdin=names).err == ""
    assert "--deadends -" in cli("padlock 00 02", stdin="01\n").err


@pytest.mark.parametrize(
    ("args", "stdin", "warns"),
    [
        ("ladder cat dog", "cold warm", True),
        ("count-ladders cat dog", "cold warm", True),
        ("fill cat _ _ dog", "cold warm", True),
        ("ladder cat dog --words -", "cold warm", False),
        ("ladder cat cot", "cot", False),
        ("padlock 00 02", "01", True),
        ("padlock 00 02", "", False),
        ("padlock 00 02 --dead 55", "01", False),
    ],
)
def test_stdin_gets_a_warning_only_where_the_answer_may_be_wrong(cli, args, stdin, warns):
    done = cli(f"{args} -q -f plain", stdin=stdin)
    assert done.status in (0, 1)
    assert bool(re.match("Warning: .*stdin", done.err)) == warns


@pytest.mark.parametrize("form", ["table", "plain", "json", "csv", "dot"])
def test_a_hint_gives_away_one_word(cli, form):
    done = cli(f"ladder lamp fire -w demo --hint -f {form}")
    assert re.findall("lame|fame|fare", done.out + done.err) == ["lame"]


def test_all_and_dot(cli):
    both = ["hit hot dot dog cog", "hit hot lot log cog"]
    assert cli("ladder hit cog --all -f plain", stdin=SIX).out.splitlines() == both
    record = cli("ladder hit cog --all --limit 1 -f json", stdin=SIX).record
    assert (record["paths"], record["shortest_count"]) == ([both[0].split()], "2")
    rows = csv.DictReader(cli("ladder hit cog --all -f csv", stdin=SIX).out.splitlines())
    assert [row["path"] for row in rows] == both
    edges = re.findall(r'"(\w+)" -> "(\w+)"', cli("ladder hit cog -f dot", stdin=SIX).out)
    assert len(edges) == 7
    assert {*edges} > {("hot", "dot"), ("hot", "lot"), ("log", "cog")}
    many = cli("padlock 0000 5555 --all --limit 3 -f json").record
    assert many["shortest_count"] == "187723920384"
    none = cli("ladder lamp zinc -w demo --all -f json").record
    assert (none["paths"], none["shortest_count"]) == ([], "0")


def test_trace(cli):
    trace = cli("ladder hit cog -s lockstep --trace -f json", stdin=SIX).record["trace"]
    assert [(layer["side"], layer["depth"], layer["states"]) for layer in trace] == [
        ("forward", 0, ["hit"]),
        ("backward", 0, ["cog"]),
        ("forward", 1, ["hot"]),
        ("backward", 1, ["dog", "log"]),
        ("forward", 2, ["dot", "lot"]),
        ("backward", 2, ["dot"]),
    ]
    trace = cli("padlock 00 11 -s bitset --trace -f json").record["trace"]
    assert trace[1]["states"] == ["01", "09", "10", "90"]


def test_compare(cli):
    runs = cli("ladder lamp fire -w demo22 --compare --timeout 0 -f json").records
    assert [run[run["compared"]] for run in runs] == [
        *("bfs", "lockstep", "bidirectional", "astar", "dfs"),
        *("pairwise", "scan", "substitute", "buckets"),
    ]
    assert {run["moves"] for run in runs} == {4}


def test_a_comparison_succeeds_though_one_run_gives_up(cli):
    done = cli("padlock 0000 0202 --compare --timeout 300", **TICKING_CLOCK)
    assert (done.status, done.out.count("gave up")) == (0, 1)


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("ladder cold", "START and TARGET"),
        ("ladder cold warm --all --hint", "exclude"),
        ("ladder cold warm --all -f moves", "no moves format"),
        ("ladder cold warm --limit 3", "--all"),
        ("ladder cold warm --all --limit 3 -f dot", "Drop --limit"),
        ("ladder cold warm --compare -s bfs", "Drop --strategy"),
        ("ladder cold warm --trace -s astar", "layers"),
        ("ladder cold warm -s idastar", "does not suit"),
        ("ladder cold warm -s bfs --familiar common", "--familiar"),
        ("ladder cold warm --baseline demo", "--batch"),
        ("ladder cold warm --batch p.txt", "one more file"),
        ("ladder cold warm --column 2", "bundled"),
        ("ladder cold warm -w - --column 2 --layout lines", "Only a table"),
        ("ladder cold warm -w - --encoding rot13", "unknown"),
        ("ladder cold warm -w - --familiar -", "only once"),
        ("ladder cold warm -w nowhere.txt", "no file nowhere.txt"),
        ("ladder cold warm --words=", "empty name"),
        ("ladder cold warm -w .", "folder"),
        ("ladder cold warm --timeout nan", "seconds"),
        ("ladder cold warm --timeout -1", "seconds"),
        ("ladder cold warm --max-states -1", "whole number"),
        ("lader cold warm", "lader"),
        ("jugs 3 5 --goal 4 -s lockstep", "both ends"),
        ("jugs 3 --goal 1", "2 to 64"),
        ("jugs 3 5 --goal 4 --goal-in 3", "1 to 2"),
        ("tiles 1,2/3,0 --goal 1,2,3/4,5,0", "goal"),
        ("knight 0,0 -1,1 --board infinite", "needs --"),
        ("knight a1 j9", "'j9' is off"),
        ("knight a1 h8 --board 0x8", "not a size"),
        ("check cold", "two words"),
        ("analyze --letters 99", "no word of 99 letters"),
        ("generate --letters 4 --moves 0", "whole number"),
    ],
)
def test_bad_usage(cli, args, says):
    done = cli(args)
    assert (done.status, done.out) == (2, "")
    assert says in done.err


def test_count_ladders(cli):
    record = cli("count-ladders lamp fire -w demo22 --max-moves 6 --by-moves -f json").record
    assert (record["count"], record["by_moves"]) == ("17", {"4": "1", "5": "3", "6": "13"})
    none = cli("count-ladders lamp zinc -w demo -f plain")
    assert (none.status, none.out) == (1, "0\n")


def test_a_count_that_gives_up_says_what_it_knows(cli):
    partial = cli("count-ladders cold warm --timeout 300 -f json", **TICKING_CLOCK)
    record = partial.record
    assert (partial.status, record["count"], record["fewest_moves"]) == (3, None, 4)
    assert int(record["at_least"]) == sum(map(int, record["by_moves"].values()))
    assert "lower bound" in cli("count-ladders cold warm --timeout 300", **TICKING_CLOCK).out


def test_check(cli):
    longer = "check lamp lame lime line fine fire -w demo -f json"
    done = cli(longer)
    assert (done.status, done.record["optimal"], done.record["fewest_moves"]) == (0, False, 4)
    assert cli(f"{longer} --optimal").status == 1
    done = cli("check lamp dame fame fire -w demo -f json")
    assert done.status == 1
    assert [each["word"] for each in done.record["problems"]] == ["dame", "fire"]


def test_generate(cli):
    args = "generate --letters 4 --moves 5 --count 20 --unique -f plain"
    first = cli(args, PYTHONHASHSEED="1")
    seed = re.search(r"--seed (\d+)", first.err)[1]
    assert cli(f"{args} --seed {seed}", PYTHONHASHSEED="2").out == first.out
    assert [len(line.split()) for line in first.out.splitlines()] == [6] * 20
    assert cli(f"generate --letters 3 --moves {10**30}").status == 1
    few = cli("generate --letters 3 --moves 2 --count 5 -f json", stdin="cat cot dot")
    assert (few.status, len(few.records)) == (1, 1)


@pytest.mark.parametrize("args", ["ladder hit cog -s astar", "ladder hit cog -s bfs", "analyze"])
def test_output_ignores_the_hash_seed_and_the_order_of_the_list(cli, args):
    words = SIX.split()
    outputs = [
        cli(f"{args} -f csv", stdin=" ".join(words[n:] + words[:n]), PYTHONHASHSEED=str(n)).out
        for n in (1, 3, 4)
    ]
    assert outputs[0]
    assert len(set(outputs)) == 1
