"""Lists that are no tables: an entry a line, hunspell's stems, a glossary, or just many words.

Each is read from the whole `text`, and judged by a `sample` of its lines.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ladder_cli.inputs.cells import LONGEST
from ladder_cli.inputs.comments import without_trailing_comment
from ladder_cli.inputs.entries import (
    bare_entry,
    is_prose,
    is_single,
    marked_up,
    repeats_itself,
    without_bullet,
)
from ladder_cli.inputs.lists.guess.choice import Choice, Excerpt
from ladder_cli.inputs.lists.guess.top import LONGEST_TITLE, titles_by_content, without_label
from ladder_cli.inputs.lists.hunspell import ENTRY
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.inputs.table import Table, columns_of
from ladder_cli.inputs.text import without_full_stops
from ladder_cli.words.numbers import is_number
from ladder_cli.words.pieces import mostly, pieces, share

_AFTER_AN_ENTRY = r"\t.*|[ ,;|][\d ,;|.]*$"  # a tab and anything, or delimiters and numbers
_LINE_OF_SEVERAL_WORDS = r"(?m)^.*?[^\W\d][ \t,;|]+[^\W\d].*"
_MOST_LEFT_OUT = 200
_FEW_ODD_ENTRIES = 3  # or, in a longer list:
_USUAL_SHARE_OF_ODD_ENTRIES = 0.1

# The Stanford GraphBase's words.dat has lines like `aback*2,2,3`.
_MARKS = "*+%!^&~$@"
_MARKED_ENTRY = rf"[^\s\d,;{_MARKS}]+[{_MARKS}]+[\d,]* *"
_MARKS_AND_COUNTS = rf"[{_MARKS}]+[\d,]*$"
_LEAST_SHARE_MARKED = 0.1

_FLAGGED_STEM = r"[^\s/,;#<]+/[^\s/]+(?:\t| \w\w:| *$)"
_COUNT_OF_STEMS = r"(\d{1,9})[ \t]*(?:#.*)?\n"
_LEAST_SHARE_FLAGGED = 0.3

_WORD_SET_APART = r"\S+(?::| [-–—:=(\[/])|[^\s\[]+\["  # as in `cat: `, `cat - ` or `cat[kat]`
_AFTER_A_DEFINED_WORD = r"[\s:：]+(?:[-–—=]+>?\s)?"
_LEAST_SHARE_OF_WORDS = 0.7  # a line of entries has more, and a line of notation has fewer


def _first_column(text: str, columns_in: Callable[[str], list[Sequence[str]]]) -> Iterator[Excerpt]:
    """Yield the first of the columns that a function finds in each piece of a text."""
    for piece in pieces(text):
        table = Table(names=(), columns=columns_in(piece))
        yield Excerpt(entries="\n".join(table.cells(0)), table=table)


def are_mostly_lone_entries(sample: list[str]) -> bool:
    return mostly(map(is_single, sample)) or _has_marks(sample)


def _has_marks(sample: list[str]) -> bool:
    return share(re.fullmatch(_MARKED_ENTRY, line) for line in sample) > _LEAST_SHARE_MARKED


def one_a_line(text: str, sample: list[str], wanted: Wanted) -> Choice:
    """For a plain list, perhaps with bullets, quotes, marks, a title or a few phrases."""
    after_entry = re.compile(_AFTER_AN_ENTRY)
    if _has_marks(sample):
        after_entry = re.compile(f"{_AFTER_AN_ENTRY}|{_MARKS_AND_COUNTS}")

    def entry_in(line: str) -> str:
        entry = after_entry.sub("", without_bullet(line)[:LONGEST])
        return without_full_stops(bare_entry(entry))

    def columns_in(piece: str) -> list[Sequence[str]]:
        return [[line if line.isalpha() else entry_in(line) for line in piece.split("\n")]]

    left_out = list(islice(_phrases_in(text), _MOST_LEFT_OUT))
    odd_entries = [line for line in sample if is_single(line) and not wanted.fits(entry_in(line))]
    if len(odd_entries) > max(_FEW_ODD_ENTRIES, len(sample) * _USUAL_SHARE_OF_ODD_ENTRIES):
        left_out += odd_entries
    return Choice(
        where="the lines that hold one word",
        excerpts=_first_column(text, columns_in),
        left_out=left_out,
        override='`layout="tokens"` or `layout="lines"`',
    )


def _phrases_in(text: str) -> Iterator[str]:
    """Yield the lines of several words, without their comments. A title is not among them."""
    for found in re.finditer(_LINE_OF_SEVERAL_WORDS, text):
        is_first_line = found.start() == 0
        if not (is_first_line and _is_title_above_single_words(found[0])):
            yield re.split(r"\s(?:#|//)", found[0])[0]


def _is_title_above_single_words(line: str) -> bool:
    """For `Spring words` above single words, but not `cat cot`, a run in one letter case."""
    has_only_letters = re.sub(r"[\s,;|]", "", line).isalpha()
    is_run_of_entries = has_only_letters and (line.islower() or line.isupper())
    return len(line) < LONGEST_TITLE and not is_run_of_entries


def hunspell_stems(text: str, sample: list[str], wanted: Wanted) -> Choice | None:
    """For a hunspell dictionary with no .aff: `word/FLAGS` lines, or a .dic under its count."""
    count = re.match(_COUNT_OF_STEMS, text)
    flagged_share = share(re.match(_FLAGGED_STEM, line) for line in sample)
    is_named_so = count and wanted.source.has_suffix(".dic")
    is_counted_so = count and flagged_share > 0 and int(count[1]) * 2 >= text.count("\n")
    if not (is_named_so or is_counted_so or flagged_share > _LEAST_SHARE_FLAGGED):
        return None
    left_out = []
    if not count:  # so what follows a slash may be a word, as in `cat/chat`
        left_out = [re.sub(r"/[^a-z\s]+", " ", line) for line in sample]
    return Choice(
        where="its stems",
        excerpts=_first_column(text, lambda piece: columns_of(re.findall(ENTRY, piece))),
        left_out=left_out,
        note="it is a hunspell dictionary, so only its stems were read.",
    )


class _Definition(NamedTuple):
    """A line of a glossary."""

    word: str
    meaning: str


def _definition_in(line: str) -> _Definition:
    line = without_bullet(line)
    first, *rest = re.split(_AFTER_A_DEFINED_WORD, line, maxsplit=1)
    if marked_up(line):
        return _Definition(word=bare_entry(line), meaning="".join(rest))
    return _Definition(word=bare_entry(first.rstrip(",;")), meaning="".join(rest))


class _Glossary:
    """A sample of lines, each seen as a word and what follows it."""

    def __init__(self, sample: list[str]) -> None:
        self.lines = [without_bullet(line)[:LONGEST] for line in sample]
        self.words = [_definition_in(line).word for line in self.lines]
        self.rests = [_text_after_first_word(line) for line in self.lines]

    def words_stand_out(self) -> bool:
        return len(self.lines_where_no_word_stands_out()) * 2 < len(self.lines)

    def lines_where_no_word_stands_out(self) -> list[str]:
        """Return the lines whose first word no markup, punctuation or capitals set apart."""
        lines = []
        for line, word, rest in zip(self.lines, self.words, self.rests, strict=True):
            is_in_capitals = word.isupper() and not rest.isupper()
            if not (is_in_capitals or marked_up(line) or re.match(_WORD_SET_APART, line)):
                lines.append(line)
        return lines


def _text_after_first_word(line: str) -> str:
    return " ".join(token for token in line.split()[1:] if not is_number(token))


def is_glossary(sample: list[str], wanted: Wanted) -> bool:
    """For `LAMP a light` or `lamp [læmp] n.`: prose or notation after each line's first word."""
    if wanted.with_clues:
        return True
    seen = _Glossary(sample)
    are_varied = len(set(seen.words)) * 2 > max(len(seen.words), 2)
    if not (are_varied and mostly(map(wanted.fits, seen.words)) and mostly(seen.rests)):
        return False
    later_tokens = (token.strip(",;\"'") for rest in seen.rests for token in rest.split())
    is_notation = share(map(wanted.fits, later_tokens)) < _LEAST_SHARE_OF_WORDS
    return is_notation or seen.words_stand_out() or repeats_itself(seen.rests)


