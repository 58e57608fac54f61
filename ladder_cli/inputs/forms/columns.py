"""Choose among the columns of a table or of records: those of entries, and that of counts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ladder_cli.errors import InputError
from ladder_cli.inputs.forms.cells import heading, is_number, parse_numbers
from ladder_cli.inputs.forms.form import Wanted
from ladder_cli.inputs.pieces import mostly
from ladder_cli.wording import plural, quoted, some_of

_COUNT_NAMES = "count|freq|occurr|score|zipf|weight"
_NOT_COUNT_NAMES = "rank|^(id|no|nr|index|dice|roll)$|level|difficult|rarity|length|year|date"
_OTHER_NAMES = "definition|meaning|clue|notes?$|^pos$|partofspeech|translation|category|comment"


def is_known_name(cell: str) -> bool:
    """Tell whether a cell names something that lists often keep beside their entries."""
    return bool(re.search(f"{_COUNT_NAMES}|{_NOT_COUNT_NAMES}|{_OTHER_NAMES}", heading(cell)))


def chosen_columns(names: Sequence[str], wanted: Wanted) -> list[int]:
    """Return the places among `names` of the columns that the user chose."""
    places, headings = [], list(map(heading, names))
    for column in wanted.overrides.columns:
        if column.isdecimal() and len(column) < 10 and 0 < int(column) <= len(names):
            places.append(int(column) - 1)
        elif heading(column) and heading(column) in headings:
            places += [i for i, name in enumerate(headings) if name == heading(column)]
        else:
            known = some_of(dict.fromkeys(filter(None, names)))
            raise InputError(
                f"{wanted.source.name} has {plural(len(names), 'column')}"
                f"{f' ({known})' * bool(known)}, and no column "
                f"{column if column.isdecimal() else quoted(column)}. Give --column "
                f"{'one of those names, or ' * bool(known)}a number from 1."
            )
    return places


def variety(cells: Sequence[str], wanted: Wanted) -> int:
    """Return how many different entries some cells hold."""
    return sum(map(wanted.fits, set(cells)))


def first_varied(varieties: Sequence[float]) -> int:
    """Return the first column that could be the list, unlike one of parts of speech."""
    return next((i for i, each in enumerate(varieties) if each * 2 > max(varieties)), 0)


def count_column(names: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    """Return the place of the counts. Numbers that merely rise are ranks, unless so named."""
    headings = list(map(heading, names))
    numeric = [
        i
        for i, cells in enumerate(columns)
        if mostly(map(is_number, cells)) and not re.search(_NOT_COUNT_NAMES, headings[i])
    ]
    named = (i for i in numeric if re.search(_COUNT_NAMES, headings[i]))
    falling = (i for i in numeric if any(a > b for a, b in _steps(columns[i])))
    return next(named, next(falling, None))


def _steps(cells: Sequence[str]) -> "pairwise[tuple[float, float]]":
    return pairwise(filter(None, parse_numbers(cells)))
