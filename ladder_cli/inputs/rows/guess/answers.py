"""Which cell of a pupil's row is the ladder, and which is the name."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, starmap

from ladder_cli.inputs.cells import pasted_words
from ladder_cli.words.pieces import mostly

IsMove = Callable[[str, str], bool]

_LADDER = r"(?i)\b(path|ladder|solution|answer)s?\b"
_NAMES = (r"(?i)\bname\b", r"(?i)^\D*\b(student|player|pupil)s?\b\D*$")
_OTHERS = r"(?i)^(id|timestamp|e-?mail.*|(q|question) ?\d+)$"


def is_ladder(text: str, is_move: IsMove) -> bool:
    """Tell a ladder, perhaps with a slip in it, from a name or a sentence."""
    return mostly(starmap(is_move, pairwise(pasted_words(text))))


def is_forms_header(names: Sequence[str], is_move: IsMove) -> bool:
    """For `Timestamp,Your name,Ladder from cat to dog`, but not `Student 1,path bath`."""
    is_known = any(re.search(x, name) for x in (_LADDER, *_NAMES, _OTHERS) for name in names)
    return is_known and not any(is_ladder(text, is_move) for text in (*names, " ".join(names)))


def columns_under(names: Sequence[str], row: Sequence[str], is_move: IsMove) -> dict[str, int]:
    """Return the places of the `name` and the `path`, as far as a header and a row can tell."""
    ladders = [i for i, name in enumerate(names) if re.search(_LADDER, name)]
    if len(ladders) != 1:  # as for `Answer` beside `Answer [Score]`, or for `Q1`
        filled = [i for i in ladders or range(len(names)) if i < len(row)]
        ladders = [i for i in filled if may_be_ladder(row[i], is_move)]
    pupils = [i for known in _NAMES for i, name in enumerate(names) if re.search(known, name)]
    places = {"name": [i for i in pupils if [i] != ladders][:1], "path": ladders}
    return {field: found[0] for field, found in places.items() if len(found) == 1}


def name_and_ladder(cells: list[str], is_move: IsMove) -> tuple[str, str] | None:
    """For `bat,cat cot dog` under no header: a cell of several words, and the cell before it."""
    several = [i for i, cell in enumerate(cells) if re.search(r"[^\W\d]\W+[^\W\d]", cell)]
    several = [i for i in several if is_ladder(cells[i], is_move)] or several[-1:]
    if len(several) != 1 or re.search(r":\s*[^\d\s]", "".join(cells[: several[0] + 1])):
        return None
    name, ladder, after = ["", *cells, ""][several[0] :][:3]
    goes_on = is_ladder(" ".join(pasted_words(ladder)[-1:] + pasted_words(after)[:1]), is_move)
    return None if goes_on else (name, ladder)


def may_be_ladder(cell: str, is_move: IsMove) -> bool:
    """For a wrong answer such as `lamp fire` too, but not a name such as `Ann Lee`."""
    words = pasted_words(cell)
    is_even = len(words) > 1 and len(set(map(len, words))) == 1 and words[-1].isalpha()
    return (is_even and not cell.istitle()) or is_ladder(cell, is_move)
