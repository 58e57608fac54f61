import csv
import json
import weakref
from pathlib import Path

import pytest
from lexicons import lexicon_of

from ladder_cli import Limits, WordList
from ladder_cli.ladders.batch import LadderBatch
from ladder_cli.results.rows import Row

FIXTURES = Path(__file__).parent.parent / "fixtures"
OLD = "cat cut hut hug dug dog"


@pytest.mark.parametrize(
    ("rows", "more", "status", "out"),
    [
        ("lamp fire 4\nlamp zinc -1\n", "", 0, "4\n-1\n"),
        ("lamp fire 5\nlamp kind\n", "", 1, "4\n6\n"),
        ("lamp zinc\n", "", 1, "-1\n"),
        ("lamp kind 6\nlamp lame 2\n", "--max-states 5", 3, "\n1\n"),
        ("lamp kind 6\nl4mp fire\nlamp lame\n", "--max-states 5", 2, "\n\n1\n"),
    ],
)
def test_exit_statuses(cli, rows, more, status, out):
    done = cli(f"ladder --batch - -w demo -f moves {more}", stdin=rows)
    assert (done.status, done.out) == (status, out)


@pytest.mark.parametrize(
    ("new", "blame"),
    [
        (f"{OLD} cot cog", {"removed": [], "added": ["cog", "cot"]}),
        (OLD.replace("hug", ""), {"removed": ["hug"], "added": []}),
    ],
)
def test_blame(cli, new, blame):
    files = {"old.txt": OLD, "new.txt": new, "p.txt": "cat cut 1\ncat dog 5\n"}
    records = cli("ladder --batch p.txt -w new.txt --baseline old.txt -f json", files=files).records
    assert [(r["ok"], r.get("blame")) for r in records] == [(True, None), (False, blame)]


def test_a_long_table_still_shows_the_row_that_broke(cli):
    rows = ["cat cut 1"] * 365
    rows[179] = "cat dog 5"
    files = {"old.txt": OLD, "new.txt": f"{OLD} cot cog", "p.txt": "\n".join(rows)}
    out = cli("ladder --batch p.txt -w new.txt --baseline old.txt", files=files, COLUMNS="120").out
    assert " 180 " in out
    assert "Added: cog, cot." in out
    assert out.endswith("365 puzzles: 364 ok, 1 failed (1 shorter than par).\n")
    assert len(out.splitlines()) < 30


def test_puzzles_that_bring_their_own_lists(cli):
    ladder = {"beginWord": "hit", "endWord": "dot", "wordList": ["hot", "dot"]}
    rows = f"{json.dumps(ladder)}\n{json.dumps(ladder | {'wordList': []})}\n"
    assert cli("ladder --batch - -f length", stdin=rows).out == "3\n0\n"
    locks = [{"start": "00", "target": "02", "deadends": ["01"]}, {"start": "000", "target": "002"}]
    assert cli("padlock --batch - -f moves", stdin=json.dumps(locks)).out == "4\n2\n"


@pytest.mark.parametrize("form", ["csv", "json"])
def test_our_own_output_reads_back(cli, form):
    made = cli(f"generate --letters 4 --moves 5 --count 30 --unique --seed 1 -f {form}").out
    assert cli("ladder --batch - -f moves", stdin=made).out == "5\n" * 30
    results = cli(f"ladder --batch - -w demo -f {form}", stdin="lamp fire\nlamp zinc\n").out
    again = cli("ladder --batch - -w demo -f json", stdin=results)
    assert (again.status, [r["expected_moves"] for r in again.records]) == (0, [4, -1])


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("generated-*")), ids=lambda file: file.name)
def test_files_from_every_release_still_open(cli, file):
    done = cli(["ladder", "--batch", str(file), "-w", "demo", "-f", "json"])
    assert (done.status, [r["expected_moves"] for r in done.records]) == (0, [4, 4, 4])


def test_csv_cells_are_never_formulas(cli):
    out = cli(
        "ladder --batch - -w demo -f csv", stdin="start,target,par\n=A1,@b,4\nlamp,zinc,-1\n"
    ).out
    bad, good = csv.DictReader(out.splitlines())
    assert (bad["start"], bad["target"], bad["status"]) == ("'=A1", "'@b", "error")
    assert good["expected_moves"] == "-1"
    locks = cli("padlock --wheel +=- -f csv ++ =+").out
    assert cli("padlock --wheel +=- --batch - -f plain", stdin=locks).out == "++ =+\n"


def test_the_summary_counts_failures_by_cause(cli):
    rows = "lamp fire 5\nlamp fire -1\nlamp fire 3\nlamp zinc\nlamp zzzz 2\n"
    assert cli("ladder --batch - -w demo -f moves", stdin=rows).err.endswith(
        "5 failed (2 shorter than par, 1 longer than par, 1 no solution, 1 target unlisted).\n"
    )