def glossary(text: str, sample: list[str]) -> Choice:
    """Read the first word of each line, with the rest of the line beside it."""

    def columns_in(piece: str) -> list[Sequence[str]]:
        return columns_of(map(_definition_in, piece.split("\n")))

    seen = _Glossary(sample)
    doubted = seen.lines
    if seen.words_stand_out() and is_prose(seen.rests):
        doubted = seen.lines_where_no_word_stands_out()
    return Choice(
        where="the first word of each line",
        excerpts=_first_column(text, columns_in),
        left_out=doubted,
    )


def every_token(text: str, sample: list[str], wanted: Wanted) -> Choice:
    """For anything else: every entry between spaces, commas or semicolons, under any title."""

    def columns_in(piece: str) -> list[Sequence[str]]:
        if "#" in piece or "//" in piece:
            piece = "\n".join(
                without_trailing_comment(line, wanted.fits) for line in piece.split("\n")
            )
        stretches = pieces(piece, r"[\s,;]")  # one line may be the whole file
        return [["\n".join(wanted.tokens(stretch)) for stretch in stretches]]

    is_guess = not wanted.overrides.layout
    titles = titles_by_content(sample, wanted) if is_guess else []
    for title in titles:
        text = text.partition(title)[2]
    rows = sample[len(titles) :]
    tokens = wanted.tokens(without_label("\n".join(rows)))
    # Words of one length are plainly a list. Others might be phrases, or columns.
    have_many_lengths = len(set(map(len, tokens))) > 1
    note = ""
    if is_guess and wanted.of_words and len(rows) > 1 and have_many_lengths:
        note = "every word on each line was read. If some are not entries, use `column`."
    return Choice(
        where="the lines below any title",
        excerpts=_first_column(without_label(text), columns_in),
        left_out=titles + [token for token in tokens if not wanted.fits(token)],
        note=note,
    )
