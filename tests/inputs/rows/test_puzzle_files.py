import json
from types import SimpleNamespace

import pytest
from forms import workbook
from oracles import is_move

from ladder_cli import InputError
from ladder_cli.inputs import source
from ladder_cli.inputs.rows.puzzle_file import PuzzleFile
from ladder_cli.inputs.rows.shapes import Shapes

PUZZLES = [("lamp", "fire", 4), ("lamp", "zinc", -1), ("lamp", "kind", None)]
OBJECTS = [{"start": start, "target": target, "moves": moves} for start, target, moves in PUZZLES]


@pytest.fixture(params=[source.BLOCK, 5], ids=["whole", "in drips"])
def rows(tmp_path, request, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", request.param)

    def read(content, named=None, start=None, target=None, of_answers=False):
        file = tmp_path / "puzzles"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        notes = SimpleNamespace(note=print, warn=print, flush=print)
        puzzles = PuzzleFile(file, fields=named or {}, from_=start, to=target, notes=notes)
        chunks = puzzles.chunks(Shapes(str.isalpha, is_move), "answers" if of_answers else "pars")
        return [row for chunk in chunks for row in chunk]

    return read


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ("lamp fire 4\n\x1c\n# from start to end\nlamp  zinc -1 # none\nlamp\tkind", [1, 4, 5]),
        ("no,from,to,par\n#1,lamp,fire,4\n# a\n#2,lamp,zinc,-1\n#3,lamp,kind\n", [2, 4, 5]),
        ("lamp,fire,4\npar,to,from\n-1,zinc,lamp\n,kind,lamp\n", [1, 3, 4]),
        ('lamp,fire,4,"a; b"\nlamp,zinc,-1\nlamp,kind\n', [1, 2, 3]),
        ("lamp,fire,4.0\nlamp,zinc,-1E+00,a remark\nlamp,kind,\n", [1, 2, 3]),
        ("Spring puzzles;;\r\nlamp;fire;4,0\r\n;;\r\nlamp;zinc;-1\r\nlamp;kind;\r\n", [2, 4, 5]),
        ("start target moves\rlamp fire 4\rlamp zinc -1\rlamp kind", [2, 3, 4]),
        ("#,To,Start word,Par\n1,fire,lamp,4\n2,zinc,lamp,−1\n3, kind ,lamp\n", [2, 3, 4]),
        ('from,to,note,par\nlamp,fire,"a,\nb",4\nlamp,zinc,5" tall,-1\nlamp,kind,"c\n', [2, 4, 5]),
        (
            "Easy ones\n\n\tstart\tend\tpar\n\tlamp\tfire\t4\n\tlamp\tzinc\t-1\n\tlamp\tkind\n",
            [4, 5, 6],
        ),
        (
            "sep=;\nfrom;to;par\nlamp;fire;4\nfrom;to;par\nlamp;zinc;-1\nlamp;kind\n".encode(
                "utf-16"
            ),
            [3, 5, 6],
        ),
        (
            "start,target,status,moves\nlamp,fire,solved,4\nlamp,zinc,unsolvable,\nlamp,kind,gave_up,\n",
            [2, 3, 4],
        ),
        (json.dumps(OBJECTS), [1, 2, 3]),
        (json.dumps({"title": "mine", "puzzles": OBJECTS}, indent=2), [1, 2, 3]),
        (f"```json\n// mine\n{json.dumps(OBJECTS)}\n```\n", [1, 2, 3]),
        (json.dumps(PUZZLES), [1, 2, 3]),
        (json.dumps({"easy": OBJECTS[:1], "hard": {"2027": OBJECTS[1:]}}), [1, 2, 3]),
        (
            json.dumps({"span": {"from": "1.1.", "to": "3.1."}, **dict(enumerate(OBJECTS))}),
            [1, 2, 3],
        ),
        (f"import x from 'y';\n/* a\n b */\nexport const all = {OBJECTS!r};", [1, 2, 3]),
        (
            "let p = [{Start_Word: 'lamp', 'END-WORD': 'fire', par: 4,},\n"
            "{from: `lamp`, to: 'zinc', par: -1}, {solution: ['lamp', 'x', 'kind']},]",
            [1, 2, 3],
        ),
        ('P = """\nlamp fire 4\nlamp zinc -1\nlamp kind\n"""', [1, 2, 3]),
        ("spring puzzles\nstart,target,par\nlamp,fire,4\nlamp,zinc,-1\nlamp,kind\n", [3, 4, 5]),
        (
            "Word Game\n\n|start|end|par|\n|-|-|-|\n|lamp|fire|4|\n|lamp|zinc|-1|\n|lamp|kind||",
            [5, 6, 7],
        ),
        pytest.param(
            workbook([["Mine"], [], ["Start", "End", "Par"], *PUZZLES]), [4, 5, 6], id="xlsx"
        ),
        ("\n\n".join(map(json.dumps, OBJECTS)), [1, 3, 5]),
        (
            "\n".join(json.dumps(x | {"a": "\u2028"}, ensure_ascii=False) for x in OBJECTS),
            [1, 2, 3],
        ),
        ("3\nlamp fire 4\nlamp zinc -1\nlamp kind\n", [2, 3, 4]),
        ("#target,start,par\nfire,lamp,4\nzinc,lamp,-1\nkind,lamp\n", [2, 3, 4]),
        ("// to, from\n/* to,from\nend,start */\nlamp fire 4\nlamp zinc -1\nlamp kind", [4, 5, 6]),
        *(
            (f"{above}\nconst table = {json.dumps(OBJECTS, indent=1)};", [1, 2, 3])
            for above in (
                "// Each has a start and an end",
                "/**\n * word game\n * from start to end\n */",
                '"""Our game.\n\nstart, target\n"""\nimport random\nimport string',
                "interface P { start: string; end: string }",
            )
        ),
        ("\n".join(json.dumps(each, indent=1) for each in OBJECTS), [1, 2, 3]),
    ],
)
def test_forms(rows, content, lines):
    found = rows(content)
    assert [(row.start, row.target, row.expected_moves) for row in found] == PUZZLES
    assert [(row.line, row.fault) for row in found] == [(line, None) for line in lines]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("lamp fire", "lamp"),
        ("lamp fire", "lamp fire four"),
        ("lamp fire", "lamp fire 4.5"),
        ("lamp fire", "lamp fire -2"),
        ("lamp fire", "lamp lame fare fire"),
        ("lamp,fire", "lamp,,4"),
        (json.dumps(OBJECTS[0]), json.dumps(OBJECTS[0] | {"moves": "about 4"})),
        ("lamp,fire", "#N/A,fire,#N/A"),
        ("lamp;fire", "lamp;fire;1,000"),
        ("lamp;fire", "#WERT!;fire;#ÜBERLAUF!"),
        ("lamp fire", "#NV"),
        ("lamp,fire", "#¡REF!,,"),
        ('"lamp","fire"', '"lamp'),
        (json.dumps(OBJECTS[0]), '{"start": "lamp", "tar'),
        (json.dumps(OBJECTS[0]), '{"start": "lamp", "target": true}'),
        (json.dumps(OBJECTS[0]), '{"start": "lamp", "target": "fire", "words": ["lame", null]}'),
    ],
)
def test_one_bad_row_loses_no_other(rows, good, bad):
    found = rows(f"{bad}\n{good}\n{bad}\n{good}\n")
    assert [(row.line, bool(row.fault)) for row in found] == [(1, 1), (2, 0), (3, 1), (4, 0)]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "no puzzles"),
        ("start,target\n", "no puzzles"),
        ("[]", "no puzzles"),
        ('[\n{"start": ', "line 2"),
        ('{"all": [{"s": "lamp", "e": "kind"}, {"s": "a", "e": "b"}]}', "are s, e. .*`fields"),
        ('{"s": "lamp", "e": "kind"}\n' * 2, "are s, e. .*`fields"),
        ("My puzzles\n\nfirst,last,steps\nlamp,fire,4\n", "are first, last, steps"),
        ("start,moves\nlamp,6\n", "are start, moves. .*`fields"),
        ("first,last,steps\nlamp,fire,4\n", "are first, last, steps. .*`fields"),
    ],
)
def test_bad_files(rows, content, says):
    with pytest.raises(InputError, match=says):
        rows(content)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (
            "day,word,steps\n1,lamp,4\n",
            {"named": {"start": "word", "moves": "steps"}, "target": "fire"},
        ),
        (
            '[{"a": "lamp", "start": "fire", "par": 4}]',
            {"named": {"start": "a", "target": "start"}},
        ),
        ("lamp 4\n", {"target": "fire"}),
        ("day,start,note,par\n1,lamp,,4\n", {"target": "fire"}),
        ("lamp fire 4\n", {"target": "kind"}),
        ("start,par\nlamp,4\n", {"target": "fire"}),
    ],
)
def test_named_fields_and_one_target(rows, content, options):
    assert [row[1:4] for row in rows(content, **options)] == PUZZLES[:1]


