"""Tables in narrow, plain and coloured terminals."""

import re
from collections import Counter

import pytest

TABLES = [
    "ladder head tail --all",
    "ladder lamp fire -w demo --trace",
    "tiles 1,2,3/4,0,5",
    "knight a1 h8",
    "count-ladders a z --by-moves",
    "check cold cord warm",
    "generate --letters 5 --moves 6 --count 2 --seed 1",
    "analyze --letters 3",
    "analyze --from lamp -w demo",
]


@pytest.mark.parametrize("args", TABLES)
def test_tables_fit_forty_ascii_columns_and_lose_nothing(cli, args):
    def values(out):
        """The letters and digits that are used, and how often each digit is, but for times."""
        untimed = re.sub(r"[\d.]+ m?s\b", "", out)
        return set(re.findall("[a-z0-9]", untimed.lower())), Counter(re.findall(r"\d", untimed))

    narrow = cli(args, COLUMNS="40", PYTHONIOENCODING="ascii").out
    assert max(map(len, narrow.splitlines())) <= 40
    assert narrow.isascii()
    assert "\\" not in narrow
    narrow_characters, narrow_digits = values(narrow)
    wide_characters, wide_digits = values(cli(args, COLUMNS="200").out)
    assert narrow_characters == wide_characters
    assert narrow_digits >= wide_digits  # a table that is split repeats its first column


@pytest.mark.parametrize("columns", [50, 80])
def test_a_comparison_stays_a_table(cli, columns):
    out = cli("ladder lamp kind -w demo22 --compare --timeout 0", COLUMNS=str(columns)).out
    assert max(map(len, out.splitlines())) <= columns
    assert re.search(r"│ bidirectional │ +6 │ +[\d.]+ m?s │ +11 │", out)
    assert re.search(r"│ buckets +│ +6 │ +[\d.]+ m?s │ +60 │", out)
    assert ("█" in out) == (columns == 80)


def test_a_narrow_comparison_says_which_runs_gave_up(cli):
    out = cli("ladder lamp kind -w demo22 --compare --timeout 0 --max-states 12", COLUMNS="50").out
    assert re.search(r"│ bfs +│ +\? │", out)
    assert "A ? marks a run that gave up." in out


def test_the_verdict_does_not_spell_out_two_large_boards(cli):
    tiles = [*map(str, range(1, 35)), "0", "35"]
    board = "/".join(",".join(tiles[first : first + 6]) for first in range(0, 36, 6))
    assert cli(["tiles", board], COLUMNS="50").out.startswith("Solved: 1 move\n")
    assert cli(["tiles", board], COLUMNS="200").out.startswith(f"{board} to ")


def test_the_changed_letter_is_highlighted(cli):
    out = cli("ladder lamp lame -w demo", FORCE_COLOR="1", TERM="xterm").out
    assert re.search(r"lam\x1b\[[\d;]+me\x1b\[0m", out)


@pytest.mark.parametrize("env", [{}, {"FORCE_COLOR": "0"}, {"FORCE_COLOR": "1", "NO_COLOR": "1"}])
def test_no_escape_codes_unless_colour_is_wanted(cli, env):
    out = cli("ladder lamp lame -w demo", **env).out
    assert "letter 4: p to e" in out
    assert "\x1b" not in out


def test_a_long_path_shows_its_head_and_tail(cli):
    out = cli("knight 0,0 600,300 --board infinite").out
    assert all(piece in out for piece in (" 2,1 ", " 598,299 ", "261 rows left out", "plain"))
    assert " 300,150 " not in out


def test_users_text_stays_text(cli):
    name = "[red]w:smile:\x1b[2J.txt"
    done = cli(["ladder", "hit", "hot", "-w", name], files={name: "hot"})
    assert "[red]w:smile:\\x1b[2J.txt" in done.out
    for args in (
        ["ladder", "\x1b[2J", "hot"],
        ["ladder", "--\x1b[2J"],
        ["ladder", "a", "b", "\x1b"],
    ):
        assert "\x1b" not in cli(args).err
    assert '"\\"\\\\" -> ' in cli(["padlock", '"\\', '""', "--wheel", '"\\', "-f", "dot"]).out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_words_that_the_stream_cannot_encode(cli, encoding):
    def run(form):
        return cli(f"ladder кот рот -f {form}", stdin="кот рот", PYTHONIOENCODING=encoding)

    assert run("json").record["path"] == ["кот", "рот"]
    assert "\\u0440\\u043e\\u0442" in run("table").out
