"""The options that choose a word list and its rules, and the list that they name."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

import click

from ladder_cli.commands.arguments import items_and_files
from ladder_cli.commands.common import Common
from ladder_cli.commands.options import (
    FILE,
    Decorator,
    one_of,
    option_group,
    whole_number,
)
from ladder_cli.commands.wordlist import CommandWordList
from ladder_cli.inputs.source import LAYOUTS, Source
from ladder_cli.messages import InputError, series, some_of
from ladder_cli.output.solutions import Footnote
from ladder_cli.words.bundled import DEFAULT, EDITIONS, NAMES, NEWEST_EDITION
from ladder_cli.words.rules import EXTRA_MOVES
from ladder_cli.words.spelling import MAX_LETTERS, canonical, is_digits, is_letters

_LIST_VARIABLE = "LADDER_WORDS"


class WordFlags(NamedTuple):
    """The options that choose a word list, how it is read, and the rules of a move."""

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


def list_option(name: str, help: str, multiple: bool = True) -> Decorator:
    """Return an option that names a word list: a file, or one that is bundled."""
    return click.option(
        name, metavar="LIST", multiple=multiple, shell_complete=_complete_list, help=help
    )


def _complete_list(context: click.Context, option: click.Parameter, typed: str) -> list[Any]:
    """Return what a shell should offer for the name of a list that is partly typed."""
    bundled = EDITIONS if "@" in typed else NAMES
    names = [name for name in bundled if name.startswith(typed)]
    if not typed or not names:
        return FILE.shell_complete(context, option, typed)
    # The shell's own completion of files would replace the names, so they are listed here.
    files = sorted(file for file in os.listdir() if file.startswith(typed) and file not in names)
    return names + [file + os.sep if os.path.isdir(file) else file for file in files]


def letters_option(help: str) -> Decorator:
    """Return the option --letters, which is the length of a word."""
    return click.option("--letters", metavar="L", type=whole_number(1, MAX_LETTERS), help=help)


_LIST_OPTIONS = (
    click.option(
        "-w",
        "--words",
        metavar="LIST",
        multiple=True,
        shell_complete=_complete_list,
        help="Take the words from this file or bundled list, where - means stdin. "
        f"The bundled lists are {series(NAMES, 'and')}; a name such as {DEFAULT}@{NEWEST_EDITION} "
        "pins an edition. Repeat the option to join several lists. The default is what is piped "
        f"in, or else ${_LIST_VARIABLE}, or else {DEFAULT}.",
    ),
    click.option(
        "--no-names",
        is_flag=True,
        help="Leave out names, which are the entries that start with a capital.",
    ),
    click.option(
        "--affixes",
        is_flag=True,
        help="Read a Hunspell .dic file with its .aff file, to get every form of each word.",
    ),
    click.option(
        "--layout",
        metavar="NAME",
        type=one_of(LAYOUTS),
        help="Say how a file of words is laid out, in place of a guess: lines has one entry on "
        "each line, tokens has words anywhere, and table has columns.",
    ),
    click.option(
        "--column",
        metavar="NAME,...",
        multiple=True,
        help="Take a file's words from these columns or JSON keys. Give each by its name, or by "
        "its number from 1.",
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        help="Read the files of words in this encoding, such as koi8-r.",
    ),
    click.option(
        "--alphabet",
        metavar="LETTERS",
        help="Spell every word in these letters, such as a-z or a-z,ñ,ch,ll. A letter outside "
        "them has its accents removed. With --alphabet clusters, a character and its combining "
        "marks count as one letter.",
    ),
)
_RULE_OPTIONS = (
    click.option(
        "--avoid",
        metavar="WORD,...",
        multiple=True,
        help="Never use these words, or the words in a file of this name. Repeat it for more.",
    ),
    click.option(
        "--allow",
        metavar="NAME",
        type=one_of(EXTRA_MOVES),
        multiple=True,
        help="Allow another kind of move: add-drop (add or drop a letter), anagram (only rearrange "
        "the letters) or scramble (rearrange them as you change, add or drop one). "
        "Repeat it for more.",
    ),
)
_FAMILIAR_OPTION = list_option(
    "--familiar",
    help="Take this list as the words that people know. With a bundled dictionary, the "
    "default is the bundled list named common.",
)


def word_options(rules: bool = True, familiar: bool = False) -> Decorator:
    """Return the group of options that a command gets as `words: WordFlags`."""
    options: list[Decorator] = list(_LIST_OPTIONS)
    if rules:
        options += _RULE_OPTIONS
    if familiar:
        options.append(_FAMILIAR_OPTION)
    return option_group("Words", "words", WordFlags, *options)


def open_word_list(flags: WordFlags, common: Common, files: Iterable[str] = ()) -> CommandWordList:
    """Return the word list that a command's options describe, and any `files` among its arguments.

    It may read stdin, so open any other input first.
    """
    named = common.stdin.open_each(flags.words, "--words") + common.stdin.open_each(files, "FILE")
    familiar = common.stdin.open_each(flags.familiar, "--familiar")
    avoided = _avoided_words(flags, common)

    def load(*sources: Source) -> CommandWordList:
        return CommandWordList(
            *sources,
            column=flags.column,
            layout=flags.layout,
            encoding=flags.encoding,
            no_names=flags.no_names,
            affixes=flags.affixes,
            alphabet=flags.alphabet,
            familiar=familiar or None,
            avoid=avoided,
            allow=flags.allow,
            notes=common.terminal,
        )

    implied = None if named else _implied_list(common)
    if implied is None:
        return load(*named)
    try:
        return load(implied.source)
    except InputError as error:
        if implied.source.name not in str(error):
            raise
        raise InputError(
            f"{error} (It was read as the word list because {implied.because}; "
            f"--words {DEFAULT} uses the bundled one.)"
        ) from None


def _avoided_words(flags: WordFlags, common: Common) -> list[str]:
    """Return the words that --avoid gives, and those in any file that it names."""
    words, files = items_and_files(flags.avoid, _could_be_word)
    if files:
        sources = common.stdin.open_each(files, "--avoid")
        words += CommandWordList(*sources, alphabet=flags.alphabet, notes=common.terminal)
    return words


def _could_be_word(text: str) -> bool:
    word = canonical(text)
    return is_letters(word) or is_digits(word)


class _ImpliedList(NamedTuple):
    """A list that is used though no option names it, and the reason why."""

    source: Source
    because: str


def _implied_list(common: Common) -> _ImpliedList | None:
    """Return the list on stdin, or else the one that the environment names, if there is one."""
    from_environment = os.environ.get(_LIST_VARIABLE)
    if common.stdin.offers_list(common.terminal, otherwise=from_environment or DEFAULT):
        common.warn_if_no(
            "the word list came from stdin, which may not have been meant for it. For the bundled "
            f"list, add --words {DEFAULT}. If it was meant, --words - says so."
        )
        return _ImpliedList(common.stdin, because="stdin was not empty")
    if from_environment:
        source = common.stdin.open(from_environment, _LIST_VARIABLE)
        return _ImpliedList(source, because=f"{_LIST_VARIABLE} names it")
    return None


def unfamiliar_footnote(word_list: CommandWordList, can_do_better: bool = False) -> Footnote:
    """Return the remark on the words that a table stars."""
    text = "Unfamiliar."
    if can_do_better:
        text = "Unfamiliar; --minimise unfamiliar looks for a friendlier ladder."
    return Footnote(word_list.is_unfamiliar, text)


def note_names(word_list: CommandWordList, shown: Iterable[str], common: Common) -> None:
    """Say which of the words that were shown are probably names."""
    if names := word_list.names_among(shown):
        common.terminal.note(
            f"listed only with a capital: {some_of(names)}. --no-names drops such words."
        )


def note_unlisted_starts(word_list: CommandWordList, starts: Iterable[str], common: Common) -> None:
    """Say which starts are not in the list. That is allowed, but it may be a slip."""
    unlisted = word_list.unlisted_among(starts)
    if unlisted and word_list.source:
        common.terminal.note(
            f"not in the list ({word_list.source}), though a start need not be: "
            f"{some_of(unlisted)}."
        )
