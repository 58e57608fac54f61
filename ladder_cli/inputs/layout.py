"""Decide once, from a file's content, how it lays out its entries, and read it that way.

The layouts are `lines` (an entry a line), `tokens` (many a line) and `table` (an entry a row,
among other things), besides JSON and its relatives.
"""

import re
from collections import Counter
from collections.abc import Sequence

from ladder_cli.inputs.cells import DELIMITERS, is_number, split_rows
from ladder_cli.inputs.lines import content_lines, is_single, read_annotated, read_lines
from ladder_cli.inputs.reading import Entries, Overrides, Reading, Table, mostly, share, spread
from ladder_cli.inputs.structured import read_structured
from ladder_cli.inputs.table import (
    column_of,
    names_columns,
    read_table,
    usual_columns,
    with_header,
)
from ladder_cli.inputs.tokens import read_tokens, without_title

_LONGEST_JUDGED = 2000  # characters of a line


def read_entries(text: str, reading: Reading) -> Entries:
    layout, column, _ = reading.overrides or Overrides()
    if layout in (None, "table") and (table := read_structured(text, reading)):
        return read_table(table, reading)
    layout = layout or ("table" if column else None)
    lines = content_lines(text)
    if layout is None and reading.of_words and (stems := read_annotated(lines, reading)):
        return stems
    sample = [line[:_LONGEST_JUDGED] for line in spread(lines)]
    if layout == "lines" or (layout is None and mostly(map(is_single, sample))):
        return read_lines(lines, reading) if reading.of_words else read_tokens(lines, reading)
    if layout != "tokens":
        delimiter = _delimiter(sample, reading)
        rows = split_rows(sample, delimiter)
        untitled = without_title(lines, reading)
        body = rows[len(lines) - len(untitled) :]
        if delimiter is None and reading.of_words and _are_definitions(body, reading):
            reading.guessed("only the first word of each line was read", "--layout tokens")
            rows = [line.split(None, 1) for line in untitled]
            return read_table(with_header(rows, reading), reading)
        if layout == "table" or _is_table(rows, body, delimiter, reading):
            return read_table(_table(lines, delimiter, reading), reading)
    return read_tokens(lines, reading)


def _delimiter(sample: Sequence[str], reading: Reading) -> str | None:
    """The first separator that is on most lines and sets entries apart. None is white space."""
    for delimiter in DELIMITERS + ":=":
        if not mostly(delimiter in line for line in sample):
            continue
        rows = split_rows(sample, delimiter)
        enough = mostly if reading.of_words else any  # bad codes must reach their error
        fitting = any(enough(map(reading.fits, column_of(rows, i))) for i in usual_columns(rows))
        # "LAMP a light, lantern" has a comma, but in its definition.
        in_prose = (
            reading.of_words
            and delimiter != "\t"
            and mostly(re.match(r"\s*[^\W\d]+ +[^ ]", row[0]) for row in rows if row)
        )
        if fitting and not (in_prose and '"' not in sample[-1]):
            return delimiter
    return None


def _are_definitions(rows: Sequence[list[str]], reading: Reading) -> bool:
    """Whether each row is a headword and then prose: prose repeats itself, and a list does not."""
    heads = [row[0] for row in rows]
    rests = [[token for token in row[1:] if not is_number(token)] for row in rows]
    if len(rows) < 2 or not mostly(rests) or not mostly(map(reading.fits, heads)):
        return False
    if len(set(heads)) * 2 <= len(heads):
        return False
    if mostly(h.isupper() and not " ".join(r).isupper() for h, r in zip(heads, rests, strict=True)):
        return True
    lines_with = Counter(token for rest in rests for token in set(rest))
    repeats = max(lines_with.values()) >= max(3, len(rows) / 8)
    fitting = share(reading.fits(token.strip(",;\"'")) for rest in rests for token in rest)
    return repeats or fitting < 0.7


def _is_table(
    rows: Sequence[list[str]], body: Sequence[list[str]], delimiter: str | None, reading: Reading
) -> bool:
    """Whether the cells of a row are different things, rather than all of them entries."""
    if any(map(names_columns, rows[:10])) and (delimiter or len(rows) > 1):
        # A wrapped list can happen to start with words such as "word note".
        if delimiter is None and all(reading.fits(cell) for row in rows for cell in row):
            reading.guessed("it was read as a table under a header", "--layout tokens")
        return True
    if len(rows) < 2:
        return False
    columns = [list(filter(None, column_of(body, i))) for i in usual_columns(body)]
    columns = [cells for cells in columns if len(cells) * 2 > len(body)]
    fits = [share(reading.fits(cell.strip(",;.")) for cell in cells) for cells in columns]
    if not reading.of_words:  # one bad code among good ones is an error, not another column
        return bool(fits) and min(fits) == 0 < max(fits)
    if len(columns) == 1:
        return not all(reading.fits(cell) for row in body for cell in row[1:] if cell) or (
            max(sum(map(bool, row)) for row in body) == 1
        )
    if fits and min(fits) <= 0.5 < max(fits):
        return True
    if any(len(set(cells)) * 3 <= len(cells) for cells in columns):
        return True
    if delimiter is None or {len(row) for row in body} != {len(columns)}:
        return False
    lengths = {len(cell) for cells in columns for cell in cells}
    return len(columns) == 2 or (len(columns) == 3 and len(lengths) > 1)


def _table(lines: list[str], delimiter: str | None, reading: Reading) -> Table:
    if delimiter:
        return with_header(split_rows(lines, delimiter), reading)
    rows, header = with_header(split_rows(lines, None), reading)

    # White space also splits a phrase, which shows as more words in a row than others have.
    def words_in(row: list[str]) -> int:
        return len(row) - sum(map(is_number, row))

    usual, times = Counter(map(words_in, spread(rows))).most_common(1)[0] if rows else (0, 0)
    if reading.of_words and usual == 1 and times * 2 > len(spread(rows)):
        width = len(usual_columns(spread(rows)))
        rows = [row for row in rows if len(row) <= width or words_in(row) == 1]
    return Table(rows, header)
