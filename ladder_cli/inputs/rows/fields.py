"""Which key or column of a record is which field of a row."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ladder_cli.inputs.cells import normalised_name
from ladder_cli.messages import InputError, quoted, series

Named = str | Mapping[str, str | int]
"""The names or positions of a file's fields, as in "start=first,moves=3"."""

Places = dict[str, list[int]]
"""For each field, the places in a record where it may be, likeliest first."""

IN_ORDER = ("start", "target", "moves")
"""The fields of a row whose cells have no names."""

# The names that a field is found under by default, as `heading` spells them. The earlier one wins.
_USUAL_NAMES = {
    "start": ("start", "from", "begin"),
    "target": ("target", "end", "to", "goal"),
    "moves": ("moves", "par", "expectedmoves", "expected"),
    "length": (),
    "max_moves": (),
    "words": ("words", "wordlist", "bank"),
    "deadends": ("deadends",),
    "path": ("path", "solution", "ladder", "answer"),
    "name": ("name", "student", "player"),
    "shortest_count": ("shortestcount",),
    "date": ("date",),
    "seed": ("seed",),
    "status": ("status",),
    "given": ("given",),
}
_NOUN_AT_THE_END = r"(?<=.)(word|code|gene)$"  # as in "Start word" and "beginWord"
_MOST_REMEMBERED = 1000  # sets of names
_LONGEST_POSITION = 6  # digits


class FieldNames:
    """What a user said of a file's fields, and the usual names for the rest.

    Attributes:
        declared: The name or the position that the user gave for each field.
        positions: Those of them that are numbers, as places from 0.
    """

    def __init__(self, named: Named) -> None:
        pairs = _parsed(named) if isinstance(named, str) else named
        self.declared = {_field_called(alias): str(name) for alias, name in pairs.items()}
        self.positions = {
            field: int(name) - 1 for field, name in self.declared.items() if _is_position(name)
        }
        self._nested = [name for name in self.declared.values() if "." in name]
        self._remembered: dict[tuple[str, ...], Places] = {}

    @property
    def has_names(self) -> bool:
        """Whether the user gave some field by name, not by position."""
        return len(self.declared) > len(self.positions)

    def places(self, names: tuple[str, ...]) -> Places:
        """Return where the fields are among some keys or column names."""
        found = self._remembered.get(names)
        if found is None:
            found = self._places(names)
            if len(self._remembered) < _MOST_REMEMBERED:
                self._remembered[names] = found
        return found

    def _places(self, names: tuple[str, ...]) -> Places:
        found = self._declared_among(names)
        for field, place in self.positions.items():
            if field not in found and place < len(names):
                found[field] = [place]
        undeclared = [field for field in _USUAL_NAMES if field not in self.declared]
        return _with_usual_names(found, names, undeclared)

    def in_header(self, names: Sequence[str]) -> Places:
        """Return the fields that some cells name. Positions don't count: any row has those."""
        found = self._declared_among(names)
        undeclared = [
            field
            for field in _USUAL_NAMES
            if field not in self.declared or (field in self.positions and field not in found)
        ]
        return _with_usual_names(found, names, undeclared)

    def _declared_among(self, names: Sequence[str]) -> Places:
        headings = [normalised_name(name) for name in names]
        return {
            field: [headings.index(normalised_name(name))]
            for field, name in self.declared.items()
            if normalised_name(name) in headings
        }

    def keyless_places(self, ends_given: Sequence[str]) -> Places:
        """Return where the fields are in a row with no names, when some have positions.

        Start, target and par default to columns 1, 2 and 3. The defaults stop at the first of
        them that the user moved or gave for all rows, or whose column another field took.
        """
        found = {field: [place] for field, place in self.positions.items()}
        for place, field in enumerate(IN_ORDER):
            if self.positions.get(field) == place:
                continue
            if field in self.declared or field in ends_given or place in self.positions.values():
                break
            found[field] = [place]
        return found

    def with_nested(self, record: dict[str, Any]) -> dict[str, Any]:
        """Return a map with a key of its own for each name such as `level.start` that it has."""
        for name in self._nested:
            value: Any = record
            for key in name.split("."):
                value = value.get(key) if isinstance(value, dict) else None
            if value is not None:
                record = record | {name: value}
        return record


def position_names(count: int) -> tuple[str, ...]:
    """Return the names of some cells that have none: their positions from 1."""
    return tuple(str(position) for position in range(1, count + 1))


def _with_usual_names(found: Places, names: Sequence[str], fields: list[str]) -> Places:
    """Return the places that were found, and those of some more fields among the other names."""
    taken = {place for places in found.values() for place in places}
    free: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        if place not in taken:
            free.setdefault(re.sub(_NOUN_AT_THE_END, "", normalised_name(name)), []).append(place)
    usual = {
        field: [place for name in _USUAL_NAMES[field] for place in free.get(name, ())]
        for field in fields
    }
    return found | {field: places for field, places in usual.items() if places}


def _parsed(text: str) -> dict[str, str]:
    """Return the pairs in "start=first,moves=steps"."""
    named = {}
    for pair in text.split(",") if text else ():
        field, _, name = pair.partition("=")
        if not name.strip():
            raise InputError(f"{quoted(field)} in `fields` has no name. Write it like start=first.")
        named[field.strip()] = name.strip()
    return named


def _field_called(alias: str) -> str:
    for field, usual_names in _USUAL_NAMES.items():
        if normalised_name(alias) in (normalised_name(field), *usual_names):
            return field
    raise InputError(f"{quoted(alias)} in `fields` is no field. Use {series(_USUAL_NAMES)}.")


def _is_position(name: str) -> bool:
    return name.isdecimal() and len(name) <= _LONGEST_POSITION and int(name) > 0
