"""The word lists that a command's flags name, and the notes that go with them."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ladder_cli import alphabet
from ladder_cli.commands.options import comma_separated
from ladder_cli.commands.word_options import WordFlags
from ladder_cli.errors import InputError
from ladder_cli.inputs import words as word_files
from ladder_cli.inputs.source import Overrides, Source, is_encoding
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder import textlist
from ladder_cli.puzzles.ladder.bundled import DEFAULT, bundled, is_bundled
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.respelled import respelled
from ladder_cli.puzzles.ladder.wordlist import WordList, union
from ladder_cli.spelling import USUAL
from ladder_cli.wording import quoted, some_of


class Lists:
    """Reads the lists. Create it after anything else has claimed stdin."""

    def __init__(self, flags: WordFlags, terminal: Terminal, stdin: Stdin | None = None) -> None:
        self._flags, self._terminal, self._names = flags, terminal, not flags.no_names
        self._spelling, self._overrides = (
            USUAL if flags.alphabet is None else alphabet.spelling_of(flags.alphabet),
            _overrides(flags),
        )
        stdin = stdin or Stdin()
        words = stdin.open_each(flags.words, "--words")
        familiar = stdin.open_each(flags.familiar, "--familiar")
        named = os.environ.get("LADDER_WORDS")
        self._unasked = not words and stdin.offers_list(terminal, named or DEFAULT)
        if self._unasked:
            words = [stdin]
        elif not words and named:
            words = [stdin.open(named, "LADDER_WORDS")]
        if any(self._overrides[:3]) and all(is_bundled(each.path) for each in words):
            raise InputError(
                "--layout, --column and --encoding say how to read a file, and the list is a "
                "bundled one. Name a file with --words, or drop them."
            )
        self.listed = self._load_words(words)
        self._familiar = self.load_others(familiar)

    def lexicon(
        self, listed: WordList | None = None, method: str | None = None, as_given: bool = False
    ) -> Lexicon:
        return Lexicon(
            listed or self.listed,
            familiar=self._familiar,
            avoid=comma_separated(self._flags.avoid),
            allow=self._flags.allow,
            method=method or self._flags.neighbours,
            as_given=as_given,
        )

    def own_lexicon(self, words: list[str]) -> Lexicon:
        """Return the lexicon of a puzzle that brings its own words."""
        return self.lexicon(
            textlist.list_of(words, "the puzzle's own", self._names, self._spelling)
        )

    def load_others(self, sources: Sequence[Source]) -> WordList | None:
        """Return the union of some lists that the overrides are not for, if there are any."""
        lists = [word_files.load(each, self._terminal, None, self._spelling) for each in sources]
        return union(lists) if lists else None

    def load_baseline(self, source: Source) -> WordList:
        """Return an older version of the list. It probably has the same form, but need not."""
        if any(self._overrides[:3]) and source.path:
            with suppress(InputError):
                return self._load(source, self._overrides)
        return self._load(source, Overrides(no_names=self._flags.no_names))

    def note_failure(self) -> None:
        if self._unasked:
            self._terminal.note(
                f"the word list came from stdin. For the bundled one, add --words {DEFAULT}."
            )

    def note_names(self, words: Iterable[str]) -> None:
        if names := sorted(map(self._spelling.spell, self.listed.names_among(set(words)))):
            self._terminal.note(
                f"listed only with a capital: {some_of(names)}. --no-names drops such words."
            )

    def note_unlisted_starts(self, words: Iterable[str]) -> None:
        if starts := list(map(self._spelling.spell, words)):
            self._terminal.note(
                f"not in the list ({self.listed.source}), though a start need not be: "
                f"{some_of(starts)}."
            )

    def _load(self, source: Source, overrides: Overrides | None) -> WordList:
        return word_files.load(source, self._terminal, overrides, self._spelling)

    def _load_words(self, sources: list[Source]) -> WordList:
        if not sources:
            return respelled(bundled(DEFAULT), self._spelling)
        try:
            return union([self._load(each, self._overrides) for each in sources])
        except InputError as error:
            if self._flags.words:
                raise
            origin = "stdin was not empty" if self._unasked else "LADDER_WORDS names it"
            raise InputError(
                f"{error} (It was read as the word list because {origin}; --words {DEFAULT} "
                "uses the bundled one.)"
            ) from None


def _overrides(flags: WordFlags) -> Overrides:
    columns = tuple(name.strip() for names in flags.column for name in names.split(","))
    if columns and flags.layout not in (None, "table"):
        raise InputError(f"--layout {flags.layout} has no columns. Drop --layout or --column.")
    if flags.encoding is not None and not is_encoding(flags.encoding):
        raise InputError(
            f"`encoding` {quoted(flags.encoding)} is unknown. Use a name such as cp1252 or koi8-r."
        )
    return Overrides(flags.layout, columns, flags.encoding, flags.no_names)
