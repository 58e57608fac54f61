"""The options that choose a word list and its rules, and the list that they name."""

import os
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

import click

from ladder_cli.commands import options
from ladder_cli.commands.options import NO, Common, Decorator, Many, comma_separated, option
from ladder_cli.inputs.source import LAYOUTS, Source
from ladder_cli.messages import InputError, series, some_of
from ladder_cli.output.solutions import Footnote
from ladder_cli.wordlist import WordList
from ladder_cli.words.bundled import DEFAULT, EDITIONS, NAMES, NEWEST_EDITION
from ladder_cli.words.rules import EXTRA_MOVES
from ladder_cli.words.spelling import MAX_LETTERS


def list_option(names: str, help: str, multiple: bool = True) -> Decorator:
    def complete(context: click.Context, option: click.Parameter, typed: str) -> list[Any]:
        names = EDITIONS if "@" in typed else NAMES
        found = [name for name in names if typed and name.startswith(typed)]
        if not found:
            return options.FILE.shell_complete(context, option, typed)
        # The shell's own completion of files would replace the names, so they are listed here.
        files = sorted({file for file in os.listdir() if file.startswith(typed)} - {*found})
        return [*found, *(file + os.sep * os.path.isdir(file) for file in files)]

    return option(f"{names} LIST", help, multiple=multiple, shell_complete=complete)


class WordFlags(NamedTuple):
    words: Many
    no_names: bool
    affixes: bool
    layout: str | None
    column: Many
    encoding: str | None
    alphabet: str | None
    avoid: Many = ()
    allow: Many = ()
    familiar: Many = ()
    neighbours: str = "auto"


_LIST_OPTIONS = (
    list_option(
        "-w --words",
        f"Use this list: a file, - for stdin, or {series(NAMES)}. Repeat it for a union. "
        f"Pin a dictionary's edition like {DEFAULT}@{NEWEST_EDITION}. "
        f"The default is what is piped in, else $LADDER_WORDS, else {DEFAULT}.",
    ),
    option("--no-names", "Drop the entries that start with a capital."),
    option("--affixes", "Read every form of a hunspell .dic's stems."),
    option(
        "--layout NAME",
        f"Read the --words files as {series(LAYOUTS)}, without guessing.",
        among=LAYOUTS,
    ),
    option(
        "--column NAME,...",
        "Take the words from these columns or JSON keys, by name or by number from 1.",
        multiple=True,
    ),
    option("--encoding NAME", "Read the --words files in this encoding."),
    option(
        "--alphabet LETTERS",
        "Spell all words in these letters, such as a-z or a-z,ñ,ch,ll, or in clusters. "
        "Other letters lose their accents.",
    ),
)
_RULE_OPTIONS = (
    option("--avoid WORD,...", "Never use these words. Repeat it for more.", multiple=True),
    option(
        "--allow NAME",
        f"Allow another kind of move: {series(EXTRA_MOVES)}. Repeat it for more.",
        among=EXTRA_MOVES,
        multiple=True,
    ),
)
_FAMILIAR_OPTION = list_option(
    "--familiar", "Take these as the words that people know, not common."
)

letters_option = partial(option, "--letters L", type=options.whole_number(1, MAX_LETTERS))


def word_options(rules: bool = True, familiar: bool = False) -> Decorator:
    more = (*_RULE_OPTIONS, _FAMILIAR_OPTION) if familiar else _RULE_OPTIONS if rules else ()
    return options.option_group("Words", "words", WordFlags, *_LIST_OPTIONS, *more)


class FlaggedList(WordList):
    """Create it after anything else has claimed stdin."""

    def __init__(self, flags: WordFlags, common: Common) -> None:
        stdin, terminal, named = common.stdin, common.terminal, os.environ.get("LADDER_WORDS")
        sources: tuple[Source, ...] = stdin.open_each(flags.words, "--words")
        settings: dict[str, Any] = flags._asdict() | {"avoid": comma_separated(flags.avoid)}
        settings["familiar"] = stdin.open_each(flags.familiar, "--familiar") or None
        del settings["words"], settings["neighbours"]
        self._is_unasked = not sources and stdin.offers_list(terminal, named or DEFAULT)
        if not sources and (self._is_unasked or named):
            sources = (stdin if self._is_unasked else stdin.open(named or "", "LADDER_WORDS"),)
        try:
            super().__init__(*sources, **settings, notes=terminal)
        except InputError as error:
            if flags.words or not (sources and sources[0].name in str(error)):
                raise
            origin = "stdin was not empty" if self._is_unasked else "LADDER_WORDS names it"
            why = f"It was read as the word list because {origin}"
            raise InputError(f"{error} ({why}; --words {DEFAULT} uses the bundled one.)") from None

    def footnote(self, can_do_better: bool = False) -> Footnote:
        """Return the remark on the words that a table stars."""
        advice = "; --minimise unfamiliar looks for a friendlier ladder" if can_do_better else ""
        lexicon = self.lexicon
        return Footnote(lambda w: lexicon.is_unfamiliar(lexicon.parse(w)), f"Unfamiliar{advice}.")

    def finish(self, status: int, passed: Iterable[str] = (), starts: Iterable[str] = ()) -> int:
        """Note anything odd in the words `passed` and the `starts`, and return the status."""
        lexicon, note = self.lexicon, self._notes.note
        if names := lexicon.listed.names_among(set(map(lexicon.parse, passed))):
            capitals = some_of(sorted(map(lexicon.spell, names)))
            note(f"listed only with a capital: {capitals}. --no-names drops such words.")
        unlisted = some_of(word for word in starts if lexicon.parse(word) not in lexicon.listed)
        if source := unlisted and lexicon.listed.source:
            note(f"not in the list ({source}), though a start need not be: {unlisted}.")
        if status == NO and self._is_unasked:
            note(f"the word list came from stdin. For the bundled one, add --words {DEFAULT}.")
        return status
