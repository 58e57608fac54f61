"""The examples in the docs and in --help run, and say what the docs show."""

import doctest
import os
import re
import shutil
import subprocess
import textwrap
from collections import defaultdict
from pathlib import Path

import click
import pytest
from running import assert_no_crash, environment

from ladder_cli.commands import cli as group
from ladder_cli.words.bundled import DICTIONARY_LEVELS, bundled

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TRANSCRIPT = re.compile(r"(?ms)(?<=^```console\n).*?(?=^```)")

needs_shell = pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")


def shell(script, folder, **env):
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=folder,
        env=environment(**env),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert_no_crash(done.returncode, done.stdout)
    return done


def untimed(text):
    """Timings differ, and with them the padding of the tables that hold them."""
    text = re.sub(r'[\d.]+ m?s\b|(?<="seconds": )[\d.e-]+', "TIME", text)
    return re.sub(r"([ ─])\1+", r"\1", text)


@needs_shell
@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```console" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_shell_examples(page, tmp_path):
    def replayed(transcript):
        commands = re.findall(r"(?m)^\$ (.*)", transcript[0])
        return "".join(f"$ {command}\n{shell(command, tmp_path).stdout}" for command in commands)

    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    written = page.read_text("utf-8")
    actual = TRANSCRIPT.sub(replayed, written)
    if os.environ.get("LADDER_UPDATE_DOCS") and untimed(written) != untimed(actual):
        page.write_text(actual, "utf-8")
    assert untimed(page.read_text("utf-8")) == untimed(actual)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```pycon" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_python_examples(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@needs_shell
@pytest.mark.parametrize("command", [group, *group.commands.values()], ids=lambda c: c.name)
def test_help_examples(command, tmp_path):
    assert command.examples
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for example in command.examples:
        done = shell(example, tmp_path)
        assert done.returncode == 0, done.stdout


@needs_shell
def test_the_ci_recipe(tmp_path):
    recipe = re.search(r"(?s)run: \|\n(.*?)```", (ROOT / "docs/recipes.md").read_text("utf-8"))
    job = textwrap.dedent(recipe[1])
    (tmp_path / "puzzles.csv").write_text("start,target,par\ncat,dog,3\n")
    (tmp_path / "words.txt").write_text("cat\ncot\ncog\ndog\n")
    base = shell("git init -q; git add words.txt; git write-tree", tmp_path).stdout.split()[-1]
    assert shell(job, tmp_path, BASE=base).returncode == 0
    (tmp_path / "words.txt").write_text("cat\ncot\ndog\n")
    done = shell(job, tmp_path, BASE=base, COLUMNS="200")
    assert done.returncode == 1
    assert re.search(r"::error file=puzzles.csv,line=2::.*Removed: cog\.", done.stdout)


def markdown_table(header, rows):
    lines = [f"| {' | '.join(cells)} |" for cells in (header, *rows)]
    lines.insert(1, "|" + "---|" * len(header))
    return "\n".join(lines)


def option_cells(usage, help):
    help = help.replace("  [required]", " Required.")
    return [f"`{usage}`", re.sub(r"(?<![\w-])(--[a-z-]+)", r"`\1`", help)]


def option_reference():
    """Return a table of each command's own options, and one of each section that they share."""
    parts = [
        "# Options",
        "This page is made from the program's `--help`. [Commands](commands.md) says more.",
    ]
    shared = defaultdict(lambda: defaultdict(list))  # each option's commands, by section
    for name, command in group.commands.items():
        sections = command.sections(click.Context(command, help_option_names=[]))
        if own := sections.pop("Options", None):
            rows = [option_cells(*option) for option in own]
            parts += [f"## {name}", markdown_table(["Option", "Meaning"], rows)]
        for title, options in sections.items():
            for option in options:
                shared[title][option].append(name)
    for title, options in shared.items():
        rows = [[*option_cells(*option), ", ".join(names)] for option, names in options.items()]
        parts += [f"## {title}", markdown_table(["Option", "Meaning", "Commands"], rows)]
    return "\n\n".join(parts) + "\n"


def test_the_option_reference_is_that_of_the_program():
    page = ROOT / "docs/options.md"
    if os.environ.get("LADDER_UPDATE_DOCS"):
        page.write_text(option_reference(), "utf-8")
    assert page.read_text("utf-8") == option_reference()


@pytest.mark.parametrize("name", [*DICTIONARY_LEVELS, "base", "sensitive", "easy"])
def test_the_sizes_of_the_bundled_lists(name):
    listed = bundled(name)
    size = sum(len(listed.words(length)) for length in listed.lengths())
    assert f"| `{name}` | {size:,} |" in (ROOT / "docs/word-lists.md").read_text("utf-8")


def test_links_lead_somewhere():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
            text = (page.parent / file).read_text("utf-8", "replace")
            headings = {h.lower().replace(" ", "-") for h in re.findall(r"(?m)^#+ (.*)", text)}
            assert not anchor or anchor in headings
