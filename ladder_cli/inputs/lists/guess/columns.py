"""Which columns of a file's tables hold its entries, and what that choice leaves out."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ladder_cli.inputs.cells import Wanted, heading, is_prose
from ladder_cli.inputs.headers import CLUE_NAMES, COUNT_NAMES, RANK_NAMES
from ladder_cli.inputs.table import FEW_KEYS, Table
from ladder_cli.messages import InputError, plural, quoted, some_of
from ladder_cli.words.numbers import is_number, parse_numbers
from ladder_cli.words.pieces import mostly, share, spread

_GROUP_NAMES = "(?i)^..?$|easy|medium|normal|hard|expert|common|valid|answers|guesses|solutions"
_FEW_CLUES = 5


class Choice(NamedTuple):
    """One way to read a file."""

    where: str  # the place of the entries, as a sentence names it: "column 2"
    parts: Iterable[tuple[str, Table, int | None]]
    """Lazily, some entries, one a line; their table; and the place of their counts or clues."""
    left_out: Sequence[str] = ()  # a sample of the text that a guess passes over
    remark: str = ""
    override: str = '`layout="tokens"` or `column`'
    size: float = 0  # about how many entries there are, if that was judged


class _Column:
    """A column, as far as a sample of it shows. Its `size` is about how many entries it has."""

    def __init__(self, table: Table, place: int, wanted: Wanted) -> None:
        self.table, self.place, self.kind, cells = table, place, table.kind, table.cells(place)
        self.name = table.names[place] if place < len(table.names) else ""
        self.sample = list(map(wanted.cleaned, spread(cells)))
        self.entries = set(filter(wanted.fits, self.sample))
        self.size = len(cells) * len(self.entries) / max(len(self.sample), 1)
        if wanted.with_clues:  # a word may well have several
            self.size = len(cells) * share(map(wanted.fits, self.sample))
        self.label = f"column {quoted(self.name) if self.name else place + 1}"
        if self.kind != "text":
            self.label = f"its {self.name}" if self.kind == "map" else self.name or "its list"


def among(samples: Iterable[Table], wanted: Wanted, run: Iterable[Table] | None = None) -> Choice:
    """Choose among whole tables or, by a sample, in the `run` of tables that a text makes."""
    columns = [
        _Column(table, place, wanted)
        for table in sorted(samples, key=lambda table: table.kind == "map")
        for place in range(max(len(table.columns), len(table.names), 1))
        if run or (any(table.cells(place)) and not (wanted.with_clues and table.kind == "list"))
    ]
    named = _asked_for(columns, wanted) or _named(columns, wanted)
    chosen = named or _likeliest(columns, wanted)
    others = [column for column in columns if column not in chosen]
    left_out = [c for column in chosen for c in column.sample if not (named or wanted.fits(c))]
    left_out += [c for each in others if _may_be_entries(each, chosen, named) for c in each.sample]
    besides = {column: _beside(column, others, wanted) for column in chosen}
    found = ((t, c) for t in run for c in chosen) if run else ((c.table, c) for c in chosen)
    parts = ((wanted.entries(table.cells(c.place)), table, besides[c]) for table, c in found)
    override, remark = "`column`", ""
    if names := some_of(column.name for column in others if column.name and column.size):
        override += f" with one or more names (it also has {names})"
    if len(chosen) > 1 and not named:
        remark = f"its {len(chosen):,} lists were read as one. To choose, use `column`."
    where, size = some_of(c.label for c in chosen), sum(column.size for column in chosen)
    return Choice(where, parts, left_out, remark, override, size)


def _asked_for(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    chosen = []
    for asked in wanted.overrides.columns:
        found = [column for column in columns if "" != heading(column.name) == heading(asked)]
        if asked.isdecimal() and len(asked) < 10 and 0 < int(asked) <= len(columns):
            found = [columns[int(asked) - 1]]
        elif not found:
            known = some_of(dict.fromkeys(column.name for column in columns if column.name))
            has, fix = (f" ({known})", "one of those names, or ") if known else ("", "")
            raise InputError(
                f"{wanted.source.name} has {plural(len(columns), 'column')}{has}, and no column "
                f"{asked if asked.isdecimal() else quoted(asked)}. Give `column` {fix}a number."
            )
        chosen += found
    return chosen


def _named(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    """For `word,count` or {"words": [...]}, but not a glossary that defines "words"."""
    keys = max((c.size for c in columns if c.kind == "map" and not c.place), default=0)
    named = [c for c in columns if wanted.is_name(c.name) and keys <= max(c.size * 2, FEW_KEYS)]
    fitting = [c for c in named if c.size or not (wanted.of_words and any(c.sample))]
    return sorted(fitting, key=lambda column: column.table.depth)[:1]


def _likeliest(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    """Return the first column that could be the list, unlike one of parts of speech.

    The arrays outside any record count as one. A map's keys must outnumber all that it holds.
    """
    arrays = [column for column in columns if column.kind == "list" and not column.table.depth]
    distinct = len(set().union(*(column.entries for column in arrays)))
    together = sum(c.size for c in arrays) * distinct / max(sum(len(c.entries) for c in arrays), 1)
    sizes = {column: together if column in arrays else column.size for column in columns}
    most_held = max((sizes[column] for column in columns if column.kind != "map"), default=-1)
    rivals = [c for c in columns if c.kind == "map" and c.size > most_held] or columns
    most = max(map(sizes.__getitem__, rivals), default=0)
    for column in sorted(rivals, key=lambda column: column not in arrays):
        if sizes[column] == most or (sizes[column] * 2 > most and not wanted.with_clues):
            return [c for c in arrays if c.size] or arrays if column in arrays else [column]
    return []


def _may_be_entries(column: _Column, chosen: list[_Column], named: list[_Column]) -> bool:
    """Tell whether a column is more than prose, a named column's neighbour or a few settings."""
    if any(c.kind == "text" or (c.kind == "records" and column.table.depth) for c in named):
        return False
    is_setting = column.kind == "map" and len(column.sample) <= FEW_KEYS
    if is_setting and not any(each.table is column.table for each in chosen):
        return not column.place and _may_have_clues(*column.table.columns)
    return not is_prose(column.sample)


def _may_have_clues(keys: Sequence[str], values: Sequence[object]) -> bool:
    """For {"cat": ["pet", "feline"], "cot": ["bed"]}, whose keys may be the words instead."""
    are_short = all(isinstance(held, list) and len(held) <= _FEW_CLUES for held in values)
    return len(keys) > 1 and are_short and not any(re.search(_GROUP_NAMES, key) for key in keys)


def _beside(column: _Column, others: list[_Column], wanted: Wanted) -> int | None:
    """Return the place of the entries' clues, if those are wanted, or else of their counts."""
    others = [each for each in others if each.table is column.table]
    if wanted.with_clues:  # with no header, they have the most text
        named = [c for c in others if re.fullmatch(f"{CLUE_NAMES}|text", heading(c.name))]
        likely = sorted(others, key=lambda each: -len("".join(each.sample)))
        return next((each.place for each in named + likely), column.place + 1)
    others = [c for c in others if wanted.of_words and mostly(map(is_number, c.sample))]
    others = [c for c in others if not re.search(RANK_NAMES, heading(c.name))]
    named = [c for c in others if re.search(COUNT_NAMES, heading(c.name))]
    # Numbers that merely rise down the file are ranks or dice rolls.
    steps = ((c, pairwise(filter(None, parse_numbers(c.sample)))) for c in others)
    falling = [c for c, pairs in steps if any(a > b for a, b in pairs)]
    return next((each.place for each in named + falling), None)
