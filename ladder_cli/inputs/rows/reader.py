"""What the reader of puzzles and the reader of answers share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ladder_cli.inputs.cells import normalised_name
from ladder_cli.inputs.rows.fields import FieldNames, Places, position_names
from ladder_cli.inputs.rows.lines import cells_by_position
from ladder_cli.inputs.rows.record import FileRecord, unescaped
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.inputs.table import MOST_COLUMNS
from ladder_cli.messages import InputError, quoted, some_of
from ladder_cli.results.rows import Row

ENDS = ("start", "target")

_MOST_NAMES_KEPT = 1000
_MOST_NAMES_SHOWN = 20


class RowReader(ABC):
    """Turns each record of one file into a row. A malformed row has a fault.

    Attributes:
        file: The name of the file.
        shapes: What its ends and moves look like.
        fields: Which key or column is which field.
        default_ends: The `start` and the `target` of rows that have none, where those were given.
        keyless_places: Where the fields are in a row with no names, if some have positions.
        keeps_others: Whether a row also gets the fields that it has no use for, as written.
    """

    keeps_others = False

    def __init__(
        self, file: str, shapes: Shapes, fields: FieldNames, default_ends: dict[str, str]
    ) -> None:
        self.file = file
        self.shapes = shapes
        self.fields = fields
        self.default_ends = default_ends
        self.keyless_places = fields.keyless_places(list(default_ends))
        self._has_row = False  # one that had all that a row needs, even if it is malformed
        self._names_seen: dict[str, None] = {}
        self._fields_seen: set[str] = set()
        self._last_names: tuple[str, ...] = ()

    # What each kind of row decides.

    @abstractmethod
    def is_row(self, value: Any) -> bool:
        """Tell a map that holds a row by name from other data, such as a range of dates."""

    @abstractmethod
    def _from_record(self, line: int, record: FileRecord, cells: Sequence[str] | None) -> Row:
        """Return a record's row. One from a table comes with its `cells` as they are written."""

    @abstractmethod
    def _from_bare_line(self, line: int, text: str) -> Row:
        """Return the row of a line whose cells have neither names nor given positions."""

    @abstractmethod
    def _from_bare_array(self, line: int, items: list[Any]) -> Row:
        """Return the row of an array whose items have no given positions."""

    @abstractmethod
    def _nothing_found(self, known_fields: str | None) -> str:
        """Return the message for a file with no row. A sentence lists its fields, if it has any."""

    # From each form of record to a row.

    def from_value(self, line: int, value: Any) -> Row:
        """Return the row of a map or an array in data."""
        if isinstance(value, dict):
            return self._from_record(line, self._seen(self.record_of(value)), None)
        items = value if isinstance(value, list) else []
        if self.fields.positions:
            return self._from_record(line, self._by_position(items, self.keyless_places), None)
        return self._from_bare_array(line, items)

    def from_cells(self, line: int, names: tuple[str, ...], cells: list[str]) -> Row:
        """Return the row of a line under a header."""
        typed = [unescaped(cell, self.shapes.fits) for cell in cells]
        record = FileRecord(names, typed, self.fields.places(names), self.fields.declared)
        return self._from_record(line, self._seen(record), cells)

    def from_line(self, line: int, text: str) -> Row:
        """Return the row of a line under no header."""
        self._has_row = True
        if not self.fields.positions:
            return self._from_bare_line(line, text)
        cells = self.cells_by_position(text)
        typed = [unescaped(cell, self.shapes.fits) for cell in cells]
        return self._from_record(line, self._by_position(typed, self.keyless_places), cells)

    def malformed(self, line: int, fault: str) -> Row:
        """Return the row of a line from which nothing could be read."""
        return Row(line, fault=fault, file=self.file)

    def cells_by_position(self, text: str) -> list[str]:
        """Return the cells of a line, of which the user gave some positions."""
        needed = max(self.fields.positions.values()) + 1
        return cells_by_position(text, self.shapes.fits, at_least=needed)

    def record_of(self, value: dict[str, Any]) -> FileRecord:
        value = self.fields.with_nested(value)
        names = tuple(value)
        return FileRecord(
            names, list(value.values()), self.fields.places(names), self.fields.declared
        )

    def _by_position(self, values: Sequence[Any], places: Places) -> FileRecord:
        values = values[:MOST_COLUMNS]
        present = {field: found for field, found in places.items() if found[0] < len(values)}
        return self._seen(
            FileRecord(position_names(len(values)), values, present, self.fields.declared)
        )

    def _seen(self, record: FileRecord) -> FileRecord:
        """Note a record's names, for the error if the file turns out to lack a field."""
        if record.names != self._last_names:
            self._last_names = record.names
            self._fields_seen.update(filter(record.may_have, (*ENDS, *self.fields.declared)))
            if len(self._names_seen) < _MOST_NAMES_KEPT:
                self._names_seen.update(dict.fromkeys(_with_inner_names(record)))
        return record

    # What a record or a header has.

    def has_both_ends(self, found: Places) -> bool:
        """Tell whether some fields have an end, and the other is among them or was given."""
        has_one = any(end in found for end in ENDS)
        return has_one and all(end in found or end in self.default_ends for end in ENDS)

    def has_par(self, value: dict[str, Any]) -> bool:
        """Tell whether a map has a key for a par."""
        record = self.record_of(value)
        return record.may_have("moves") or record.may_have("length")

    def has_an_end(self, value: Any) -> bool:
        """Tell whether a value is a map with a start or a target that could be one."""
        if not could_be_record(value):
            return False
        record = self.record_of(value)
        return any(self.shapes.fits(record.end(end, self.shapes.fits)) for end in ENDS)

    # The file as a whole.

    def note_surroundings(
        self, *, wrappers: list[dict[str, Any]], skipped: list[dict[str, Any]]
    ) -> None:
        """Take note of the maps that stand around the records, and of those that were skipped."""
        return

    @property
    def is_understood(self) -> bool:
        """Whether the records so far show that the file is understood."""
        return self._has_row and self._missing_field() is None

    def _missing_field(self) -> str | None:
        """Return a field that the user named and no record has had so far, if there is one."""
        return next(
            (field for field in self.fields.declared if field not in self._fields_seen), None
        )

    def error(self) -> InputError:
        """Return the one error for a file in which no row could be taken."""
        names = some_of(filter(normalised_name, self._names_seen), _MOST_NAMES_SHOWN)
        known_fields = f"Its fields are {names}." if names else None
        field = self._missing_field()
        if field is None:
            return InputError(self._nothing_found(known_fields))
        name = quoted(self.fields.declared[field])
        advice = known_fields or "Give it a header, or give the position of each field from 1."
        return InputError(f"{self.file} has no field {name} for the {field} in `fields`. {advice}")

    def _how_to_name(self, lacking: Sequence[str]) -> str:
        """Return the advice to name some fields, without its full stop."""
        is_by_position = all(name.isdecimal() for name in self._names_seen)
        placeholder = "POSITION" if is_by_position else "NAME"
        pairs = ",".join(f"{field}={placeholder}" for field in lacking)
        if self.fields.declared:
            return f"Add {pairs} to `fields`"
        return f'Say which with `fields="{pairs}"`'


def could_be_record(value: Any) -> bool:
    """Tell whether a value is a map with few enough keys for them to be the names of fields."""
    return isinstance(value, dict) and len(value) <= MOST_COLUMNS


def _with_inner_names(record: FileRecord) -> list[str]:
    """Return a record's names as `fields` takes them: a map within it gives `outer.inner`."""
    names = list(record.names[:MOST_COLUMNS])
    for name, value in zip(record.names, record.values, strict=False):
        if could_be_record(value):
            names += [f"{name}.{key}" for key in value]
    return names
