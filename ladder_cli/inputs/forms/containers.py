"""What data is parsed into: maps and arrays that know their place, packed if they are long."""

import pickle
from collections.abc import Iterator
from typing import Any

PART = 1 << 16
"""How many characters of one container are held as objects at a time."""

CODE = ...
"""The value of a key for which there is only code, such as an identifier."""


class Map(dict[str, Any]):
    __slots__ = ("offset",)
    offset: int


class Array(list[Any]):
    __slots__ = ("offset",)
    offset: int


class Lines(Array):
    """A string of several lines, or one that the code goes on to split, as its only item."""


class Packed:
    """A long container, kept as pickled parts: as objects it would take many times the room."""

    def __init__(self, packed: list[bytes], size: int) -> None:
        self.packed, self._size = packed, size

    def __len__(self) -> int:
        return self._size


def is_container(value: Any) -> bool:
    return isinstance(value, list | dict | Packed)


def parts_of(value: Any) -> Iterator[list[Any] | dict[str, Any]]:
    """Yield a container whole or, if it is long, in parts; and nothing for any other value."""
    if isinstance(value, Packed):
        yield from map(pickle.loads, value.packed)
    elif isinstance(value, list | dict):
        yield value


class Builder:
    """A container that is being read."""

    def __init__(self, bracket: str, offset: int, is_call: bool = False) -> None:
        self.bracket, self.offset, self.is_call = bracket, offset, is_call
        self.key: str | None = None  # waits for its value
        self.in_code = False  # an identifier or an operator has come since the last comma
        self.has_code = False  # a keyword has come anywhere
        self._keyed: dict[str, Any] = {}
        self._items: list[Any] = []
        self._packed: list[bytes] = []
        self._packed_to, self._packed_items = offset, 0

    def add(self, value: Any) -> None:
        """Add the next value. In a map, a missing or repeated key gets `#` and a number."""
        if self.key is None and not self._keyed:
            self._items.append(value)
            return
        key = self.key or ""
        self._keyed[key if key and key not in self._keyed else f"{key}#{len(self._keyed)}"] = value
        self.key = None

    def end_item(self) -> None:
        if self.key is not None and self.in_code and self.bracket == "{":
            self.add(CODE)
        self.key, self.in_code = None, False

    def extend(self, run: list[Any] | dict[str, Any]) -> None:
        if isinstance(run, dict):
            self._keyed.update(run)
        else:
            self._items += run

    def pack_if_long(self, offset: int) -> None:
        if offset - self._packed_to > PART:
            self._packed.append(pickle.dumps(part := self._part()))
            self._packed_items += len(part)
            self._keyed, self._items, self._packed_to = {}, [], offset

    def close(self) -> Any:
        self.end_item()
        last = self._part()
        if self._packed:
            return Packed([*self._packed, pickle.dumps(last)], self._packed_items + len(last))
        return last

    def _part(self) -> Map | Array:
        part: Map | Array = Array(self._items)
        if self._keyed or (self.bracket == "{" and not self._items):
            part = Map({f"#-{i}": item for i, item in enumerate(self._items)} | self._keyed)
        part.offset = self.offset
        return part
