"""Find the entries in parsed data, at any depth.

All its strings fall into columns: the items of arrays of one name, one field of records, the keys
of other maps, or their values. The column that is named for the entries wins, else the largest.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ladder_cli.inputs.forms.cells import heading, headword, is_number
from ladder_cli.inputs.forms.columns import chosen_columns, count_column, first_varied, variety
from ladder_cli.inputs.forms.form import Form, Part, Wanted
from ladder_cli.inputs.forms.lines import is_prose, is_single
from ladder_cli.inputs.forms.literals import Lines, Packed, parts_of
from ladder_cli.inputs.pieces import mostly, pieces, sample_lines
from ladder_cli.wording import some_of

_MOST_NAMES = 50  # a map with more keys holds data under them, not fields
_MOST_FIELD_NAMES = 20
_MOST_CELLS_IN_A_ROW = 4
_SAMPLE = 2000


class _Place(NamedTuple):
    kind: str  # "list", "field", "keys" or "values"
    name: str
    depth: int  # the number of records around it
    level: int = 0  # for keys and values, the number of other containers around them


class _Strip(NamedTuple):
    """Some neighbouring cells of a column, and the columns of numbers beside them."""

    place: _Place
    cells: list[str]
    numbers: dict[str, list[str]]


class _Survey:
    """The size and the first cells of a column."""

    def __init__(self) -> None:
        self.size = 0
        self.cells: list[str] = []
        self.numbers: dict[str, list[str]] = {}

    def add(self, strip: _Strip) -> None:
        self.size += len(strip.cells)
        if len(self.cells) < _SAMPLE:
            self.cells += strip.cells[:_SAMPLE]
            for name, numbers in strip.numbers.items():
                self.numbers.setdefault(name, []).extend(numbers[:_SAMPLE])

    def entries(self, wanted: Wanted) -> float:
        """Estimate how many different entries it has."""
        cells = list(map(headword, self.cells)) if wanted.of_words else self.cells
        return self.size * variety(cells, wanted) / len(cells)


def entries_in(data: Any, wanted: Wanted) -> tuple[Form, float]:
    """Return how to read the data, and about how many entries that gives."""
    columns: dict[_Place, _Survey] = {}
    for strip in _Walk(wanted).strips(data):
        if strip.cells:
            columns.setdefault(strip.place, _Survey()).add(strip)
    sizes = {place: column.entries(wanted) for place, column in columns.items()}
    chosen = _asked_for(columns, wanted) or _named(sizes, wanted)
    is_sure = bool(wanted.overrides.columns) or any(place.kind == "field" for place in chosen)
    chosen = chosen or _largest(sizes)
    left_out = [
        cell
        for place, column in columns.items()
        if place not in chosen and _may_hold_entries(place, column, chosen, is_sure)
        for cell in column.cells
    ]
    lists = len(chosen) if not wanted.overrides.columns else 1
    remark = f"its {lists:,} lists were read as one. To choose, use --column." * (lists > 1)
    others = some_of(p.name for p in columns if p.name and sizes[p] and p not in chosen)
    override = f"--column with one or more names{f' (it also has {others})' * bool(others)}"
    parts = _parts(data, {place: _count_name(columns[place]) for place in chosen}, wanted)
    where = some_of(place.name or f"its {place.kind}" for place in chosen)
    return Form(where, parts, left_out, override, remark), sum(map(sizes.__getitem__, chosen))


def _asked_for(columns: dict[_Place, _Survey], wanted: Wanted) -> list[_Place]:
    places = sorted(columns, key=lambda place: place.kind in ("keys", "values"))
    names = [place.name or place.kind for place in places]
    return [places[i] for i in chosen_columns(names, wanted)]


def _named(sizes: dict[_Place, float], wanted: Wanted) -> list[_Place]:
    """A dictionary that merely has the entry "words" has more keys than that holds."""
    keys = max((size for place, size in sizes.items() if place.kind == "keys"), default=0)
    named = [
        place
        for place, size in sizes.items()
        if wanted.is_name(heading(place.name))
        and (size or not wanted.of_words)
        and (size * 2 >= keys or (keys <= _MOST_FIELD_NAMES and place.kind != "values"))
    ]
    return sorted(named, key=lambda place: (place.depth, place.kind == "values"))[:1]


def _largest(sizes: dict[_Place, float]) -> list[_Place]:
    """Return the likeliest column. The arrays outside any record count as one."""
    lists = [place for place in sizes if place.kind == "list" and not place.depth]
    lists = [place for place in lists if sizes[place]] or lists
    groups = [lists] * bool(lists) + [
        [p] for p in sizes if p.kind == "field" or (p.kind == "list" and p.depth)
    ]
    totals = [sum(map(sizes.__getitem__, group)) for group in groups]
    loose = [place for place in sizes if place.kind in ("keys", "values")]
    if loose:
        best = loose[first_varied([sizes[place] for place in loose])]
        if sizes[best] > max(totals, default=-1):
            return [best]
    return groups[first_varied(totals)] if groups else []


def _may_hold_entries(place: _Place, column: _Survey, chosen: list[_Place], is_sure: bool) -> bool:
    if place.kind in ("keys", "values") and column.size <= _MOST_FIELD_NAMES:
        return any(
            each.kind in ("keys", "values") and each.level == place.level for each in chosen
        ) and not is_prose(column.cells)
    return not is_prose(column.cells) and not (is_sure and place.depth)


def _count_name(column: _Survey) -> str | None:
    names = list(column.numbers)
    place = count_column(names, list(column.numbers.values()))
    return None if place is None else names[place]


def _parts(data: Any, chosen: dict[_Place, str | None], wanted: Wanted) -> Iterator[Part]:
    for place, cells, numbers in _Walk(wanted).strips(data):
        if place in chosen and cells:
            clean = headword if wanted.of_words else str.strip
            cells = [cell if cell.isalnum() else clean(cell.replace("\n", " ")) for cell in cells]
            counts = numbers.get(name) if (name := chosen[place]) is not None else None
            yield Part("\n".join(cells), (counts and "\n".join(counts)) or None)


class _Walk:
    """Cuts data into strips of columns."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._asked = set(map(heading, wanted.overrides.columns))

    def strips(
        self, value: Any, name: str = "", depth: int = 0, level: int = 0
    ) -> Iterator[_Strip]:
        if isinstance(value, Lines):
            yield from self._of_string(value[0], _Place("list", name, depth))
            return
        for part in parts_of(value):
            members = list(part.values()) if isinstance(part, dict) else part
            nested: list[Any] = [each for each in members if isinstance(each, list | dict | Packed)]
            if isinstance(part, dict):
                yield from self._of_map(part, depth, level)
            else:
                yield _Strip(_Place("list", name, depth), _strings(members), {})
            if self._are_records(nested, isinstance(part, list)):
                yield from self._of_records(
                    [each for each in nested if isinstance(each, dict)], depth
                )
            elif self._are_rows(nested):
                rows = [{str(i): cell for i, cell in enumerate(row, 1)} for row in nested]
                yield from self._of_records(rows, depth)
            elif nested:
                yield from self._of_groups(part, name, depth, level)

    def _of_groups(self, part: Any, name: str, depth: int, level: int) -> Iterator[_Strip]:
        pairs = part.items() if isinstance(part, dict) else ((name, each) for each in part)
        for key, held in pairs:
            key = key.partition("#")[0]
            is_name = len(part) <= _MOST_NAMES or (self._asked and heading(key) in self._asked)
            if not isinstance(held, str):
                yield from self.strips(held, key if key and is_name else name, depth, level + 1)

    def _of_map(self, part: dict[str, Any], depth: int, level: int) -> Iterator[_Strip]:
        kept = {key: held for key, held in part.items() if held is not False and key[:1] != "#"}
        groups = {key: held for key, held in kept.items() if isinstance(held, list | dict | Packed)}
        if groups and len(part) <= _MOST_FIELD_NAMES:  # the rest are a title and the like
            kept = groups
        numbers = [
            held if isinstance(held, str) and is_number(held) else "" for held in kept.values()
        ]
        yield _Strip(_Place("keys", "", depth, level), list(kept), {"": numbers})
        yield _Strip(_Place("values", "", depth, level), _strings(list(part.values())), {})

    def _of_records(self, records: list[dict[str, Any]], depth: int) -> Iterator[_Strip]:
        usual = Counter(key for record in records for key in record).most_common(_MOST_NAMES)
        held = {key: [record.get(key) for record in records] for key, _ in usual}
        cells = {key: [v if isinstance(v, str) else "" for v in held[key]] for key in held}
        numbers = {key: each for key, each in cells.items() if mostly(map(is_number, each[:20]))}
        for key, values in held.items():
            if any(cells[key]):
                yield _Strip(_Place("field", key, depth + 1), cells[key], numbers)
            nested: list[Any] = [
                value for value in values if isinstance(value, list | dict | Packed)
            ]
            items = [item for value in nested for item in (value if _is_array(value) else [value])]
            yield from self.strips(items, key, depth + 1) if items else ()

    def _of_string(self, text: str, place: _Place) -> Iterator[_Strip]:
        by_line = "\n" in text.strip() and mostly(map(is_single, sample_lines(text)))
        split: Callable[[str], list[str]] = re.compile(r"[^\s,;|]+").findall
        for piece in pieces(text, "\n" if by_line else r"[\s,;|]"):
            lines = [line.strip(" \t,") for line in piece.split("\n") if line.strip()]
            yield _Strip(place, lines if by_line else split(piece), {})

    def _are_records(self, nested: list[Any], in_array: bool) -> bool:
        """Records are maps that share their keys, or one map with a field for its entry."""
        maps = [each for each in nested[:_SAMPLE] if isinstance(each, dict)]
        if (
            len(maps) * 2 <= len(nested[:_SAMPLE])
            or len(maps) < len(nested[:_SAMPLE]) < _MOST_NAMES
        ):
            return False
        if len(maps) == 1:
            fields = [key for key, held in maps[0].items() if isinstance(held, str)]
            is_named = any(self._wanted.is_name(heading(key)) for key in fields)
            return len(maps[0]) <= _MOST_FIELD_NAMES and (is_named and in_array)
        commonest = Counter(key for each in maps for key in each).most_common(1)
        has_few_keys = mostly(len(each) <= _MOST_NAMES for each in maps)
        return has_few_keys and any(times * 2 > len(maps) for _, times in commonest)

    def _are_rows(self, nested: list[Any]) -> bool:
        """Rows are like ["lamp", 12]; an array of entries alone is a group of them instead."""
        is_short = (isinstance(row, list) and len(row) <= _MOST_CELLS_IN_A_ROW for row in nested)
        if len(nested) < 2 or not all(is_short):
            return False
        fitting = [
            (sum(map(self._wanted.fits, _strings(row))), len(row)) for row in nested[:_SAMPLE]
        ]
        return mostly(0 < entries < cells for entries, cells in fitting)


def _strings(values: Sequence[Any]) -> list[str]:
    return [value for value in values if isinstance(value, str)]


def _is_array(value: Any) -> bool:
    return isinstance(value, list) and not isinstance(value, Lines)
