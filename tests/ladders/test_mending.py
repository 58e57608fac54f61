"""`generate --keep` holds both the kept rows and the new ones to what is demanded."""

import csv
import io
import json
import re
from itertools import product

import networkx as nx
import pytest
from oracles import all_shortest, word_graph

from ladder_cli import WordList

pytestmark = pytest.mark.filterwarnings(
    "ignore:these starts are not",
    "ignore:.* is replaced by",
    "ignore:every row had one",
    "ignore:`varied` ran out",
)

SEEDS = range(8)
KEEP = "generate --keep - -w demo --seed 1 -f json"
HEADER = "start,target,moves,shortest_count,path,date\n"
LAMP_TO_FIRE = "lamp,fire,4,1,lamp lame fame fare fire"


@pytest.fixture(scope="module")
def demo():
    return WordList("demo")


@pytest.fixture(scope="module")
def graph(demo):
    return word_graph(demo.match())


def pair_of(puzzle):
    return frozenset((puzzle.start, puzzle.target))


def triples_of(path):
    triples = (tuple(path[place : place + 3]) for place in range(len(path) - 2))
    return {min(triple, triple[::-1]) for triple in triples}


def detours_of(puzzle):
    return puzzle.moves - sum(a != b for a, b in zip(puzzle.start, puzzle.target, strict=True))


def illegal_ladder(moves, number=0):
    """A row of four letters and this par that no list holds, so it must be replaced."""
    return [f"q{'abcdefghij'[number]}q{letter}" for letter in "abcdefghij"[: moves + 1]]


@pytest.mark.parametrize("seed", SEEDS)
def test_unique_replaces_exactly_the_rows_with_several_ladders(demo, graph, seed):
    def is_unique(puzzle):
        return len(all_shortest(graph, puzzle.start, puzzle.target)) == 1

    old = list(demo.generate(letters=4, moves=3, count=12, seed=seed))
    new = list(demo.generate(keep=old, unique=True, seed=seed))
    assert not all(map(is_unique, old))
    assert [puzzle.replaced for puzzle in new] == [not is_unique(puzzle) for puzzle in old]
    assert all(map(is_unique, new))


@pytest.mark.parametrize("seed", SEEDS)
def test_detours_replace_exactly_the_rows_that_are_too_direct(demo, seed):
    old = list(demo.generate(letters=4, moves=4, count=12, seed=seed))
    new = list(demo.generate(keep=old, detours=1, seed=seed))
    assert 0 in map(detours_of, old)
    assert [puzzle.replaced for puzzle in new] == [detours_of(puzzle) == 0 for puzzle in old]
    assert all(puzzle.detours == detours_of(puzzle) >= 1 for puzzle in new)


@pytest.mark.parametrize("seed", SEEDS)
def test_varied_new_rows_share_no_three_words_with_kept_rows_or_each_other(demo, seed):
    kept = list(demo.generate(letters=4, moves=3, count=8, seed=seed))
    broken = [illegal_ladder(3, number) for number in range(5)]
    mended = list(demo.generate(keep=[*broken, *kept], varied=True, seed=seed))
    seen = set().union(*(triples_of(puzzle.path) for puzzle in kept))
    for puzzle in mended[:5]:
        assert puzzle.replaced
        assert seen.isdisjoint(triples_of(puzzle.path))
        seen |= triples_of(puzzle.path)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_row_repeats_no_kept_puzzle_either_way_round(demo, graph, seed):
    pairs = [
        (start, target)
        for start, target in product(sorted(graph), repeat=2)
        if start < target and nx.has_path(graph, start, target)
        if nx.shortest_path_length(graph, start, target) == 6
    ]
    only_one_left = pairs.pop(seed)
    new, *kept = demo.generate(keep=[illegal_ladder(6), *pairs], seed=seed)
    assert pair_of(new) == frozenset(only_one_left)
    assert [(puzzle.start, puzzle.target) for puzzle in kept] == pairs


