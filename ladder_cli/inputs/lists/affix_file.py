"""A hunspell .aff file: the settings and the affixes of the .dic that it stands beside."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from ladder_cli.inputs.lists.affixes import Affix, FlagSet
from ladder_cli.inputs.source import Source

_UNSUPPORTED_SWITCHES = ("COMPLEXPREFIXES", "FORBIDWARN")
_FLAG_STYLES = ("", "UTF-8", "long", "num")
_MOST_DIGITS = 9  # in the number of an alias


class AffixRule(NamedTuple):
    """One PFX or SFX line."""

    flag: str
    affix: Affix
    added: str


class AffixFile:
    """The .aff file beside a dictionary. Each of its lines is a setting's name and some values."""

    def __init__(self, dictionary: Source) -> None:
        self._encoding = dictionary.declared_encoding()
        content = dictionary.read_affix_bytes().removeprefix(codecs.BOM_UTF8)
        self._text = content.decode(self._encoding or "latin-1", "replace").replace("\r", "\n")
        self._ignored = self.setting("IGNORE")
        self._flag_style = self.setting("FLAG")
        # Aliases are numbered from 1. The first AF line gives their count, and so fills place 0.
        self._aliases = [values[0] for values in self._lines("AF")]
        self._flags_by_text: dict[str, FlagSet] = {}

    def setting(self, name: str) -> str:
        """Return the value of a setting, which is empty if it has none."""
        return next((values[0] for values in self._lines(name)), "")

    def has_switch(self, name: str) -> bool:
        """Tell whether a setting that takes no value, such as FULLSTRIP, is on."""
        return re.search(rf"(?m)^{name}\b", self._text) is not None

    def unsupported(self) -> list[str]:
        """Return the settings that change which words there are, but that we do not follow."""
        settings = [name for name in _UNSUPPORTED_SWITCHES if self.has_switch(name)]
        if self.setting("SET") and self._encoding is None:
            settings.append(f"SET {self.setting('SET')}")
        if self._flag_style not in _FLAG_STYLES:
            settings.append(f"FLAG {self._flag_style}")
        return settings

    def without_ignored(self, words: str) -> str:
        """Return some words without the characters that the dictionary ignores, such as accents."""
        for character in self._ignored:
            words = words.replace(character, "")
        return words

    def flags_meaning(self, *settings: str) -> FlagSet:
        """Return the flags to which some settings, such as NEEDAFFIX, give their meaning."""
        flags: set[str] = set()
        for setting in settings:
            for values in self._lines(setting):
                flags |= self._split(values[0])
        return frozenset(flags)

    def flags_in(self, written: str) -> FlagSet:
        """Return the flags that are written after a slash, perhaps as the number of an alias."""
        if written not in self._flags_by_text:  # most stems share a few such texts
            self._flags_by_text[written] = self._split(self._without_alias(written))
        return self._flags_by_text[written]

    def rules(self) -> Iterator[AffixRule]:
        yield from self._rules("PFX")
        yield from self._rules("SFX")

    def output_replacements(self) -> dict[str, str]:
        """Map the characters of the dictionary to what people type, such as ĳ to ij."""
        if on_output := dict(self._conversions("OCONV")):
            return on_output
        # Plain letters stay: a dictionary that accepts ﬁ for fi does not mean to print it.
        on_input = reversed(self._conversions("ICONV"))
        return {stored: typed for typed, stored in on_input if not stored.isascii()}

    def _conversions(self, name: str) -> list[tuple[str, str]]:
        return [(values[0], values[1]) for values in self._lines(name) if len(values) >= 2]

    def _rules(self, kind: str) -> Iterator[AffixRule]:
        """A flag has a header such as `SFX D Y 4`, and then rules such as `SFX D y ied [^ae]y`."""
        crosses: dict[str, bool] = {}
        for flag, *values in self._lines(kind):
            if len(values) < 2:
                continue
            if flag not in crosses:
                crosses[flag] = values[0] == "Y"
                continue
            strip, addition, *more = values
            added, _, passed_on = addition.partition("/")
            affix = Affix(
                is_prefix=kind == "PFX",
                crosses=crosses[flag],
                strip=_letters(strip),
                condition=more[0] if more else ".",
                flags=self.flags_in(passed_on),
            )
            # The set has one flag, which `_split` has put in its usual form.
            only_flag = min(self._split(flag), default="")
            added = self.without_ignored(_letters(added))
            yield AffixRule(flag=only_flag, affix=affix, added=added)

    def _without_alias(self, written: str) -> str:
        is_number = written.isdecimal() and len(written) <= _MOST_DIGITS
        if is_number and int(written) < len(self._aliases):
            return self._aliases[int(written)]
        return written

    def _split(self, flags: str) -> FlagSet:
        if self._flag_style == "num":
            return frozenset(flag.lstrip("0") or "0" for flag in flags.split(",") if flag)
        if self._flag_style == "long":
            return frozenset(re.findall("..", flags))
        return frozenset(flags)

    def _lines(self, name: str) -> list[list[str]]:
        """Return the values on each line that begins with a name."""
        return [line.split() for line in re.findall(rf"(?m)^{name}[ \t]+(\S.*)", self._text)]


def _letters(written: str) -> str:
    """Return what a rule strips or adds, where 0 stands for nothing."""
    return "" if written == "0" else written
