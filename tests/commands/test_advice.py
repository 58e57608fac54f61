"""A slip on the command line gets advice, and every command that any message advises works."""

import ast
import os
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from running import shell

import ladder_cli
from ladder_cli.commands import cli as group
from ladder_cli.commands.slips.advice import advice_for

FILES = {
    "words.txt": "cold\ncord\ncard\nward\nwarm\n",
    "dead.txt": "0201\n0101\n0102\n1212\n2002\n",
    "pairs.txt": "cold warm\n",
    "answers.txt": "cold cord card ward warm\n",
}

# What is typed, and each command that is then advised, all without "ladder-cli ".
SLIPS = {
    # The command
    "cold warm": ["ladder cold warm"],
    "cold warm words.txt --all": ["ladder cold warm words.txt --all"],
    "cat coat --allow add-drop": ["ladder cat coat --allow add-drop"],
    "0000 0202 dead.txt": ["padlock 0000 0202 dead.txt"],
    "count cold warm": ["count-ladders cold warm --shortest"],
    "count_ladders cold warm words.txt": ["count-ladders cold warm words.txt"],
    "lader cold warm": ["ladder cold warm"],
    "LADDER cold warm": ["ladder cold warm"],
    "lock 0000 0202": ["padlock 0000 0202"],
    "lock rock": ["ladder lock rock"],
    "help count": ["count-ladders --help"],
    "frobnicate it": [],
    "version": ["--version"],
    "-f json ladder cold warm": ["ladder cold warm -f json"],
    "-w words.txt cold warm": ["ladder -w words.txt cold warm"],
    "solve cold warm -f plain": ["ladder cold warm -f plain"],
    "ladder 0000 0202": ["padlock 0000 0202"],
    # Flags
    "ladder cold warm --json": ["ladder cold warm --format json"],
    "padlock 00 02 --csv": ["padlock 00 02 --format csv"],
    "ladder cold warm --bfs -r": ["ladder cold warm --strategy bfs --format plain"],
    "ladder --dict=words.txt cold warm": ["ladder --words words.txt cold warm"],
    "ladder cold warm --moves": ["ladder cold warm --format moves"],
    "ladder cold warm --moves 6": ["ladder cold warm --max-moves 6"],
    "ladder cold warm --form json": ["ladder cold warm --format json"],
    "ladder cold warm --all --count": [],
    "ladder cold warm --all --count 3": ["ladder cold warm --all --limit 3"],
    "ladder cold warm --hnt": ["ladder cold warm --hint"],
    "ladder cold warm -all": ["ladder cold warm --all"],
    "ladder cold warm —all": ["ladder cold warm --all"],
    "ladder cold warm -format json": ["ladder cold warm --format json"],
    "ladder cold warm --max_moves 5": ["ladder cold warm --max-moves 5"],
    "ladder cold warm -w=words.txt": ["ladder cold warm -w words.txt"],
    "ladder -help": ["ladder --help"],
    "ladder --json -h": ["ladder --help"],
    "ladder cold warm --zzz": ["ladder --help"],
    "ladder --end warm --start cold": ["ladder cold warm"],
    "ladder cold --to warm": ["ladder cold warm"],
    "padlock 0000 0202 --avoid 0201": ["padlock 0000 0202 --dead 0201"],
    "padlock 0000 0202 -w dead.txt": ["padlock 0000 0202 --deadends dead.txt"],
    "count-ladders cold warm --all": ["count-ladders cold warm --shortest"],
    "generate --length 4 --par 3": ["generate --letters 4 --moves 3"],
    "knight 0,0 -1,1 -f moves": ["knight -f moves --board infinite -- 0,0 -1,1"],
    # Values
    "ladder cold warm -f text": ["ladder cold warm -f plain"],
    "ladder cold warm -s 'a*'": ["ladder cold warm -s astar"],
    "ladder cold warm -f words.txt": ["ladder cold warm --words words.txt"],
    "ladder cold warm -n 3": ["ladder cold warm --all --limit 3"],
    "ladder cold warm -w word.txt": ["ladder cold warm -w words.txt"],
    "ladder cold warm -w englsh": ["ladder cold warm -w english"],
    "ladder cold warm -w common,easy": ["ladder cold warm --words common --words easy"],
    "ladder hit dog -w hot,dot,dog": ["echo hot dot dog | ladder hit dog --words -"],
    "padlock 0000 0202 --dead ded.txt": ["padlock 0000 0202 --dead dead.txt"],
    "padlock 0000 0202 --deadends 0201,0101": ["padlock 0000 0202 --dead 0201,0101"],
    """padlock 00 02 --deadends '["01", "10"]'""": ["padlock 00 02 --dead 01,10"],
    # Arguments
    "ladder": ["ladder cold warm"],
    "padlock 0202": ["padlock 0000 0202"],
    "count-ladders cold": ["count-ladders cold warm --shortest"],
    "ladder help": ["ladder --help"],
    "ladder pairs.txt": ["ladder --batch pairs.txt"],
    "ladder 'cold warm'": ["ladder cold warm"],
    "ladder cold '->' warm": ["ladder cold warm"],
    "ladder from cold to warm words.txt": ["ladder cold warm words.txt"],
    "ladder go to do": ["fill go ... to ... do"],
    "ladder words.txt cold warm": ["ladder cold warm words.txt"],
    "ladder cold warm word.txt": ["ladder cold warm words.txt"],
    "ladder cold warm nowhere.txt": [],
    "ladder --avoid card cold warm nowhere.txt": [],
    "ladder cold warm english": ["ladder cold warm --words english"],
    "ladder cold warm csv": ["ladder cold warm --format csv"],
    "ladder cold warm 5": ["ladder cold warm --max-moves 5"],
    "ladder cold card warm -w words.txt -n scan": ["fill cold ... card ... warm -w words.txt"],
    "ladder cold _ _ _ warm": ["fill cold _ _ _ warm"],
    "ladder cold warm --avoid cord card wold": ["ladder cold warm --avoid cord,card,wold"],
    "padlock 0000 0202 0201 0101": ["padlock 0000 0202 --dead 0201,0101"],
    "padlock abc cat": ["padlock abc cat --wheel a-z"],
    "jugs 3 5 4": ["jugs 3 5 --goal 4"],
    "jugs 3 5 --target 4": ["jugs 3 5 --goal 4"],
    "tiles 1,2/3,0 1,2/0,3": ["tiles 1,2/3,0 --goal 1,2/0,3"],
    "knight 0 0 7 7": ["knight 0,0 7,7"],
    "knight a1 h8 --blocked b3 d4": ["knight a1 h8 --blocked b3 --blocked d4"],
    "check cold words.txt": [],
    "play cold words.txt": [],
    "gen": [],
    "ladder 0000 0202 0201": ["padlock 0000 0202 --dead 0201"],
    "padlock 0000 0202 warm": [],
    "analyze words.txt": ["analyze --words words.txt"],
    "fill cold _ _ _ warm words.txt": ["fill cold _ _ _ warm --words words.txt"],
    "check answers.txt": ["check --batch answers.txt"],
    "count ladders cold warm": ["count-ladders cold warm --shortest"],
    "ladder cold warm --shortest": ["ladder cold warm"],
    # A second slip, which the advice must mend too, or else advise nothing
    "knight cold warm --bfs": ["ladder cold warm --strategy bfs"],
    "knight a1 z9 --bfs": [],
    "knight a1 j9 --board 10x10 --bfs": ["knight a1 j9 --board 10x10 --strategy bfs"],
    "tiles cold warm --json": ["ladder cold warm --format json"],
    "tiles 1,2,3 --json": [],
    "ladder 0000 0202 --avoid 0101": ["padlock 0000 0202 --dead 0101"],
    "ladder --start cold --end warm --dict common": ["ladder cold warm --words common"],
    "ladder cold warm --astar --explain": [],
    "ladder cold warm --bfs --explain": ["ladder cold warm --strategy bfs --explain"],
    "ladder cold warm --bfs --minimise unfamiliar": [],
    "padlock cold warm --words common": [],
    "count-ladders cold to warm": ["count-ladders cold warm --shortest"],
    "count-ladders cold warm --dict common": ["count-ladders cold warm --shortest --words common"],
    "count-ladders cold warm words.txt --bfs": [
        "count-ladders cold warm words.txt --shortest --strategy bfs"
    ],
    "count-ladders cold warm --meet": [],
    "count-ladders 0000 0202 --json": [],
}


