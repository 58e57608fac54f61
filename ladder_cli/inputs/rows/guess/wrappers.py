"""Which maps and arrays in some data are records, and which only stand around them.

A *record* holds at most one puzzle, and nothing inside it is taken for another. A *wrapper*, such
as a title and a version around a list, holds records. What tells them apart is that a record's own
words come up again inside it, in its routes or its steps.

Maps that have their ends by name are sought first. Only data with none is searched for rows with no
names, because a program is full of arrays that are no puzzles.
"""

from itertools import combinations, compress
from typing import Any, NamedTuple

from ladder_cli.inputs.containers import LongString
from ladder_cli.inputs.rows.reader import RowReader
from ladder_cli.inputs.table import members_of

_MOST_WORDS_COMPARED = 20  # of a record; its ends come early


class RecordsFound(NamedTuple):
    """The records in some data, and what else was seen that a gate should account for.

    Attributes:
        records: The maps and arrays that each hold one row, in the order of the file.
        wrappers: The maps around them, except any that is a whole document.
        skipped: The maps that seem to hold a puzzle, but not under the names that others have.
    """

    records: list[Any]
    wrappers: list[dict[str, Any]]
    skipped: list[dict[str, Any]]


def records_in(data: Any, reader: RowReader) -> RecordsFound:
    """Return the records among all the literals of a file."""
    found = keyed_records_in(data, reader)
    if found.records:
        return found
    search = _Search(reader)
    return RecordsFound(search.keyless_in(data), search.wrappers, skipped=[])


def keyed_records_in(data: Any, reader: RowReader) -> RecordsFound:
    """Return the maps that hold a row by name, and whatever stands among them as one should."""
    search = _Search(reader)
    return RecordsFound(search.keyed_in(data), search.wrappers, search.skipped)


