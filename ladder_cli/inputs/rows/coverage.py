"""The account of a file of puzzles: which fields gave something to check, and which were left.

A gate must not say "ok" for what it never looked at. So a field that looks as if it should be
checked, and is not, gets a warning.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from typing import Any

from ladder_cli.inputs.rows.record import FileRecord
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.inputs.rows.stored import Between
from ladder_cli.inputs.table import members_of
from ladder_cli.messages import plural, some_of
from ladder_cli.results.rows import Row
from ladder_cli.words.numbers import is_number

# A value taken for one of these fields is never reported as an unchecked par or ladder.
_ACCOUNTED_FOR = (
    "start",
    "target",
    "moves",
    "length",
    "max_moves",
    "words",
    "deadends",
    "path",
    "shortest_count",
    "date",
    "seed",
    "given",
)
_CHECK_BY_FIELD = {
    "moves": "par",
    "length": "par",
    "max_moves": "cap",
    "path": "path",
    "shortest_count": "count",
}
_STRICT_CHECKS = ("path", "count")
_MOST_NAMES = 1000
_ITEMS_SAMPLED = 20  # of an array or a map, to see whether it holds numbers


class Checks:
    """Which of par, cap, path and count some rows give, in one file or in several.

    Attributes:
        rows: How many rows were read that are not malformed.
        rows_with: How many of them give each check.
        sources: The names of the fields that each check came from.
    """

    def __init__(self) -> None:
        self.rows = 0
        self.rows_with: Counter[str] = Counter()
        self.sources: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def add(self, check: str, source: str | None) -> None:
        """Count a row that gives a check, from a field of this name."""
        self.rows_with[check] += 1
        names = self.sources[check]
        if source and len(names) < _MOST_NAMES:
            names[source] = None

    def sentence(self, strict: bool) -> str:
        """Return a sentence such as "Checked: par (from steps), path (from route, in 2 of 3)."."""
        checks = [
            check
            for check in dict.fromkeys(_CHECK_BY_FIELD.values())
            if self.rows_with[check] and (strict or check not in _STRICT_CHECKS)
        ]
        if not checks:
            return "Checked: no par, only that each puzzle has a solution."
        listed = ", ".join(self._with_details(check) for check in checks)
        if "par" in checks or "cap" in checks:
            return f"Checked: {listed}."
        return f"Checked: {listed}, but no par."

    def _with_details(self, check: str) -> str:
        details = []
        if self.sources[check]:
            details.append(f"from {_shown(self.sources[check])}")
        if self.rows_with[check] < self.rows:
            details.append(f"in {self.rows_with[check]:,} of {plural(self.rows, 'row')}")
        return f"{check} ({', '.join(details)})" if details else check


class _Unchecked:
    """The fields that seem to hold one kind of thing, such as a par, in rows that check none.

    A field that also stands beside the real thing, as `id` may beside a par, is something else.
    """

    def __init__(self) -> None:
        self.suspects: dict[str, None] = {}
        self._beside_a_check: set[tuple[str, ...]] = set()  # the names of each such record

    def note_checked(self, record: FileRecord) -> None:
        if len(self._beside_a_check) < _MOST_NAMES:
            self._beside_a_check.add(record.names)

    @property
    def any_checked(self) -> bool:
        return bool(self._beside_a_check)

    def names(self) -> list[str]:
        cleared = {name for names in self._beside_a_check for name in names}
        return [name for name in self.suspects if name not in cleared]


class Coverage:
    """Watches the records of one file, and then words the warnings on what was left unchecked."""

    def __init__(self, shapes: Shapes, checks: Checks, *, of_pars: bool, of_paths: bool) -> None:
        """It counts in `checks`, and looks out for unchecked pars or paths where asked to."""
        self._shapes = shapes
        self._checks = checks
        self._of_pars = of_pars
        self._of_paths = of_paths
        self._numbers = _Unchecked()
        self._ladders = _Unchecked()
        self._numbers_around: dict[str, None] = {}
        self._unused_ends: dict[str, None] = {}
        self._misshapen: dict[tuple[str, str], int] = {}  # the first line, by check and name
        self._skipped = 0
        self._skipped_names: dict[str, None] = {}

    def note_bare_pair(self) -> None:
        """Note a line that is two words and no more."""
        self._checks.rows += 1

    def note_bare_path(self) -> None:
        """Note a line or an array that is a ladder and no more."""
        self._checks.rows += 1
        self._checks.add("path", source=None)

    def note(self, record: FileRecord, row: Row) -> None:
        """Note a record whose row is not malformed."""
        self._count(record, row)
        if self._of_pars:
            self._look_for_pars(record, row)
            if row.path and "start" not in record.used and "target" not in record.used:
                self._look_for_ends(record, row)
            if record.misshapen:
                self._note_misshapen(record, row)
        if self._of_paths:
            self._look_for_paths(record, row)

    def note_wrapper(self, wrapper: dict[str, Any]) -> None:
        """Note a map that stands around some puzzles, and so might hold their par."""
        for name, value in wrapper.items():
            if isinstance(value, str) and is_number(value) and not name.startswith("#"):
                self._numbers_around[name] = None

    def note_skipped(self, record: dict[str, Any]) -> None:
        """Note a map that seems to hold a puzzle, but not under the names that the others have."""
        self._skipped += 1
        self._skipped_names.update(dict.fromkeys(record))

    def _count(self, record: FileRecord, row: Row) -> None:
        self._checks.rows += 1
        if row.expected_moves is not None:
            self._checks.add("par", record.name_of(_field_of_par(record)))
        if row.max_moves is not None:
            self._checks.add("cap", record.name_of("max_moves"))
        if row.path:
            self._checks.add("path", record.name_of("path"))
        if row.shortest_count:
            self._checks.add("count", record.name_of("shortest_count"))

    def _look_for_pars(self, record: FileRecord, row: Row) -> None:
        if row.expected_moves is not None or row.max_moves is not None:
            self._numbers.note_checked(record)
            return
        for name, value in _leftovers(record, but=self._numbers.suspects):
            if _holds_number(value):
                self._numbers.suspects[name] = None

    def _note_misshapen(self, record: FileRecord, row: Row) -> None:
        for field, place in record.misshapen.items():
            if field in _CHECK_BY_FIELD and field not in record.used:
                key = (_CHECK_BY_FIELD[field], record.name_at(place))
                self._misshapen.setdefault(key, row.line)

    def _look_for_ends(self, record: FileRecord, row: Row) -> None:
        """A row took its ends from its path. That is wrong if the path is only its middle."""
        on_the_path = {word.casefold() for path in row.paths for word in path}
        words = {
            name: value
            for name, value in _leftovers(record, but=())
            if self._shapes.could_be_end(value) and value.casefold() not in on_the_path
        }
        for name, word in words.items():
            if self._shapes.is_move(word, row.start) or self._shapes.is_move(row.target, word):
                self._unused_ends[name] = None

    def _look_for_paths(self, record: FileRecord, row: Row) -> None:
        if row.path:
            self._ladders.note_checked(record)
            return
        between = Between(row.start, row.target, self._shapes)
        leftovers = _leftovers(record, but=self._ladders.suspects)
        for name, value in leftovers:
            if between.is_held_in(value):
                self._ladders.suspects[name] = None
        # A sheet may give each rung a column.
        rungs = {name: value for name, value in leftovers if self._is_like(value, row.start)}
        if len(rungs) > 1 and between.is_held_in(list(rungs.values())):
            self._ladders.suspects.update(dict.fromkeys(rungs))

    def _is_like(self, value: Any, word: str) -> bool:
        return self._shapes.could_be_end(value) and len(value) == len(word)

    def warnings(self, file: str) -> list[str]:
        """Return what to say once the whole file is read."""
        if not self._of_pars:
            return []
        found = []
        numbers = self._numbers.names()
        if not self._numbers.any_checked:
            numbers += [name for name in self._numbers_around if name not in numbers]
        if numbers:
            found.append(_unchecked(file, "par", "numbers", numbers, field="moves"))
        if ladders := self._ladders.names():
            found.append(_unchecked(file, "path", "ladders", ladders, field="path"))
        if self._unused_ends:
            found.append(
                f"{file}: a path's first and last words are taken as its ends, but the words under "
                f"{_shown(self._unused_ends)} would extend it by a move. If those are the ends, "
                "name them as start and target in `fields`."
            )
        found += self._on_misshapen(file)
        if self._skipped:
            found.append(
                f"{file}: skipped {plural(self._skipped, 'record')} with the fields "
                f"{some_of(self._skipped_names)}. If those hold puzzles, name them with `fields`."
            )
        return found

    def _on_misshapen(self, file: str) -> list[str]:
        """Return a warning for each field that is checked in some rows, and misshapen in others."""
        return [
            f"{file}, line {line}: the value under {_shown([name])} does not look like a {check}, "
            "so it is not checked, though it is in other rows. "
            "Name the field in `fields` to have such a row fail."
            for (check, name), line in self._misshapen.items()
            if name in self._checks.sources[check]
            and (self._of_paths or check not in _STRICT_CHECKS)
        ]


def _unchecked(file: str, check: str, things: str, names: list[str], field: str) -> str:
    name = some_of(names) if len(names) == 1 else "NAME"
    return (
        f"{file}: for rows with no {check}, nothing checks the {things} under {_shown(names)}. "
        f'To check a field as the {check}, add `fields="{field}={name}"`. '
        "Giving any `fields` silences this warning."
    )


def _shown(names: Iterable[str]) -> str:
    """Return the names of some fields for a sentence, in which a position reads "column 3"."""
    return some_of(f"column {name}" if name.isdecimal() else name for name in names)


def _field_of_par(record: FileRecord) -> str:
    if "moves" in record.used:
        return "moves"
    return "length" if "length" in record.used else "status"


def _leftovers(record: FileRecord, but: Container[str]) -> list[tuple[str, Any]]:
    """Return the name and the value of each field that gave the row nothing."""
    accounted_for = record.places_of(_ACCOUNTED_FOR)
    named = (
        (record.name_at(place) or str(place + 1), value)
        for place, value in enumerate(record.values)
        if value and place not in accounted_for
    )
    return [(name, value) for name, value in named if name not in but]


def _holds_number(value: Any) -> bool:
    if isinstance(value, str):
        return bool(value.strip()) and all(is_number(part) for part in value.split())
    return any(_holds_number(member) for member in members_of(value)[:_ITEMS_SAMPLED])
