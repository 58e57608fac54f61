"""Hunspell dictionaries: the words that a .dic and its .aff give, as people write them."""

import re
from collections import defaultdict
from functools import cache

from ladder_cli.inputs.lists.affixes import Affix, AffixTable, Flags, Inflector
from ladder_cli.inputs.source import MAX_BYTES, Source
from ladder_cli.messages import InputError
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import is_letters

ENTRY = r"(?m)^([^\s#][^/\t\n]*?)(?:/(\S*).*|(?:\t| \w\w:).*| *)$"  # indented is a comment


class Dictionary:
    def __init__(self, source: Source, with_affixes: bool) -> None:
        """Without affixes it keeps only those that add nothing, which make some stems words."""
        text = source.affix_file().decode(source.declared_encoding() or "latin-1", "replace")
        self._text, self._source, self._size = text.lstrip("\ufeff").replace("\r", "\n"), source, 0
        self._style = next((row[0] for row in self._rows("FLAG")), "")
        self._aliases = [row[0] for row in self._rows("AF")]  # its count fills the unused place 0
        self._flags, self._forbidden = cache(self._flags_in), self._flags_for("FORBIDDENWORD")
        self._bound = self._flags_for("NEEDAFFIX", "PSEUDOROOT")
        self._in_compounds = self._flags_for("ONLYINCOMPOUND")
        rules, circumfix = self._rules(with_affixes), self._flags_for("CIRCUMFIX")
        self._forms = Inflector(rules, self._bound, circumfix, self._grow).forms

    def words(self, entries: str) -> str:
        """Return the words of the dictionary's entries, one a line."""
        found, banned = [], set[str]()
        stems: defaultdict[Flags, list[str]] = defaultdict(list)
        for piece in pieces(entries):
            alike = defaultdict(list)
            for stem, written in re.findall(ENTRY, piece):
                if (flags := self._flags(written)) & self._forbidden:
                    banned.add(stem)  # which counts against later entries only
                if flags & self._forbidden or not (stem in banned or flags & self._in_compounds):
                    alike[flags].append(stem)
            for flags, group in alike.items():
                stems[flags].append("\n".join(group))
        # All the forms come first, so that too many are refused before any is looked at.
        forms = {flags: list(self._forms("\n".join(stems[flags]), flags)) for flags in stems}
        for flags in sorted(stems, key=self._forbidden.isdisjoint):
            groups = (set(piece.split("\n")) for text in forms.pop(flags) for piece in pieces(text))
            if flags & self._forbidden:
                banned.update(*groups)
            else:
                found += [] if flags & self._bound else stems[flags]
                found += ("\n".join(words - banned) for words in groups)
        return self._as_written("\n".join(found))

    def _rules(self, with_affixes: bool) -> AffixTable:
        rules: defaultdict[str, dict[Affix, list[str]]] = defaultdict(dict)
        for is_prefix, name in ((True, "PFX"), (False, "SFX")):
            crosses: dict[str, bool] = {}
            for flag, strip, *more in (row for row in self._rows(name) if row[2:]):
                if flag not in crosses:  # the first row of a flag is its header
                    crosses[flag] = strip == "Y"
                    continue
                added, _, passed = more[0].partition("/")
                strip, added = ("" if text == "0" else text for text in (strip, added))
                affix = Affix(is_prefix, crosses[flag], strip, [*more, "."][1], self._flags(passed))
                # A form with an apostrophe or a hyphen, as in l'eau, would be no word anyway.
                is_wanted = is_letters(f"a{added}") if with_affixes else added == strip
                if is_wanted and not affix.flags & (self._in_compounds | self._forbidden):
                    rules[min(self._split(flag), default="")].setdefault(affix, []).append(added)
        return rules

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > MAX_BYTES:
            limit = f"more words than the limit of {MAX_BYTES >> 20} MiB"
            raise InputError(f"The affixes of {self._source.name} make {limit}. Drop `affixes`.")

    def _as_written(self, words: str) -> str:
        spellings = {row[0]: row[1] for row in self._rows("OCONV") if row[1:]} or {
            # Plain letters stay: a dictionary that accepts ﬁ for fi does not mean to print it.
            row[1]: row[0]
            for row in reversed(self._rows("ICONV"))
            if row[1:] and not row[1].isascii()
        }
        pattern = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        return re.sub(pattern, lambda found: spellings[found[0]], words) if spellings else words

    def _flags_in(self, written: str) -> Flags:
        is_alias = written.isdecimal() and len(written) < 10 and int(written) < len(self._aliases)
        return self._split(self._aliases[int(written)] if is_alias else written)

    def _split(self, flags: str) -> Flags:
        if self._style == "num":
            return Flags(flag.lstrip("0") or "0" for flag in flags.split(",") if flag)
        return Flags(re.findall("..", flags) if self._style == "long" else flags)

    def _flags_for(self, *names: str) -> Flags:
        return Flags().union(*(self._split(row[0]) for name in names for row in self._rows(name)))

    def _rows(self, name: str) -> list[list[str]]:
        return [row.split() for row in re.findall(rf"(?m)^{name}[ \t]+(\S.*)", self._text)]
