"""The word list that a command's flags name, and the notes that go with it."""

import os
from collections.abc import Iterable
from typing import Any

from ladder_cli.commands.options import NO, comma_separated
from ladder_cli.commands.stdin import Stdin
from ladder_cli.commands.word_options import WordFlags
from ladder_cli.errors import InputError
from ladder_cli.inputs.source import Source
from ladder_cli.output.solutions import Footnote
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder.bundled import DEFAULT
from ladder_cli.wording import some_of
from ladder_cli.wordlist import WordList


class FlaggedList(WordList):
    """Create it after anything else has claimed stdin."""

    def __init__(self, flags: WordFlags, terminal: Terminal, stdin: Stdin | None = None) -> None:
        stdin, named = stdin or Stdin(), os.environ.get("LADDER_WORDS")
        sources: tuple[Source, ...] = stdin.open_each(flags.words, "--words")
        settings: dict[str, Any] = flags._asdict() | {
            "familiar": stdin.open_each(flags.familiar, "--familiar") or None,
            "avoid": comma_separated(flags.avoid),
        }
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
            raise InputError(
                f"{error} (It was read as the word list because {origin}; --words {DEFAULT} "
                "uses the bundled one.)"
            ) from None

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
