"""Each method of WordList agrees with its command."""

import itertools
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from ladder_cli import InputError, Limits, Result, WordList, read_puzzles

FILES = {
    "list.csv": "n,mot\n1,calle\n2,cabe\n3,cabo\n4,carro\n5,cano\n6,caña\n7,cana\n8,cabra\n",
    "p.csv": "first,last,par\ncalle,carro,1\ncalle,cana,2\nca1,cana,\ncabe,cabra,\n",
    "a.txt": "s1: calle cabe cabo\ns2: calle cabe cabo carro\ns3: calle cano\ns4: calle\n",
}
FLAGS = "-w list.csv --column mot --alphabet a-z,ñ,ll,rr --avoid caña"


@pytest.fixture
def both(cli, tmp_path):
    """The list as an object, and a way to get a command's JSON on the same list."""
    cli("--version", files=FILES)
    words = WordList(tmp_path / "list.csv", column="mot", alphabet="a-z,ñ,ll,rr", avoid=["caña"])
    return words, lambda args: cli(f"{args} {FLAGS} -f json").records


def assert_same(objects, records, keys):
    assert records
    found = [[getattr(each, key) for key in keys.split()] for each in objects]
    digits = {"count", "shortest_count"}
    assert found == [[int(r[k]) if k in digits else r[k] for k in keys.split()] for r in records]


def test_solve(both):
    words, command = both
    result = words.solve("calle", "carro", all_paths=True)
    assert_same([result], command("ladder calle carro --all"), "status path steps shortest_count")
    assert list(result.paths()) == command("ladder calle carro --all")[0]["paths"]


def test_solve_many(both, tmp_path):
    words, command = both
    results = list(
        words.solve_many(
            read_puzzles(tmp_path / "p.csv", fields={"start": "first", "target": "last"})
        )
    )
    records = command("ladder --batch p.csv --fields start=first,target=last")
    assert_same(results, records, "line ok status moves path expected_moves reason_code")
    assert all(isinstance(result, Result) for result in results)


def test_count(both):
    words, command = both
    found = words.count("calle", "cana")
    assert_same([found], command("count-ladders calle cana"), "status count fewest_moves")


def test_check(both, tmp_path):
    words, command = both
    keys = "start target path valid moves fewest_moves optimal first_detour problems"
    for ladder in ("calle cabe cabo carro", "calle cabe cabo cano carro", "calle cano caña"):
        assert_same([words.check(ladder.split())], command(f"check {ladder}"), keys)
    verdicts = words.check_many(read_puzzles(tmp_path / "a.txt"), from_="calle", to="cabo")
    records = command("check --batch a.txt --from calle --to cabo")
    assert_same(verdicts, records, "line name ok status problems")


def test_generate(both):
    words, command = both
    made = words.generate(letters=4, moves="1-2", count=3, seed=7, first_date="2027-01-04")
    records = command("generate --letters 4 --moves 1-2 --count 3 --seed 7 --first-date 2027-01-04")
    assert_same(made, records, "start target moves shortest_count path date seed")


def test_analyze(both, cli):
    records = cli("analyze -w demo -f json").records
    assert_same([WordList("demo").analyze(4)], records, "nodes edges diameter hardest aloof")
    records = cli("analyze -w demo --from lamp -f json").records
    assert_same([WordList("demo").around("lamp")], records, "reachable rings farthest")


def test_words(both):
    words, command = both
    assert words.match("ca?o") == [each["word"] for each in command("words ca?o")]
    assert list(words) == [each["word"] for each in command("words")]
    assert words.neighbours("cabo") == [
        r["word"] for r in command("words --from cabo") if r["moves"] == 1
    ]
    assert [word in words for word in ("CALLE", "caña", "a b", 5)] == [True, False, False, False]
    assert len(words) == 7


def test_sources_of_any_kind_make_a_union(tmp_path):
    (tmp_path / "k.txt").write_bytes("кот\n".encode("koi8-r"))
    words = WordList("demo", iter(["Damp"]), tmp_path / "k.txt", encoding="koi8-r")
    (tmp_path / "k.txt").unlink()
    assert (len(words), "кот" in words, words.solve("lame", "damp").moves) == (34, True, 2)


def test_pairs_are_solved_lazily():
    results = WordList("demo").solve_many(itertools.cycle([("lamp", "fire"), ("lamp",)]))
    first = [(each.line, each.ok, each.status) for each in itertools.islice(results, 3)]
    assert first == [(1, True, "solved"), (2, False, "error"), (3, True, "solved")]


def test_a_short_run_says_why():
    run = WordList("demo").generate(letters=4, moves=7, count=99, exclude=[("lamp", "rite")])
    with pytest.warns(UserWarning, match="you asked for 99"):
        assert {"lamp", "rite"} not in [{made.start, made.target} for made in run]
    assert run.status == "unsolvable"


@pytest.mark.parametrize(
    "call",
    [
        lambda folder: WordList("demo", column=1),
        lambda folder: WordList(folder / "list.csv", column="x"),
        lambda folder: WordList(folder / "list.csv", encoding="x"),
        lambda folder: WordList(folder / "list.csv", layout="x"),
        lambda folder: WordList("demo").generate(moves=3),
        lambda folder: WordList("demo").generate(moves=0, letters=4),
        lambda folder: WordList("demo").analyze(9),
        lambda folder: WordList("demo").check(["lamp"]),
        lambda folder: list(read_puzzles(folder / "p.csv")),
        lambda folder: list(read_puzzles(folder / "p.csv", fields="size=par")),
        lambda folder: list(WordList("demo").solve_many("p.csv")),
    ],
)
def test_errors_speak_of_no_flags(both, tmp_path, call):
    with pytest.raises(InputError) as raised:
        call(tmp_path)
    assert "--" not in str(raised.value)


@pytest.mark.parametrize("alphabet", [None, "a-z,ch"])
def test_threads_get_the_answers_of_one(alphabet):
    rng = random.Random(1)
    pools = [WordList("common").match("?" * letters) for letters in (3, 4, 5)]
    pairs = [rng.sample(pool, 2) for pool in pools * 40]

    def answers(mapped):
        words = WordList("common", alphabet=alphabet)
        return list(mapped(lambda ends: words.solve(*ends, limits=Limits()).path, pairs))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert answers(pool.map) == answers(map)
    finally:
        sys.setswitchinterval(interval)
