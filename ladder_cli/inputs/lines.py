"""Lists with one entry a line, and the comments and marks that come with them."""

import re

from ladder_cli.inputs.cells import DELIMITERS, is_comment, is_empty
from ladder_cli.inputs.reading import Entries, Reading, mostly, share, spread, unquoted
from ladder_cli.wording import plural, quoted

_RARER_COMMENT = re.compile(r"\s*(?:/?\*|(?:;+|%+|--) |sep=.$)")
_TRAILING_COMMENT = re.compile(r"\s(?:#(?![A-Z/0]+[!?]|N/A)|//).*")
_BULLET = re.compile(r"\s*[-*+•] +")
_SEPARATOR = re.compile(rf"[\s{DELIMITERS}:=]")
_MARKED = re.compile(r"[^\s\d,;*+%!^&~$@]+[*+%!^&~$@]+[\d,]*")
_ASIDE = re.compile(r"\t.*|[ ,;|][\d ,;|.]*$")


def content_lines(text: str) -> list[str]:
    """The lines that say something, without comments or bullets."""
    lines = [line for line in text.split("\n") if line.isalpha() or not is_empty(line)]
    if mostly(_BULLET.match(line) for line in spread(lines) if not line.startswith("#")):
        lines = [_BULLET.sub("", line, count=1) for line in lines]
    lines = [
        line
        for line in lines
        if line[:1].isalnum() or not (is_comment(line) or _RARER_COMMENT.match(line))
    ]
    if re.search(r"[ \t](?:#|//)", text):
        # Within quotes a # is just text, and cutting there would leave the quote open.
        lines = [line if '"' in line else _TRAILING_COMMENT.sub("", line) for line in lines]
    return [line for line in lines if line.strip()]


def is_single(line: str) -> bool:
    return not _SEPARATOR.search(line.strip())


def read_lines(lines: list[str], reading: Reading) -> Entries:
    items = [line if line.isalpha() else _entry(line) for line in lines]
    first = next((place for place, item in enumerate(items) if is_single(item)), 0)
    phrases = [
        item
        for item in items[first:]  # what comes before is a title
        if not item.isalpha() and len(parts := re.split("[ ,;|]+", item)) > 1
        if all(map(reading.fits, parts))
    ]
    if phrases and not (reading.overrides and reading.overrides.layout):
        how = f"{plural(len(phrases), 'line')} of several words, such as {quoted(phrases[0])}"
        reading.guessed(f"skipped {how}", "--layout tokens")
    return Entries(items)


def read_annotated(lines: list[str], reading: Reading) -> Entries | None:
    """Words with something stuck straight on: hunspell's flags, or the GraphBase's marks."""
    sample = spread(lines)
    if not sample:
        return None
    flagged = share(re.match(r"[^\s/,;#]+/[^\s/]+(?:\s|$)", line) for line in sample)
    size = re.fullmatch(r"(\d{1,9})\s*", lines[0])
    is_sized = size is not None and 2 * int(size[1]) >= len(lines) - 1
    if flagged > 0.3 or (size and reading.source.has_suffix(".dic")) or (is_sized and flagged):
        reading.note(
            f"{reading.source.name} is a hunspell dictionary: only its stems were read, as its "
            "affixes are not expanded. For every form, expand it first with hunspell's unmunch."
        )
        # An indented line is a comment there.
        stems = (re.split(r"[/\t]| \w\w:", line, maxsplit=1)[0] for line in lines[bool(size) :])
        return Entries([stem.rstrip() for stem in stems])
    if share(_MARKED.fullmatch(line.strip()) for line in sample) > 0.1:
        return Entries([re.sub(r"[*+%!^&~$@ ][*+%!^&~$@\d,]*$", "", _cut(line)) for line in lines])
    return None


def _cut(line: str) -> str:
    """Far more than any word, yet short enough for patterns that backtrack."""
    return line.strip()[:1000]


def _entry(line: str) -> str:
    return unquoted(_ASIDE.sub("", _cut(line)))