def test_a_named_field_may_first_come_after_a_pause(rows):
    lines = '{"start": "lamp", "end": "kind"}\n{"start": "lamp", "end": "fire", "n": 4}\n'
    assert [row.expected_moves for row in rows(lines, named={"moves": "n"})] == [None, 4]


def test_a_par_that_is_code_is_not_passed_over(rows):
    assert "not a number" in rows('[{start: "lamp", target: "fire", moves: four}]')[0].fault


def test_with_one_target_the_word_start_may_still_be_a_start(rows):
    found = rows("start 4\nstart stare\n", target="spare")
    assert [row[1:4] for row in found] == [("start", "spare", 4), ("start", "stare", None)]


def test_a_named_field_must_exist(rows):
    with pytest.raises(InputError, match=r"no field 'steps'.*are start, end, n"):
        rows("start,end,n\nlamp,fire,4\n", named={"moves": "steps"})


def test_a_long_document_keeps_its_order_and_its_lines(rows):
    own = {"start": "lamp", "target": "fire", "words": ["lame"] * 20_000}
    found = rows(
        json.dumps({"all": [*OBJECTS * 1000, own]}, indent=0).replace('",\n"lame', '","lame')
    )
    assert [row[1:4] for row in found[:-1]] == PUZZLES * 1000
    assert [row.file_line for row in found[:-1]] == list(range(3, 15_003, 5))
    assert found[-1].words == own["words"]


