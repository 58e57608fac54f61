"""`worksheet` sets ladders out with their clues, on a terminal and on paper."""

import html
import json
import os
import pickle
import re
import shutil
import subprocess
import warnings
from itertools import product

import networkx as nx
import pytest
from forms import workbook
from hypothesis import given
from hypothesis import strategies as st
from oracles import word_graph

from ladder_cli import WordList

CLUES = {"lame": "Limping, <b>badly</b>", "fame": "Renown", "fare": "Bus charge"}
SHEET = "worksheet p.txt -w demo --clues c.txt"
QUIET_BROWSER = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
]


def clue_file(line, above=""):
    """Return `CLUES` as a file in which each word and its clue fill in a line."""
    return above + "".join(line.format(word, clue) + "\n" for word, clue in CLUES.items())


def boxes_in(table):
    """Return the boxes of each rung of four letters, on a sheet of one ladder on a terminal."""
    return re.findall(r"(?m)^│ (.{12})", table)[1:]


def clues_in(table):
    """Return the clues that stand beside the blank rungs of a sheet on a terminal."""
    return re.findall(r"(?m)^│ +[\[_].*?│ (.*?) *│$", table)


@pytest.mark.parametrize(
    "clues",
    [
        clue_file('{},"{}"', "\ufeffWord,Clue\r\n"),
        clue_file("{},{}"),
        clue_file('"{1}";{0};3', "My clues\nHint;Answer;Level\n"),
        clue_file("{}\t{}"),
        clue_file("{}: {}", "# mine\n"),
        clue_file("1. **{}** - {}"),
        clue_file("{} {}"),
        json.dumps({word: [clue, "Another"] for word, clue in CLUES.items()}),
        json.dumps(list(CLUES.items())),
        json.dumps(CLUES),
        json.dumps({"all": [{"word": word.upper(), "clue": clue} for word, clue in CLUES.items()]}),
        json.dumps({word: {"clue": clue} for word, clue in CLUES.items()}),
        pytest.param(workbook([["Word", "Clue"], *CLUES.items()]), id="xlsx"),
    ],
)
def test_clues_as_people_save_them(cli, clues):
    done = cli(SHEET, files={"p.txt": "lamp fire", "c.txt": clues})
    assert clues_in(done.out) == list(CLUES.values())
    assert done.err == ""


@pytest.mark.parametrize("mark", [": ", " - ", " = "])
def test_every_clue_may_hold_a_comma(cli, mark):
    clues = {"lame": "Limping, halt", "fame": "Renown, glory", "fare": "Price, toll"}
    lines = "".join(f"{word}{mark}{clue}\n" for word, clue in clues.items())
    done = cli(SHEET, files={"p.txt": "lamp fire", "c.txt": lines})
    assert clues_in(done.out) == list(clues.values())


@pytest.mark.parametrize("form", ["table", "html"])
def test_without_the_key_no_answer_is_anywhere(cli, form):
    files = {"p.txt": "lamp fire\nlimp wire\n", "c.txt": "lame,Lamed\nfame,Not a fare\n"}
    hidden = cli(f"{SHEET} -f {form} --no-key", files=files)
    shown = cli(f"{SHEET} -f {form}", files=files)
    answers = ["lame", "fame", "fare", "lime", "line", "wine"]
    assert [word for word in answers if word in hidden.out.lower()] == []
    assert all(word in shown.out for word in answers)
    assert "4 rungs had no clue" in hidden.err


def test_the_changing_letter_is_marked_and_the_rows_own_path_is_used(cli):
    row = json.dumps({"path": ["lamp", "limp", "lime", "line"]})
    out = cli("worksheet - -w demo --no-key", stdin=row).out
    assert boxes_in(out) == [
        " l  a  m  p ",
        " _ [_] _  _ ",
        " _  _  _ [_]",
        " l  i [n] e ",
    ]


def test_users_text_stays_text(cli):
    files = {"p.txt": "lamp fire", "c.txt": json.dumps(CLUES)}
    out = cli(
        [*SHEET.split(), "-f", "html", "--title", "</title><script>é\xa0!"],
        files=files,
        PYTHONIOENCODING="ascii",
    ).out
    assert "&lt;script&gt;&#233;&#160;!" in out
    assert not re.search("<script|<b>|http|url\\(", out)


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("lamp,zinc,", "no ladder"),
        ("lamp,fire,lamp fire", "changes 4 letters"),
        ("lamp,fire,lamp lame", "does not lead"),
        ("lamp,,", "both a start and a target"),
    ],
)
def test_a_bad_puzzle_names_its_line(cli, row, says):
    done = cli("worksheet - -w demo", stdin=f"start,target,path\nlamp,fire,\n{row}\n")
    assert (done.status, done.out) == (2, "")
    assert "line 3" in done.err and says in done.err


