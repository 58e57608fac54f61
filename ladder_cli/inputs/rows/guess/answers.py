"""Which cell of a pupil's row is the ladder, and which is the name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ladder_cli.inputs.pasted import pasted_words
from ladder_cli.inputs.rows.shapes import Shapes

_LADDER_HEADING = r"(?i)\b(path|ladder|solution|answer)s?\b"
_NAME_HEADINGS = (r"(?i)\bname\b", r"(?i)^\D*\b(student|player|pupil)s?\b\D*$")  # best first
_OTHER_HEADING = r"(?i)^(id|timestamp|e-?mail.*|(q|question) ?\d+)$"
_TWO_WORDS = r"[^\W\d]\W+[^\W\d]"
_LABEL_AND_WORD = r":\s*[^\d\s]"  # but not a time, such as 9:15


class NameAndLadder(NamedTuple):
    """Two cells of a row. The name may be empty."""

    name: str
    ladder: str


def is_ladder(text: str, shapes: Shapes) -> bool:
    """Tell a ladder, perhaps with a slip in it, from a name or a sentence."""
    return shapes.is_mostly_moves(pasted_words(text))


def may_be_ladder(text: str, shapes: Shapes) -> bool:
    """True for a ladder, or a wrong answer such as `lamp fire`. False for the name `Ann Lee`."""
    words = pasted_words(text)
    are_even = len(words) > 1 and len({len(word) for word in words}) == 1
    return (are_even and words[-1].isalpha() and not text.istitle()) or is_ladder(text, shapes)


def is_forms_header(names: Sequence[str], shapes: Shapes) -> bool:
    """True for `Timestamp,Your name,Ladder from cat to dog`, but not `Student 1,path bath`."""
    headings = (_LADDER_HEADING, *_NAME_HEADINGS, _OTHER_HEADING)
    is_known = any(re.search(heading, name) for heading in headings for name in names)
    return is_known and not any(is_ladder(text, shapes) for text in (*names, " ".join(names)))


def columns_under(names: Sequence[str], row: Sequence[str], shapes: Shapes) -> dict[str, int]:
    """Return the places of the `name` and the `path`, as far as a header and a row can tell."""
    found = {}
    ladders = _places_matching(_LADDER_HEADING, names)
    if len(ladders) != 1:  # as for `Answer` beside `Answer [Score]`, or for `Q1`
        filled = [place for place in ladders or range(len(names)) if place < len(row)]
        ladders = [place for place in filled if may_be_ladder(row[place], shapes)]
    if len(ladders) == 1:
        found["path"] = ladders[0]
    pupils = [place for heading in _NAME_HEADINGS for place in _places_matching(heading, names)]
    pupils = [place for place in pupils if place != found.get("path")]
    if pupils:
        found["name"] = pupils[0]
    return found


def _places_matching(heading: str, names: Sequence[str]) -> list[int]:
    return [place for place, name in enumerate(names) if re.search(heading, name)]


def name_and_ladder(cells: list[str], shapes: Shapes) -> NameAndLadder | None:
    """Return a cell of several words and the cell before it, as in `bat,cat cot dog`."""
    phrases = [place for place, cell in enumerate(cells) if re.search(_TWO_WORDS, cell)]
    ladders = [place for place in phrases if is_ladder(cells[place], shapes)] or phrases[-1:]
    if len(ladders) != 1:
        return None
    place = ladders[0]
    if re.search(_LABEL_AND_WORD, "".join(cells[: place + 1])):
        return None  # as in `Ann: cat cot, dog`, where the colon ends the name
    if place + 1 < len(cells) and _goes_on(cells[place], cells[place + 1], shapes):
        return None
    name = cells[place - 1] if place > 0 else ""
    return NameAndLadder(name, cells[place])


def _goes_on(ladder: str, next_cell: str, shapes: Shapes) -> bool:
    """Tell whether the next cell has the next rung, so the delimiter was within the ladder."""
    return shapes.is_mostly_moves(pasted_words(ladder)[-1:] + pasted_words(next_cell)[:1])