@pytest.mark.parametrize(
    "line",
    ["lamp lame fame", "LAMP,LAME,FAME", "2027-01-04: lamp lame fame", "lamp -> lame -> fame"],
)
def test_a_line_of_moves_is_a_path(rows, line):
    (row,) = rows(line)
    assert (row.start.lower(), row.target.lower()) == ("lamp", "fame")
    assert [word.lower() for word in row.path] == ["lamp", "lame", "fame"]
    assert (row.expected_moves, row.fault) == (None, None)


def test_a_lone_number_is_a_row_where_one_end_is_given(rows):
    assert [row.start for row in rows("2\nlamp\n", target="fire")] == ["2", "lamp"]


def test_a_formula_with_no_stored_value_is_no_missing_par(rows):
    found = rows(workbook([["start", "end", "par", "x"], ["a", "b", "=1+1"], ["a", "b", 1, "=2"]]))
    assert ("no stored value" in found[0].fault, found[1].fault) == (True, None)


def test_records_in_code_keep_their_lines(rows):
    code = "// a\nlet all = [\n  P(start: 'a', end: 'b'),\n\n  P(start: 'c', end: 'd')]"
    assert [(row.line, row.file_line) for row in rows(code)] == [(1, 3), (2, 5)]


STATEMENT = """127. Word Ladder

A sequence leads from word beginWord to word endWord using a dictionary wordList, as is shown here

Example 1:

{}
Explanation: It's "mad" -> "had" -> ... (4 words)
Example 2:

**Input:** beginWord = "mad", endWord = "hen", wordList = []
**Output:** 0

Constraints:
1 <= beginWord.length <= 10
"""


@pytest.mark.parametrize(
    "example",
    [
        'Input: beginWord = "mad", endWord = "men", wordList = ["man","men"]\nOutput: 3',
        'Input:\nbeginWord = "mad",\nendWord = "men",\nwordList = ["man",\n"men"]\n\nOutput: 3',
        'Input\nstartGene =\n"mad"\nendGene =\n"men"\nbank =\n["man","men"]\nOutput\n3',
    ],
)
def test_pasted_examples(rows, example):
    first, second = rows(STATEMENT.format(example), named={"length": "Output"})
    assert (first[:5], first.file_line) == ((1, "mad", "men", 2, ["man", "men"]), 7)
    assert second[:5] == (2, "mad", "hen", -1, [])
    assert second.file_line == 11 + example.count("\n")


@pytest.mark.parametrize(
    "content", ["fire 4", "fire,4", "end,par\nfire,4", '[{"to": "fire", "par": 4}]']
)
def test_one_start_for_all(rows, content):
    assert [row[1:4] for row in rows(content, start="lamp")] == PUZZLES[:1]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Answer\nAnn Lee,lamp lame fame\n",
        "Name,Answer\nAnn Lee,lamp,lame,fame\n",
        "Ann Lee,lamp lame fame.\n",
        "2027/01/04 9:15:02\tAnn Lee\tlamp, lame, fame!\t3\n",
        'Week four\n\nTime;Your name;Ladder from lamp to fame\n9:15;Ann Lee;"lamp\nlame\nfame"\n',
        "Student ID,Student name,Answer [Score],Your answer\n7,Ann Lee,1 / 1,lamp-lame-fame\n",
        "Player,Turn lamp into fame\nAnn Lee,lamp > lame > fame\n",
        '[{"student": "Ann Lee", "answer": "lamp lame fame"}]',
        "Ann Lee: lamp, lame fame\n",
        "Ann Lee: lamp lame, fame\n",
        pytest.param(workbook([["Pupil", "Ladder"], ["Ann Lee", "lamp\nlame\nfame"]]), id="xlsx"),
    ],
)
def test_answers(rows, content):
    found = rows(content, of_answers=True)
    assert [(row.name, row.path) for row in found] == [("Ann Lee", ["lamp", "lame", "fame"])]


@pytest.mark.parametrize("first", ["path,bath,bats", "name same", "Student 1,cat dog", "s1,dunno"])
def test_no_first_answer_is_taken_for_a_header(rows, first):
    assert [row.line for row in rows(f"{first}\ns2,cat cot\n", of_answers=True)] == [1, 2]


def test_an_empty_first_answer_does_not_hide_the_column(rows):
    found = rows("Name,Q1\nAnn,\nBob,cat cot\n", of_answers=True)
    assert [(row.name, row.path) for row in found] == [("Ann", None), ("Bob", ["cat", "cot"])]
