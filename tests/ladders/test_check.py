import csv

import pytest

from ladder_cli import WordList

CLASS = "# week 3\ns01: lamp lame fame fare fire\n\ns #2: lamp,lame,came,fame,fare,fire # late\n"


@pytest.mark.parametrize(
    "pasted",
    [
        ["lamp -> lame → fame"],
        ["lamp", "->", "lame", "=>", "fame"],
        ["['lamp', 'lame', 'fame']"],
        ["LAMP-LAME-FAME"],
        ["1. lamp\n2. lame\n3. fame."],
        ["lamp - lame - fame"],
    ],
)
def test_a_ladder_as_people_paste_it(cli, pasted):
    assert cli(["check", *pasted, "-f", "json"]).record["path"] == ["lamp", "lame", "fame"]


@pytest.mark.parametrize(
    ("ends", "steps"), [("--from lamp --to fame", []), ("--from limp --to fire", [0, 2])]
)
def test_another_end_than_was_set_is_a_problem(cli, ends, steps):
    done = cli(f"check lamp lame fame {ends} -f json")
    assert (done.status, [each["step"] for each in done.record["problems"]]) == (bool(steps), steps)


def test_the_table_shows_the_move_that_lost_par_but_not_the_better_one(cli):
    out = cli("check lamp limp lime line fine fire -w demo").out
    assert ["limp" in line for line in out.splitlines() if "lost par" in line] == [True]
    assert "lame" not in out


@pytest.mark.parametrize(
    ("more", "flags", "status", "oks"),
    [
        ("", "", 0, [True, True]),
        ("", "--optimal", 1, [True, False]),
        ("lamp fire\n", "", 1, [True, True, False]),
        ("lamp fire\n", "--max-states 3", 3, [False, False, False]),
        ("s03: lamp\ns04:\nlamp fire\n", "", 2, [True, True, False, False, False]),
    ],
)
def test_a_class(cli, more, flags, status, oks):
    done = cli(f"check --batch - -w demo -f json {flags}", stdin=CLASS + more)
    assert (done.status, [each["ok"] for each in done.records]) == (status, oks)
    assert [(each["line"], each["name"]) for each in done.records[:2]] == [(2, "s01"), (4, "s #2")]
    assert f"{len(oks)} ladders: " in done.err


def test_a_class_in_the_other_formats(cli):
    def shown(form):
        return cli(
            f"check --batch c.txt -w demo --optimal -f {form}", files={"c.txt": CLASS + "=x: ?"}
        ).out

    rows = list(csv.DictReader(shown("csv").splitlines()))
    assert [(row["name"], row["first_detour"]) for row in rows] == [
        ("s01", ""),
        ("s #2", "2"),
        ("'=x", ""),
    ]
    assert shown("plain").splitlines()[1].endswith("Move 2 lost par.")
    assert [line.split("::")[1] for line in shown("github").splitlines()] == [
        f"error file=c.txt,line={n}" for n in (4, 5)
    ]
    assert shown("table").endswith("3 ladders: 1 ok, 1 failed (1 longer than par), 1 malformed.\n")


@pytest.mark.parametrize(
    ("args", "notes"),
    [
        ("check cild cold", 1),
        ("ladder cild cold", 1),
        ("ladder cild wild -w demo", 0),
        ("ladder --batch p.txt", 1),
        ("check --batch p.txt", 1),
    ],
)
def test_an_unlisted_start_gets_one_note(cli, args, notes):
    assert cli(f"{args} -f json", files={"p.txt": "cild cold\n" * 3}).err.count("cild") == notes


@pytest.mark.parametrize(
    ("args", "says"), [("cold warm", "ladder cold warm"), ("0000 0202", "padlock 0000 0202")]
)
def test_two_ends_without_a_command_get_a_suggestion(cli, args, says):
    done = cli(args)
    assert (done.status, f"ladder-cli {says}" in done.err) == (2, True)


def test_no_move_after_a_faulty_one_is_said_to_have_lost_par(cli):
    record = cli("check lamp lame lxme lime line fine fire -w demo -f json").record
    assert (record["valid"], record["first_detour"]) == (False, None)


@pytest.mark.parametrize(
    ("familiar", "needed"), [("cot cog", []), ("cot dot", []), ("cog dot", ["cot"])]
)
def test_par_needs_an_unfamiliar_word_only_if_every_shortest_ladder_has_one(familiar, needed):
    words = WordList(["cot", "cog", "dot", "dog", "cut"], familiar=familiar.split())
    verdict = words.check("cat cut cot dot dog")
    assert verdict.unfamiliar_for_par == needed
    assert ("only through an unfamiliar word, such as cot" in verdict.verdict) == bool(needed)
