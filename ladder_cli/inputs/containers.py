"""What the literals of a file become: lists and dicts that know where they stood."""

from collections.abc import Iterable
from typing import Any

NOT_A_LITERAL = ...
"""The value of code that stands where a literal could, such as a variable or a sum."""

DEEPEST = 32  # the most containers that may stand inside one another
FEW_KEYS = 20  # the keys of a map with no more are likely to be the names of fields


class Numeral(str):
    """A number as it was written. It stays text, since it may be a code or a word."""

    __slots__ = ()


class Array(list[Any]):
    """A list, whose `offset` is that of its bracket in the text."""

    __slots__ = ("offset",)
    offset: int


class LongString(Array):
    """A string of several lines, or one that the code goes on to split, as its only item."""


class Map(dict[str, Any]):
    """A dict, whose `offset` is that of its bracket in the text.

    A key that is missing or repeated gets its member's place, as in "#0" or "word#3".
    """

    __slots__ = ("offset",)
    offset: int


class Struct(Map):
    """A few fields that a program works with, such as {delay: 2}. Its keys are names, not words."""


class Scope(Map):
    """The variables of a program or a block, or the keywords of a call. Its keys are no data."""


class CutOff(Exception):
    """Some data ends inside a bracket or a string."""


def array_at(offset: int, values: Iterable[Any]) -> Array:
    array = Array(values)
    array.offset = offset
    return array


def fill_map(mapping: Map, offset: int, pairs: Iterable[tuple[str, Any]]) -> Map:
    """Put some names and values into an empty map, so that none is lost, and return it."""
    mapping.offset = offset
    for place, (name, value) in enumerate(pairs):
        if name and name not in mapping:
            mapping[name] = value
        else:
            mapping[f"{name}#{place}"] = value
    return mapping
