"""Lists that are tables of text: what parts their cells, and whether they are tables at all.

A delimiter of None stands for white space.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from ladder_cli.inputs.cells import DELIMITERS, split_rows
from ladder_cli.inputs.comments import is_empty, without_trailing_comment
from ladder_cli.inputs.entries import bare_entry
from ladder_cli.inputs.headers import Header
from ladder_cli.inputs.lists.guess.choice import Choice
from ladder_cli.inputs.lists.guess.columns import choose_in_text
from ladder_cli.inputs.lists.guess.top import is_markdown_rule
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.table import Table, columns_of, grid_of
from ladder_cli.words.numbers import is_number
from ladder_cli.words.pieces import mostly, pieces, sample_lines, share

_GLOSSARY_DELIMITERS = (" - ", " – ", " — ", ":", "=")
_MARKDOWN_RULE = "|-: "  # the characters of the line under a header
_STARTS_WITH_TWO_WORDS = r"[^\W\d]+ +[^ ]"
_FEW_ROWS = 3  # so few may be alike by chance
_USES_OF_A_LABEL = 3  # on average, at least


def filled_sample(text: str, wanted: Wanted) -> list[str]:
    """Return lines from all over a text, none of them empty."""
    return [line for line in sample_lines(text) if not is_empty(line) or wanted.fits(line)]


def read_table(text: str, delimiter: str | None, header: Header | None, wanted: Wanted) -> Choice:
    """Choose among the columns under a header, or of the whole text if it has none."""
    names = []
    if header:
        names = header.names
        text = _below(header, text)
    sample = filled_sample(text, wanted)
    splitter = _Splitter(names, delimiter, sample, wanted)
    sample_table = splitter.table("\n".join(sample))
    return choose_in_text(sample_table, map(splitter.table, pieces(text)), wanted)


def _below(header: Header, text: str) -> str:
    *_, rest = f"{text}\n".split("\n", maxsplit=header.place + 1)
    return rest.rstrip("\n")


class _Splitter:
    """Makes a table of each piece of one text."""

    def __init__(
        self, names: list[str], delimiter: str | None, sample: list[str], wanted: Wanted
    ) -> None:
        self._names = names
        self._delimiter = delimiter
        self._fits = wanted.fits
        self._width_of_one_word = 0  # the number of cells, if most rows are a word among numbers
        if wanted.of_words and not delimiter:
            rows = [line.split() for line in sample]
            if mostly(map(_has_one_word, rows)):
                self._width_of_one_word = _usual_width(rows)

    def table(self, piece: str) -> Table:
        may_repeat_header = self._may_repeat_header(piece)
        if not may_repeat_header and (grid := grid_of(piece, self._delimiter)):
            return Table(self._names, grid)
        rows = self._rows(piece)
        if may_repeat_header:
            rows = [row for row in rows if list(map(str.strip, row)) != self._names]
        if self._width_of_one_word:
            rows = list(map(self._with_phrase_joined, rows))
        return Table(self._names, columns_of(rows), rejoin_with=self._delimiter_if_ragged(rows))

    def _may_repeat_header(self, piece: str) -> bool:
        """Where files were joined the header comes again. In Markdown, a rule would mark it."""
        names = [name for name in self._names if name]
        if self._delimiter == "|" and len(names) == 1:
            return False
        return bool(self._names) and all(name in piece for name in names)

    def _rows(self, piece: str) -> list[list[str]]:
        lines = piece.split("\n")
        if not self._delimiter and ("#" in piece or "//" in piece):
            lines = [without_trailing_comment(line, self._fits) for line in lines]
        if self._delimiter == "|" and self._names:
            lines = _without_markdown_headers(lines)
        return split_rows([line for line in lines if line.strip(_MARKDOWN_RULE)], self._delimiter)

    def _with_phrase_joined(self, row: list[str]) -> list[str]:
        """For `ice cream 7` among rows like `cat 5`, which holds a phrase and not the word ice."""
        if len(row) <= self._width_of_one_word or _has_one_word(row):
            return row
        return [" ".join(row)]

    def _delimiter_if_ragged(self, rows: list[list[str]]) -> str | None:
        widths = {len(row) for row in [*rows, self._names] if row}
        if len(widths) <= 1 or self._delimiter == "\t":  # no cell has a tab in it
            return None
        return self._delimiter or ""


def _without_markdown_headers(lines: list[str]) -> list[str]:
    """For a page of several tables, each with a header of its own."""
    with_the_next = pairwise([*lines, ""])
    return [line for line, below in with_the_next if not is_markdown_rule(below)]


def _has_one_word(row: list[str]) -> bool:
    return len(row) - sum(map(is_number, row)) == 1


def delimiter_of(sample: list[str], wanted: Wanted) -> str | None:
    """Return the first delimiter that is on most lines and sets entries apart."""
    if wanted.source.is_workbook:
        return ","
    after_words = [each for each in _GLOSSARY_DELIMITERS if _follows_words(each, sample, wanted)]
    for delimiter in (*after_words, *DELIMITERS, *_GLOSSARY_DELIMITERS):
        if not mostly(delimiter in line for line in sample):
            continue
        rows = wanted.rows(sample, delimiter)
        has_entries = any(wanted.fits(cell) for column in _usual_columns(rows) for cell in column)
        if has_entries and not (wanted.of_words and _is_in_prose(delimiter, sample, rows)):
            return delimiter
    return None


def _follows_words(delimiter: str, sample: list[str], wanted: Wanted) -> bool:
    """For `cord: rope, string`, where the mark after the word comes before any in its clue."""
    may_be_glossary = wanted.with_clues or (wanted.of_words and len(sample) > 1)
    if not may_be_glossary:
        return False
    starts = [line.partition(delimiter)[0] for line in sample if delimiter in line]
    words = {bare_entry(start.strip()) for start in starts}
    return sum(map(wanted.fits, words)) * 2 > len(sample)


def _is_in_prose(delimiter: str, sample: list[str], rows: list[list[str]]) -> bool:
    """For `LAMP a light, lantern`, whose comma is in its definition, unlike `a pet,cat`."""
    if delimiter == "\t" or mostly('"' in line for line in sample):
        return False
    start_with_phrases = mostly(re.match(_STARTS_WITH_TWO_WORDS, row[0]) for row in rows if row)
    return start_with_phrases and not _is_regular(rows)


def _is_regular(rows: list[list[str]]) -> bool:
    """Tell whether some rows are equally wide, and have a column of numbers or of varied words."""
    widths_below_title = {len(row) for row in rows[1:]}
    if len(rows) <= _FEW_ROWS or len(widths_below_title) > 1:
        return False
    first_words = {row[0].partition(" ")[0] for row in rows}
    for column in _usual_columns(rows):
        is_varied = len(set(column)) >= len(first_words)
        if mostly(map(is_number, column)) or (is_varied and mostly(map(str.isalpha, column))):
            return True
    return False


def has_unlike_cells(lines: list[str], delimiter: str | None, wanted: Wanted) -> bool:
    """Tell a table, whose cells in a row are different things, from many entries a line."""
    rows = wanted.rows(lines, delimiter)
    columns = _mostly_filled_columns(rows)
    if len(rows) < 2 or not columns:
        return False
    entry_shares = [share(wanted.fits(cell.strip(",;.")) for cell in each) for each in columns]
    if not wanted.of_words:  # as `0201,jams`; one bad code among good ones is an error instead
        return min(entry_shares) == 0 and max(entry_shares) > 0
    if len(columns) == 1:
        return _has_only_notes_after_the_first(rows, wanted)
    if any(map(_is_labels, columns)):
        return True
    has_other_text = min(entry_shares) <= 0.5  # as `cat 5` has
    if delimiter:
        return (has_other_text and max(entry_shares) > 0) or _are_translations(rows, columns)
    return has_other_text and max(entry_shares) > 0.5


def _has_only_notes_after_the_first(rows: list[list[str]], wanted: Wanted) -> bool:
    """For `;cat;;`, where a few rows may have a note, but not a second entry."""
    later_cells = []
    for row in rows:
        filled = [cell for cell in row if cell]
        later_cells += filled[1:]
    return not later_cells or not all(map(wanted.fits, later_cells))


def _is_labels(column: list[str]) -> bool:
    """For the second column of `cat noun`, whose few values come again and again."""
    return len(set(column)) * _USES_OF_A_LABEL <= len(column)


def _are_translations(rows: list[list[str]], columns: list[list[str]]) -> bool:
    """For `chat,cat`: two full columns, or three if their words differ in length."""
    if any(len(row) != len(columns) for row in rows):
        return False
    lengths = {len(cell) for column in columns for cell in column}
    return len(columns) == 2 or (len(columns) == 3 and len(lengths) > 1)


def _mostly_filled_columns(rows: list[list[str]]) -> list[list[str]]:
    """Return the filled cells of each column in which most rows have one."""
    filled = ([cell for cell in column if cell] for column in _usual_columns(rows))
    return [cells for cells in filled if len(cells) * 2 > len(rows)]


def _usual_columns(rows: list[list[str]]) -> list[Sequence[str]]:
    return columns_of(rows)[: _usual_width(rows)]


def _usual_width(rows: list[list[str]]) -> int:
    """Return the median number of cells in a row."""
    if not rows:
        return 0
    return sorted(map(len, rows))[len(rows) // 2]
