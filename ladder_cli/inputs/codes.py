"""Files of a padlock's dead ends. They are read like word lists, but no entry may be skipped."""

import re
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from itertools import chain, filterfalse

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Notes, Source, reading
from ladder_cli.inputs.bytes.text import read_text
from ladder_cli.puzzles.padlock.wheels import Wheels
from ladder_cli.spelling import canonical
from ladder_cli.wording import some_of

_NAMES = re.compile("(dead)?codes?|dead(ends?)?|combinations?")


class DeadEnds:
    """Files are read once, and checked once for each size of lock that uses them."""

    def __init__(self, typed: Sequence[str], files: Sequence[Source], notes: Notes) -> None:
        self._typed, self._notes = typed, notes
        self._texts = [(source, _read(source, notes)) for source in files]
        self._checked: dict[Wheels, AbstractSet[str] | str] = {}

    def on(self, wheels: Wheels, own: Iterable[str] | None = None) -> AbstractSet[str]:
        """Return the dead codes of a lock. A puzzle's `own` stand in for those in the files."""
        if own is not None:
            return set(map(wheels.parse, [*self._typed, *own]))
        if wheels not in self._checked:
            try:
                filed = (_codes_in(text, file, wheels, self._notes) for file, text in self._texts)
                # A dict keeps the file's order, in which a million codes are much quicker to visit.
                dead = dict.fromkeys(chain(map(wheels.parse, self._typed), *filed))
                self._checked[wheels] = dead.keys()
            except InputError as error:
                self._checked[wheels] = str(error)
        if isinstance(checked := self._checked[wheels], str):
            raise InputError(checked)
        return checked


def _read(source: Source, notes: Notes) -> str:
    with reading(source.name):
        return read_text(source, notes)


def _codes_in(text: str, source: Source, wheels: Wheels, notes: Notes) -> list[str]:
    with reading(source.name):
        plain = canonical(text).split()
        return plain if wheels.are_codes(plain) else _formed_codes(text, source, wheels, notes)


def _formed_codes(text: str, source: Source, wheels: Wheels, notes: Notes) -> list[str]:
    from ladder_cli.inputs.forms.detect import detect
    from ladder_cli.inputs.forms.form import Wanted

    def bare(cell: str) -> str:
        """A leading apostrophe is how a spreadsheet user keeps a code's zeros."""
        return canonical(cell if "'" in wheels.rings[0] else cell.removeprefix("'"))

    def fits(cell: str) -> bool:
        return wheels.is_code(bare(cell))

    form = detect(text, Wanted(source, fits, _NAMES.fullmatch, of_words=False))
    items = [item for part in form.parts for item in part.entries.split("\n") if item]
    if not wheels.are_codes(codes := list(map(bare, items))):
        wrong = next(filterfalse(fits, items))
        found = re.search(rf"(?<!\w){re.escape(wrong[:100])}(?!\w)", text)
        line = 1 + text.count("\n", 0, found.start() if found else 0)
        try:
            wheels.parse(bare(wrong))
        except InputError as error:
            raise InputError(f"{source.name}, line {line}: {error}") from None
    others = {bare(token) for left in form.left_out for token in re.split(r"[\s,]", left)}
    if missed := sorted(set(filter(wheels.is_code, others)).difference(codes)):
        notes.warn(
            f"{source.name}: read the dead ends from {form.where}, and left out what could be "
            f"others ({some_of(missed, 3)}). To be sure, save them one a line."
        )
    return codes
