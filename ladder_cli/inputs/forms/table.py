"""Tables: an entry a row, among other things."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse, islice

from ladder_cli.inputs.forms.cells import (
    DELIMITERS,
    column_of,
    heading,
    is_number,
    split_rows,
)
from ladder_cli.inputs.forms.column_reader import ColumnReader, cleaned, words_in
from ladder_cli.inputs.forms.columns import (
    chosen_columns,
    count_column,
    first_varied,
    is_known_name,
    variety,
)
from ladder_cli.inputs.forms.form import Form, Wanted
from ladder_cli.inputs.forms.header import MOST_LINES_ABOVE, Header, could_name, find_header
from ladder_cli.inputs.forms.lines import is_prose
from ladder_cli.inputs.pieces import each_line, mostly, sample_lines, share
from ladder_cli.wording import quoted, series

Rows = Sequence[Sequence[str]]

_LOOSE_DELIMITERS = (" - ", " – ", " — ", ":", "=")
_MOST_COLUMNS = 300


def named_table(text: str, sample: Sequence[str], wanted: Wanted) -> Form | None:
    """Read the column that a header names, or that the user named in it."""
    top = list(islice(each_line(text), MOST_LINES_ABOVE))
    given = {heading(name) for name in wanted.overrides.columns if not name.isdecimal()}

    def accepts(header: Header) -> bool:
        if given:
            return given <= set(map(heading, header.names))
        return _names_entries(header, top, sample, wanted)

    header = find_header(top, [*DELIMITERS, None], accepts)
    return header and _table(text, header.delimiter, header, wanted, is_sure=True)


def delimiter_of(sample: Sequence[str], wanted: Wanted) -> str | None:
    """Return the first separator that is on most lines and sets entries apart."""
    if wanted.source.is_sheet:
        return ","
    for delimiter in (*DELIMITERS, *_LOOSE_DELIMITERS):
        if not mostly(delimiter in line for line in sample):
            continue
        rows = _rows(sample, delimiter, wanted)
        fitting = [share(map(wanted.fits, cells)) for cells in _usual_columns(rows)]
        # "LAMP a light, lantern" has a comma, but in its definition.
        in_prose = (
            wanted.of_words
            and delimiter != "\t"
            and mostly(re.match(r"[^\W\d]+ +[^ ]", row[0]) for row in rows if row)
            and not mostly('"' in line for line in sample)
            and not _is_regular(rows)
        )
        if max(fitting, default=0) > 0 and not in_prose:
            return delimiter
    return None


def is_table(sample: Sequence[str], delimiter: str | None, wanted: Wanted) -> bool:
    """Tell whether the cells of a row are different things, rather than all of them entries."""
    rows = _rows(sample, delimiter, wanted)
    if len(rows) < 2:
        return False
    filled = (list(filter(None, cells)) for cells in _usual_columns(rows))
    columns = [cells for cells in filled if len(cells) * 2 > len(rows)]
    fits = [share(wanted.fits(cell.strip(",;.")) for cell in cells) for cells in columns]
    if not wanted.of_words:  # one bad code among good ones is an error, not another column
        return bool(fits) and min(fits) == 0 < max(fits)
    if len(columns) == 1:
        others = [cell for row in rows for cell in list(filter(None, row))[1:]]
        return not others or not all(map(wanted.fits, others))
    if fits and min(fits) <= 0.5 and max(fits) > (0 if delimiter else 0.5):
        return True
    if any(len(set(cells)) * 3 <= len(cells) for cells in columns):
        return True
    if delimiter is None or {len(row) for row in rows} != {len(columns)}:
        return False
    lengths = {len(cell) for cells in columns for cell in cells}
    return len(columns) == 2 or (len(columns) == 3 and len(lengths) > 1)


def unnamed_table(text: str, delimiter: str | None, wanted: Wanted) -> Form:
    """Read the likeliest column, under any header that shows by standing over numbers."""
    top = list(islice(each_line(text), MOST_LINES_ABOVE))
    rows = _rows(top, delimiter, wanted)
    columns = _usual_columns([row for row in rows[1:] if any(row)])
    numeric = [i for i, cells in enumerate(columns) if mostly(map(is_number, cells))]

    def has_numbers(row: Sequence[str]) -> bool:
        return any(is_number(row[i]) for i in numeric if i < len(row))

    def accepts(header: Header) -> bool:
        place, _, names = header
        is_full = len(names) > numeric[-1] and all(names[i] for i in numeric if i)
        is_last_above = any(map(has_numbers, rows[place + 1 : place + 2]))
        is_above = not any(map(has_numbers, rows[:place]))
        return is_full and is_last_above and is_above and all(map(could_name, names))

    header = find_header(top, [delimiter], accepts) if numeric else None
    form = _table(text, delimiter, header, wanted, is_sure=False)
    if header and wanted.of_words and any(map(wanted.fits, header.names)):
        return form._replace(remark=f"the row {quoted(top[header.place])} was read as a header.")
    return form


def _names_entries(header: Header, top: list[str], sample: Sequence[str], wanted: Wanted) -> bool:
    """Tell a header from a row of the list that happens to hold "word" or "term"."""
    names = list(filter(None, header.names))
    entries = next((i for i, n in enumerate(header.names) if wanted.is_name(heading(n))), None)
    if entries is None or not 1 < len(names) <= _MOST_COLUMNS:
        return False
    known = share(is_known_name(n) for n in names if not wanted.is_name(heading(n)))
    is_known = known >= 0.5
    above = [row for row in _rows(top[: header.place], header.delimiter, wanted) if row[entries:]]
    if any(sum(map(bool, row)) >= len(names) and wanted.fits(row[entries]) for row in above):
        return False
    rows = _rows(sample, header.delimiter, wanted)
    cells = [cell for row in rows for cell in row if cell]
    if all(map(wanted.fits, cells)):  # a wrapped list, unless it is a grid of mixed words
        is_grid = len(set(map(len, rows))) == 1 and len(set(map(len, cells))) > 1
        if header.delimiter:
            return known == 1 or (is_grid and len(rows) > 1)
        return is_grid and is_known
    if is_known or header.delimiter is None:
        return is_known
    numbers = list(map(is_number, header.names))
    if any(numbers) and numbers == list(map(is_number, rows[-1])):
        return False
    is_as_wide = mostly(len(row) == len(header.names) for row in rows)
    return not header.place or (is_as_wide and all(map(could_name, names)))


def _table(
    text: str, delimiter: str | None, header: Header | None, wanted: Wanted, is_sure: bool
) -> Form:
    body = text.split("\n", header.place + 1)[-1] if header else text
    if header and header.place >= text.count("\n"):
        body = ""
    rows = [row for row in _rows(sample_lines(body), delimiter, wanted) if any(row)]
    names = header.names if header else []
    width = min(max(1, *map(len, [names, *rows])), _MOST_COLUMNS)
    names = [*names, *[""] * (width - len(names))]
    columns = [column_of(rows, i) for i in range(width)]
    named = [
        i
        for i, cells in enumerate(columns)
        if wanted.is_name(heading(names[i]))
        and not (wanted.of_words and mostly(map(is_number, cells)))
    ]
    chosen = chosen_columns(names, wanted) or named[:1]
    left_out = []
    if not (chosen and is_sure):
        chosen = chosen or [first_varied([variety(cells, wanted) for cells in columns])]
        unread = [
            list(filterfalse(wanted.fits, cells)) if i in chosen else cells
            for i, cells in enumerate(columns)
        ]
        left_out = [cell for cells in unread if not is_prose(cells) for cell in cells]
    counts = count_column(names, columns) if wanted.of_words else None
    where = series([quoted(names[i]) if names[i] else str(i + 1) for i in chosen], "and")
    read = ColumnReader(delimiter, header, _usual_width(rows, wanted), wanted)
    return Form(f"column {where}", read.parts(body, chosen, counts), left_out, "--column")


def _usual_width(rows: Rows, wanted: Wanted) -> int | None:
    """Return the number of cells in a row, if most rows are one word among numbers."""
    if not (wanted.of_words and mostly(words_in(row) == 1 for row in rows)):
        return None
    return Counter(map(len, rows)).most_common(1)[0][0]


def _is_regular(rows: Rows) -> bool:
    """Rows of one width, with a column of numbers or of varied single words, are no prose."""
    if len(rows) < 4 or len(set(map(len, rows[1:]))) > 1:
        return False
    heads = {row[0].partition(" ")[0] for row in rows}
    return any(
        mostly(map(is_number, cells))
        or (mostly(map(str.isalpha, cells)) and len(set(cells)) >= len(heads))
        for cells in _usual_columns(rows)
    )


def _rows(lines: Sequence[str], delimiter: str | None, wanted: Wanted) -> list[list[str]]:
    rows = split_rows(lines, delimiter)
    return [[cleaned(cell, wanted) for cell in row[:_MOST_COLUMNS]] for row in rows]


def _usual_columns(rows: Rows) -> list[list[str]]:
    """Return the columns that most rows have."""
    width = sorted(map(len, rows))[len(rows) // 2] if rows else 0
    return [column_of(rows, i) for i in range(width)]
