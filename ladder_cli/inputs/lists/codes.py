"""Files of a padlock's dead ends. They are read like word lists, but a bad entry is an error."""

import re

from ladder_cli.inputs.lists.guess.choice import Choice
from ladder_cli.inputs.lists.guess.layouts import choose
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError, Notes, reading, some_of
from ladder_cli.puzzles.padlock.wheels import Wheels
from ladder_cli.words.spelling import canonical

_NAMES_OF_CODES = "(dead)?codes?|dead(ends?)?|combinations?"
_MOST_CHARACTERS_SOUGHT = 100  # of a bad entry, to find its line


class CodeFile:
    """A file of dead ends. It is read once, and checked for each size of lock that uses it."""

    def __init__(self, source: Source, notes: Notes) -> None:
        self._source = source
        self._notes = notes
        with reading(source.name):
            self._text = read_text(source, notes)

    def codes(self, wheels: Wheels) -> list[str]:
        """Return the file's codes. An entry that is no code of these wheels is an error."""
        with reading(self._source.name):
            tokens = canonical(self._text).split()
            if wheels.are_codes(tokens):
                return tokens  # the usual file, which needs no guess
            return self._chosen_codes(wheels)

    def _chosen_codes(self, wheels: Wheels) -> list[str]:
        def fits(cell: str) -> bool:
            return wheels.is_code(_code_in(cell, wheels))

        wanted = Wanted(
            source=self._source, fits=fits, header_pattern=_NAMES_OF_CODES, of_words=False
        )
        choice = choose(self._text, wanted)
        entries = [entry for each in choice.excerpts for entry in each.entries.split("\n") if entry]
        codes = [_code_in(entry, wheels) for entry in entries]
        if not wheels.are_codes(codes):
            self._refuse(next(entry for entry in entries if not fits(entry)), wheels)
        self._warn_of_codes_left_out(choice, codes, wheels)
        return codes

    def _refuse(self, entry: str, wheels: Wheels) -> None:
        """Raise the error that the wheels give for a bad entry, with its line."""
        try:
            wheels.parse(_code_in(entry, wheels))
        except InputError as error:
            raise InputError(f"{self._source.name}, line {self._line_of(entry)}: {error}") from None

    def _line_of(self, entry: str) -> int:
        sought = re.escape(entry[:_MOST_CHARACTERS_SOUGHT])
        found = re.search(rf"(?<!\w){sought}(?!\w)", self._text)
        if not found:
            return 1
        return self._text.count("\n", 0, found.start()) + 1

    def _warn_of_codes_left_out(self, choice: Choice, codes: list[str], wheels: Wheels) -> None:
        tokens = (token for text in choice.left_out for token in re.split(r"[\s,]", text))
        others = {_code_in(token, wheels) for token in tokens}.difference(codes)
        if missed := sorted(filter(wheels.is_code, others)):
            self._notes.warn(
                f"{self._source.name}: read the dead ends from {choice.where}, and left out "
                f"what could be others ({some_of(missed, 3)}). Save them one a line."
            )


def _code_in(cell: str, wheels: Wheels) -> str:
    """Return a cell without the apostrophe by which a spreadsheet keeps a code's zeros."""
    if "'" in wheels.rings[0]:
        return canonical(cell)
    return canonical(cell.removeprefix("'"))