@pytest.mark.parametrize("form", ["csv", "json", "plain"])
def test_only_the_rows_with_a_banned_word_change(cli, form):
    demands = f"generate --unique --detours 1 --varied -w english@2 -f {form}"
    year = cli(f"{demands} --letters 4 --moves 4-6 --count 60 --first-date 2027-01-04 --seed 1").out
    mended = cli(f"{demands} --keep old --never ban --seed 2", files={"old": year, "ban": "lore"})
    assert mended.status == 0
    assert "lore" in year
    assert "lore" not in mended.out

    new_lines = mended.out.replace(', "replaced": false', "").splitlines()
    for old, new in zip(year.splitlines(), new_lines, strict=True):
        assert (old != new) == ("lore" in old)
    assert re.findall(r"2027-\S{5}", year) == re.findall(r"2027-\S{5}", mended.out)

    gate = "ladder --batch - --strict -w english@2 -f json"
    before = cli(gate, stdin=year).records
    after = cli(gate, stdin=mended.out).records
    assert [row["moves"] for row in before] == [row["moves"] for row in after]
    assert all(row["ok"] for row in after)
    assert len({frozenset((row["start"], row["target"])) for row in after}) == 60


def test_a_row_that_cannot_be_replaced_is_named_and_stays(cli):
    rows = (
        "start,target,moves,date\n"
        "lamp,fire,30,d1\n"  # no puzzle has this par
        "lamp,zinc,,d2\n"  # with no ladder, it has no par at all
        "lamp,fire,,d3\n"
        "kind,zinc,2,d4\n"
    )
    done = cli("generate --keep - -w demo -f json -q", stdin=rows)
    assert [(row["date"], row["moves"], row["replaced"]) for row in done.records] == [
        ("d1", 30, False),
        ("d2", None, False),
        ("d3", 4, False),
        ("d4", 2, True),
    ]
    assert done.status == 1
    assert re.findall(r"Line (\d)", done.err) == ["2", "3"]
    assert "lamp zinc" in cli("generate --keep - -w demo", stdin=rows).out


def test_the_library_mends_the_puzzles_that_it_made(demo):
    week = list(demo.generate(letters=4, moves=3, count=7, first_date="2027-01-04", seed=1))
    banned = week[0].start
    mended = list(demo.generate(keep=week, never=[banned], seed=1))
    assert [puzzle.date for puzzle in mended] == [puzzle.date for puzzle in week]
    for old, new in zip(week, mended, strict=True):
        assert new.replaced == (banned in old.path)


@pytest.mark.parametrize(
    ("row", "options", "why"),
    [
        (LAMP_TO_FIRE, "--avoid fame", "fame is avoided"),
        (LAMP_TO_FIRE, "--never fame.txt", "holds fame, which is among --never"),
        (LAMP_TO_FIRE, "--familiar no-fame.txt", "holds fame, which is not a familiar word"),
        (LAMP_TO_FIRE, "--to kind", "Its target is not kind"),
        (LAMP_TO_FIRE, "--ends no-lamp.txt", "Its end lamp is not among --ends"),
        (LAMP_TO_FIRE, "--detours 1", "It has 0 detours"),
        (LAMP_TO_FIRE, "--exclude past.txt", "among the puzzles to --exclude"),
        ("lamp,fire,4,,", "--never fame.txt", "holds fame, which is among --never"),
        ("lamp,fire,3,,", "", "It takes 4 moves, but its par is 3"),
        ("lamp,firm,3,,", "", "firm is not in the list"),
        ("lamp,lime,2,2,", "--unique", "It has 2 shortest ladders"),
    ],
)
def test_a_note_names_each_replaced_row_and_says_why(cli, demo, row, options, why):
    files = {
        "fame.txt": "fame",
        "no-fame.txt": " ".join(set(demo) - {"fame"}),
        "no-lamp.txt": " ".join(set(demo) - {"lamp"}),
        "past.txt": "fire lamp",
    }
    done = cli(f"{KEEP} {options}", stdin=f"{HEADER}{row},2027-01-04\n", files=files)
    new = done.record
    note = done.err.splitlines()[0]
    assert note.startswith("Note: 2027-01-04 (lamp to ")
    assert f"is replaced by {new['start']} to {new['target']}." in note
    assert why in note


