"""Files of a padlock's dead ends. They are read like word lists, but no entry may be skipped."""

import re
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from itertools import chain, filterfalse

from ladder_cli.errors import InputError
from ladder_cli.inputs.reading import Reading
from ladder_cli.inputs.source import Note, Source
from ladder_cli.inputs.text import read_text
from ladder_cli.puzzles.padlock.wheels import Wheels
from ladder_cli.spelling import canonical


class DeadEnds:
    """Files are read once, and checked once for each size of lock that uses them."""

    def __init__(self, typed: Sequence[str], files: Sequence[Source], note: Note) -> None:
        self._typed, self._note = typed, note
        self._texts = [(source, read_text(source, note)) for source in files]
        self._checked: dict[Wheels, AbstractSet[str] | str] = {}

    def on(self, wheels: Wheels, own: Iterable[str] | None = None) -> AbstractSet[str]:
        """The dead codes of a lock. A puzzle's `own` stand in for those in the files."""
        if own is not None:
            return set(map(wheels.parse, [*self._typed, *own]))
        if wheels not in self._checked:
            try:
                filed = (_codes_in(text, file, wheels, self._note) for file, text in self._texts)
                # A dict keeps the file's order, in which a million codes are much quicker to visit.
                dead = dict.fromkeys(chain(map(wheels.parse, self._typed), *filed))
                self._checked[wheels] = dead.keys()
            except InputError as error:
                self._checked[wheels] = str(error)
        if isinstance(checked := self._checked[wheels], str):
            raise InputError(checked)
        return checked


def _codes_in(text: str, source: Source, wheels: Wheels, note: Note) -> list[str]:
    plain = canonical(text).split()
    if wheels.are_codes(plain):
        return plain
    from ladder_cli.inputs.layout import read_entries

    def bare(cell: str) -> str:
        """A leading apostrophe is how a spreadsheet user keeps a code's zeros."""
        return canonical(cell if "'" in wheels.rings[0] else cell.removeprefix("'"))

    reading = Reading(source, note, lambda cell: wheels.is_code(bare(cell)), of_words=False)
    items = read_entries(text, reading).items
    if not wheels.are_codes(codes := list(map(bare, items))):
        wrong = next(filterfalse(reading.fits, items))
        found = re.search(rf"(?<!\w){re.escape(wrong[:100])}(?!\w)", text)
        line = 1 + text.count("\n", 0, found.start() if found else 0)
        try:
            wheels.parse(bare(wrong))
        except InputError as error:
            raise InputError(f"{source.name}, line {line}: {error}") from None
    return codes
