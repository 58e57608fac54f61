"""Hunspell dictionaries: the stems that are words, spelled as people write them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ladder_cli.inputs.bytes.text import affix_encoding, affix_file
from ladder_cli.inputs.forms.form import Form, Part, Wanted
from ladder_cli.inputs.pieces import pieces, share

_ENTRY = re.compile(r"(?m)^(\S[^/\t\n]*?)(?:/(\S*).*|(?:\t| \w\w:).*| *)$")  # indented is a comment
_ONLY_IN_OTHER_WORDS = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")


def dictionary(text: str, sample: Sequence[str], wanted: Wanted) -> Form | None:
    """Read the stems, if the text has `word/FLAGS` lines or is a .dic under its count."""
    flagged = share(re.match(r"[^\s/,;#<]+/[^\s/]+(?:\t| \w\w:| *$)", line) for line in sample)
    size = re.match(r"(\d{1,9})[ \t]*(?:#.*)?\n", text)
    is_sized = size is not None and 2 * int(size[1]) >= text.count("\n")
    if not (flagged > 0.3 or (size and wanted.source.has_suffix(".dic")) or (is_sized and flagged)):
        return None
    affixes = affix_file(wanted.source)
    remark = (
        "it is a hunspell dictionary, so only its stems were read. For every form, expand it "
        "first: aspell -d LANGUAGE dump master | aspell -l LANGUAGE expand."
    )
    left_out = [] if size or affixes else [re.sub(r"/[^a-z\s]+", " ", line) for line in sample]
    return Form(
        "the stems that stand alone", _stems(text, _Affixes(affixes)), left_out, remark=remark
    )


def _stems(text: str, affixes: "_Affixes") -> Iterator[Part]:
    verdict = cache(affixes.verdict)
    forbidden = set()
    for piece in pieces(text):
        stems = []
        for stem, flags in _ENTRY.findall(piece):
            if verdict(flags) == "forbidden":
                forbidden.add(stem)
            elif verdict(flags) == "word" and stem not in forbidden:
                stems.append(stem)
        yield Part(affixes.as_written("\n".join(stems)))


class _Affixes:
    """What an .aff file says of stems by themselves."""

    def __init__(self, data: bytes) -> None:
        self._text = data.decode(affix_encoding(data) or "latin-1", "replace").replace("\r", "\n")
        self._style = next((row[0] for row in self._rows("FLAG")), "")
        self._aliases = [row[0] for row in self._rows("AF")]  # its count fills the unused place 0
        self._forbidden = self._flags_for("FORBIDDENWORD")
        self._not_alone = self._flags_for(*_ONLY_IN_OTHER_WORDS)
        self._spellings = {row[0]: row[1] for row in self._rows("OCONV") if row[1:]} or {
            # Plain letters stay: a dictionary that accepts ﬁ for fi does not mean to print it.
            row[1]: row[0]
            for row in reversed(self._rows("ICONV"))
            if row[1:] and not row[1].isascii()
        }

    def verdict(self, flags: str) -> str:
        """Return whether a stem with these flags is a "word", "forbidden" or only a "part"."""
        if flags.isdecimal() and len(flags) < 10 and int(flags) < len(self._aliases):
            flags = self._aliases[int(flags)]
        given = self._split(flags)
        if given & self._forbidden:
            return "forbidden"
        return "part" if given & self._not_alone else "word"

    def as_written(self, stems: str) -> str:
        if not self._spellings:
            return stems
        longest_first = sorted(self._spellings, key=len, reverse=True)
        pattern = "|".join(map(re.escape, longest_first))
        return re.sub(pattern, lambda found: self._spellings[found[0]], stems)

    def _split(self, flags: str) -> set[str]:
        if self._style == "num":
            return {flag.lstrip("0") or "0" for flag in flags.split(",") if flag}
        return set(re.findall("..", flags) if self._style == "long" else flags)

    def _flags_for(self, *names: str) -> set[str]:
        return {flag for name in names for row in self._rows(name) for flag in self._split(row[0])}

    def _rows(self, name: str) -> list[list[str]]:
        return [row.split() for row in re.findall(rf"(?m)^{name}[ \t]+(\S.*)", self._text)]
