"""Find a table's header, its column of entries and its column of counts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ladder_cli.errors import InputError
from ladder_cli.inputs.cells import heading, is_number, parse_numbers
from ladder_cli.inputs.reading import Entries, Reading, Table, mostly, share, spread
from ladder_cli.wording import plural, quoted

_ENTRY_NAMES = "words?|lemma|headword|term|token|entry|answer|(dead)?codes?|dead(ends?)?"
_COUNT_NAMES = "count|freq|occurr|score|zipf|weight"
_NOT_COUNT_NAMES = "rank|^(id|no|nr|index|dice|roll)$|level|difficult|rarity|length|year|date"
_OTHER_NAMES = "definition|meaning|clue|notes?$|^pos$|partofspeech|translation|category|comment"
_MOST_TITLE_ROWS = 10
_MOST_COLUMNS = 50


def with_header(rows: list[list[str]], reading: Reading) -> Table:
    """Take off the header, and any titles above it."""
    body = spread(rows[_MOST_TITLE_ROWS:] or rows[1:])
    numeric = [i for i in usual_columns(body) if _holds_numbers(body, i)]
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        over_numbers = [row[i] if i < len(row) else "" for i in numeric]
        if numeric and all(map(is_number, over_numbers)):
            break  # the data has begun
        if sum(map(bool, row)) < 2 or any(map(is_number, row)):
            continue
        if numeric:
            following = rows[place + 1] if place + 1 < len(rows) else []
            is_header = any(map(_is_name, over_numbers)) and any(map(is_number, following))
        else:
            is_header = _entry_column(row) is not None and all(map(_is_name, filter(None, row)))
        if is_header or names_columns(row):
            if reading.of_words and not names_columns(row) and any(map(reading.fits, row)):
                how = f"the row {quoted(', '.join(row))} was read as a header"
                reading.guessed(how, "--layout tokens")
            return Table([data for data in rows[place + 1 :] if data != row], row)
    return Table(rows)


def names_columns(row: Sequence[str]) -> bool:
    """Whether a row is plainly a header: it names the entries, and mostly other known things."""
    if len(row) > _MOST_COLUMNS or (entries := _entry_column(row)) is None:
        return False
    known = "|".join((_COUNT_NAMES, _NOT_COUNT_NAMES, _OTHER_NAMES))
    others = [cell for i, cell in enumerate(row) if cell and i != entries]
    return share(_is_name(cell) and re.search(known, heading(cell)) for cell in others) >= 0.5


def _is_name(cell: str) -> bool:
    """Whether a cell could name a column, unlike prose or a spreadsheet's word for no value."""
    is_missing = heading(cell) in ("", "na", "null", "none", "nan", "inf") or cell[0] == "#"
    return not is_missing and len(cell.split()) <= 3 and not re.search(r"\s\d", cell)


def read_table(table: Table, reading: Reading) -> Entries:
    column = _choose_column(table, reading)
    rows = [row for row in table.rows if column < len(row) and row[column]]
    items = column_of(rows, column)
    counts = _counts(Table(rows, table.header), column) if reading.of_words else None
    if counts and heading(items[-1]) in ("total", "sum") and counts[-1] * 2 == sum(counts):
        return Entries(items[:-1], counts[:-1])
    return Entries(items, counts)


def _choose_column(table: Table, reading: Reading) -> int:
    sample = spread(table.rows)
    if reading.overrides and (chosen := reading.overrides.column):
        width = max(map(len, table.rows), default=0)
        if chosen > width:
            raise InputError(
                f"{reading.source.name} has {plural(width, 'column')}, so there is no column "
                f"{chosen}. Choose another --column; they count from 1."
            )
        return chosen - 1
    variety = {
        i: len(set(filter(reading.fits, cells)))
        for i in usual_columns(sample)
        if mostly(map(reading.fits, cells := column_of(sample, i)))
    }
    named = _entry_column(table.header or [])
    if named is not None and not (reading.of_words and _holds_numbers(sample, named)):
        return named
    # A column of few different values, such as parts of speech, is not the list.
    likely = [i for i in variety if variety[i] * 2 > max(variety.values())]
    if len(likely) > 1:
        example = next(filter(reading.fits, column_of(sample, likely[0])))
        how = f"{len(likely)} columns could be the list; column {likely[0] + 1} was read"
        reading.guessed(f"{how} ({quoted(example)}, ...)", "--column N or --layout tokens")
    return likely[0] if likely else 0


def _counts(table: Table, entries: int) -> list[float] | None:
    sample = spread(table.rows)
    names = dict(enumerate(map(heading, table.header or ())))
    numeric = [
        i
        for i in usual_columns(sample)
        if i != entries
        and _holds_numbers(sample, i)
        and not re.search(_NOT_COUNT_NAMES, names.get(i, ""))
    ]
    named = [i for i in numeric if re.search(_COUNT_NAMES, names.get(i, ""))]
    for i in named or numeric:
        counts = parse_numbers(column_of(table.rows, i))
        merely_rises = all(a <= b for a, b in pairwise(filter(None, counts)))
        if named or not merely_rises:
            return counts
    return None


def _entry_column(header: Sequence[str]) -> int | None:
    matches = (i for i, cell in enumerate(header) if re.fullmatch(_ENTRY_NAMES, heading(cell)))
    return next(matches, None)


def _holds_numbers(rows: Sequence[Sequence[str]], i: int) -> bool:
    return mostly(map(is_number, column_of(rows, i)))


def usual_columns(rows: Sequence[Sequence[str]]) -> range:
    """The columns that most rows have."""
    return range(sorted(map(len, rows))[len(rows) // 2] if rows else 0)


def column_of(rows: Sequence[Sequence[str]], i: int) -> list[str]:
    return [row[i] if i < len(row) else "" for row in rows]
