"""The cells of an editor's own columns, which go back into CSV with as little change as is safe."""

import json
import re
from typing import Any

from ladder_cli.output.terminal import printable

_SIGNED_NUMBER = r"[-+][\d.,]*"  # a lone dash too
# What a spreadsheet would run as a formula, or our reader would take for a guard against that.
_NEEDS_A_GUARD = r"\s*[-+=@]|'[-+=@']"
_LAYOUT = r"\r?\n|\t"


class _AsWritten:
    """Text that is known to be harmless. The CSV writer guards only strings, so this is none."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


def own_cell(value: Any) -> Any:
    """Return a value for the CSV writer. Numbers, apostrophes and line breaks stay as they are."""
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and _is_harmless(value):
        return _AsWritten(value)
    return value


def _is_harmless(text: str) -> bool:
    if re.match(_NEEDS_A_GUARD, text) and not re.fullmatch(_SIGNED_NUMBER, text):
        return False
    without_layout = re.sub(_LAYOUT, "", text)
    return printable(without_layout) == without_layout