def advised(text):
    """Return each command that a message advises. They all follow "run: " and end their line."""
    return re.findall(r"(?m)\brun: (.*ladder-cli .*)", text)


@pytest.mark.skipif(os.name != "posix", reason="the advice is for a POSIX shell")
@pytest.mark.parametrize("typed", SLIPS)
def test_a_slip_gets_advice_that_works(cli, tmp_path, typed):
    done = cli(shlex.split(typed), files=FILES)
    assert (done.status, done.out) == (2, "")
    commands = advised(done.err)
    assert [command.replace("ladder-cli ", "") for command in commands] == SLIPS[typed]
    for command in commands:
        if command.startswith("ladder-cli"):
            assert cli(shlex.split(command)[1:]).status == 0
        else:
            assert shell(command, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("ladder --json", "--format json"),
        ("worksheet pairs.txt --json", "no json format"),
        ("ladder cold warm -o out.txt", "> FILE"),
        ("ladder cold warm -i", "Capitals"),
        ("ladder cold warm --no-color", "NO_COLOR"),
        ("tiles 1,2/0,3 --hint", "option of ladder"),
        ("jugs 3 -5 --goal 1", "no negative"),
        ("ladder cold warm english", "fill"),
        ("ladder cold warm --avoid nowhere.txt", "no file 'nowhere.txt'"),
        ("ladder", "--batch"),
        ("padlock --target 0202", "arguments, not options"),
        ("padlock 0000 dead.txt", "after both START and TARGET"),
        ("ladder cold warm - -", "twice"),
        ("solve maze.py --size 3", "put --"),
    ],
)
def test_a_slip_that_no_command_mends_gets_a_remark(cli, typed, says):
    done = cli(typed, files=FILES)
    assert done.status == 2
    assert says in done.err


