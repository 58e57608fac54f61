"""A record is at most one puzzle, and only a field of the right shape counts."""

import json
import pickle
import warnings

import pytest
from oracles import is_move

from ladder_cli import InputError, read_puzzles
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.results.rows import Row

WORDS = Shapes(str.isalpha, is_move)
ROUTE = ["cat", "cot", "cog", "dog"]
OTHER_ROUTE = ["cat", "cot", "dot", "dog"]
CAT_DOG = {"start": "cat", "target": "dog"}
STEPS = [{"from": "cat", "to": "cot"}, {"from": "cot", "to": "cog"}, {"from": "cog", "to": "dog"}]


@pytest.fixture
def read(tmp_path):
    """Reads text, or a value as JSON, and keeps the warnings as `read.said`."""

    def rows(content, purpose="strict", name="puzzles", shapes=WORDS, **options):
        file = tmp_path / name
        file.write_text(content if isinstance(content, str) else json.dumps(content))
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            chunks = list(read_puzzles(file, **options).chunks(shapes, purpose))
        rows.said = " ".join(str(warning.message) for warning in caught)
        return [row for chunk in chunks for row in chunk]

    return rows


def ends(rows):
    return [(row.start, row.target) for row in rows]


@pytest.mark.parametrize(
    "record",
    [
        {"a": "cat", "b": "dog", "routes": [ROUTE, OTHER_ROUTE]},
        {"a": "cat", "b": "dog", "routes": [ROUTE[1:-1]]},
        {"a": "CAT", "b": "DOG", "routes": {"best": ROUTE, "more": [OTHER_ROUTE]}},
        {"a": "cat", "b": "dog", "steps": STEPS},
        {"a": "cat", "routes": [ROUTE]},
        {"a": "cat", "b": "dog", "extra": {"level": 2}},
        {"a": 1, "par": 3, "puzzle": CAT_DOG},
    ],
)
@pytest.mark.parametrize(
    "around",
    [
        lambda record: record,
        lambda record: [record, record],
        lambda record: {"title": "May", "days": {"first": record, "second": record}},
    ],
    ids=["alone", "in a list", "by day"],
)
def test_nothing_inside_a_record_is_taken_for_a_puzzle(read, record, around):
    with pytest.raises(InputError, match=r"Its fields are a, .*`fields"):
        read(around(record))


def test_routes_with_no_ends_beside_them_are_one_record(read):
    rounds = [{"n": 3, "routes": [ROUTE, OTHER_ROUTE]}, {"n": 1, "routes": [["hen", "pen", "pin"]]}]
    with pytest.raises(InputError, match="Its fields are n, routes"):
        read(rounds)
    assert ends(read(rounds, fields="path=routes")) == [("cat", "dog"), ("hen", "pin")]


@pytest.mark.parametrize(
    "data",
    [
        {"title": "Spring", "author": "martin", "version": 2, "all": [ROUTE, ["hen", "pig"]]},
        [{"level": "easy", "all": [["cat", "dog"]]}, {"level": "hard", "all": [["hen", "pig"]]}],
        [{"id": "easy", "colour": "blue", "all": [CAT_DOG, {"from": "hen", "to": "pig"}]}],
        [{"day": "first", "puzzle": CAT_DOG}, {"day": "next", "puzzle": {"path": ["hen", "pig"]}}],
        ["Spring", ["cat", "dog"], ["hen", "pig"]],
        [["Spring", [["cat", "dog"], ["hen", "pig"]]]],
    ],
)
def test_a_wrapper_is_no_record(read, data):
    assert ends(read(data)) == [("cat", "dog"), ("hen", "pig")]
    assert read.said == ""


def test_a_field_inside_a_map_is_named_with_a_dot(read):
    records = [{"par": 3, "puzzle": CAT_DOG}]
    with pytest.raises(InputError, match=r"puzzle\.start, puzzle\.target"):
        read(records)
    (row,) = read(records, fields="start=puzzle.start,target=puzzle.target")
    assert (row.start, row.target, row.expected_moves) == ("cat", "dog", 3)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.py", 'ALL = [\n    (["cot", "cut"], "cat", "dog", 5),\n    ([], "hen", "pen", 1),\n]'),
        ("a.json", '[[["cot", "cut"], "cat", "dog", 5], [[], "hen", "pen", 1]]'),
        ("a.jsonl", '[["cot", "cut"], "cat", "dog", 5]\n[[], "hen", "pen", 1]\n'),
    ],
)
def test_tuples_need_positions(read, name, content):
    with pytest.raises(InputError, match=r"are 1, 2, 3, 4.*start=POSITION"):
        read(content, name=name)
    rows = read(content, name=name, fields="words=1,start=2,target=3,moves=4")
    assert [(row.words, row.target, row.expected_moves) for row in rows] == [
        (["cot", "cut"], "dog", 5),
        ([], "pen", 1),
    ]