def test_a_row_with_no_date_is_named_by_its_line(cli):
    done = cli(KEEP, stdin="lamp fire 4\nlamp fire 3\n")
    assert "line 2 (lamp to fire) is replaced" in done.err
    assert "line 1" not in done.err


def test_a_stale_count_is_corrected_unless_unique_is_demanded(cli):
    calendar = f"{HEADER}lamp,lime,2,1,lamp limp lime,2027-01-04\n"
    corrected = cli(KEEP, stdin=calendar)
    assert corrected.record["path"] == ["lamp", "limp", "lime"]
    assert (corrected.record["shortest_count"], corrected.record["replaced"]) == ("2", False)
    assert "2027-01-04 (lamp to lime) has its count corrected" in corrected.err
    assert cli(f"{KEEP} --unique", stdin=calendar).record["replaced"]


@pytest.mark.parametrize("stored_count", ["1", "2"])
def test_a_calendar_that_stops_being_unique_gets_a_warning(cli, stored_count):
    broken_rows = "".join(f"zinc,{end},4,{stored_count},,\n" for end in ("fire", "lamp") * 8)
    done = cli(f"{KEEP} -q", stdin=f"{HEADER}{LAMP_TO_FIRE},\n{broken_rows}")
    assert any(record["shortest_count"] != "1" for record in done.records)
    assert ("Add --unique" in done.err) == (stored_count == "1")
    assert cli(f"{KEEP} -q --unique", stdin=f"{HEADER}{broken_rows}").err == ""


@pytest.mark.parametrize(
    ("before", "on_the_day"),
    [
        ("2027-01-24", "2027-01-25"),
        ("2027/1/24", "2027-01-25 00:00:00"),
        ("24/01/2027", "25.1.2027"),
        ("01/01/2027", "1/25/2027"),
        ("24 Jan 2027", '"January 25, 2027"'),
    ],
)
def test_rows_before_the_first_date_stay_as_they_are(cli, before, on_the_day):
    broken = "lamp,fire,4,7,lamp lame fame fare fire"
    calendar = f"{HEADER}{broken},{before}\n{broken},{on_the_day}\n"
    done = cli(f"{KEEP} --avoid fame --first-date 2027-01-25 -f csv", stdin=calendar)
    _, past, future = done.out.splitlines()
    assert past == f"{broken},{before}"
    assert "fame" not in future
    assert future.endswith(on_the_day)
    assert done.status == 0


@pytest.mark.parametrize(
    ("date", "says"),
    [
        ("03/04/2027", "line 2: Its date '03/04/2027' could be 2027-03-04 or 2027-04-03"),
        ("24/01/27", "line 2: Its date '24/01/27' can't be read"),
        ("2027-02-30", "can't be read"),
        ("", "No row to --keep has a date"),
    ],
)
def test_an_unclear_date_is_an_error_only_where_it_matters(cli, date, says):
    calendar = f"{HEADER}{LAMP_TO_FIRE},{date}\n"
    done = cli(f"{KEEP} --first-date 2027-01-25", stdin=calendar)
    assert (done.status, done.out) == (2, "")
    assert says in done.err
    assert cli(KEEP, stdin=calendar).status == 0