class _Search:
    """One walk through some data.

    The *root* is the container that the parser puts around a file's literals. It is never a
    wrapper. A *document* is the file's only literal, or the value of one of a program's variables.
    """

    def __init__(self, reader: RowReader) -> None:
        self._reader = reader
        self._shapes = reader.shapes
        self.wrappers: list[dict[str, Any]] = []
        self.skipped: list[dict[str, Any]] = []

    def keyed_in(self, container: Any, is_root: bool = True) -> list[Any]:
        """Return the records in a container that are, or stand among, maps with named ends."""
        members = members_of(container)
        inside = [self._keyed_at(member) for member in members]
        is_list = isinstance(container, list)
        is_list_of_rows = is_list and any(map(_is_itself, members, inside))
        for place, member in enumerate(members):
            if inside[place]:
                continue
            if is_list_of_rows or self._reader.has_an_end(member):
                inside[place] = [member]  # it will be a malformed row
            elif is_list and isinstance(member, dict) and self._has_ends(member):
                self.skipped.append(member)
        return self._unwrapped(members, inside, _holds_documents(container, is_root))

    def _keyed_at(self, value: Any) -> list[Any]:
        if not members_of(value):
            return []
        return [value] if self._reader.is_row(value) else self.keyed_in(value, is_root=False)

    def keyless_in(self, container: Any, is_root: bool = True) -> list[Any]:
        """Return the records in a container, which are its innermost maps and arrays."""
        if isinstance(container, LongString):
            lines = container[0].replace(",", " ").split("\n")
            return [line.split() for line in lines if line.strip()]
        members = members_of(container)
        if not members:
            return []
        if is_flat(container) or (not is_root and _is_tuple(container)):
            return [container]
        inside = [self.keyless_in(member, is_root=False) for member in members]
        return self._unwrapped(members, inside, _holds_documents(container, is_root))

    def _unwrapped(
        self, members: list[Any], inside: list[list[Any]], are_documents: bool
    ) -> list[Any]:
        """Return the records found inside each member, unless the member is a record itself.

        If one map is a record, then so is every other beside it that has the same keys.
        """
        are_records = [
            _is_itself(member, inner) or self._is_one_record(member, inner, are_documents)
            for member, inner in zip(members, inside, strict=True)
        ]
        keys_of_records = {
            tuple(member) for member in compress(members, are_records) if isinstance(member, dict)
        }
        records = []
        for member, inner, is_record in zip(members, inside, are_records, strict=True):
            is_map_around_some = isinstance(member, dict) and bool(inner)
            if is_record or (is_map_around_some and tuple(member) in keys_of_records):
                records.append(member)
                continue
            records += inner
            if is_map_around_some and not are_documents:
                self.wrappers.append(member)
        return records

    def _is_one_record(self, outer: Any, inner: list[Any], is_document: bool) -> bool:
        """Tell whether `outer` is itself a record, so that `inner` are only its parts."""
        if not inner or isinstance(outer, LongString):
            return False
        shared_words = self._recurring(self._words_of(outer), among=inner)
        if shared_words > 1:  # as in {a: "cat", b: "dog", steps: [{from: "cat", to: "cot"}, ...]}
            return True
        is_map = isinstance(outer, dict)
        has_list = any(_is_list_of_containers(member) for member in members_of(outer))
        if is_map and not has_list and len(inner) == 1:  # as in {par: 3, puzzle: {...}}
            return self._reader.has_par(outer) or self._has_ends(outer)
        if self._reader.is_row(inner[0]):  # a wrapper, as in {title: "May", puzzles: [{...}]}
            return False
        if self._are_routes(inner):  # as in {word: "cat", routes: [...]} or {n: 3, routes: [...]}
            are_alternatives = len(inner) > 1 and is_map and len(outer) > 1 and not is_document
            if shared_words == 1 or are_alternatives:
                return True
        # If it has two ends of its own, its arrays are its word list or its dead ends.
        return self._has_ends(outer) and not is_document

    def _words_of(self, container: Any) -> list[str]:
        """Return the first few members that could be ends. A lone digit is more likely a number."""
        members = members_of(container)[:_MOST_WORDS_COMPARED]
        return [word for word in members if self._shapes.could_be_end(word) and len(word) > 1]

    def _recurring(self, words: list[str], among: list[Any]) -> int:
        """Return how many of some words are in the first or last record, or one move from it."""
        inner_words = [*self._words_of(among[0]), *self._words_of(members_of(among[-1])[::-1])]

        def recurs(word: str) -> bool:
            is_move = self._shapes.is_move
            return any(word == other.casefold() or is_move(word, other) for other in inner_words)

        return sum(1 for word in {word.casefold() for word in words} if recurs(word))

    def _has_ends(self, container: Any) -> bool:
        """Tell whether two members could be the ends of a puzzle, and are no names."""
        words = {word.casefold() for word in self._words_of(container) if not word.istitle()}
        return any(self._shapes.is_pair(pair) for pair in combinations(words, 2))

    def _are_routes(self, arrays: list[Any]) -> bool:
        """Tell whether some arrays are ladders that all have the same ends."""
        first = arrays[0]
        if not all(isinstance(array, list) and len(array) > 1 for array in arrays):
            return False
        if not all(isinstance(word, str) for word in first):
            return False
        have_same_ends = all(array[0] == first[0] and array[-1] == first[-1] for array in arrays)
        return have_same_ends and self._shapes.is_mostly_moves(first)


def _is_itself(member: Any, records: list[Any]) -> bool:
    """Tell whether the one record that was found at a member is that very member."""
    return len(records) == 1 and records[0] is member


def _holds_documents(container: Any, is_root: bool) -> bool:
    """Tell whether a container's members are whole documents or a program's variables."""
    return is_root and (isinstance(container, dict) or len(container) == 1)


def is_flat(container: Any) -> bool:
    """Tell whether a value is an array of scalars, or a map of scalars and such arrays."""
    if isinstance(container, dict):
        return all(_is_array_of_scalars(inner) for inner in _containers_in(container))
    return _is_array_of_scalars(container)


def _is_tuple(container: Any) -> bool:
    """True for the row (["0001"], "0002", 4). False for a title and many rows of one length."""
    arrays = _containers_in(container)
    texts = sum(1 for member in members_of(container) if isinstance(member, str))
    if not texts or not all(_is_array_of_scalars(array) for array in arrays):
        return False
    return texts >= len(arrays) or len({len(array) for array in arrays}) > 1


def _containers_in(container: Any) -> list[Any]:
    return [member for member in members_of(container) if isinstance(member, list | dict)]


def _is_array_of_scalars(value: Any) -> bool:
    if not isinstance(value, list) or isinstance(value, LongString):
        return False
    return not any(isinstance(item, list | dict) for item in value)


def _is_list_of_containers(value: Any) -> bool:
    return isinstance(value, list) and not _is_array_of_scalars(value)
