"""Readers for the values of a puzzle's fields. Each returns None for a value of another shape."""

import re
from typing import Any

from ladder_cli.inputs.containers import LongString, Numeral
from ladder_cli.messages import InputError, quoted
from ladder_cli.results.rows import NO_SOLUTION
from ladder_cli.words.numbers import whole_number

_CODE = ...  # what the readers of source code give for a value that is no literal


def par_in(value: Any) -> int | None:
    """Return a par."""
    return _number(value, "moves", unsolvable=NO_SOLUTION)


def length_in(value: Any) -> int | None:
    """Return a par that counts states, and so is one more than the moves."""
    return _number(value, "states", unsolvable=0)


def cap_in(value: Any) -> int | None:
    """Return the most moves that a puzzle may take."""
    return _number(value, "moves", unsolvable=None)


def figure_in(value: Any) -> str | None:
    """Return the text of what is meant as a number, such as `4`, `four` or `about 4`."""
    if not isinstance(value, str):
        return None
    is_phrase = len(value.split()) > 1 and not re.search(r"\d", value)
    return None if is_phrase else str(value)


def _number(value: Any, noun: str, unsolvable: int | None) -> int | None:
    """Raise InputError for a mistyped number, since to pass over it would leave it unchecked."""
    text = figure_in(value)
    if text is None and value is not _CODE:
        return None
    number = whole_number(text or "")
    if number is not None and (number >= 0 or number == unsolvable):
        return number
    what = "The value that it gives" if text is None else quoted(text)
    if_none = "" if unsolvable is None else f", or {unsolvable} for no solution"
    raise InputError(f"{what} is not a number of {noun}. Write a whole number{if_none}.")


def own_list_in(value: Any) -> list[str] | None:
    """Return a puzzle's own words or dead ends, which are an array of strings."""
    if isinstance(value, LongString):
        return entries_in(value[0])
    if isinstance(value, list):
        strings = [str(item) for item in value if isinstance(item, str)]
        if len(strings) == len(value):
            return strings
        if not strings:
            return None
    elif value is not _CODE:
        return None
    raise InputError("A puzzle's own list must be an array of strings.")


def declared_list_in(value: Any) -> list[str] | None:
    """Return a puzzle's own list from a field that the user declared, which may be one text."""
    return entries_in(value) if isinstance(value, str) else own_list_in(value)


def entries_in(text: str) -> list[str]:
    """Return the words or codes of a list that is written in one cell."""
    return re.findall(r"""[^\s,;|\[\]"']+""", text)


def rungs_in(value: Any) -> list[str] | None:
    """Return the rungs that a puzzle gives away, with _ for each letter to find."""
    rungs = value.split() if isinstance(value, str) else value
    if not isinstance(rungs, list) or len(rungs) < 2:
        return None
    if all(isinstance(rung, str) for rung in rungs):
        return [str(rung) for rung in rungs]
    return None


def as_written(value: Any) -> Any:
    """Return a value from data as the `json` module would give it, so it can be written again."""
    if isinstance(value, dict):
        return {key: as_written(member) for key, member in value.items()}
    if isinstance(value, list):
        return [as_written(member) for member in value]
    if isinstance(value, Numeral):
        return _number_as_written(str(value))
    return None if value is _CODE else value


def _number_as_written(text: str) -> int | float | str:
    """Return a numeral as a number, unless that would change it, as it would 0012."""
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,999})", text):
        return int(text)
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?", text):
        return float(text)
    return text
