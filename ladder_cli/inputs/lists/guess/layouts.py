"""How a list is laid out. It is decided once for a file, and the first rule that fits wins."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from ladder_cli.inputs.cells import DELIMITERS
from ladder_cli.inputs.comments import list_content, without_trailing_comment
from ladder_cli.inputs.entries import is_single
from ladder_cli.inputs.headers import MOST_LINES_ABOVE, find_header, stands_over_numbers
from ladder_cli.inputs.lists.guess import lines, tables
from ladder_cli.inputs.lists.guess.choice import Choice
from ladder_cli.inputs.lists.guess.columns import choose_in_data
from ladder_cli.inputs.lists.guess.data import tables_in
from ladder_cli.inputs.lists.guess.top import (
    is_header_of_entries,
    markdown_header,
    title_by_layout,
    titles_by_content,
)
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.literals import FEW_LINES_OF_PROSE, is_source_code, parse_data
from ladder_cli.messages import InputError, quoted
from ladder_cli.words.pieces import each_line, mostly


def choose(text: str, wanted: Wanted) -> Choice:
    """Return the way to read a list.

    With `column`, or the layout lines or tokens, nothing is reported as left out.
    """
    if wanted.overrides.layout in ("lines", "tokens"):
        return _Text(text, wanted).as_told()._replace(left_out=())
    choice = _as_data(text, wanted) or _Text(text, wanted).as_guessed()
    if wanted.overrides.columns:
        return choice._replace(left_out=())
    return choice


def _as_data(text: str, wanted: Wanted) -> Choice | None:
    """For JSON or source code, but not a list in which some line looks like it."""
    if wanted.source.is_workbook:
        return None
    data, prose_lines = parse_data(text, wanted.source.name)
    if data is None:
        return None
    found = tables_in(data, wanted)
    if not found and is_source_code(text, wanted.source.name):
        raise InputError(
            f"{wanted.source.name} is source code with no list among its literals, and code is "
            "never run. Write the list as an array of strings, or save it as a .txt file."
        )
    choice = choose_in_data(found, wanted)
    # Much prose around few entries means a list of text with a bracket in it.
    if prose_lines > max(choice.size / 2, FEW_LINES_OF_PROSE):
        return None
    return choice


class _Text:
    """A list that is lines of text, without its comments."""

    def __init__(self, text: str, wanted: Wanted) -> None:
        self._text = list_content(text, wanted.fits)
        self._wanted = wanted
        self._top = list(islice(each_line(self._text), MOST_LINES_ABOVE))
        self._sample_with_remarks = tables.filled_sample(self._text, wanted)
        self._sample = [
            without_trailing_comment(line, wanted.fits) for line in self._sample_with_remarks
        ]

    def as_told(self) -> Choice:
        if self._wanted.overrides.layout == "lines" and self._wanted.of_words:
            return lines.one_a_line(self._text, self._sample, self._wanted)
        return lines.every_token(self._text, self._sample, self._wanted)

    def as_guessed(self) -> Choice:
        return (
            self._under_known_header()
            or self._markdown_table()
            or self._one_a_line()
            or self._several_a_line()
        )

    def _under_known_header(self) -> Choice | None:
        accepts = partial(
            is_header_of_entries,
            top=self._top,
            sample=self._sample_with_remarks,
            wanted=self._wanted,
        )
        header = find_header(self._top, [*DELIMITERS, None], accepts)
        if header is None:
            return None
        return tables.read_table(self._text, header.delimiter, header, self._wanted)

    def _markdown_table(self) -> Choice | None:
        wanted = self._wanted
        header = markdown_header(self._top)
        if header is None or not mostly("|" in line for line in self._sample):
            return None
        if not wanted.of_words and any(map(wanted.fits, header.names)):
            return tables.read_table(self._text, "|", None, wanted)  # a code is never a header
        choice = tables.read_table(self._text, "|", header, wanted)
        entries_above = filter(is_single, self._top[: header.place])
        return choice._replace(left_out=[*entries_above, *choice.left_out])

    def _one_a_line(self) -> Choice | None:
        if not self._wanted.of_words or self._must_be_table():
            return None
        if stems := lines.hunspell_stems(self._text, self._sample, self._wanted):
            return stems
        if lines.are_mostly_lone_entries(self._sample):
            return lines.one_a_line(self._text, self._sample, self._wanted)
        return None

    def _several_a_line(self) -> Choice:
        """Read lines of several cells: as a glossary, as a table, or as so many entries."""
        wanted = self._wanted
        delimiter = tables.delimiter_of(self._sample, wanted)
        rows = self._sample[len(titles_by_content(self._sample, wanted)) :]
        may_be_glossary = wanted.of_words and not delimiter and not wanted.overrides.columns
        if may_be_glossary and lines.is_glossary(rows, wanted):
            return self._below_any_title(partial(lines.glossary, sample=rows))
        if self._must_be_table() or tables.has_unlike_cells(rows, delimiter, wanted):
            return self._table(delimiter)
        return lines.every_token(self._text, self._sample, wanted)

    def _must_be_table(self) -> bool:
        wanted = self._wanted
        if wanted.overrides.layout or wanted.overrides.columns or wanted.with_clues:
            return True
        return wanted.source.is_workbook and mostly("," in line for line in self._sample)

    def _table(self, delimiter: str | None) -> Choice:
        """Read a table whose header, if it has one, has no name that we know."""
        header = find_header(self._top, [delimiter], partial(stands_over_numbers, self._top))
        read = partial(tables.read_table, delimiter=delimiter, header=header, wanted=self._wanted)
        if header is None:
            return self._below_any_title(read)
        choice = read(self._text)
        if self._wanted.of_words and any(map(self._wanted.fits, header.names)):
            row = quoted(self._top[header.place])
            return choice._replace(note=f"the row {row} was read as a header.")
        return choice

    def _below_any_title(self, read: Callable[[str], Choice]) -> Choice:
        """Read the text without its title, which counts as left out in case it was an entry."""
        title = title_by_layout(self._top) if self._wanted.of_words else []
        if not title or self._wanted.overrides.columns:
            return read(self._text)
        *_, rest = self._text.split("\n", maxsplit=len(title))
        choice = read(rest)
        return choice._replace(left_out=[*title, *choice.left_out])
