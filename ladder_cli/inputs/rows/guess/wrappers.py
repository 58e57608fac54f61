"""Which maps and arrays in some data are records, and which only stand around them.

A *record* holds at most one puzzle, and nothing inside it is taken for another. A *wrapper*, such
as a title and a version around a list, holds records. What tells them apart is that a record's own
words come up again inside it, in its routes or its steps.

Maps that have their ends by name are sought first. Only data with none is searched for rows with no
names, because a program is full of arrays that are no puzzles.
"""

from collections.abc import Callable
from itertools import combinations
from typing import Any, NamedTuple

from ladder_cli.inputs.containers import LongString
from ladder_cli.inputs.rows.reader import RowReader
from ladder_cli.inputs.table import members_of

_MOST_WORDS_COMPARED = 20  # of a record; its ends come early


class Found(NamedTuple):
    """The records in some data, and what else was seen that a gate should account for.

    Attributes:
        records: The maps and arrays that each hold one row, in the order of the file.
        wrappers: The maps around them, but for the outermost.
        skipped: The maps that seem to hold a puzzle, but not under the names that others have.
    """

    records: list[Any]
    wrappers: list[dict[str, Any]]
    skipped: list[dict[str, Any]]


def records_in(data: Any, reader: RowReader) -> Found:
    """Return the records among all the literals of a file."""
    found = named_records_in(data, reader)
    if found.records:
        return found
    search = _Search(reader)
    return Found(search.unnamed_in(data), search.wrappers, skipped=[])


def named_records_in(data: Any, reader: RowReader) -> Found:
    """Return the maps that hold a row by name, and whatever stands among them as one should."""
    search = _Search(reader)
    return Found(search.named_in(data), search.wrappers, search.skipped)


class _Search:
    """One walk through some data. The *top* holds all its literals, and is never a wrapper."""

    def __init__(self, reader: RowReader) -> None:
        self._reader = reader
        self._shapes = reader.shapes
        self.wrappers: list[dict[str, Any]] = []
        self.skipped: list[dict[str, Any]] = []

    def named_in(self, container: Any, is_top: bool = True) -> list[Any]:
        members = members_of(container)
        are_rows = [self._reader.is_row(member) for member in members]
        is_list_of_rows = isinstance(container, list) and any(are_rows)
        inside = [
            [] if is_row or not members_of(member) else self.named_in(member, is_top=False)
            for member, is_row in zip(members, are_rows, strict=True)
        ]
        is_record = self._record_test(container, inside, is_top)
        records = []
        for member, is_row, inner in zip(members, are_rows, inside, strict=True):
            if inner and not is_record(member, inner):
                self._note_wrapper(member, _is_outermost(container, is_top))
                records += inner
            elif inner or is_row or is_list_of_rows or self._reader.has_an_end(member):
                records.append(member)
            elif (
                isinstance(container, list) and isinstance(member, dict) and self._has_ends(member)
            ):
                self.skipped.append(member)
        return records

    def unnamed_in(self, container: Any, is_top: bool = True) -> list[Any]:
        if isinstance(container, LongString):
            lines = container[0].replace(",", " ").split("\n")
            return [line.split() for line in lines if line.strip()]
        members = members_of(container)
        if not members:
            return []
        if is_flat(container) or (not is_top and _is_tuple(container)):
            return [container]
        inside = [self.unnamed_in(member, is_top=False) for member in members]
        is_record = self._record_test(container, inside, is_top)
        records = []
        for member, inner in zip(members, inside, strict=True):
            if inner and (inner[0] is member or is_record(member, inner)):
                records.append(member)
            elif inner:
                self._note_wrapper(member, _is_outermost(container, is_top))
                records += inner
        return records

    def _note_wrapper(self, wrapper: Any, is_outermost: bool) -> None:
        if isinstance(wrapper, dict) and not is_outermost:
            self.wrappers.append(wrapper)

    def _record_test(
        self, container: Any, inside: list[list[Any]], is_top: bool
    ) -> Callable[[Any, list[Any]], bool]:
        """Return the test of whether a member is a record, though there seem to be some inside it.

        If one map is, then so is every other beside it that has the same keys.
        """
        is_outermost = _is_outermost(container, is_top)
        owners = [
            member
            for member, inner in zip(members_of(container), inside, strict=True)
            if inner and inner[0] is not member and self._owns(member, inner, is_outermost)
        ]
        identities = {id(owner) for owner in owners}
        keys = {tuple(owner) for owner in owners if isinstance(owner, dict)}
        return lambda member, inner: (
            id(member) in identities or (isinstance(member, dict) and tuple(member) in keys)
        )

    def _owns(self, outer: Any, inner: list[Any], is_outermost: bool) -> bool:
        """Tell whether what looks like some records is only a part of the one around them."""
        if isinstance(outer, LongString):
            return False
        own_words = self._words_of(outer)
        recurring = self._recurring(own_words, among=inner)
        if recurring > 1:
            return True
        has_list = any(_is_list_of_containers(member) for member in members_of(outer))
        if isinstance(outer, dict) and not has_list and len(inner) == 1:
            return self._reader.has_par(outer) or self._has_ends(outer)
        if self._reader.is_row(inner[0]):
            return False
        if self._are_routes(inner):
            has_several = len(inner) > 1 and len(members_of(outer)) > 1
            if recurring or (has_several and isinstance(outer, dict) and not is_outermost):
                return True
        return self._has_ends(outer) and not is_outermost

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


def _is_outermost(container: Any, is_top: bool) -> bool:
    """Tell whether a container's members are whole documents or a program's variables."""
    return is_top and (isinstance(container, dict) or len(container) == 1)


def is_flat(container: Any) -> bool:
    """Tell whether a value is an array of scalars, or a map of scalars and such arrays."""
    if isinstance(container, dict):
        return all(_is_array_of_scalars(inner) for inner in _containers_in(container))
    return _is_array_of_scalars(container)


def _is_tuple(container: Any) -> bool:
    """For the row (["0001"], "0002", 4), but not for many rows of one length after a title."""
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
