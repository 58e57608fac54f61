"""The short and the whole help of each command."""

import click
import pytest

from ladder_cli.commands import cli as group

MOST_LINES = 36


def options_of(name):
    return [param for param in group.commands[name].params if isinstance(param, click.Option)]


@pytest.mark.parametrize("name", group.commands)
def test_the_short_help_fits_a_screen_and_points_to_the_whole(cli, name):
    done = cli(f"{name} -h")
    lines = done.out.splitlines()
    assert done.status == 0
    assert len(lines) <= MOST_LINES
    assert "--format" in done.out
    assert f"  {group.commands[name].examples[0]}" in lines
    assert "--help" in lines[-1]


def test_the_list_of_commands_fits_a_screen(cli):
    assert 0 < len(cli("-h").out.splitlines()) <= MOST_LINES


@pytest.mark.parametrize("name", group.commands)
def test_the_whole_help_has_every_option(cli, name):
    words = cli(f"help {name}").out.replace(",", " ").split()
    assert {flag for option in options_of(name) for flag in option.opts} <= set(words)


@pytest.mark.parametrize("name", group.commands)
def test_each_options_help_is_in_whole_sentences(name):
    for option in options_of(name):
        assert option.help[0].isupper(), option.name
        assert option.help.endswith("."), option.name


@pytest.mark.parametrize(
    ("asked", "same_as"),
    [
        ("help", "--help"),
        ("help padlock", "padlock --help"),
        ("--help padlock", "padlock --help"),
        ("-h padlock", "padlock -h"),
        ("padlock 00 --timeout never -h", "padlock -h"),
    ],
)
def test_other_ways_to_ask(cli, asked, same_as):
    done = cli(asked)
    assert (done.status, done.out) == (0, cli(same_as).out)
