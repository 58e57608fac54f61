"""One record of a file, from which the fields of a row are taken."""

import re
from collections.abc import Callable, Container, Sequence
from typing import Any, TypeVar

from ladder_cli.inputs.cells import Fits, unquoted
from ladder_cli.inputs.rows.fields import Places
from ladder_cli.messages import UNCOMPUTED, InputError, quoted

T = TypeVar("T")

NO_STORED_VALUE = "It has a formula with no stored value. Open and save the file."

_AFTER_AN_APOSTROPHE = r"'[-+=@']"  # our CSV writes these so that a spreadsheet runs no formula
_MAY_BE_UNCOMPUTED = ("name", "date")  # nothing is judged by them


class FileRecord:
    """Some values under names. It remembers which of them were taken, and for what.

    Attributes:
        names: The keys or column names, or positions from 1 where there are none.
        values: What each holds. A row of a table may have fewer than its header, or more.
        used: The place of each field that was taken.
        misshapen: The place of each field that had a usual name but not the usual shape.
    """

    __slots__ = ("_must_fit", "_places", "misshapen", "names", "used", "values")

    def __init__(
        self,
        names: tuple[str, ...],
        values: Sequence[Any],
        places: Places,
        must_fit: Container[str],
    ) -> None:
        """A value of the wrong shape is an error in the fields of `must_fit`, and only there."""
        self.names = names
        self.values = values
        self.used: dict[str, int] = {}
        self.misshapen: dict[str, int] = {}
        self._places = places
        self._must_fit = must_fit

    def may_have(self, field: str) -> bool:
        """Tell whether any key or column is for a field, even if it is empty."""
        return field in self._places

    def take(self, field: str, read: Callable[[Any], T | None], shape: str) -> T | None:
        """Return a field as `read` gives it, or None if it is absent or empty.

        `read` returns None for a value of another shape. That is noted in `misshapen`, unless the
        field must fit: then an InputError says that the value is not `shape`.
        """
        for place in self._places.get(field, ()):
            value = self.values[place] if place < len(self.values) else None
            if value is None or value == "":
                return None
            if value == UNCOMPUTED and field not in _MAY_BE_UNCOMPUTED:
                raise InputError(NO_STORED_VALUE)
            found = read(value)
            if found is not None:
                self.used[field] = place
                return found
            if field in self._must_fit:
                name = quoted(self.names[place])
                raise InputError(f"Its field {name} is not {shape}. Mend it, or change `fields`.")
            self.misshapen[field] = place
        return None

    def end(self, field: str, fits: Fits) -> str:
        """Return a start or a target, or "" if there is none. Of two, one that fits is taken."""
        places = self._places.get(field, ())
        if len(places) > 1 and self._text_at(places[0]):
            places = [place for place in places if fits(self._text_at(place))] or places
        if not places:
            return ""
        text = self._text_at(places[0])
        if text:
            self.used[field] = places[0]
        return text

    def _text_at(self, place: int) -> str:
        value = self.values[place] if place < len(self.values) else None
        return value.strip() if isinstance(value, str) else ""

    def name_at(self, place: int) -> str:
        """Return the name of a value. One that stands past the end of a header has its position."""
        return self.names[place] if place < len(self.names) else str(place + 1)

    def name_of(self, field: str) -> str:
        """Return the name that a field was taken from."""
        return self.name_at(self.used[field])

    def places_of(self, fields: Container[str]) -> set[int]:
        """Return the places of the values that were taken for some fields."""
        return {place for field, place in self.used.items() if field in fields}


def text_of(value: Any) -> str | None:
    """Return a value if it is a string. The parsers give numbers as strings, so they count."""
    return str(value) if isinstance(value, str) else None


def unescaped(cell: str, fits: Fits) -> str:
    """Return a cell without its quotes, or the apostrophe that keeps it text in a spreadsheet."""
    if "'" not in cell and cell[:1].isalnum():
        return cell
    # '-12 is escaped, but '-12' is quoted, unless ' is one of a lock's symbols.
    if re.match(_AFTER_AN_APOSTROPHE, cell) and (fits("'") or not cell.endswith("'")):
        return cell[1:]
    if fits(cell):
        return cell
    return re.sub(r"^'(?=\d)", "", unquoted(cell))  # '0012 is how a spreadsheet keeps zeros


def without_apostrophe(cell: str) -> str:
    """Return a cell as it was before our CSV made it safe for a spreadsheet."""
    return cell[1:] if re.match(_AFTER_AN_APOSTROPHE, cell) else cell
