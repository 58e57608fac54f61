"""Lines to cells as spreadsheets and people separate them, and cells to what they say."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ladder_cli.inputs.source import Overrides, Source
from ladder_cli.words.pieces import mostly
from ladder_cli.words.spelling import is_letters

Fits = Callable[[str], bool]

DELIMITERS = "\t;|,"  # the comma is last because it also turns up inside cells
LONGEST = 1000  # far more than any word, yet short enough for patterns that backtrack

_QUOTE_PAIRS = ('""', "''", "``", "“”", "‘’", "„“", "«»")
_NEEDS_CLEANING = r"[\t -&(-,/-@\[-`{-~“‘„«（【〔]"
_BULLET = r"(?:[-*+•] +(?:\[[ xX]\] +)?|\d{1,7}[.)、] *(?=[^\d\s]))"
_MARKUP = (
    r"(\*{1,3}|_{1,3}|`)(?P<a>[^*_`]+)\1|\[\[(?P<b>[^\]|]+)|\[(?P<c>[^\]]+)\]\("
    r"|(?:<\w[^<>]*>)+(?P<d>[^<>]+)<"
)
_ASIDE = r"(?<=\S)\s*(?:[\[（【〔]|\([^()]*\)(?!\w)|/[^/]+/(?!\w)|/\d|(?<=\s)(?:#|//)).*"
_TOKEN = r"[^\s,;|，、]+"
_BETWEEN_RUNGS = r"(?:[\s,;|/>→⇒➔➜➡⟶–—\ufe0f]|[-=]+>|(?<=\s)-+(?=\s))+"


class Wanted(NamedTuple):
    """What a reader is looking for in a file, and so what it takes a cell to say."""

    source: Source
    fits: Fits  # whether a cell looks like one entry: a word, say, or a legal code
    names: str  # a pattern for the headers and keys of such entries
    overrides: Overrides = Overrides()
    of_words: bool = True  # False for numbers and codes, which have no phrases or counts
    with_clues: bool = False

    def is_name(self, cell: str) -> bool:
        return re.fullmatch(self.names, heading(cell)) is not None

    def cleaned(self, cell: str) -> str:
        """Return a cell's entry. A code may hold any symbol, so one that fits is left alone."""
        cell = cell.strip().replace("\n", " ")
        return cell if not self.of_words and self.fits(cell) else headword(cell)

    def entries(self, cells: Sequence[str]) -> str:
        """Return the entries of many cells, one a line."""
        text = "\n".join(cells)
        is_odd = re.search(_NEEDS_CLEANING, text) or "\n'" in f"\n{text}"
        is_clean = self.of_words and not is_odd and text.count("\n") < len(cells)
        return text if is_clean else "\n".join(map(self.cleaned, cells))

    def rows(self, lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
        return [list(map(self.cleaned, row[:LONGEST])) for row in split_rows(lines, delimiter)]

    def tokens(self, text: str) -> list[str]:
        """Return the entries between spaces, commas or semicolons, without their punctuation."""
        if self.of_words:
            return [word if word.isalnum() else _bare(word) for word in re.findall(_TOKEN, text)]
        fits, lines = self.fits, text.split("\n")
        lines = [x if fits(x.strip().split(" ")[0]) else without_bullet(x) for x in lines]
        cut = ([x] if fits(x) else re.findall(_TOKEN, x) for x in " ".join(lines).split())
        return [token if fits(token) else _bare(token) for tokens in cut for token in tokens]


def _bare(token: str) -> str:
    return unquoted(headword(token).lstrip("[{(").rstrip(".!?:]})")) or token


def split_cells(line: str, delimiter: str | None) -> list[str]:
    """Return the cells of one row, trimmed. A delimiter of None stands for white space."""
    return [cell.strip() for cell in split_rows([line], delimiter)[0]]


def split_rows(lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
    """Return a row for each line. A stray quote spoils neither its own row nor any other."""
    if delimiter and len(delimiter) == 1 and '"' in "".join(lines):
        csv.field_size_limit(max(csv.field_size_limit(), *map(len, lines)))
        with suppress(csv.Error):
            rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
            if len(rows) == len(lines):
                return rows
        if len(lines) > 1:
            return [split_rows([line], delimiter)[0] for line in lines]
    return [line.split(delimiter) for line in lines]


def pasted_words(text: str) -> list[str]:
    """Return the words of a ladder written with spaces, commas, arrows, quotes or brackets."""
    if text.replace(" ", "").isalnum():
        return text.split()
    tokens = (t for t in re.split(_BETWEEN_RUNGS, text) if not re.fullmatch(r"\d{1,3}[.)]", t))
    words = list(filter(None, (token.strip("[](){}\"'`“”‘’.!") for token in tokens)))
    return re.split("[-_.:+~]+", words[0]) if len(words) == 1 else words


def is_single(line: str) -> bool:
    """Tell whether a line holds one entry and nothing else."""
    return not re.search(rf"[\s{DELIMITERS}:=]", without_bullet(line))


def is_wordlike(cell: str) -> bool:
    """Tell whether a cell is a word, or an entry such as o'clock that a list would hold."""
    return cell.isalpha() or is_letters(re.sub(r"(?<=.)['’.\u200c\u200d-]", "", cell))


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS else cell


def without_bullet(text: str) -> str:
    """Return a line or cell without the bullet or number that a list gave it."""
    bullet = re.match(_BULLET, text := text.strip())
    return text[bullet.end() :] if bullet else text


def marked_up(text: str) -> str | None:
    """Return what Markdown or a tag sets apart at the start of the text, if anything."""
    found = re.match(_MARKUP, text)
    return found and found[found.lastgroup or 0].strip().rstrip(":")


def headword(cell: str) -> str:
    """Return a cell without its quotes, bullet and markup, or a bracket or remark after it."""
    if cell.isalnum():
        return cell
    cell = unquoted(without_bullet(cell[:LONGEST]))
    return re.sub(_ASIDE, "", marked_up(cell) or cell).rstrip()


def heading(cell: str) -> str:
    """Return a column's or a key's name without case, separators or a bracket after it."""
    return re.sub(r"(?<=.)\(.*|[\W_]+", "", cell[:LONGEST].lower())


def is_prose(texts: Sequence[str]) -> bool:
    """Tell whether some texts are sentences, rather than words or lists of them."""
    runs = (re.search(r"[^\s,;|] +[^\s,;|]+ +[^\s,;|]", text) for text in texts)
    return mostly(runs) and repeats_itself(texts)


def repeats_itself(texts: Sequence[str]) -> bool:
    """Prose repeats its small words, and a list does not."""
    texts_with = Counter(word for text in texts for word in set(text.split()))
    return max(texts_with.values(), default=0) >= max(3, len(texts) / 8)
