"""Which columns of a file's tables hold its entries, and what that choice leaves out."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ladder_cli.inputs.cells import normalised_name
from ladder_cli.inputs.containers import FEW_KEYS
from ladder_cli.inputs.entries import is_prose
from ladder_cli.inputs.lists.guess.choice import Choice, Excerpt
from ladder_cli.inputs.lists.guess.top import CLUE_NAMES, COUNT_NAMES, RANK_NAMES
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.table import Table
from ladder_cli.messages import InputError, plural, quoted, some_of
from ladder_cli.words.numbers import is_number, parse_numbers
from ladder_cli.words.pieces import mostly, share, spread

_GROUP_NAMES = "(?i)^..?$|easy|medium|normal|hard|expert|common|valid|answers|guesses|solutions"
_FEW_CLUES = 5
_MOST_DIGITS = 9  # in the number of a column


class _Column:
    """A column of a table, as far as a sample of its cells shows."""

    def __init__(self, table: Table, place: int, wanted: Wanted) -> None:
        cells = table.cells(place)
        self.table = table
        self.place = place
        self.name = table.names[place] if place < len(table.names) else ""
        self.sample = [wanted.cleaned(cell) for cell in spread(cells)]
        self.entries = set(filter(wanted.fits, self.sample))
        # The size is about how many entries it has. A word counts once, or once for each clue.
        if wanted.with_clues:
            self.size = len(cells) * share(map(wanted.fits, self.sample))
        else:
            self.size = len(cells) * len(self.entries) / max(len(self.sample), 1)

    @property
    def is_of_a_map(self) -> bool:
        return self.table.kind == "map"

    @property
    def is_keys(self) -> bool:
        return self.is_of_a_map and self.place == 0

    @property
    def is_free_array(self) -> bool:
        """Whether it is an array that stands outside any record."""
        return self.table.kind == "list" and self.table.record_depth == 0

    @property
    def label(self) -> str:
        """What a sentence calls it."""
        if self.is_of_a_map:
            return f"its {self.name}"
        if self.table.kind != "text":
            return self.name or "its list"
        if self.name:
            return f"column {quoted(self.name)}"
        return f"column {self.place + 1}"


def choose_in_data(tables: Iterable[Table], wanted: Wanted) -> Choice:
    """Choose among the columns of all the tables in some data."""
    maps_last = sorted(tables, key=lambda table: table.kind == "map")
    columns = []
    for table in maps_last:
        if wanted.with_clues and table.kind == "list":  # which has no room for clues
            continue
        filled = [place for place in range(_width(table)) if any(table.cells(place))]
        columns += [_Column(table, place, wanted) for place in filled]
    selection = _Selection(columns, wanted)
    return selection.choice(selection.excerpt(each, each.table) for each in selection.chosen)


def choose_in_text(sample: Table, pieces: Iterable[Table], wanted: Wanted) -> Choice:
    """Choose among the columns of a sample of a table, and read them from all its pieces."""
    columns = [_Column(sample, place, wanted) for place in range(_width(sample))]
    selection = _Selection(columns, wanted)
    excerpts = (selection.excerpt(each, piece) for piece in pieces for each in selection.chosen)
    return selection.choice(excerpts)


def _width(table: Table) -> int:
    return max(len(table.columns), len(table.names), 1)


class _Selection:
    """The columns that hold the entries, by their names if possible, and all the other columns."""

    def __init__(self, columns: list[_Column], wanted: Wanted) -> None:
        named = _asked_for(columns, wanted) or _named_for_entries(columns, wanted)
        self.chosen = named or _likeliest(columns, wanted)
        self._others = [column for column in columns if column not in self.chosen]
        self._is_guess = not named
        self._wanted = wanted
        self._beside = {column: self._place_beside(column) for column in self.chosen}

    def excerpt(self, column: _Column, table: Table) -> Excerpt:
        entries = self._wanted.entries(table.cells(column.place))
        return Excerpt(entries=entries, table=table, beside=self._beside[column])

    def choice(self, excerpts: Iterable[Excerpt]) -> Choice:
        note = ""
        if self._is_guess and len(self.chosen) > 1:
            note = f"its {len(self.chosen):,} lists were read as one. To choose, use `column`."
        return Choice(
            where=some_of(dict.fromkeys(column.label for column in self.chosen)),
            excerpts=excerpts,
            left_out=list(self._left_out()),
            note=note,
            override=self._override(),
            size=sum(column.size for column in self.chosen),
        )

    def _override(self) -> str:
        names = [column.name for column in self._others if column.name and column.size]
        if not names:
            return "`column`"
        return f"`column` with one or more names (it also has {some_of(dict.fromkeys(names))})"

    def _left_out(self) -> Iterator[str]:
        if self._is_guess:
            for column in self.chosen:
                yield from (cell for cell in column.sample if not self._wanted.fits(cell))
        for column in self._others:
            if self._may_hold_entries(column):
                yield from column.sample

    def _may_hold_entries(self, other: _Column) -> bool:
        """Tell whether a column that was not chosen could hold entries.

        Prose cannot, nor the other fields of a named column's rows, nor a small map of settings.
        """
        if not self._is_guess and any(_only_describes(other, column) for column in self.chosen):
            return False
        is_small_map = other.is_of_a_map and len(other.sample) <= FEW_KEYS
        if is_small_map and not any(column.table is other.table for column in self.chosen):
            return other.is_keys and _may_map_words_to_clues(other.table)
        return not is_prose(other.sample)

    def _place_beside(self, column: _Column) -> int | None:
        """Return the place of a column's clues, if those are wanted, or else of its counts."""
        neighbours = [other for other in self._others if other.table is column.table]
        if self._wanted.with_clues:
            return _place_of_clues(column, neighbours)
        if self._wanted.of_words:
            return _place_of_counts(neighbours)
        return None


