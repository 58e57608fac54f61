"""The tables in nested data, such as JSON: its lists of strings, its maps and its records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from ladder_cli.inputs.cells import normalised_name
from ladder_cli.inputs.containers import DEEPEST, FEW_KEYS, LongString, Scope, Struct
from ladder_cli.inputs.entries import is_single
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.table import Table, TableKind, members_of
from ladder_cli.words.pieces import mostly, sample_lines, spread

_MOST_NAMES = 50  # a map with more keys than this has data for keys, not names of fields
_FEW_SIBLINGS = 50
_MOST_CELLS_IN_A_ROW = 4
_MOST_NEIGHBOURS_JUDGED = 9999

_Container = list[Any] | dict[str, Any]


class _Place(NamedTuple):
    """Where a container stands in the data."""

    name: str = ""  # the nearest key above it that is a name, not data
    record_depth: int = 0  # how many records stand around it
    nesting: int = 0  # how many containers do


class _TableKey(NamedTuple):
    """What the containers that go into one table have in common."""

    kind: TableKind
    record_depth: int
    name: str = ""  # for lists only
    nesting: int = 0  # for maps only


def tables_in(data: _Container, wanted: Wanted) -> list[Table]:
    """Return a table for the arrays of each name, and for the records and maps at each depth."""
    gatherer = _Gatherer(wanted)
    gatherer.gather(data, _Place())
    return [_table(key, items) for key, items in gatherer.found.items()]


def _table(key: _TableKey, items: list[Any]) -> Table:
    if key.kind == "list":
        names = [key.name]
        columns = [items]
    elif key.kind == "map":
        names = ["keys", "values"]
        columns = [items[::2], items[1::2]]
    else:
        names = _usual_keys(items)
        columns = [[record.get(name) for record in items] for name in names]
    return Table(names=names, columns=columns, kind=key.kind, record_depth=key.record_depth)


class _Gatherer:
    """Walks through some data, and collects the items of each table."""

    def __init__(self, wanted: Wanted) -> None:
        self.found: defaultdict[_TableKey, list[Any]] = defaultdict(list)
        self._wanted = wanted
        self._asked_for = set(map(normalised_name, wanted.overrides.columns))

    def gather(self, container: _Container, place: _Place) -> None:
        if place.nesting > DEEPEST:
            raise RecursionError
        nested = [each for each in members_of(container) if isinstance(each, list | dict)]
        self._gather_own(container, place, has_nested=bool(nested))
        if not nested or _is_word_graph(container):
            return
        wanted = self._wanted
        if _are_records(nested, container, wanted) or _are_rows(nested, container, wanted):
            self._gather_records(list(map(_as_record, nested)), place)
        elif isinstance(container, dict):
            self._gather_values(container, place)
        else:
            inside = place._replace(nesting=place.nesting + 1)
            for each in nested:
                self.gather(each, inside)

    def _gather_own(self, container: _Container, place: _Place, *, has_nested: bool) -> None:
        """Collect an array's own strings, or a map's own keys and values."""
        if isinstance(container, list):
            strings = _strings_in(container)
            if strings or not has_nested:
                self.found[_TableKey("list", record_depth=place.record_depth, name=place.name)] += (
                    strings
                )
        elif not isinstance(container, Scope | Struct):
            table = _TableKey("map", record_depth=place.record_depth, nesting=place.nesting)
            self.found[table] += _keys_and_values(container, has_nested=has_nested)

    def _gather_records(self, records: list[dict[str, Any]], place: _Place) -> None:
        """Collect the records, and then what they hold under each key, as if it were one array."""
        record_depth = place.record_depth + 1
        self.found[_TableKey("records", record_depth=record_depth)] += records
        for key in _usual_keys(records):
            held = [record[key] for record in records if isinstance(record.get(key), list | dict)]
            if not any(isinstance(each, dict | LongString) for each in held):
                held = list(chain.from_iterable(held))
            self.gather(
                held, _Place(name=key, record_depth=record_depth, nesting=place.nesting + 1)
            )

    def _gather_values(self, mapping: dict[str, Any], place: _Place) -> None:
        """Collect what a map holds. Each key names its value, unless the keys are data."""
        keys_are_names = len(mapping) <= _MOST_NAMES
        for key, value in mapping.items():
            is_pythons_own = key.startswith("__") and isinstance(mapping, Scope)  # as __all__ is
            if is_pythons_own or not isinstance(value, list | dict):
                continue
            name = ""
            if keys_are_names or (self._asked_for and normalised_name(key) in self._asked_for):
                name = key.partition("#")[0]  # what follows tells repeated names apart
            self.gather(value, _Place(name or place.name, place.record_depth, place.nesting + 1))


def _strings_in(array: list[Any]) -> list[str]:
    """Return an array's strings. Those of a long string are its lines, or else all its words."""
    if not isinstance(array, LongString):
        return [item for item in array if isinstance(item, str)]
    text = array[0].strip()
    if "\n" in text and mostly(map(is_single, sample_lines(text))):
        return re.findall(r"[^\s,](?:.*[^\s,])?", text)
    return re.findall(r"[^\s,;|]+", text)


