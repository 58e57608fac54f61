"""A store for what was worked out once and may be needed again."""

from typing import Any, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Cache(dict[Key, Value]):
    """A dict that is pickled empty, so a word list travels to another process without its indexes.

    Threads share one with no lock. Each value is stored only once it is whole, so the worst that
    can happen is that two threads work out the same one.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return Cache, ()