def _asked_for(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    """Return the columns that the user gave by name or by number, if any."""
    chosen = []
    for asked in wanted.overrides.columns:
        found = _columns_called(asked, columns)
        if not found:
            raise _no_such_column(asked, columns, wanted.source.name)
        chosen += found
    return chosen


def _columns_called(asked: str, columns: list[_Column]) -> list[_Column]:
    if asked.isdecimal() and len(asked) <= _MOST_DIGITS and 1 <= int(asked) <= len(columns):
        return [columns[int(asked) - 1]]
    name = normalised_name(asked)
    return [column for column in columns if name and normalised_name(column.name) == name]


def _no_such_column(asked: str, columns: list[_Column], file_name: str) -> InputError:
    has = plural(len(columns), "column")
    fix = "a number"
    if names := dict.fromkeys(column.name for column in columns if column.name):
        has += f" ({some_of(names)})"
        fix = "one of those names, or a number"
    missing = asked if asked.isdecimal() else quoted(asked)
    return InputError(f"{file_name} has {has}, and no column {missing}. Give `column` {fix}.")


def _named_for_entries(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    """For `word,count` or {"words": [...]}, but not a glossary that defines "words"."""
    most_keys = max((column.size for column in columns if column.is_keys), default=0)
    outermost_first = sorted(columns, key=lambda column: column.table.record_depth)
    for column in outermost_first:
        is_in_glossary = most_keys > max(column.size * 2, FEW_KEYS)
        has_only_other_text = wanted.of_words and not column.size and any(column.sample)
        if wanted.is_entry_header(column.name) and not is_in_glossary and not has_only_other_text:
            return [column]
    return []


def _likeliest(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    """Return the first column with enough varied entries, unlike one of parts of speech.

    The arrays outside any record count as one column, which comes first.
    """
    arrays = [column for column in columns if column.is_free_array]
    sizes = dict.fromkeys(arrays, _size_together(arrays))
    sizes |= {column: column.size for column in columns if not column.is_free_array}
    rivals = _maps_larger_than_the_rest(sizes) or list(sizes)
    largest = max((sizes[column] for column in rivals), default=0)
    for column in rivals:
        is_large_enough = sizes[column] * 2 > largest and not wanted.with_clues
        if sizes[column] == largest or is_large_enough:
            if column.is_free_array:
                return [array for array in arrays if array.size] or arrays
            return [column]
    return []


def _size_together(columns: list[_Column]) -> float:
    """Return about how many different entries some columns have between them."""
    sampled = [entry for column in columns for entry in column.entries]
    if not sampled:
        return 0
    return sum(column.size for column in columns) * len(set(sampled)) / len(sampled)


def _maps_larger_than_the_rest(sizes: dict[_Column, float]) -> list[_Column]:
    """For {"cat": {"tags": ["pet"]}, ...}, whose keys outnumber all that it holds."""
    rest = [size for column, size in sizes.items() if not column.is_of_a_map]
    largest = max(rest, default=-1)
    return [column for column in sizes if column.is_of_a_map and column.size > largest]


def _only_describes(other: _Column, column: _Column) -> bool:
    """Tell whether `other` only describes the entries of a named column.

    In a table of text, every other column does. Among records, all that is inside one does.
    """
    if column.table.kind == "records":
        return other.table.record_depth > 0
    return column.table.kind == "text"


def _may_map_words_to_clues(table: Table) -> bool:
    """For {"cat": ["pet", "feline"], "cot": ["bed"]}, whose keys may be the words instead."""
    keys, values = table.columns
    are_short = all(isinstance(value, list) and len(value) <= _FEW_CLUES for value in values)
    names_groups = any(re.search(_GROUP_NAMES, key) for key in keys)
    return len(keys) > 1 and are_short and not names_groups


def is_name_of_clues(name: str) -> bool:
    return re.fullmatch(f"{CLUE_NAMES}|text", normalised_name(name)) is not None


def _place_of_clues(column: _Column, neighbours: list[_Column]) -> int:
    """Return the place of the column that is named for clues, or else has the most text."""
    for other in neighbours:
        if is_name_of_clues(other.name):
            return other.place
    if not neighbours:
        return column.place + 1
    return max(neighbours, key=lambda other: len("".join(other.sample))).place


def _place_of_counts(neighbours: list[_Column]) -> int | None:
    """Return the place of the numbers that are named as counts, or else could be counts."""
    numeric = [other for other in neighbours if mostly(map(is_number, other.sample))]
    candidates = [
        other for other in numeric if not re.search(RANK_NAMES, normalised_name(other.name))
    ]
    for other in candidates:
        if re.search(COUNT_NAMES, normalised_name(other.name)):
            return other.place
    for other in candidates:
        if _ever_falls(other.sample):  # numbers that only rise are ranks or dice rolls
            return other.place
    return None


def _ever_falls(cells: list[str]) -> bool:
    numbers = filter(None, parse_numbers(cells))
    return any(earlier > later for earlier, later in pairwise(numbers))