def test_annotations_are_escaped_and_stand_on_the_files_own_lines(cli):
    puzzles = [{"start": "lamp", "end": "lame"}, {"start": "5%\n::x", "end": "fire"}]
    files = {"a,b:%.json": json.dumps(puzzles, indent=1)}
    done = cli("ladder --batch a,b:%.json -w demo -f github", files=files)
    assert done.status == 2
    assert done.out.startswith("::error file=a%2Cb%3A%25.json,line=6::5%25%0A::x to fire: '5%25%0A")
    assert done.out.count("\n") == 1


def test_an_unchecked_par_is_named(cli):
    rows = json.dumps([{"startWord": "lamp", "targetWord": "fire", "minSteps": 3}])
    unchecked = cli("ladder --batch - -w demo -f moves", stdin=rows)
    assert (unchecked.status, "minSteps" in unchecked.err) == (0, True)
    checked = cli("ladder --batch - -w demo -f moves --fields moves=min_steps", stdin=rows)
    assert (checked.status, "no par" in checked.err) == (1, False)


def test_blame_says_when_the_old_list_gave_up(cli):
    more = "-w demo --baseline english --max-states 40 -f json"
    blame = cli(f"ladder --batch - {more}", stdin="lamp fire 3\n").record["blame"]
    assert "old list: Gave up" in blame["gave_up"]


@pytest.mark.parametrize("wheel", ["#0*", "'-0", '";|', "[{/", "/*`"])
def test_a_padlock_reads_back_its_csv_whatever_the_symbols(cli, wheel):
    codes = [a + b + c for a in wheel for b in wheel for c in wheel]
    puzzles = json.dumps([{"start": a, "target": b} for a in codes for b in codes[::13]])
    first = cli(f"padlock --wheel {wheel} --batch - -f csv", stdin=puzzles)
    again = cli(f"padlock --wheel {wheel} --batch - -f json", stdin=first.out)
    assert again.status == 0
    assert [{"start": r["start"], "target": r["target"]} for r in again.records] == json.loads(
        puzzles
    )


def test_puzzles_with_their_own_lists_keep_no_index_alive():
    alive = weakref.WeakSet()

    def own(words):
        alive.add(lexicon := lexicon_of(words))
        return lexicon

    batch = LadderBatch(lexicon_of("demo"), own)
    rows = [Row(line, "cat", "cog", words=["cot", "cog"]) for line in range(50)]
    results = batch.solve([rows], strategy="auto", limits=Limits(), progress=str)
    counts = [len(alive) for solved in results if solved.ok]
    assert (len(counts), max(counts) <= 2) == (50, True)


def test_only_a_failure_has_a_cause():
    rows = [Row(1, "lamp", "fire", 4), Row(2, "lamp", "fire", 3), Row(3, fault="x")]
    causes = [solved.cause for solved in WordList("demo").solve_many(rows)]
    assert causes == [None, "longer than par", None]


def test_narrower_codes_get_a_warning(cli):
    done = cli("padlock --batch - -q -f moves", stdin="1000,1002\n201,202\n")
    assert (done.out, "line 2" in done.err, "zeros" in done.err) == ("2\n1\n", True, True)


@pytest.mark.parametrize("form", ["plain", "csv", "json"])
@pytest.mark.parametrize(
    "maker",
    [
        "ladder lamp kind",
        "ladder --batch p.txt",
        "generate --letters 4 --moves 6 --ends e.txt --first-date 2027-01-04",
    ],
)
def test_what_one_command_prints_the_others_read(cli, maker, form):
    files = {"p.txt": "lamp kind\n", "e.txt": "lamp\nkind\n"}
    made = cli(f"{maker} -w demo -f {form}", files=files).out
    for reader in ("ladder", "check --optimal"):
        record = cli(f"{reader} --batch - -w demo -f json", stdin=made).record
        assert (record["ok"], {record["start"], record["target"]}) == (True, {"lamp", "kind"})
    sheet = cli("worksheet - -w demo", stdin=made)
    assert (sheet.status, sheet.out.count("[_]")) == (0, 5)
    again = "generate --letters 4 --moves 6 --ends e.txt --exclude - -w demo"
    assert "any one of these: --ends, --exclude" in cli(again, stdin=made).err


def test_a_padlock_reads_its_own_path(cli):
    path = cli("padlock 0000 0020 -f plain").out
    assert cli("padlock --batch - -f moves", stdin=f"{path}10 11 12\n").out == "2\n1\n"


def test_only_twenty_malformed_rows_are_told(cli):
    done = cli("ladder --batch - -w demo -q -f moves", stdin="lamp fire\n" + "l4mp fire\n" * 500)
    assert (done.status, done.err.count("is not a word")) == (2, 20)
    assert done.err.endswith("501 puzzles: 1 ok, 500 malformed.\n")


def test_the_baseline_is_read_with_the_same_column(cli):
    files = {
        "old.csv": "".join(f"x{word},{word}\n" for word in OLD.split()),
        "new.csv": "".join(f"x{word},{word}\n" for word in OLD.split() if word != "hug"),
    }
    gate = "ladder --batch - -w new.csv --baseline old.csv --column 2 -f json"
    assert cli(gate, stdin="cat dog 5", files=files).record["blame"]["removed"] == ["hug"]