def test_clicks_far_guesses_are_left_out(cli):
    assert "--to" not in cli("ladder cold warm --json").err
    assert "--version" not in cli("--json").err


TOKENS = sorted({token for typed in SLIPS for token in shlex.split(typed)} | {"", "-", "--", "-hq"})


@settings(max_examples=400)
@given(st.sampled_from([*group.commands, "cold"]), st.lists(st.sampled_from(TOKENS), max_size=5))
def test_whatever_is_typed_an_advised_command_needs_no_more_advice(name, tokens):
    for command in advised("\n".join(advice_for(group, [name, *tokens]))):
        args = shlex.split(command.partition("ladder-cli ")[2])
        if args[-1] not in ("--help", "--version"):
            assert advice_for(group, args) == []


def strings_in(file):
    nodes = ast.walk(ast.parse(file.read_text("utf-8")))
    return [node.value for node in nodes if isinstance(node, ast.Constant)]


def test_every_file_that_advises_a_command_is_tested_here():
    """A new message that advises a command needs a case in SLIPS, and its file named here."""
    package = Path(ladder_cli.__file__).parent
    advising = {
        file.relative_to(package).as_posix()
        for file in package.rglob("*.py")
        if any("run: " in str(string).lower() for string in strings_in(file))
    }
    others = {name for name in advising if not name.startswith("commands/slips/")}
    assert others == {"commands/tiles.py"}
