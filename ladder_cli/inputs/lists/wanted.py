"""What the reader of a list is looking for, and so what it takes a cell to say."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ladder_cli.inputs.cells import LONGEST, Fits, normalised_name, split_rows, unquoted
from ladder_cli.inputs.entries import bare_entry, without_bullet
from ladder_cli.inputs.source import Overrides, Source

# White space, an opening quote or bracket, or ASCII punctuation that no word has inside it.
_NEEDS_CLEANING = r"""[\t !"#$%&()*+,/0-9:;<=>?@\[\\\]^_`{|}~“‘„«（【〔]"""
_TOKEN = r"[^\s,;|，、]+"


class Wanted(NamedTuple):
    """The kind of entry that a file should hold: words, numbers or codes."""

    source: Source
    fits: Fits
    header_pattern: str  # matches the headers and keys of such entries
    overrides: Overrides = Overrides()
    of_words: bool = True  # False for numbers and codes, which have no phrases or counts
    with_clues: bool = False

    def is_entry_header(self, cell: str) -> bool:
        """Tell whether a header or a key says that it holds such entries."""
        return re.fullmatch(self.header_pattern, normalised_name(cell)) is not None

    def cleaned(self, cell: str) -> str:
        """Return a cell's entry. A code may hold any symbol, so one that fits is left alone."""
        cell = cell.strip().replace("\n", " ")
        if not self.of_words and self.fits(cell):
            return cell
        return bare_entry(cell)

    def entries(self, cells: Sequence[str]) -> str:
        """Return the entries of many cells, one a line."""
        text = "\n".join(cells)
        if self.of_words and _is_clean(text, cell_count=len(cells)):
            return text  # the usual case, which needs no work for each cell
        return "\n".join(map(self.cleaned, cells))

    def rows(self, lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
        """Return the cleaned cells of each line."""
        return [list(map(self.cleaned, row[:LONGEST])) for row in split_rows(lines, delimiter)]

    def tokens(self, text: str) -> list[str]:
        """Return the entries between spaces, commas or semicolons, without their punctuation."""
        if self.of_words:
            return [word if word.isalnum() else _bare(word) for word in re.findall(_TOKEN, text)]
        return [code for line in text.split("\n") for code in self._codes_in(line)]

    def _codes_in(self, line: str) -> list[str]:
        """Return the tokens of a line. A code that fits is never a bullet, nor cut at a comma."""
        first = line.strip().partition(" ")[0]
        if not self.fits(first):
            line = without_bullet(line)
        tokens = []
        for spaced in line.split():
            if self.fits(spaced):
                tokens.append(spaced)
            else:
                tokens += re.findall(_TOKEN, spaced)
        return [token if self.fits(token) else _bare(token) for token in tokens]


def _is_clean(text: str, *, cell_count: int) -> bool:
    """Tell whether some cells, joined by line feeds, are each a bare entry on one line."""
    has_quoted_cell = text.startswith("'") or "\n'" in text
    has_cell_of_many_lines = text.count("\n") >= cell_count
    return not (has_quoted_cell or has_cell_of_many_lines or re.search(_NEEDS_CLEANING, text))


def _bare(token: str) -> str:
    """Return a token without the punctuation around it, unless it has nothing else."""
    inner = bare_entry(token).lstrip("[{(").rstrip(".!?:]})")
    return unquoted(inner) or token