@pytest.mark.parametrize(
    "cell", ["Light it", "two\n\nlines", 'Say "hi", then go', "-3", "-", "'Tis", "007", "é", ""]
)
def test_own_columns_pass_through_after_ours_and_a_new_row_has_them_empty(cli, cell):
    calendar = io.StringIO()
    csv.writer(calendar).writerows(
        [
            ["headline", "start", "target", "par", "list", "seed", "name"],
            [cell, "lamp", "fire", "4", "A", "5", "Ann"],
            [cell, "lamp", "zinc", "3", "B", "6", "Bo"],
        ]
    )
    once = cli(f"{KEEP} -f csv", stdin=calendar.getvalue()).out
    header, kept, new = csv.reader(io.StringIO(once))
    assert header[5:] == ["headline", "list", "seed", "name"]
    assert kept[5:] == [cell, "A", "5", "Ann"]
    assert new[5:] == ["", "", "", ""]
    assert cli(f"{KEEP} -f csv", stdin=once).out == once


@pytest.mark.parametrize(("cell", "printed"), [("=1+1", "'=1+1"), ("a\x1b[2Jb", "a\\x1b[2Jb")])
def test_an_own_cell_can_drive_no_spreadsheet_or_terminal(cli, cell, printed):
    row = json.dumps({"start": "lamp", "target": "fire", "note": cell})
    once = cli(f"{KEEP} -f csv", stdin=row).out
    assert once.endswith(f",{printed}\n")
    assert cli(f"{KEEP} -f csv", stdin=once).out == once


def test_own_keys_keep_their_types_and_our_own_keys_are_not_taken_for_them(cli):
    made = cli("generate -w demo --letters 4 --moves 4 --count 2 --detours 0 --seed 1 -f json")
    own = {"id": 7, "stars": 4.5, "tags": ["a b", {"c": None}], "live": False}
    calendar = "".join(json.dumps(own | record) + "\n" for record in made.records)
    kept, new = cli(f"{KEEP} --avoid mild", stdin=calendar).records
    assert kept == made.records[0] | {"replaced": False} | own
    assert list(kept)[-4:] == list(own)
    assert [new[key] for key in own] == [None] * 4
    header = cli(f"{KEEP} -f csv", stdin=calendar).out.splitlines()[0]
    assert header == "start,target,moves,shortest_count,path,id,stars,tags,live"


def test_an_own_name_that_is_taken_gives_way(cli):
    record = cli(KEEP, stdin="start,target,list,note,note\nlamp,fire,A,x,y\n").record
    assert record["list"]["source"] == "demo"
    assert (record["own_list"], record["note"], record["own_note"]) == ("A", "x", "y")


def test_the_library_keeps_own_fields_through_two_mendings(demo, tmp_path):
    (tmp_path / "may.csv").write_text("start,target,headline\nlamp,fire,Light it\n")
    (puzzle,) = demo.generate(keep=list(demo.generate(keep=tmp_path / "may.csv")))
    assert puzzle.own_fields == {"headline": "Light it"}


@pytest.mark.parametrize("form", ["json", "csv"])
@pytest.mark.parametrize("ban", ["--avoid lame", "--never lame.txt"])
def test_every_route_of_a_row_is_kept_and_checked_then_and_later(cli, form, ban):
    routes = [["lamp", "limp", "lime"], ["lamp", "lame", "lime"]]
    game = json.dumps([{"s": "lamp", "t": "lime", "r": routes}])
    named = "--fields start=s,target=t,path=r"
    files = {"lame.txt": "lame"}
    assert cli(f"{KEEP} {named} {ban}", stdin=game, files=files).record["replaced"]

    mended = cli(f"{KEEP} {named} -f {form}", stdin=game).out
    assert "lamp limp lime, lamp lame lime" in mended
    assert cli(f"{KEEP} -f {form}", stdin=mended).out == mended
    again = cli(f"{KEEP} {ban}", stdin=mended)
    assert again.record["replaced"]
    assert "lame" not in again.out


def test_a_past_row_still_names_the_list_that_it_was_made_on(cli):
    two_days = "--letters 4 --moves 2 --count 2 --first-date 2027-01-04 --seed 1"
    made = cli(f"generate -w demo22 {two_days} -f json")
    past, future = cli(f"{KEEP} --first-date 2027-01-05", stdin=made.out).records
    assert past == made.records[0] | {"replaced": False}
    assert future["list"]["source"] == "demo"
