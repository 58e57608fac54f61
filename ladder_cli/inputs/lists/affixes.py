"""Hunspell's prefixes and suffixes. They are applied to many words at once, as lines of a text.

A flag is the name of some affixes. A stem takes those whose flags it has, and an affix may pass
on flags of its own to the words that it makes.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

FlagSet = frozenset[str]

# One place of a condition: [abc], [^abc], or a single character, where a dot is any.
_PLACE = r"\[(?P<negated>\^?)(?P<letters>[^\]]+)\]|."


class Affix(NamedTuple):
    """A rule without the text that it adds, so that rules alike in all else share one search."""

    is_prefix: bool
    crosses: bool  # it may be used together with an affix at the other end
    strip: str  # what it takes off the word first
    condition: str  # what that end of the word must look like
    flags: FlagSet  # that it passes on

    def pattern(self, *, may_strip_all: bool) -> re.Pattern[str]:
        """Return a pattern that matches each word that takes the affix, and captures its root."""
        left = "(.*)" if may_strip_all else "(.+)"
        condition = re.sub(_PLACE, _place_as_pattern, self.condition)
        strip = re.escape(self.strip)
        if self.is_prefix:
            return re.compile(f"(?m)^(?={condition}){strip}{left}$")
        return re.compile(f"(?m)^{left}{strip}(?<={condition})$")


def _place_as_pattern(place: re.Match[str]) -> str:
    if place[0] == ".":
        return "."
    letters = re.escape(place["letters"] or place[0])
    if place["negated"]:
        return f"[^\n{letters}]"
    return f"[{letters}]"


AffixTable = Mapping[str, Mapping[Affix, list[str]]]
"""For each flag, its affixes with what each adds."""


class _Inflected(NamedTuple):
    """Some words, one a line, and the affixes that made them."""

    words: str
    affixes: tuple[Affix, ...]


class Inflector:
    """Makes the forms of stems.

    Args:
        rules: The affixes.
        needs_affix: The flags of an affix that makes no word without a further one.
        circumfix: The flags of an affix that needs its other half at the other end.
        may_strip_all: Whether an affix may take off a whole word before it adds its own letters.
        on_growth: Is told the size of each text before it is made, and may refuse it.
    """

    def __init__(
        self,
        rules: AffixTable,
        *,
        needs_affix: FlagSet,
        circumfix: FlagSet,
        may_strip_all: bool,
        on_growth: Callable[[int], None],
    ) -> None:
        self._rules = rules
        self._needs_affix = needs_affix
        self._circumfix = circumfix
        self._may_strip_all = may_strip_all
        self._on_growth = on_growth
        self._patterns: dict[Affix, re.Pattern[str]] = {}

    def forms(self, stems: str, flags: FlagSet) -> Iterator[str]:
        """Yield the forms of some stems: with a prefix, one or two suffixes, or both kinds."""
        bare = _Inflected(stems, affixes=())
        for inflected in (self._suffixes_first(bare, flags), self._prefix_first(bare, flags)):
            yield from (each.words for each in inflected if self._is_whole(each.affixes))

    def _suffixes_first(self, stems: _Inflected, flags: FlagSet) -> Iterator[_Inflected]:
        """Yield the suffixed forms, and those with a prefix that the stem or a suffix allows."""
        for suffixed in self._suffixed(stems, flags):
            yield suffixed
            if all(suffix.crosses for suffix in suffixed.affixes):
                allowed = flags.union(*(suffix.flags for suffix in suffixed.affixes))
                for both in self._applied(suffixed, allowed, is_prefix=True):
                    if both.affixes[-1].crosses:
                        yield both

    def _prefix_first(self, stems: _Inflected, flags: FlagSet) -> Iterator[_Inflected]:
        """Yield the prefixed forms, and those with suffixes that the prefix allows."""
        for prefixed in self._applied(stems, flags, is_prefix=True):
            yield prefixed
            prefix = prefixed.affixes[-1]
            if prefix.crosses:
                yield from self._suffixed(prefixed, prefix.flags)

    def _suffixed(self, base: _Inflected, flags: FlagSet) -> Iterator[_Inflected]:
        """Yield the forms with one suffix, and with a second that the first allows."""
        for once in self._applied(base, flags, is_prefix=False):
            yield once
            yield from self._applied(once, once.affixes[-1].flags, is_prefix=False)

    def _is_whole(self, affixes: Sequence[Affix]) -> bool:
        """Tell whether some affixes make a word.

        At least one must lack NEEDAFFIX, and any circumfix must have both its halves.
        """
        ends_of_circumfix = {affix.is_prefix for affix in affixes if affix.flags & self._circumfix}
        if len(ends_of_circumfix) == 1:
            return False
        return not all(affix.flags & self._needs_affix for affix in affixes)

    def _applied(
        self, base: _Inflected, flags: FlagSet, *, is_prefix: bool
    ) -> Iterator[_Inflected]:
        """Yield the words that each prefix, or each suffix, of some flags makes."""
        for flag in flags & self._rules.keys():
            for affix, additions in self._rules[flag].items():
                if affix.is_prefix != is_prefix:
                    continue
                roots = self._pattern_of(affix).findall(base.words)
                if not roots:
                    continue
                if is_prefix:
                    words = self._each_with_each(additions, roots)
                else:
                    words = self._each_with_each(roots, additions)
                yield _Inflected(words, (*base.affixes, affix))

    def _pattern_of(self, affix: Affix) -> re.Pattern[str]:
        if affix not in self._patterns:
            self._patterns[affix] = affix.pattern(may_strip_all=self._may_strip_all)
        return self._patterns[affix]

    def _each_with_each(self, heads: list[str], tails: list[str]) -> str:
        """Return every head joined to every tail, one a line."""
        size_of_heads = len("".join(heads)) * len(tails)
        size_of_tails = len("".join(tails)) * len(heads)
        line_ends = len(heads) * len(tails)
        self._on_growth(size_of_heads + size_of_tails + line_ends)
        return "\n".join(head + f"\n{head}".join(tails) for head in heads)
