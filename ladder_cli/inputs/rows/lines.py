"""The cells of a line that stands under no header."""

import re
from itertools import dropwhile
from typing import NamedTuple

from ladder_cli.inputs.cells import DELIMITERS, Fits, split_cells
from ladder_cli.inputs.comments import without_trailing_comment
from ladder_cli.inputs.rows.fields import IN_ORDER
from ladder_cli.inputs.rows.record import unescaped

_REMARK = r"\s#(?!\d)"  # but "pupil #3:" is a name


class Cells(NamedTuple):
    """The cells of a line, and whether more than spaces parted them."""

    texts: list[str]
    is_delimited: bool


def cells_of(line: str, fits: Fits) -> Cells:
    """Return the cells of a line that should begin with a puzzle's ends."""
    line = without_trailing_comment(line, fits)
    for delimiter in _delimiters_in(line, fits):
        cells = dropwhile(lambda cell: not cell, split_cells(line, delimiter))
        texts = [unescaped(cell, fits) for cell in cells]
        if _is_real_delimiter(texts, line, delimiter):
            return Cells(texts, is_delimited=True)
    return Cells([unescaped(cell, fits) for cell in line.split()], is_delimited=False)


def cells_by_position(line: str, fits: Fits, at_least: int) -> list[str]:
    """Return the cells of a line, parted by whatever gives it enough for some positions."""
    line = without_trailing_comment(line, fits)
    splits = [split_cells(line, delimiter) for delimiter in _delimiters_in(line, fits)]
    splits.append(line.split())
    return next((cells for cells in splits if len(cells) >= at_least), splits[0])


def _delimiters_in(line: str, fits: Fits) -> list[str]:
    """Return the delimiters that stand outside quotes, but for any that is a lock's symbol."""
    if line.startswith("sep="):
        return []
    outside_quotes = re.sub(r'"[^"]*"', "_", line).strip(" ")
    return [each for each in DELIMITERS if each in outside_quotes and not fits(each)]


def _is_real_delimiter(cells: list[str], line: str, delimiter: str) -> bool:
    """True for the comma in `lamp,fire` or the title `My puzzles,,`, but not in `lamp fire 4,0`."""
    has_one_cell = not any(cells[1:])
    # "lamp fire 4<TAB>" is a row with a stray tab, not a title in one cell.
    if has_one_cell and (delimiter != "\t" or len(line.split()) > len(IN_ORDER)):
        return True
    return len(cells) > 1 and " " not in cells[0]


class Labelled(NamedTuple):
    """A line such as `Ann: cat cot dog`, in its two parts. It may have no label."""

    label: str | None
    rest: str


def before_remark(line: str) -> str:
    """Return a line of words without the remark at its end."""
    remark = re.search(_REMARK, line)
    return line[: remark.start()] if remark else line


def labelled(line: str) -> Labelled:
    """Return what stands before and after a line's last colon."""
    label, colon, rest = before_remark(line).rpartition(":")
    return Labelled(label.strip(' \t"') if colon else None, rest)
