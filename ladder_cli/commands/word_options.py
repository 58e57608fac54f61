"""The options that choose a word list and the rules of a ladder."""

import os
from functools import partial
from typing import Any, NamedTuple

import click

from ladder_cli.commands.options import FILE, Decorator, number_option, option_group, whole_number
from ladder_cli.inputs.source import LAYOUTS
from ladder_cli.puzzles.ladder.bundled import DEFAULT, EDITIONS, NAMES, NEWEST_EDITION
from ladder_cli.puzzles.ladder.rules import EXTRA_MOVES
from ladder_cli.spelling import MAX_LETTERS
from ladder_cli.wording import series


def list_option(*names: str, help: str, multiple: bool = True) -> Decorator:
    def complete(context: click.Context, option: click.Parameter, typed: str) -> list[Any]:
        names = EDITIONS if "@" in typed else NAMES
        found = [name for name in names if typed and name.startswith(typed)]
        if not found:
            return FILE.shell_complete(context, option, typed)
        # The shell's own completion of files would replace the names, so they are listed here.
        files = (
            file for file in sorted(os.listdir()) if file.startswith(typed) and file not in found
        )
        return [*found, *(file + os.sep * os.path.isdir(file) for file in files)]

    return click.option(
        *names, multiple=multiple, metavar="LIST", help=help, shell_complete=complete
    )


class WordFlags(NamedTuple):
    words: tuple[str, ...]
    no_names: bool
    affixes: bool
    layout: str | None
    column: tuple[str, ...]
    encoding: str | None
    alphabet: str | None
    avoid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    familiar: tuple[str, ...] = ()
    neighbours: str = "auto"


_LIST_OPTIONS = (
    list_option(
        "-w",
        "--words",
        help=f"Use this list: a file, - for stdin, or {series(NAMES)}. Repeat it for a union. "
        f"Pin a dictionary's edition like {DEFAULT}@{NEWEST_EDITION}. "
        f"The default is what is piped in, else $LADDER_WORDS, else {DEFAULT}.",
    ),
    click.option("--no-names", is_flag=True, help="Drop the entries that start with a capital."),
    click.option("--affixes", is_flag=True, help="Read every form of a hunspell .dic's stems."),
    click.option(
        "--layout",
        type=click.Choice(LAYOUTS, case_sensitive=False),
        metavar="NAME",
        help=f"Read the --words files as {series(LAYOUTS)}, without guessing.",
    ),
    click.option(
        "--column",
        multiple=True,
        metavar="NAME,...",
        help="Take the words from these columns or JSON keys, by name or by number from 1.",
    ),
    click.option("--encoding", metavar="NAME", help="Read the --words files in this encoding."),
    click.option(
        "--alphabet",
        metavar="LETTERS",
        help="Spell all words in these letters, such as a-z or a-z,ñ,ch,ll, or in clusters. "
        "Other letters lose their accents.",
    ),
)
_RULE_OPTIONS = (
    click.option(
        "--avoid",
        multiple=True,
        metavar="WORD,...",
        help="Never use these words. Repeat it for more.",
    ),
    click.option(
        "--allow",
        type=click.Choice(EXTRA_MOVES, case_sensitive=False),
        multiple=True,
        metavar="NAME",
        help=f"Allow another kind of move: {series(EXTRA_MOVES)}. Repeat it for more.",
    ),
)
_FAMILIAR_OPTION = list_option(
    "--familiar",
    help="Take these as the words that people know. For a bundled dictionary it is common.",
)

seed_option = number_option("--seed", "S", 0, "Make the same puzzles as this seed made before.")
letters_option = partial(click.option, "--letters", type=whole_number(1, MAX_LETTERS), metavar="L")


def word_options(rules: bool = True, familiar: bool = False) -> Decorator:
    more = (*_RULE_OPTIONS, _FAMILIAR_OPTION) if familiar else _RULE_OPTIONS if rules else ()
    return option_group("Words", "words", WordFlags, *_LIST_OPTIONS, *more)