def printed_pages(page, browser, folder):
    """Print a web page to a PDF, and return the text of each sheet of paper."""
    (folder / "sheet.html").write_text(page, "utf-8")
    flags = [*QUIET_BROWSER, f"--user-data-dir={folder}/profile", "--print-to-pdf=sheet.pdf"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium will not start as root without it
    command = [browser, *flags, (folder / "sheet.html").as_uri()]
    subprocess.run(command, cwd=folder, timeout=300, capture_output=True, check=True)
    text = subprocess.check_output(["pdftotext", "sheet.pdf", "-"], cwd=folder, text=True)
    return text.removesuffix("\f").split("\f")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_in_a_browser_no_ladder_is_split_and_the_key_has_its_own_page(cli, tmp_path, paper):
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (browser and shutil.which("pdftotext")):
        pytest.skip("needs Chromium and Poppler's pdftotext")
    made = cli("generate --letters 5 --moves 12,4,7 --count 5 --seed 1 -f json")
    long_clue = "Clue " + "that goes on and on and on " * 4
    clues = {word: long_clue for puzzle in made.records for word in puzzle["path"]}
    files = {"c.json": json.dumps(clues)}
    page = cli("worksheet - --clues c.json -f html", stdin=made.out, files=files).out
    page = page.replace("@page {", f"@page {{ size: {paper};")

    *sheets, key = printed_pages(page, browser, tmp_path)

    assert len(sheets) > 1
    for sheet in sheets:
        numbers = [int(number) for number in re.findall(r"(?m)^(\d+)\.$", sheet)]
        blank_rungs = sum(made.records[number - 1]["moves"] - 1 for number in numbers)
        assert sheet.count("Clue") == blank_rungs > 0
    assert key.startswith("Answers")
    assert "Clue" not in key


def test_a_picked_ladder_avoids_sensitive_words_and_says_if_it_is_longer(cli):
    only_by_hell = "heal,hear,dead,lead,read,bead,mead,heat,heap,herd"
    done = cli(f"worksheet - --avoid {only_by_hell}", stdin="head hall")
    assert " hell " not in done.out
    assert "longer, to avoid sensitive words" in done.err


def test_a_sensitive_word_on_the_rows_own_path_is_printed_with_a_warning(cli):
    done = cli("worksheet - -q", stdin="head held hell hall")
    assert "head held hell hall" in done.out
    assert "(hell)" in done.err


@pytest.mark.parametrize("form", ["table", "html"])
def test_a_harder_sheet_has_jumbled_clues_and_no_marks(cli, form):
    files = {"p.txt": "lamp fire", "c.txt": "lame: Walking badly\nfame: renown\nfare: Ticket price"}
    sheet = cli(f"{SHEET} --jumble --no-marks -f {form}", files=files).out
    assert re.findall("Walking|renown|Ticket", sheet) == ["renown", "Ticket", "Walking"]
    for sign_of_a_mark in ("[_]", 'class="new', "marked"):
        assert sign_of_a_mark not in sheet


def test_a_sheet_with_no_clues_misses_none_and_cannot_jumble_them(cli):
    done = cli("worksheet - --no-clues", stdin="cat dog")
    assert "Clue" not in done.out
    assert done.err == ""
    assert cli("worksheet - --no-clues --jumble", stdin="cat dog").status == 2


def test_no_accent_hides_an_answer_in_a_clue(cli):
    files = {"w.txt": "mere pere pare part", "c.txt": "père: Un des pères, paré\npare: Un «Père»\n"}
    command = "worksheet - -w w.txt --alphabet a-z --clues c.txt --no-key"
    sheet = cli(command, stdin="mère part", files=files).out
    assert "Un des ___, p___" in sheet
    assert "«P___»" in sheet


def test_the_html_is_ascii_so_that_no_shell_can_garble_it(cli):
    command = "worksheet - -w w.txt --title Échelle -f html"
    page = cli(command, stdin="père mère", files={"w.txt": "père mère"}).out
    assert page.isascii()
    assert "père – mère" in html.unescape(page)


def test_the_library_returns_plain_exercises(tmp_path):
    (tmp_path / "first.txt").write_text("lame: Limping\n")
    (tmp_path / "second.txt").write_text("lame: Halt\nfame: Renown\n")
    clue_files = [tmp_path / "first.txt", tmp_path / "second.txt"]
    (exercise,) = WordList("demo").worksheet([("lamp", "fire")], clues=clue_files)
    assert exercise.path == ["lamp", "lame", "fame", "fare", "fire"]
    assert [rung.clue for rung in exercise.rungs] == ["", "Limping", "Renown", "", ""]
    assert pickle.loads(pickle.dumps(exercise)) == exercise


@given(st.randoms(use_true_random=True))
def test_a_picked_ladder_has_the_fewest_unfamiliar_words_and_says_what_that_costs(rng):
    words = rng.sample(["".join(letters) for letters in product("qxzj", repeat=3)], 24)
    familiar = set(rng.sample(words, 15))
    graph = word_graph(words)
    start, target = rng.sample(sorted(max(nx.connected_components(graph), key=len)), 2)

    def price(before, after, _):
        return 1 if after in familiar or after == target else 1001

    cheapest = nx.shortest_path_length(graph, start, target, weight=price)
    fewest_unfamiliar, moves = divmod(cheapest, 1000)

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        (exercise,) = WordList(words, familiar=familiar).worksheet([(start, target)], clues=[])

    said = " ".join(str(warning.message) for warning in caught)
    unfamiliar = [word for word in exercise.path[1:-1] if word not in familiar]
    assert nx.is_path(graph, exercise.path)
    assert (len(unfamiliar), len(exercise.path) - 1) == (fewest_unfamiliar, moves)
    assert ("longer" in said) == (moves > nx.shortest_path_length(graph, start, target))
    assert ("its ladder has" in said) == bool(unfamiliar)
    assert all(word in said for word in unfamiliar)


def test_an_unfamiliar_rung_of_ones_own_gets_a_warning_unless_it_is_easy(cli):
    assert "1 unfamiliar word (cate)" in cli("worksheet - -q", stdin="cake cate gate").err
    done = cli("worksheet - -q --familiar f.txt", stdin="cat cot dot", files={"f.txt": "cat dot"})
    assert (done.status, done.err) == (0, "")


@pytest.mark.parametrize("form", ["table", "html"])
def test_a_rows_date_stands_over_its_ladder_and_in_the_key(cli, form):
    rows = "start,target,date\nlamp,fire,<b>4 Jan\nlimp,wire,\n"
    sheet = cli(f"worksheet - -w demo -f {form}", stdin=rows).out
    assert html.unescape(sheet).count("<b>4 Jan") == 2
    assert form == "table" or "<b>" not in sheet


@pytest.mark.parametrize("form", ["json", "csv"])
def test_the_letters_that_fill_was_given_are_printed(cli, form):
    filled = cli(f"fill lamp _i__ lime _ _ _i_e -w demo --avoid wire,wine -f {form}").out
    sheet = cli("worksheet - -w demo --no-marks --no-key", stdin=filled).out
    assert [boxes.replace(" ", "") for boxes in boxes_in(sheet)] == [
        "lamp",
        "_i__",
        "lime",
        "____",
        "____",
        "_i_e",
    ]
    page = cli("worksheet - -w demo --no-key -f html", stdin=filled).out
    assert "".join(re.findall(r">(\w)</span>", page)) == "lamp" + "i" + "lime" + "ie"


def test_given_letters_alone_lead_to_the_ladder_that_fits_them(cli):
    row = "start,target,given\nlamp,fire,lamp _i__ ____ ____ ____ fire\n"
    assert "lamp limp lime line fine fire" in cli("worksheet - -w demo", stdin=row).out


def test_a_given_letter_of_several_characters_has_one_box():
    words = WordList(["calle", "valle", "vallo"], alphabet="a-z,ll")
    (exercise,) = words.worksheet([words.fill("calle __ll_ vallo")], clues=[])
    assert exercise.rungs[1].shown == (False, False, True, False)


@pytest.mark.parametrize(
    ("path", "given", "says"),
    [
        ("lamp lame lime", "lamp _i__ lime", "'_i__' do not fit lame"),
        ("lamp lame lime", "lamp ___ lime", "'___' do not fit lame"),
        ("lamp lame lime", "lamp ____ ____ lime", "for 4 words, but its path has 3"),
        ("", "lamp z___ lime", "No ladder fits"),
    ],
)
def test_given_letters_that_do_not_fit_are_an_error(cli, path, given, says):
    done = cli("worksheet - -w demo", stdin=f"start,target,path,given\nlamp,lime,{path},{given}\n")
    assert (done.status, done.out) == (2, "")
    assert "line 2" in done.err
    assert says in done.err


def test_on_a_narrow_terminal_the_clues_wrap_and_the_boxes_do_not(cli):
    files = {"c.txt": "battered: Beaten again and again, until it is quite out of shape"}
    ladder = "buttered battered bantered"
    sheet = cli("worksheet - --clues c.txt", stdin=ladder, files=files, COLUMNS="50").out
    assert "│  _ [_] _  _  _  _  _  _  │ Beaten again" in sheet


def test_giving_up_on_given_letters_is_said_once_with_the_line(cli):
    row = '{"start": "lamp", "target": "fire", "given": "lamp ____ _a__ ____ fire"}'
    done = cli("worksheet - -w demo --max-states 1", stdin=row)
    assert done.err.count("Gave up") == 1
    assert "Gave up on line 1 at the limit of 1 state. " in done.err
    assert "Raise --max-states" in done.err


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("", "Give clues with --clues FILE, or use only words from the bundled list easy."),
        ("--clues mine.txt", "to your file, or add --clues easy."),
        ("--clues mine.txt --clues easy", "Add clues for those words to your file."),
    ],
)
def test_the_advice_on_missing_clues_suits_the_clues_that_were_read(cli, tmp_path, flags, advice):
    (tmp_path / "mine.txt").write_text("cake: A sweet food\n")
    done = cli(f"worksheet - {flags}", stdin="start,target,path\ncake,gate,cake cate gate\n")
    assert advice in done.err
