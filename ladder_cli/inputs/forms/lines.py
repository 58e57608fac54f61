"""Forms with one entry on each line: alone, with marks stuck on, or before its definition."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ladder_cli.inputs.forms.cells import (
    DELIMITERS,
    headword,
    is_number,
    marked_up,
    without_bullet,
)
from ladder_cli.inputs.forms.form import Form, Part, Wanted
from ladder_cli.inputs.pieces import mostly, pieces, share

_SEPARATOR = re.compile(rf"[\s{DELIMITERS}:=]")
_MARKED = re.compile(r"[^\s\d,;*+%!^&~$@]+[*+%!^&~$@]+[\d,]*")
_MARKS = re.compile(r"[*+%!^&~$@ ][*+%!^&~$@\d,]*$")
_AFTER_ENTRY = re.compile(r"\t.*|[ ,;|][\d ,;|.]*$")
_SEVERAL_WORDS = re.compile(r"(?m)^.*?[^\W\d][ \t,;|]+[^\W\d].*")
_SETS_APART = re.compile(r"\S+(?::| [-–—:=(\[/])|[^\s\[]+\[")
_MOST_LEFT_OUT = 200
_LONGEST_LINE = 1000  # far more than any entry, yet short enough for patterns that backtrack


def is_single(line: str) -> bool:
    """Tell whether a line holds one entry and nothing else."""
    return not _SEPARATOR.search(without_bullet(line))


def one_a_line(text: str, sample: Sequence[str], wanted: Wanted) -> Form:
    """Read a line as one entry, so that a phrase is no word."""
    phrases = (found[0] for found in _SEVERAL_WORDS.finditer(text) if not _is_title(found))
    left_out = [_uncommented(line) for line in islice(phrases, _MOST_LEFT_OUT)]
    unread = [line for line in sample if is_single(line) and not wanted.fits(_entry(line))]
    if len(unread) > max(3, len(sample) / 10):  # a few odd entries are usual
        left_out += unread
    parts = _each_line(text, _entry)
    return Form(
        "the lines that hold one word", parts, left_out, "--layout tokens or --layout lines"
    )


def marked_words(text: str, sample: Sequence[str]) -> Form | None:
    """Read words with marks and numbers stuck straight on, as in the Stanford GraphBase."""
    if share(_MARKED.fullmatch(line.strip()) for line in sample) <= 0.1:
        return None
    parts = _each_line(text, lambda line: _MARKS.sub("", line.strip()[:_LONGEST_LINE]))
    return Form("the start of each line", parts, [line for line in sample if not is_single(line)])


def definitions(text: str, sample: Sequence[str], wanted: Wanted) -> Form | None:
    """Read the first word of each line, if prose or notation follows it rather than more words."""
    lines = [without_bullet(line)[:_LONGEST_LINE] for line in sample]
    heads = list(map(_first_word, lines))
    rests = [[token for token in line.split()[1:] if not is_number(token)] for line in lines]
    if len(lines) < 2 or not (mostly(rests) and mostly(map(wanted.fits, heads))):
        return None
    if len(set(heads)) * 2 <= len(heads):
        return None
    pairs = zip(heads, map(" ".join, rests), strict=True)
    stands_out = mostly(head.isupper() and not rest.isupper() for head, rest in pairs)
    stands_out |= mostly(marked_up(line) or _SETS_APART.match(line) for line in lines)
    fitting = share(wanted.fits(token.strip(",;\"'")) for rest in rests for token in rest)
    repeats = _repeats_itself(rests)
    if not (stands_out or repeats or fitting < 0.7):
        return None
    left_out = [] if stands_out and is_prose(list(map(" ".join, rests))) else lines
    return Form("the first word of each line", _each_line(text, _first_word), left_out)


def is_prose(texts: Sequence[str]) -> bool:
    """Tell whether some texts are sentences, rather than words or lists of them."""
    runs = (re.search(r"[^\s,;|] +[^\s,;|]+ +[^\s,;|]", text) for text in texts)
    return mostly(runs) and _repeats_itself([text.split() for text in texts])


def _repeats_itself(rows: Sequence[Sequence[str]]) -> bool:
    """Prose repeats its small words, and a list does not."""
    rows_with = Counter(token for row in rows for token in set(row))
    return max(rows_with.values(), default=0) >= max(3, len(rows) / 8)


def _each_line(text: str, entry: Callable[[str], str]) -> Iterator[Part]:
    for piece in pieces(text):
        lines = piece.split("\n")
        yield Part("\n".join([line if line.isalpha() else entry(line) for line in lines]))


def _entry(line: str) -> str:
    return headword(_AFTER_ENTRY.sub("", without_bullet(line)[:_LONGEST_LINE]))


def _first_word(line: str) -> str:
    line = without_bullet(line)[:_LONGEST_LINE]
    if not marked_up(line):
        line = re.split(r"\s|[:：]", line, maxsplit=1)[0].rstrip(",;")
    return headword(line)


def _uncommented(line: str) -> str:
    return re.split(r"\s(?:#|//)", line, maxsplit=1)[0]


def _is_title(line: re.Match[str]) -> bool:
    """A first line that is no run of words in one letter case is a title."""
    text = line[0].strip()
    is_run = re.sub(r"[\s,;|]", "", text).isalpha() and (text.islower() or text.isupper())
    return line.start() == 0 and len(text) < _MOST_LEFT_OUT and not is_run
