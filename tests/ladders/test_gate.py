"""Strict batches, caps and annotations; and the marking of answers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, ladders, word_graph

from ladder_cli import WordList
from ladder_cli.results.rows import Row

CALENDAR = "start,target,moves,shortest_count,path\ncat,dog,3,1,cat cot dot dog\n"
OLD = "cat cot dot dog"


@pytest.mark.filterwarnings("ignore:these starts are not in the list")
@pytest.mark.parametrize("strategy", ["auto", "astar"])
@given(ladders(), st.randoms(use_true_random=True))
def test_strict_agrees_with_the_oracle(strategy, case, rng):
    start, target, words, allow = case
    old = all_shortest(word_graph([start, *words], allow), start, target)
    words = [target, *rng.sample(words, len(words) - 1)]
    new = all_shortest(word_graph([start, *words], allow), start, target)
    path = rng.choice(old) if old and start != target else None
    row = Row(1, start, target, path=path, shortest_count=str(len(old)))
    (result,) = WordList(words, allow=allow).solve_many([row], strict=True, strategy=strategy)
    expected = []
    if path and path not in new:
        expected.append("path")
    if len(old) != len(new):
        expected.append("shortest_count")
    assert result.stale == expected
    assert result.ok == (bool(new) and not expected)


@pytest.mark.parametrize(
    ("new", "says"),
    [
        (
            "cat cot cog dog",
            ["dot is not in the list", "1 stale path", "Removed: dot. Added: cog."],
        ),
        (f"{OLD} cog", ["2 shortest ladders, not 1", "1 stale shortest_count", "Added: cog."]),
    ],
)
def test_a_stale_row_says_what_and_why(cli, new, says):
    why, cause, blame = says
    gate = "ladder --batch p.csv -w new --baseline old"
    files = {"p.csv": CALENDAR, "old": OLD, "new": new}
    table = cli(f"{gate} --strict", files=files, COLUMNS="200")
    assert table.status == 1
    assert why in table.out
    assert table.out.endswith(f"{cause}). {blame}\n")
    marked = cli(f"{gate} --strict -f github")
    assert why in marked.out
    assert blame in marked.out
    assert blame in marked.err
    lax = cli(f"{gate} -q -f json")
    assert lax.status == 0
    assert "stale" not in lax.record
    path_is_illegal = "dot" not in new
    assert ("--strict" in lax.err) == path_is_illegal


def test_a_legal_path_that_is_no_longer_shortest_is_stale(cli):
    done = cli("ladder --batch - --strict -w demo -f json", stdin="lamp limp lime lame")
    assert (done.status, done.record["stale"]) == (1, ["path"])


def test_a_cap_and_a_length(cli):
    rows = "from,to,limit,words\nlamp,fire,4,5\nlamp,fire,3,\nlamp,zinc,,0\nlamp,zinc,9,\n"
    done = cli("ladder --batch - -w demo --fields max_moves=limit,length=words -f json", stdin=rows)
    assert [record["ok"] for record in done.records] == [True, False, True, False]
    assert "1 over the cap" in done.err


def test_annotations_are_relative_to_the_workspace_and_counted(cli, tmp_path):
    rows = {"p.txt": "lamp fire 9\n" * 11}
    done = cli(
        "ladder --batch p.txt -w demo -f github", files=rows, GITHUB_WORKSPACE=str(tmp_path.parent)
    )
    assert done.out.startswith(f"::error file={tmp_path.name}/p.txt,line=1::")
    assert "ten of these 11" in done.err
    done = cli(["check", "--batch", str(tmp_path / "a"), "-f", "github"], files={"a": "cat dog"})
    assert (done.out[:22], "ten" in done.err) == ("::error file=a,line=1:", False)


@pytest.mark.parametrize(
    ("args", "stdin", "lacks"),
    [
        ("ladder --batch - --to fire", "day,word,par\n1,lamp,4\n", "--to"),
        ("padlock --batch - --from 00", "day,code\n1,02\n", "--from"),
        ("ladder cat dog -w - --column 1", "cat,dog\ncot,hen\n", "--column"),
        ("ladder cat dog -w - --column 2", "cat,-\ncot,-\n", "--column"),
        ("words -w - --encoding ascii", "bär\n", "--encoding"),
        (
            "ladder hit cog -w -",
            'endWord = "cog", wordList = ["hot"]\nOutput: 0\nNo "cog"',
            "stands",
        ),
    ],
)
def test_no_message_advises_what_was_given(cli, args, stdin, lacks):
    done = cli(f"{args} -f plain", stdin=stdin)
    assert done.status and done.err and lacks not in done.err


def test_answers_are_held_to_their_own_ends_which_can_be_added(cli):
    rows = "start,target,answer\nlamp,fame,lame\n,,lame fame fare.\nlamp,kind,lamp lame\n"
    marks = "check --batch - -w demo --from lamp --to fire -f json"
    assert [each["ok"] for each in cli(marks, stdin=rows).records] == [False] * 3
    added = cli(f"{marks} --add-ends", stdin=rows).records
    assert [(each["ok"], each["moves"]) for each in added] == [(True, 2), (True, 4), (False, 2)]


def test_two_columns_of_ladders_get_one_error(cli):
    rows = "id,Q1,Q2\n" + "7,cat cot,cat bat bag\n" * 3
    done = cli("check --batch - -f json", stdin=rows)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert "id, Q1, Q2" in done.err and "--fields path=NAME" in done.err
    named = cli("check --batch - --fields path=Q2,name=id -f json", stdin=rows).records
    assert [(each["name"], each["moves"]) for each in named] == [("7", 2)] * 3


@pytest.mark.parametrize("top", ["Report of class 4,", "sep=,"])
def test_a_line_above_answers_with_no_header_is_no_answer(cli, top):
    sheet = f"{top}\nAnn Lee,lamp lame fame fare fire\nlamp fire,\n"
    judged = cli("check --batch - -w demo -f json", sheet).records
    assert [(each["name"], each["valid"]) for each in judged] == [("Ann Lee", True), (None, False)]


def test_strict_blame_names_a_word_of_the_stored_path_that_was_never_on_the_best_ladder():
    old = ["cat", "cot", "cog", "dot", "dog"]
    stored = ["cat", "cot", "dot", "dog"]
    assert WordList(old).solve("cat", "dog").path != stored
    new = WordList(["cat", "cot", "cog", "dog"])
    (result,) = new.solve_many([stored], strict=True, baseline=old)
    assert (result.stale, result.blame.removed) == (["path"], ["dot"])


@pytest.mark.parametrize(("moves", "length"), [(4, 6), (3, 5), (-1, 5), (4, 0)])
def test_a_length_and_a_par_that_conflict_make_a_row_malformed(cli, moves, length):
    rows = f"from,to,par,size\nlamp,fire,4,5\nlamp,fire,{moves},{length}\n"
    done = cli("ladder --batch - -w demo --fields length=size -f json", stdin=rows)
    assert (done.status, [each["status"] for each in done.records]) == (2, ["solved", "error"])
    assert f"A length of {length} is not {moves} moves" in done.err
