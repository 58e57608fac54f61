"""The text of a state whose puzzle gives it none. It is the same on every run."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass


def default_label(state: object) -> str:
    """Return what `str` gives, without spaces, and with the members of every set in order."""
    if isinstance(state, frozenset):
        text = _in_braces(sorted(_with_sets_sorted(str(member), member) for member in state))
    else:
        text = _with_sets_sorted(str(state), state)
    return text.replace(" ", "")


def _with_sets_sorted(text: str, value: object) -> str:
    """Sort the sets in a value's text, since their own order changes with the hash seed."""
    if "{" not in text:
        return text
    if isinstance(value, set | frozenset):
        as_printed = _in_braces(map(repr, value))
        in_order = _in_braces(sorted(_with_sets_sorted(repr(member), member) for member in value))
        return text.replace(as_printed, in_order)
    for part in _parts_of(value):
        text = _with_sets_sorted(text, part)
    return text


def _parts_of(value: object) -> Iterable[object]:
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list):
        return value
    return []


def _in_braces(members: Iterable[str]) -> str:
    return "{" + ", ".join(members) + "}"