@pytest.mark.parametrize(
    ("content", "fields"),
    [
        ("7,cat,dog,3\n", "start=2,target=3,moves=4"),
        ("Week one,dog,cat,3\n", "start=3,target=2,moves=4"),
        ("easy cat dog 4\n", "start=2,target=3,length=4"),
        ("cat dog 3\n", "start=1"),
        ("cat,dog,9,3\n", "moves=4"),
        ("start,target,steps\ncat,dog,3\n", "moves=3"),
        ("start,target,par\ndog,cat,3\n", "start=2,target=1"),
        ("id,first,last,steps\n7,cat,dog,3\n", "start=2,target=3,moves=4"),
        ('[{"a": "cat", "b": "dog", "n": 3}]', {"start": 1, "target": 2, "moves": "n"}),
        ('[{"2": "cat", "1": "dog", "par": 3}]', "start=2,target=1"),
    ],
)
def test_fields_by_position(read, content, fields):
    (row,) = read(content, fields=fields)
    assert (row.start, row.target, row.expected_moves, row.fault) == ("cat", "dog", 3, None)


def test_a_position_that_no_row_has_is_an_error(read):
    with pytest.raises(InputError, match="no field '5' for the moves"):
        read("cat dog 3\n", fields="moves=5")


@pytest.mark.parametrize(
    "other",
    [
        {"bank": "spring"},
        {"words": 4},
        {"words": [{"word": "cot", "clue": "a bed"}]},
        {"solution": "see page 4"},
        {"solution": "see the key"},
        {"path": "images/cat.png"},
        {"answer": "dog"},
        {"answer": True},
        {"expected": True},
        {"moves": ["a to o", "t to g"]},
        {"given": "last year"},
    ],
)
def test_a_field_of_another_shape_does_not_count_unless_it_is_named(read, other):
    (row,) = read([CAT_DOG | other])
    assert row._replace(file=None, file_line=None) == Row(1, "cat", "dog")


@pytest.mark.parametrize("field", ["moves", "length", "max_moves", "words", "path", "date"])
@pytest.mark.parametrize("value", [True, {"n": 3}])
def test_a_named_field_of_another_shape_spoils_its_row(read, field, value):
    (row,) = read([CAT_DOG | {"mine": value}], fields=f"{field}=mine")
    assert "'mine' is not" in row.fault


def test_a_named_list_may_be_a_cell(read):
    (row,) = read("start,target,own\ncat,dog,cot cog dog\n", fields="words=own")
    assert row.words == ROUTE[1:]


def test_the_next_usual_name_serves_when_the_first_means_something_else(read):
    (row,) = read([CAT_DOG | {"path": "images/1.png", "solution": ROUTE}])
    assert row.path == ROUTE


@pytest.mark.parametrize(
    "stored",
    [
        [ROUTE, OTHER_ROUTE],
        [" ".join(ROUTE), "-".join(OTHER_ROUTE)],
        {"best": ROUTE, "others": [OTHER_ROUTE]},
        f"{' '.join(ROUTE)}; {' '.join(OTHER_ROUTE)}",
        [ROUTE[1:-1], OTHER_ROUTE[1:-1]],
    ],
)
def test_a_path_may_be_several_ladders_or_only_their_middles(read, stored):
    (row,) = read([CAT_DOG | {"solution": stored}])
    assert row.paths == [ROUTE, OTHER_ROUTE]


