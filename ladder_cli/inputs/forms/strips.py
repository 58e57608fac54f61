"""Cut parsed data into columns of strings, at any depth, a strip at a time.

A column holds the items of the arrays of one name, or one field of records, or the keys of other
maps, or their values.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from ladder_cli.inputs.forms.cells import heading, is_number
from ladder_cli.inputs.forms.containers import Lines, is_container, parts_of
from ladder_cli.inputs.forms.form import Wanted
from ladder_cli.inputs.forms.lines import is_single
from ladder_cli.inputs.pieces import mostly, pieces, sample_lines, spread

FEW_KEYS = 20
"""The keys of a map with no more than these are likely to be the names of fields."""

_MOST_NAMES = 50  # a map with more keys holds data under them
_MOST_CELLS_IN_A_ROW = 4


class Place(NamedTuple):
    """Which column."""

    kind: Literal["list", "field", "keys", "values"] = "list"
    name: str = ""
    records_around: int = 0
    maps_around: int = 0

    @property
    def is_of_map(self) -> bool:
        return self.kind in ("keys", "values")


_TOP = Place()


class Strip(NamedTuple):
    """Some neighbouring cells of a column, and the columns of numbers beside them."""

    place: Place
    cells: list[str]
    numbers: dict[str, list[str]]


def strips(value: Any, wanted: Wanted, at: Place = _TOP) -> Iterator[Strip]:
    """Yield the strips within a value, which stands `at` some place."""
    as_list = at._replace(maps_around=0)  # arrays of one name are one column, however deep
    if isinstance(value, Lines):
        yield from (Strip(as_list, cells, {}) for cells in _entries_of(value[0]))
        return
    has_records = False  # once found, it holds for a long container's last few members too
    for part in parts_of(value):
        members = list(part.values()) if isinstance(part, dict) else part
        if isinstance(part, dict):
            yield from _of_map(part, len(value), at._replace(name=""))
        else:
            yield Strip(as_list, _strings(members), {})
        nested = list(filter(is_container, members))
        has_records = has_records or _are_records(nested, part, wanted) or _are_rows(nested, wanted)
        if has_records:
            yield from _of_records(nested, wanted, at.records_around + 1)
        elif nested:
            yield from _of_groups(part, len(value), wanted, at)


def _of_groups(part: Any, size: int, wanted: Wanted, at: Place) -> Iterator[Strip]:
    """Each group goes by its key, unless the keys are too many to be names."""
    asked = set(map(heading, wanted.overrides.columns))
    for key, held in part.items() if isinstance(part, dict) else (("", each) for each in part):
        if is_container(held):
            key = key.partition("#")[0]
            is_name = key and (size <= _MOST_NAMES or (asked and heading(key) in asked))
            inner = Place(
                "list", key if is_name else at.name, at.records_around, at.maps_around + 1
            )
            yield from strips(held, wanted, inner)


def _of_map(part: dict[str, Any], size: int, at: Place) -> Iterator[Strip]:
    kept = {key: held for key, held in part.items() if held is not False and key[:1] != "#"}
    if size <= FEW_KEYS and any(
        map(is_container, kept.values())
    ):  # the rest are a title and the like
        kept = {key: held for key, held in kept.items() if is_container(held)}
    if at != _TOP or size > FEW_KEYS:  # a few names at the top are a program's variables
        yield Strip(at._replace(kind="keys"), list(kept), {"": _cells(kept.values())})
    yield Strip(at._replace(kind="values"), _strings(part.values()), {})


def _of_records(nested: list[Any], wanted: Wanted, depth: int) -> Iterator[Strip]:
    """A row is a record whose fields are numbered."""
    records = [
        part if isinstance(part, dict) else {str(i): cell for i, cell in enumerate(part, 1)}
        for each in nested
        for part in parts_of(each)
    ]
    usual = Counter(key for record in records for key in record).most_common(_MOST_NAMES)
    fields = {key: [record.get(key) for record in records] for key, _ in usual}
    cells = {key: _cells(values) for key, values in fields.items()}
    numbers = {key: each for key, each in cells.items() if mostly(map(is_number, each[:FEW_KEYS]))}
    for key, values in fields.items():
        if any(cells[key]):
            yield Strip(Place("field", key, depth), cells[key], numbers)
        if items := [item for held in filter(is_container, values) for item in _items(held)]:
            yield from strips(items, wanted, Place("list", key, depth))


def _items(container: Any) -> Iterable[Any]:
    if isinstance(container, list) and not isinstance(container, Lines):
        return container
    return [container]


def _entries_of(text: str) -> Iterator[list[str]]:
    """Yield the entries of a long string: its lines, or else all its words."""
    if "\n" in text.strip() and mostly(map(is_single, sample_lines(text))):
        for piece in pieces(text):
            yield [line.strip(" \t,") for line in piece.split("\n") if line.strip()]
    else:
        yield from (re.findall(r"[^\s,;|]+", piece) for piece in pieces(text, r"[\s,;|]"))


def _are_records(nested: list[Any], container: Any, wanted: Wanted) -> bool:
    """Records are maps that share their keys, or a lone one in an array that names its entry."""
    sample = spread(nested)
    maps = [each for each in sample if isinstance(each, dict)]
    if len(maps) * 2 <= len(sample) or len(maps) < len(sample) < _MOST_NAMES:
        return False
    if len(maps) == 1:
        names = (heading(key) for key, held in maps[0].items() if isinstance(held, str))
        is_named = len(maps[0]) <= FEW_KEYS and any(map(wanted.is_name, names))
        return is_named and isinstance(container, list)
    most_shared = max(Counter(key for each in maps for key in each).values(), default=0)
    return most_shared * 2 > len(maps) and mostly(len(each) <= _MOST_NAMES for each in maps)


def _are_rows(nested: list[Any], wanted: Wanted) -> bool:
    """Rows are like ["lamp", 12]; an array of entries alone is a group of them instead."""
    is_short = (isinstance(row, list) and len(row) <= _MOST_CELLS_IN_A_ROW for row in nested)
    if len(nested) < 2 or not all(is_short):
        return False
    return mostly(0 < sum(map(wanted.fits, _strings(row))) < len(row) for row in spread(nested))


def _strings(values: Iterable[Any]) -> list[str]:
    return [value for value in values if isinstance(value, str)]


def _cells(values: Iterable[Any]) -> list[str]:
    return [value if isinstance(value, str) else "" for value in values]
