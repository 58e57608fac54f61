"""Whatever a command declares, it can do. So a half-added option or format fails a test."""

import inspect
import re
import shutil
from pathlib import Path

import pytest

from ladder_cli.commands import cli as group
from ladder_cli.commands.solving import FORMATS_BY_MODE
from ladder_cli.output.formats import Format

EXAMPLES = Path(__file__).parents[2] / "examples"
FILES = {"ladders.txt": "lamp fire 3\n", "locks.txt": "00 11 3\n", "answers.txt": "lamp fire\n"}

# A small job for each command. A new command needs one here.
JOBS = {
    "ladder": "lamp fire -w demo22",
    "count-ladders": "lamp fire -w demo22 --max-moves 5",
    "fill": "lamp ... fire -w demo22",
    "play": "lamp lame -w demo22",
    "check": "lamp lame -w demo22",
    "generate": "--letters 4 --moves 3 --seed 1 -w demo22",
    "worksheet": "answers.txt -w demo22",
    "words": "-w demo22",
    "analyze": "-w demo22",
    "padlock": "0 2",
    "jugs": "3 5 --goal 4",
    "tiles": "1,2/0,3",
    "knight": "a1 b3 --board 3x4",
    "solve": "examples/river.py",
}
# A file in which a row fails, for each command that has --batch.
BATCHES = {
    "ladder": "--batch ladders.txt -w demo22",
    "padlock": "--batch locks.txt",
    "check": "--batch answers.txt -w demo22",
}


def flags_of(name):
    return {flag for param in group.commands[name].params for flag in param.opts}


def formats_of(name):
    (option,) = (param for param in group.commands[name].params if param.name == "format")
    return [Format(choice) for choice in option.type.choices]


def runs_of(name):
    """Yield the arguments of a run in each format of a command, and of each of its modes."""
    for form in formats_of(name):
        if form is not Format.GITHUB:
            yield f"{name} {JOBS[name]} -f {form.value}"
        for mode, formats in FORMATS_BY_MODE.items():
            if mode in flags_of(name) and form in formats:
                job = BATCHES[name] if mode == "--batch" else f"{JOBS[name]} {mode}"
                yield f"{name} {job} -f {form.value}"


def shares_its_reports(name):
    """The other puzzles print through the same reports as padlock, so their modes are left out."""
    return name in ("jugs", "tiles", "knight", "solve")


def all_runs():
    for name in group.commands:
        if shares_its_reports(name):
            yield from (f"{name} {JOBS[name]} -f {form.value}" for form in formats_of(name))
        else:
            yield from runs_of(name)


@pytest.mark.parametrize("args", list(all_runs()))
def test_every_format_that_is_offered_is_printed(cli, tmp_path, args):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    moves = "lame\n" if args.startswith("play") else None
    done = cli(f"{args} --timeout 0", stdin=moves, files=FILES)
    assert done.status == (1 if "--batch" in args else 0), done.err
    assert done.out


def test_every_format_is_offered_by_some_command():
    assert {form for name in group.commands for form in formats_of(name)} == set(Format)


@pytest.mark.parametrize("name", group.commands)
def test_each_option_reaches_its_command(name):
    command = group.commands[name]
    parameters = inspect.signature(inspect.unwrap(command.callback), eval_str=True).parameters
    received = {"format", "quiet", "timeout", "max_states"}  # which make up `common`
    required = set()
    for parameter in parameters.values():
        if fields := getattr(parameter.annotation, "_fields", None):
            received.update(fields)
            required.update(set(fields) - set(parameter.annotation._field_defaults))
        elif parameter.name != "common":
            received.add(parameter.name)
            required.add(parameter.name)
    declared = {param.name for param in command.params if param.expose_value}
    assert required <= declared <= received


def test_the_groups_summaries_are_the_commands_own(cli):
    listed = dict(re.findall(r"(?m)^  ([a-z-]+)  +(.*)", cli("--help", COLUMNS="100").out))
    for name, command in group.commands.items():
        assert listed[name] == command.help.splitlines()[0]
