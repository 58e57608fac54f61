"""JSON and JSON Lines. Numbers stay text, since they may be codes or words."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ladder_cli.inputs.containers import (
    DEEPEST,
    NOT_A_LITERAL,
    CutOff,
    Map,
    Numeral,
    array_at,
    fill_map,
)
from ladder_cli.inputs.text import UNTIDY, tidy_string


def _as_non_literal(constant: str) -> Any:
    """NaN and Infinity are no words, and no numbers that we could use."""
    return NOT_A_LITERAL


_TO_DICTS = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=_as_non_literal)

# This one gives each object as a tuple of pairs, so that a repeated key loses nothing.
_TO_PAIRS = json.JSONDecoder(
    parse_int=Numeral, parse_float=Numeral, parse_constant=_as_non_literal, object_pairs_hook=tuple
)

_UNTIDY_CODE_POINTS = "|".join(f"{ord(character):04x}" for character in UNTIDY)
_UNTIDY_ESCAPE = rf"\\(?:[\\rf]|u(?i:{_UNTIDY_CODE_POINTS}))"
_STRING_OR_BRACKET = r'"[^"\\]*(?:\\.[^"\\]*)*"|(?P<bracket>[\[{])'


def json_values(text: str, *, located: bool) -> list[Any] | None:
    """Return the values of a document, or of one on each line. If it is not JSON, return None.

    Containers that are to be `located` have offsets and tell numbers from strings, which takes
    longer.
    """
    # Values on lines of their own need only commas to be an array.
    with_commas = text.rstrip(", \n").replace("}\n{", "},{").replace("]\n[", "],[")
    array = f"[{_with_tidy_escapes(with_commas)}]"
    decoder = _TO_PAIRS if located else _TO_DICTS
    try:
        values: list[Any] = decoder.decode(array)
    except json.JSONDecodeError as error:
        if _is_at_the_end(error):
            raise CutOff from None
        return None
    if not located:
        return values
    offsets = (found.start() for found in re.finditer(_STRING_OR_BRACKET, text) if found["bracket"])
    return array_at(0, [_located(value, offsets, nesting=1) for value in values])


def _with_tidy_escapes(text: str) -> str:
    """Make each escaped character say what it would if it were written out."""
    return re.sub(_UNTIDY_ESCAPE, _tidy_escape, text)


def _tidy_escape(escape: re.Match[str]) -> str:
    character = json.loads(f'"{escape[0]}"')
    return json.dumps(tidy_string(character)).strip('"')


def _is_at_the_end(error: json.JSONDecodeError) -> bool:
    """Tell whether all was well until the bracket that we added, so no lexer could do better."""
    return error.pos == len(error.doc) or error.msg.startswith("Unterminated string")


def _located(value: Any, offsets: Iterator[int], *, nesting: int) -> Any:
    """Return a value whose containers have the next offsets, in the order in which they open."""
    if not isinstance(value, list | tuple):
        return value
    if nesting > DEEPEST:
        raise RecursionError
    offset = next(offsets)
    if isinstance(value, list):
        return array_at(offset, [_located(item, offsets, nesting=nesting + 1) for item in value])
    pairs = [(key, _located(held, offsets, nesting=nesting + 1)) for key, held in value]
    return fill_map(Map(), offset, pairs)
