"""Sort a calendar row's extra fields into those the user added and those `generate` wrote.

The user's are the row's "own" fields, which mending passes through. The others are read back.
"""

from collections.abc import Iterable
from typing import Any

from ladder_cli.results.generated import COLUMNS, unused_name
from ladder_cli.results.rows import Row

# Keys that `generate` writes only in JSON, with their types. CSV cells are strings and fail the
# type test, so CSV columns of these names count as the user's.
_JSON_ONLY_KEYS = {"seed": int | None, "detours": int, "replaced": bool, "list": dict}

# The printed `path` is always one ladder. A row with several also gets this field, with them all.
_ALL_PATHS = "paths"
_BETWEEN_PATHS = ", "


def own_fields_of(row: Row) -> dict[str, Any]:
    """Return a row's own fields, in its file's order, under names that are all different."""
    fields: dict[str, Any] = {}
    for name, value in row.others:
        if not _is_written_by_generate(name, value):
            fields[unused_name(name, taken={*COLUMNS, *fields})] = value
    if row.more_paths:
        all_paths = _BETWEEN_PATHS.join(" ".join(path) for path in row.paths)
        fields[unused_name(_ALL_PATHS, taken=fields)] = all_paths
    return fields


def with_all_its_paths(row: Row) -> Row:
    """Return the row, with `more_paths` restored from the "paths" that a mending wrote."""
    text = dict(row.others).get(_ALL_PATHS)
    if row.more_paths or not isinstance(text, str):
        return row
    first, *more_paths = (path.split() for path in text.split(_BETWEEN_PATHS))
    if first != row.path or not more_paths:
        return row  # so the field is the user's
    others = tuple((name, value) for name, value in row.others if name != _ALL_PATHS)
    return row._replace(more_paths=tuple(more_paths), others=others)


def own_columns_of(rows: Iterable[Row]) -> list[str]:
    """Return the name of every own field that any of the rows has."""
    return list(dict.fromkeys(name for row in rows for name in own_fields_of(row)))


def stored_by_generate(row: Row, key: str) -> Any:
    """Return what an earlier run wrote under one of its JSON-only keys, or None."""
    value = dict(row.others).get(key)
    return value if _is_written_by_generate(key, value) else None


def _is_written_by_generate(name: str, value: Any) -> bool:
    return name in _JSON_ONLY_KEYS and isinstance(value, _JSON_ONLY_KEYS[name])
