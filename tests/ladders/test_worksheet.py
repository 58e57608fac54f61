import html
import json
import os
import re
import shutil
import subprocess

import pytest
from forms import workbook

CLUES = {"lame": "Limping, <b>badly</b>", "fame": "Renown", "fare": "Bus charge"}
SHEET = "worksheet p.txt -w demo --clues c.txt"


def each(template, above=""):
    return above + "".join(template.format(*pair) + "\n" for pair in CLUES.items())


@pytest.mark.parametrize(
    "clues",
    [
        each('{},"{}"', "\ufeffWord,Clue\r\n"),
        each("{},{}"),
        each('"{1}";{0};3', "My clues\nHint;Answer;Level\n"),
        each("{}\t{}"),
        each("{}: {}", "# mine\n"),
        each("1. **{}** - {}"),
        each("{} {}"),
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
    assert re.findall(r"(?m)^│ +[\[_].*?│ (.*?) *│$", done.out) == list(CLUES.values())
    assert done.err == ""


@pytest.mark.parametrize("mark", [": ", " - ", " = "])
def test_every_clue_may_hold_a_comma(cli, mark):
    clues = {"lame": "Limping, halt", "fame": "Renown, glory", "fare": "Price, toll"}
    lines = "".join(f"{word}{mark}{clue}\n" for word, clue in clues.items())
    done = cli(SHEET, files={"p.txt": "lamp fire", "c.txt": lines})
    assert re.findall(r"(?m)^│ +[\[_].*?│ (.*?) *│$", done.out) == list(clues.values())


@pytest.mark.parametrize("form", ["table", "html"])
def test_without_the_key_no_answer_is_anywhere(cli, form):
    files = {"p.txt": "lamp fire\nlimp wire\n", "c.txt": "lame,Lamed\nfame,Not a fare\n"}
    hidden, shown = (cli(f"{SHEET} -f {form} {more}", files=files) for more in ("--no-key", ""))
    answers = ["lame", "fame", "fare", "lime", "line", "wine"]
    assert [word for word in answers if word in hidden.out.lower()] == []
    assert all(word in shown.out for word in answers)
    assert "4 rungs had no clue" in hidden.err


def test_the_changing_letter_is_marked_and_the_rows_own_path_is_used(cli):
    row = json.dumps({"path": ["lamp", "limp", "lime", "line"]})
    out = cli("worksheet - -w demo --no-key", stdin=row).out
    assert re.findall(r"(?m)^│ (.{12})", out)[1:] == [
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


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_in_a_browser_no_ladder_is_split_and_the_key_has_its_own_page(cli, tmp_path, paper):
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (browser and shutil.which("pdftotext")):
        pytest.skip("needs Chromium and Poppler's pdftotext")
    made = cli("generate --letters 5 --moves 12,4,7 --count 5 --seed 1 -f json")
    clues = {
        word: f"Ladder{number}x " + "a long clue that goes on " * 4
        for number, puzzle in enumerate(made.records)
        for word in puzzle["path"][1:-1]
    }
    page = cli(
        "worksheet - --clues c.json -f html", stdin=made.out, files={"c.json": json.dumps(clues)}
    ).out
    (tmp_path / "sheet.html").write_text(
        page.replace("@page {", f"@page {{ size: {paper};"), "utf-8"
    )
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync no-pdf-header-footer print-to-pdf=sheet.pdf"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [
        browser,
        *(f"--{flag}" for flag in flags.split()),
        f"--user-data-dir={tmp_path}/profile",
    ]
    subprocess.run(
        [*command, (tmp_path / "sheet.html").as_uri()],
        cwd=tmp_path,
        timeout=100,
        capture_output=True,
        check=True,
    )
    *sheets, key, _ = subprocess.check_output(
        ["pdftotext", "sheet.pdf", "-"], cwd=tmp_path, text=True
    ).split("\f")
    rungs_by_page = [
        (
            sum(
                puzzle["moves"] - 1
                for number, puzzle in enumerate(made.records, 1)
                if f"\n{number}.\n" in f"\n{sheet}"
            ),
            sheet.count("Ladder"),
        )
        for sheet in sheets
    ]
    assert len(sheets) > 1
    assert all(expected == printed > 0 for expected, printed in rungs_by_page)
    assert key.startswith("Answers") and "Ladder" not in key


def test_a_picked_ladder_avoids_sensitive_words_and_says_if_it_is_longer(cli):
    sheet = cli(
        "worksheet - --avoid heal,hear,dead,lead,read,bead,mead,heat,heap,herd", "head hall"
    )
    assert " hell " not in sheet.out and "longer, to avoid sensitive words" in sheet.err
    own = cli("worksheet - -q", "head held hell hall")
    assert "head held hell hall" in own.out and "(hell)" in own.err


def test_harder_sheets(cli):
    files = {"c.txt": "lame: Walking badly\nfame: renown\nfare: Ticket price\n"}
    for form in ("table", "html"):
        jumbled = cli(
            f"worksheet - -w demo --clues c.txt --jumble --no-marks -f {form}", "lamp fire", files
        ).out
        assert re.findall("Walking|renown|Ticket", jumbled) == ["renown", "Ticket", "Walking"]
        assert "[_]" not in jumbled and 'class="new' not in jumbled and "marked" not in jumbled
    bare = cli("worksheet - --no-clues", "cat dog")
    assert ("Clue" in bare.out, bare.err) == (False, "")
    assert cli("worksheet - --no-clues --jumble", "cat dog").status == 2


def test_no_accent_hides_an_answer_in_a_clue(cli):
    files = {"w.txt": "mere pere pare part", "c.txt": "père: Un des pères, paré\npare: Un «Père»\n"}
    sheet = cli(
        "worksheet - -w w.txt --alphabet a-z --clues c.txt --no-key", "mère part", files
    ).out
    assert "Un des ___, p___" in sheet and "«P___»" in sheet


def test_the_html_is_ascii_so_that_no_shell_can_garble_it(cli):
    page = cli(
        "worksheet - -w w.txt --title Échelle -f html", "père mère", {"w.txt": "père mère"}
    ).out
    assert page.isascii() and "père – mère" in html.unescape(page)