def _keys_and_values(mapping: dict[str, Any], *, has_nested: bool) -> Iterator[Any]:
    """Yield each key that could be an entry, and after it its value."""
    is_wrapper = has_nested and len(mapping) <= FEW_KEYS
    for key, value in mapping.items():
        if key.startswith("#") or value is False:  # it has no name, or is switched off
            continue
        if is_wrapper and not isinstance(value, list | dict):  # it is a title or the like
            continue
        yield key
        yield value


def _is_word_graph(container: _Container) -> bool:
    """For {"cat": ["cot"], "cot": ["cat"], "zoo": []}, whose keys are the list."""
    if not isinstance(container, dict) or isinstance(container, Scope | Struct):
        return False
    return mostly(islice(_whether_each_is_a_key(container), _MOST_NEIGHBOURS_JUDGED))


def _whether_each_is_a_key(graph: dict[str, Any]) -> Iterator[bool]:
    """Tell for each neighbour whether it is a key too. A key under the same key does not count."""
    for key in spread(list(graph)):
        neighbours = graph[key]
        if isinstance(neighbours, list):
            yield from (isinstance(each, str) and each in graph for each in neighbours)
        elif isinstance(neighbours, dict):
            yield from (each != key and each in graph for each in neighbours)


def _are_records(nested: list[Any], container: _Container, wanted: Wanted) -> bool:
    """For maps that share their keys, or a lone one in an array, such as [{"word": "cat"}]."""
    sample = spread(nested)
    maps = [each for each in sample if isinstance(each, dict) and not isinstance(each, Scope)]
    # A short array must be all maps. In a long one, most will do.
    if len(nested) < _FEW_SIBLINGS and len(maps) < len(nested):
        return False
    if len(maps) * 2 <= len(sample):
        return False
    if len(maps) == 1:
        return isinstance(container, list) and _names_an_entry(maps[0], wanted)
    most_with_one_key = max(Counter(chain.from_iterable(maps)).values(), default=0)
    return most_with_one_key * 2 > len(maps) and mostly(len(each) <= _MOST_NAMES for each in maps)


def _names_an_entry(record: dict[str, Any], wanted: Wanted) -> bool:
    if len(record) > FEW_KEYS:
        return False
    return any(
        wanted.is_entry_header(key) for key, value in record.items() if isinstance(value, str)
    )


def _are_rows(nested: list[Any], container: _Container, wanted: Wanted) -> bool:
    """For [["lamp", 12], ["kind", 9]]. An array of entries alone is a group of them instead."""
    are_short = all(isinstance(row, list) and len(row) <= _MOST_CELLS_IN_A_ROW for row in nested)
    if len(nested) < 2 or not are_short:
        return False
    if wanted.with_clues:
        return isinstance(container, list)
    return mostly(_is_mixed(row, wanted) for row in spread(nested))


def _is_mixed(row: list[Any], wanted: Wanted) -> bool:
    entry_count = sum(map(wanted.fits, _strings_in(row)))
    return 0 < entry_count < len(row)


def _as_record(row: _Container) -> dict[str, Any]:
    """Return a map as it is, and an array with its places from 1 for keys."""
    if isinstance(row, dict):
        return row
    return {str(number): cell for number, cell in enumerate(row, start=1)}


def _usual_keys(records: list[dict[str, Any]]) -> list[str]:
    records_with_key = Counter(chain.from_iterable(records))
    return [key for key, _ in records_with_key.most_common(_MOST_NAMES)]
