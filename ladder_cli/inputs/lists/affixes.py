"""Hunspell's prefixes and suffixes. They are applied to many words at once, as lines of a text."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

Flags = frozenset[str]


class Affix(NamedTuple):
    """The rules of one flag that differ only in what they add."""

    is_prefix: bool
    crosses: bool  # with an affix at the other end
    strip: str
    condition: str
    flags: Flags  # that it passes on

    def pattern(self) -> re.Pattern[str]:
        """Return what finds the words that take it, less what it strips."""
        places = re.findall(r"\[(\^?)([^\]]+)\]|(.)", self.condition)
        condition = "".join(
            "." if one == "." else f"[{negated and '^'}{re.escape(some or one)}]"
            for negated, some, one in places
        ).replace("[^", "[^\n")
        strip = re.escape(self.strip)
        sides = f"(?={condition}){strip}(.*)" if self.is_prefix else f"(.*){strip}(?<={condition})"
        return re.compile(f"(?m)^{sides}$")


AffixTable = Mapping[str, Mapping[Affix, list[str]]]
"""For each flag, its affixes with what each adds."""


class Inflector:
    def __init__(
        self, rules: AffixTable, bound: Flags, circumfix: Flags, on_growth: Callable[[int], None]
    ) -> None:
        """A `bound` flag asks for a further affix. `on_growth` hears of text before it is made."""
        self._rules, self._bound, self._circumfix = rules, bound, circumfix
        self._on_growth = on_growth
        self._patterns: dict[Affix, re.Pattern[str]] = {}

    def forms(self, stems: str, flags: Flags) -> Iterator[str]:
        """Yield the forms of some stems: with a prefix, one or two suffixes, or both kinds."""
        for words, suffixes in self._suffixed(stems, flags):
            marks = Flags().union(*(suffix.flags for suffix in suffixes))
            if self._is_whole(suffixes):
                yield words
            if all(suffix.crosses for suffix in suffixes):
                for both, prefix in self._applied(words, flags | marks, is_prefix=True):
                    if prefix.crosses and self._is_whole([*suffixes, prefix]):
                        yield both
        for words, prefix in self._applied(stems, flags, is_prefix=True):
            if self._is_whole([prefix]):
                yield words
            passed = prefix.flags if prefix.crosses else Flags()
            for both, suffixes in self._suffixed(words, passed):
                if self._is_whole([*suffixes, prefix]):
                    yield both

    def _suffixed(self, words: str, flags: Flags) -> Iterator[tuple[str, list[Affix]]]:
        for once, first in self._applied(words, flags, is_prefix=False):
            yield once, [first]
            for twice, second in self._applied(once, first.flags, is_prefix=False):
                yield twice, [first, second]

    def _is_whole(self, affixes: Sequence[Affix]) -> bool:
        """Some affix must need no other, and each half of a circumfix needs the other half."""
        halves = {affix.is_prefix for affix in affixes if affix.flags & self._circumfix}
        return len(halves) != 1 and not all(affix.flags & self._bound for affix in affixes)

    def _applied(self, words: str, flags: Flags, is_prefix: bool) -> Iterator[tuple[str, Affix]]:
        for flag in flags & self._rules.keys():
            for affix, added in self._rules[flag].items():
                if affix.is_prefix != is_prefix:
                    continue
                if affix not in self._patterns:
                    self._patterns[affix] = affix.pattern()
                if rests := self._patterns[affix].findall(words):
                    heads, tails = (added, rests) if is_prefix else (rests, added)
                    sizes = len("\n".join(heads)) + 1, len("".join(tails))
                    self._on_growth(sizes[0] * len(tails) + sizes[1] * len(heads))
                    yield "\n".join(head + f"\n{head}".join(tails) for head in heads), affix