def test_a_path_with_one_end_missing_is_not_mended(read):
    (row,) = read([CAT_DOG | {"path": ROUTE[:-1]}])
    assert row.path == ROUTE[:-1]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ([CAT_DOG | {"steps": 9}], "numbers under steps"),
        ([CAT_DOG | {"meta": {"steps": 9}}], "numbers under meta"),
        ([CAT_DOG | {"id": 1, "par": 3}, CAT_DOG | {"id": 2, "steps": 9}], "numbers under steps."),
        ([{"steps": 9, "all": [CAT_DOG, CAT_DOG]}], "numbers under steps"),
        ("cat,dog,,9\n", "numbers under column 4"),
        ("start,target,deadends\ncat,dog,01 09\n", "numbers under deadends"),
        ([CAT_DOG | {"sample": "cat cot zzz dog"}], "ladders under sample"),
        ([CAT_DOG | {"ways": [{"words": ROUTE}]}], "ladders under ways"),
        ("cat,dog,3,cot cog\n", "ladders under column 4"),
        ("start,target,one,two\ncat,dog,cot,cog\n", "ladders under one, two"),
        ([CAT_DOG | {"path": ROUTE}, CAT_DOG | {"path": "to do"}], "does not look like a path"),
        ({"easy": [CAT_DOG], "hard": [{"a": "hen", "b": "pig"}]}, "1 record with the fields a, b"),
    ],
)
def test_what_is_not_checked_gets_a_warning_until_the_reading_is_confirmed(read, content, named):
    read(content)
    assert named in read.said
    assert "`fields" in read.said
    read(content, fields="start=1" if str(content).startswith("cat") else "start=start")
    assert read.said == ""


@pytest.mark.parametrize(
    ("content", "purpose"),
    [
        ([CAT_DOG | {"id": 7, "par": 3}], "strict"),
        ([CAT_DOG | {"title": "cat to dog", "hint": "cot"}], "strict"),
        ([CAT_DOG | {"sample": ROUTE}], "pars"),
        ([CAT_DOG | {"steps": 9}], "ends"),
    ],
)
def test_no_warning_where_nothing_is_left(read, content, purpose):
    assert (len(read(content, purpose)), read.said) == (1, "")


def test_ends_that_a_path_leaves_out_get_a_warning(read):
    read([{"a": "cat", "b": "dog", "solution": ROUTE}])
    assert read.said == ""
    read([{"a": "cat", "b": "dog", "solution": ROUTE[1:-1]}])
    assert "the words under a, b" in read.said


@pytest.mark.parametrize("first", ["date,late # easy", "name;game  // hard", "path bath # easy"])
def test_a_first_pair_with_a_remark_is_no_header(read, first):
    assert [row.line for row in read(f"{first}\nlate,lane\n")] == [1, 2]


@pytest.mark.parametrize("name", ["puzzles.js", "piped"])
@pytest.mark.parametrize(
    "comment",
    ['// Input: start = "hen", end = "pig"', '/*\n * Input: start = "hen", end = "pig"\n */'],
)
def test_an_example_in_a_comment_is_none(read, name, comment):
    record = "{start: 'cat', end: 'dog'},"
    code = f"const all = [\n{record}\n{comment}\n{record}\n];\n"
    assert ends(read(code, name=name)) == [("cat", "dog")] * 2


def test_a_hundred_thousand_blank_lines_within_an_example_are_read_in_one_pass(read):
    gap = "\n" * 100_000
    rows = read(f'Input: start = "cat",{gap}end = "dog"{gap}Output:{gap}3', fields="moves=Output")
    assert [(row.target, row.expected_moves) for row in rows] == [("dog", 3)]


def test_a_programs_lines_are_no_puzzles(read):
    with pytest.raises(InputError, match="no puzzles"):
        read("import random\nprint(random.random())\n", name="game.py")


def test_a_row_to_mend_has_its_other_fields_as_they_were_written(read):
    others = {"id": 7, "code": "7", "share": 0.5, "tags": ["a", {"b": None}], "solution": "soon"}
    (row,) = read([CAT_DOG | {"par": 3, "date": "2027-01-04"} | others], "keep")
    assert dict(pickle.loads(pickle.dumps(row.others))) == others
    short, long = read("start,target,note,note\ncat,dog,'=1\ncat,dog,a,b,c\n", "keep")
    assert short.others == (("note", "=1"), ("note", ""))
    assert long.others == (("note", "a"), ("note", "b"), ("5", "c"))


def test_given_letters(read):
    (row,) = read("start,target,given\ncat,dog,cat _o_ ___ dog\n")
    assert row.given == ["cat", "_o_", "___", "dog"]


def test_a_cell_of_several_lines_keeps_them_in_a_row_to_mend(read):
    (row,) = read('start,target,path,note\ncat,dog,"cat\ncot\ncog\ndog","one\ntwo"\n', "keep")
    assert (row.path, row.others) == (ROUTE, (("note", "one\ntwo"),))
