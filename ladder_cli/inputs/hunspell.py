"""Hunspell dictionaries: the stems that are words, spelled as people write them."""

import re
from functools import cache

from ladder_cli.inputs.source import Source

_ENTRY = r"(?m)^(\S[^/\t\n]*?)(?:/(\S*).*|(?:\t| \w\w:).*| *)$"  # indented is a comment
_ONLY_IN_OTHER_WORDS = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")


class Affixes:
    """What the .aff file beside a dictionary says of stems by themselves."""

    def __init__(self, source: Source) -> None:
        text = source.affix_file().decode(source.declared_encoding() or "latin-1", "replace")
        self.exist, self._text = bool(text), text.lstrip("\ufeff").replace("\r", "\n")
        self._banned: set[str] = set()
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

    def words(self, entries: str) -> list[str]:
        """Return the stems that are words among some lines of the dictionary."""
        verdict, stems = cache(self._verdict), []
        for stem, flags in re.findall(_ENTRY, entries):
            if verdict(flags) == "forbidden":
                self._banned.add(stem)
            elif verdict(flags) == "word" and stem not in self._banned:
                stems.append(stem)
        return self._as_written("\n".join(stems)).split("\n")

    def _verdict(self, flags: str) -> str:
        """Return whether a stem with these flags is a "word", "forbidden" or only a "part"."""
        if flags.isdecimal() and len(flags) < 10 and int(flags) < len(self._aliases):
            flags = self._aliases[int(flags)]
        given = self._split(flags)
        if given & self._forbidden:
            return "forbidden"
        return "part" if given & self._not_alone else "word"

    def _as_written(self, stems: str) -> str:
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
