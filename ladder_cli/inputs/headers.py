"""What stands above a file's rows: its titles, and the header that names its columns."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ladder_cli.inputs.cells import Wanted, heading, split_cells, unquoted
from ladder_cli.words.numbers import is_number
from ladder_cli.words.pieces import mostly, share, spread

MOST_LINES_ABOVE = 50
COUNT_NAMES = "count|freq|occurr|score|zipf|weight"
RANK_NAMES = "rank|^(id|no|nr|index|dice|roll)$|level|difficult|rarity|length|year|date"
CLUE_NAMES = "clues?|hints?|definitions?|meaning|description"
LABEL = r"^\s*[^\W\d][\w ]{0,60}[:=] *(?=\S)"

_OTHER_NAMES = "notes?$|^pos$|partofspeech|translation|category|comment"
_MOST_WORDS_IN_A_NAME, _LONGEST_HEADER = 5, 20_000
_MOST_TITLE_LINES, _LONGEST_TITLE = 3, 200


class Header(NamedTuple):
    place: int  # the number of lines above it
    delimiter: str | None
    names: list[str]


def find_header(
    lines: Sequence[str], delimiters: Sequence[str | None], accepts: Callable[[Header], bool]
) -> Header | None:
    """Return the first row near the top that `accepts` takes, by any of the delimiters."""
    for place, line in enumerate(lines[:MOST_LINES_ABOVE]):
        for delimiter in delimiters if len(line) <= _LONGEST_HEADER else ():
            if delimiter is None or delimiter in line:
                header = Header(place, delimiter, list(map(unquoted, split_cells(line, delimiter))))
                if accepts(header):
                    return header
    return None


def names_entries(top: list[str], sample: list[str], wanted: Wanted, header: Header) -> bool:
    """For `word,count`, but not for a row of the list that happens to hold "word" or "term"."""
    names = list(filter(None, header.names))
    if given := {heading(name) for name in wanted.overrides.columns if not name.isdecimal()}:
        return given <= set(map(heading, names))
    others = [heading(name) for name in names if not wanted.is_name(name)]
    if len(names) in (1, len(others)) or _has_entries_above(header, top, wanted):
        return False
    usual = f"{COUNT_NAMES}|{RANK_NAMES}|{CLUE_NAMES}|{_OTHER_NAMES}"
    known = share(re.search(usual, name) for name in others)
    rows = wanted.rows(sample, header.delimiter)
    if all(wanted.fits(cell) for row in rows for cell in row if cell):
        return _heads_a_grid_of_words(header, rows, known)
    return known >= 0.5 or (header.delimiter is not None and _is_unlike_its_rows(header, rows))


def _has_entries_above(header: Header, top: list[str], wanted: Wanted) -> bool:
    """For `act,agir` above `answer,réponse`: no header comes after the list has begun."""
    place, width = list(map(wanted.is_name, header.names)).index(True), sum(map(bool, header.names))
    above = (row for row in wanted.rows(top[: header.place], header.delimiter) if row[place:])
    return any(sum(map(bool, row)) >= width and wanted.fits(row[place]) for row in above)


def _heads_a_grid_of_words(header: Header, rows: list[list[str]], known: float) -> bool:
    """For `word,english` over translations, but not a wrapped list that begins `word note`."""
    lengths = {len(cell) for row in rows for cell in row if cell}
    is_grid = len(rows) > 1 and len(set(map(len, rows))) == 1 and len(lengths) > 1
    return (known == 1 or is_grid) if header.delimiter else (known >= 0.5 and is_grid)


def _is_unlike_its_rows(header: Header, rows: list[list[str]]) -> bool:
    """For `word,Topic 1` with unknown names, but not `word,5` above `cat,3`."""
    numbers = list(map(is_number, header.names))
    if any(numbers) and numbers == list(map(is_number, rows[-1])):
        return False
    is_as_wide = mostly(len(row) == len(header.names) for row in rows)
    return not header.place or (is_as_wide and could_name(header.names))


def stands_over_numbers(top: Sequence[str], header: Header) -> bool:
    """For `Wort;Anzahl` or `first,last,steps`: unknown names, just above where numbers begin."""
    rows = [split_cells(line, header.delimiter) for line in top]
    below = [row for row in rows[header.place + 1 :] if any(row)]
    for i, name in enumerate(header.names if could_name(header.names) else ()):
        numbers = [any(map(is_number, row[i : i + 1])) for row in below]
        is_first = not any(is_number(c) for row in rows[: header.place] for c in row[i : i + 1])
        if (name or not i) and mostly(numbers) and numbers[0] and is_first:  # R names no column 1
            return True
    return False


def could_name(cells: Sequence[str]) -> bool:
    """Tell whether some cells could name columns, unlike data, prose or a word for no value."""
    is_missing = re.compile(r"(?i)#\w|\W*(n\W?a|null|none|nan|inf)\W*$").match
    is_long = any(len(cell.split()) > _MOST_WORDS_IN_A_NAME for cell in cells)
    return not (is_long or any(is_number(cell) or is_missing(cell) for cell in cells))


def titles_of(sample: Sequence[str], wanted: Wanted) -> list[str]:
    """Return the first lines of a list with no header that are of another kind than the rest."""
    is_title = _is_unlike_the_words if wanted.of_words else _is_worded
    for count, line in enumerate(sample[:_MOST_TITLE_LINES]):
        first = wanted.tokens(re.sub(LABEL, "", line)[:1000])
        if not (first and is_title(first, sample[count:], wanted)):
            return list(sample[:count])
    return list(sample[:_MOST_TITLE_LINES])


def _is_worded(first: list[str], lines: Sequence[str], wanted: Wanted) -> bool:
    """For `Dead ends of 2024` above codes. A mistyped code would have a digit in it."""
    worded = first[0][0].isalpha() and not any(map(str.isdigit, first[0]))
    return worded and not wanted.fits(first[0]) and not mostly(map(wanted.fits, first))


def _is_unlike_the_words(first: list[str], lines: Sequence[str], wanted: Wanted) -> bool:
    """For `Spring list (2nd edition)` above words: it differs in two ways, or ends in a colon."""
    later = spread(lines[_MOST_TITLE_LINES:] or lines[1:])
    rest = [token for line in later for token in wanted.tokens(line)[:_LONGEST_TITLE]]
    lengths = set(map(len, rest))
    signs = (
        first[0].istitle() and not any(token.istitle() for token in rest),
        not all(map(wanted.fits, first)) and all(map(wanted.fits, rest)),
        len(lengths) == 1 and len(rest) > 8 and not lengths.issuperset(map(len, first)),
    )
    is_short = bool(rest) and len(lines[0]) <= _LONGEST_TITLE
    return is_short and (lines[0].rstrip().endswith(":") or sum(signs) > 1)
