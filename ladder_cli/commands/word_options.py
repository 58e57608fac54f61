"""The options that choose a word list, and the notes that go with it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import click

from ladder_cli.commands.options import (
    Decorator,
    comma_separated,
    option_group,
    whole_number,
)
from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Source
from ladder_cli.inputs.bytes.stdin import Stdin
from ladder_cli.inputs.overrides import LAYOUTS, Overrides
from ladder_cli.inputs.words.bundled import DEFAULT, NAMES, bundled
from ladder_cli.inputs.words.lists import is_bundled, load
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.rules import EXTRA_MOVES
from ladder_cli.puzzles.ladder.wordlist import WordList, union
from ladder_cli.spelling import MAX_LETTERS
from ladder_cli.wording import series, some_of


def list_option(*names: str, help: str, multiple: bool = True) -> Decorator:
    def complete(context: click.Context, option: click.Parameter, typed: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        found = [name for name in NAMES if typed and name.startswith(typed)]
        return found or [CompletionItem(typed, type="file")]

    return click.option(
        *names, multiple=multiple, metavar="LIST", help=help, shell_complete=complete
    )


class WordFlags(NamedTuple):
    words: tuple[str, ...]
    no_names: bool
    layout: str | None
    column: tuple[str, ...]
    encoding: str | None
    avoid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    familiar: tuple[str, ...] = ()
    neighbours: str = "auto"


_LIST_OPTIONS = (
    list_option(
        "-w",
        "--words",
        help=f"Use this list: a file, - for stdin, or {series(NAMES)}. Repeat it for a union. "
        f"The default is what is piped in, else $LADDER_WORDS, else {DEFAULT}.",
    ),
    click.option("--no-names", is_flag=True, help="Drop the entries that start with a capital."),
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
)
_RULE_OPTIONS = (
    click.option("--avoid", multiple=True, metavar="WORD,...", help="Never use these words."),
    click.option(
        "--allow",
        type=click.Choice(EXTRA_MOVES, case_sensitive=False),
        multiple=True,
        metavar="NAME",
        help=f"Allow another kind of move: {series(EXTRA_MOVES)}. Repeat it for both.",
    ),
)
_FAMILIAR_OPTION = list_option(
    "--familiar",
    help="Take these as the words that people know. For a bundled dictionary it is common.",
)

letters_option = partial(click.option, "--letters", type=whole_number(1, MAX_LETTERS), metavar="L")


def word_options(rules: bool = True, familiar: bool = False) -> Decorator:
    options = [*_LIST_OPTIONS, *_RULE_OPTIONS * rules, *[_FAMILIAR_OPTION] * familiar]
    return option_group("Words", "words", WordFlags, *options)


class Lists:
    """The lists that a command's flags name. Create it after anything else has claimed stdin."""

    def __init__(self, flags: WordFlags, terminal: Terminal, stdin: Stdin | None = None) -> None:
        self._flags, self._terminal, self._names = flags, terminal, not flags.no_names
        columns = tuple(name.strip() for names in flags.column for name in names.split(","))
        self._overrides = Overrides(flags.layout, columns, flags.encoding)
        self._check_overrides()
        stdin = stdin or Stdin()
        words = [stdin.open(name, "--words") for name in flags.words]
        familiar = [stdin.open(name, "--familiar") for name in flags.familiar]
        named = os.environ.get("LADDER_WORDS")
        self._unasked = not words and stdin.offers_list(terminal, named or DEFAULT)
        if self._unasked:
            words = [stdin]
        elif not words and named:
            words = [stdin.open(named, "LADDER_WORDS")]
        if any(self._overrides) and all(map(is_bundled, words)):
            raise InputError(
                "--layout, --column and --encoding say how to read a file, and the list is a "
                "bundled one. Name a file with --words, or drop them."
            )
        self.listed = self._load_words(words) if words else bundled(DEFAULT)
        self._familiar = union([load(each, terminal) for each in familiar]) if familiar else None

    def lexicon(self, listed: WordList | None = None, method: str | None = None) -> Lexicon:
        return Lexicon(
            listed or self.listed,
            familiar=self._familiar,
            avoid=comma_separated(self._flags.avoid),
            allow=self._flags.allow,
            method=method or self._flags.neighbours,
        )

    def own_lexicon(self, words: list[str]) -> Lexicon:
        """Return the lexicon of a puzzle that brings its own words."""
        from ladder_cli.inputs.words.textlist import list_of

        return self.lexicon(list_of(words, "the puzzle's own", self._names))

    def note_failure(self) -> None:
        if self._unasked:
            self._terminal.note(
                f"the word list came from stdin. For the bundled one, add --words {DEFAULT}."
            )

    def note_names(self, words: Iterable[str]) -> None:
        if names := sorted(self.listed.names_among(set(words))):
            self._terminal.note(
                f"listed only with a capital: {some_of(names)}. --no-names drops such words."
            )

    def _check_overrides(self) -> None:
        layout, column, encoding = self._overrides
        if column and layout not in (None, "table"):
            raise InputError(f"--layout {layout} has no columns. Drop --layout or --column.")
        if encoding is not None:
            from ladder_cli.inputs.bytes.text import require_encoding

            require_encoding(encoding)

    def _load_words(self, sources: list[Source]) -> WordList:
        try:
            return union(
                [load(each, self._terminal, self._overrides, self._names) for each in sources]
            )
        except InputError as error:
            if self._flags.words:
                raise
            origin = "stdin was not empty" if self._unasked else "LADDER_WORDS names it"
            raise InputError(
                f"{error} (It was read as the word list because {origin}; --words {DEFAULT} "
                "uses the bundled one.)"
            ) from None

    def load_baseline(self, source: Source) -> WordList:
        """An older version of the list probably has its form, but it need not."""
        if any(self._overrides) and source.path:
            with suppress(InputError):
                return load(source, self._terminal, self._overrides, self._names)
        return load(source, self._terminal, names=self._names)
