"""Files of a padlock's dead ends. They are read like word lists, but no entry may be skipped."""

import re
from itertools import filterfalse

from ladder_cli.inputs.cells import Wanted
from ladder_cli.inputs.lists.guess.layouts import choose
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError, Notes, reading, some_of
from ladder_cli.puzzles.padlock.lock import Wheels
from ladder_cli.words.spelling import canonical

_NAMES = "(dead)?codes?|dead(ends?)?|combinations?"


class CodeFile:
    """It is read once, and checked for each size of lock that uses it."""

    def __init__(self, source: Source, notes: Notes) -> None:
        with reading(source.name):
            self._source, self._notes, self._text = source, notes, read_text(source, notes)

    def codes(self, wheels: Wheels) -> list[str]:
        with reading(self._source.name):
            plain = canonical(self._text).split()
            return plain if wheels.are_codes(plain) else self._chosen(wheels)

    def _chosen(self, wheels: Wheels) -> list[str]:
        def bare(cell: str) -> str:
            """A leading apostrophe is how a spreadsheet user keeps a code's zeros."""
            return canonical(cell if "'" in wheels.rings[0] else cell.removeprefix("'"))

        text, name, source = self._text, self._source.name, self._source
        wanted = Wanted(source, lambda cell: wheels.is_code(bare(cell)), _NAMES, of_words=False)
        choice = choose(text, wanted)
        items = [item for entries, _, _ in choice.parts for item in entries.split("\n") if item]
        if not wheels.are_codes(codes := list(map(bare, items))):
            wrong = next(filterfalse(wanted.fits, items))
            found = re.search(rf"(?<!\w){re.escape(wrong[:100])}(?!\w)", text)
            line = 1 + text.count("\n", 0, found.start() if found else 0)
            try:
                wheels.parse(bare(wrong))
            except InputError as error:
                raise InputError(f"{name}, line {line}: {error}") from None
        others = {bare(token) for left in choice.left_out for token in re.split(r"[\s,]", left)}
        if missed := sorted(set(filter(wheels.is_code, others)).difference(codes)):
            left = f"left out what could be others ({some_of(missed, 3)}). Save them one a line."
            self._notes.warn(f"{name}: read the dead ends from {choice.where}, and {left}")
        return codes
