"""The one shape that text, data and sheets all become, and the ways that they become it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from ladder_cli.inputs.cells import Wanted, heading, is_single
from ladder_cli.inputs.literals import DEEPEST, LongString
from ladder_cli.words.pieces import mostly, sample_lines, spread

MOST_COLUMNS = 300
FEW_KEYS = 20  # the keys of a map with no more are likely to be the names of fields

_MOST_NAMES = 50  # a map with more keys holds data under them
_MOST_CELLS_IN_A_ROW = 4


class Table(NamedTuple):
    """Perhaps a header, then rows. A long file is a run of these, so it is never all held."""

    names: Sequence[str]
    columns: Sequence[Sequence[Any]]
    lines: Sequence[int] = ()  # of each row in the file, where results must name it
    kind: str = "text"  # or, for data, a "list", "records", or a "map" of keys and values
    depth: int = 0  # how many records stand around it, its own included
    delimiter: str | None = None  # what parted its cells, if its rows differ in length

    def cells(self, place: int) -> Sequence[str]:
        """Return a column as text, which is empty where a row has none."""
        if place >= len(self.columns):
            return [""] * len(self.columns[0]) if self.columns else []
        cells = self.columns[place]
        return cells if self.kind == "text" else [c if isinstance(c, str) else "" for c in cells]


def columns_of(rows: Iterable[Sequence[Any]]) -> list[Sequence[Any]]:
    return list(zip_longest(*(row[:MOST_COLUMNS] for row in rows), fillvalue=""))


def grid_of(text: str, delimiter: str | None) -> list[Sequence[str]] | None:
    """Return the columns of rows that are all alike and unquoted, which one split can make."""
    if delimiter not in ("\t", ";", ",") or '"' in text:
        return None
    # Each line end becomes a cell, so in a true grid they make a column of their own.
    cells = f"{text}\n".replace("\n", f"{delimiter}\n{delimiter}").split(delimiter)[:-1]
    step = cells.index("\n") + 1
    ends = cells[step - 1 :: step]
    is_grid = len(ends) == ends.count("\n") == text.count("\n") + 1
    return [cells[i::step] for i in range(min(step - 1, MOST_COLUMNS))] if is_grid else None


def members_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def tables_in(data: Any, wanted: Wanted) -> Iterator[Table]:
    """Yield a table for the arrays of each name, and for the records and maps at each depth."""
    found: defaultdict[tuple[str, str, int, int], list[Any]] = defaultdict(list)
    asked = set(map(heading, wanted.overrides.columns))

    def gather(value: Any, name: str, depth: int, level: int) -> None:
        if level > DEEPEST:
            raise RecursionError
        nested = [each for each in members_of(value) if isinstance(each, list | dict)]
        if isinstance(value, list):
            found["list", name, depth, 0] += _strings_in(value)
        elif level or len(value) > FEW_KEYS:  # a few names at the top are a program's variables
            found["map", "", depth, level] += _keys_and_values(value, bool(nested))
        if not nested or _maps_words_to_words(value):
            return
        if _are_records(nested, value, wanted) or _are_rows(nested, value, wanted):
            records = list(map(_as_record, nested))
            found["records", "", depth + 1, 0] += records
            for key in _usual_keys(records):
                held = [r[key] for r in records if isinstance(r.get(key), list | dict)]
                is_flat = not any(isinstance(each, dict | LongString) for each in held)
                gather(list(chain(*held)) if is_flat else held, key, depth + 1, level + 1)
            return
        for key, each in value.items() if isinstance(value, dict) else (("", n) for n in nested):
            if isinstance(each, list | dict):
                is_name = len(value) <= _MOST_NAMES or (asked and heading(key) in asked)
                gather(each, (is_name and key.partition("#")[0]) or name, depth, level + 1)

    gather(data, "", 0, 0)
    for (kind, name, depth, _), rows in found.items():
        names, columns = [name], [rows]
        if kind == "map":
            names, columns = ["keys", "values"], [rows[::2], rows[1::2]]
        elif kind == "records":
            names = _usual_keys(rows)
            columns = [[row.get(key) for row in rows] for key in names]
        yield Table(names, columns, (), kind, depth)


def _strings_in(array: list[Any]) -> list[str]:
    """Return an array's strings. Those of a long string are its lines, or else all its words."""
    if not isinstance(array, LongString):
        return [item for item in array if isinstance(item, str)]
    is_lines = "\n" in array[0].strip() and mostly(map(is_single, sample_lines(array[0].strip())))
    return re.findall(r"[^\s,](?:.*[^\s,])?" if is_lines else r"[^\s,;|]+", array[0])


def _keys_and_values(value: dict[str, Any], has_nested: bool) -> Iterator[Any]:
    """Yield them in turn. Beside a few containers, other keys are a title and the like."""
    is_wrapper = has_nested and len(value) <= FEW_KEYS
    for key, held in value.items():
        if key[:1] != "#" and (isinstance(held, list | dict) if is_wrapper else held is not False):
            yield from (key, held)


def _maps_words_to_words(value: Any) -> bool:
    """For a word graph, {"cat": ["cot"], "cot": ["cat"], "zoo": []}, whose keys are the list."""
    held = spread(members_of(value)) if isinstance(value, dict) else ()
    near = islice((item for each in held if isinstance(each, list | dict) for item in each), 9999)
    return mostly(isinstance(item, str) and item in value for item in near)


def _are_records(nested: list[Any], container: Any, wanted: Wanted) -> bool:
    """For maps that share their keys, or a lone one in an array, such as [{"word": "cat"}]."""
    maps = [each for each in spread(nested) if isinstance(each, dict)]
    if len(maps) * 2 <= len(spread(nested)) or len(maps) < len(nested) < _MOST_NAMES:
        return False
    if len(maps) == 1:
        is_named = any(wanted.is_name(k) for k, held in maps[0].items() if isinstance(held, str))
        return is_named and len(maps[0]) <= FEW_KEYS and isinstance(container, list)
    most_shared = max(Counter(chain(*maps)).values(), default=0)
    return most_shared * 2 > len(maps) and mostly(len(each) <= _MOST_NAMES for each in maps)


def _are_rows(nested: list[Any], container: Any, wanted: Wanted) -> bool:
    """For [["lamp", 12], ["kind", 9]]. An array of entries alone is a group of them instead."""
    are_short = all(isinstance(row, list) and len(row) <= _MOST_CELLS_IN_A_ROW for row in nested)
    are_mixed = (0 < sum(map(wanted.fits, _strings_in(row))) < len(row) for row in spread(nested))
    is_table = isinstance(container, list) if wanted.with_clues else mostly(are_mixed)
    return are_short and len(nested) > 1 and is_table


def _as_record(row: Any) -> dict[str, Any]:
    return row if isinstance(row, dict) else {str(i): cell for i, cell in enumerate(row, 1)}


def _usual_keys(records: list[Any]) -> list[str]:
    return [key for key, _ in Counter(chain(*records)).most_common(_MOST_NAMES)]
