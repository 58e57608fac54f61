"""Hunspell dictionaries: the words that a .dic and its .aff give, as people write them."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ladder_cli.inputs.lists.affix_file import AffixFile, AffixRule
from ladder_cli.inputs.lists.affixes import AffixTable, FlagSet, Inflector
from ladder_cli.inputs.source import MAX_BYTES, Source
from ladder_cli.messages import InputError, Notes, some_of
from ladder_cli.words.pieces import pieces
from ladder_cli.words.spelling import is_letters

ENTRY = r"""(?mx) ^
    ( [^\s\#] [^/\t\n]*? )          # the stem; a line that is indented is a comment
    (?: / (\S*) .*                  # then its flags,
      | (?: \t | [ ]\w\w: ) .*      # or only notes, such as po:noun,
      | [ ]*                        # or nothing
    ) $"""


class Dictionary:
    """The rules by which the entries of a .dic file become words.

    Even when `with_affixes` is off, the rules that leave a stem unchanged are applied, since they
    make a word of a stem that is flagged NEEDAFFIX.
    """

    def __init__(self, source: Source, *, with_affixes: bool) -> None:
        self._name = source.name
        self._with_affixes = with_affixes
        self._size_of_forms = 0
        self._affix_file = AffixFile(source)
        self._forbidden = self._affix_file.flags_meaning("FORBIDDENWORD")
        self._needs_affix = self._affix_file.flags_meaning("NEEDAFFIX", "PSEUDOROOT")
        self._only_in_compounds = self._affix_file.flags_meaning("ONLYINCOMPOUND")
        self._inflector = Inflector(
            self._affix_table(),
            needs_affix=self._needs_affix,
            circumfix=self._affix_file.flags_meaning("CIRCUMFIX"),
            may_strip_all=self._affix_file.has_switch("FULLSTRIP"),
            on_growth=self._count_towards_limit,
        )

    def warn_of_limits(self, notes: Notes) -> None:
        """Say why the words may differ from those that hunspell accepts."""
        if not self._with_affixes:
            notes.warn(f"{self._name}: only its stems were read; `affixes` reads every form.")
        if unsupported := self._affix_file.unsupported():
            notes.warn(
                f"{self._name}: its .aff file has {some_of(unsupported)}, which this program does "
                "not support. Some words may be missing or wrong, so check them before use."
            )

    def words(self, entries: str) -> str:
        """Return the words of the dictionary's entries, one a line."""
        stems, banned = self._stems_in(entries)
        # All the forms come first, so that too many are refused before any is looked at.
        forms = {flags: list(self._inflector.forms(stems[flags], flags)) for flags in stems}
        allowed = [flags for flags in stems if not flags & self._forbidden]
        for flags in stems.keys() - allowed:
            banned.update(*_sets_of_lines(forms.pop(flags)))
        found = []
        for flags in allowed:
            if not flags & self._needs_affix:
                found.append(stems[flags])
            found += ["\n".join(words - banned) for words in _sets_of_lines(forms.pop(flags))]
        return self._as_people_write("\n".join(found))

    def _stems_in(self, entries: str) -> tuple[dict[FlagSet, str], set[str]]:
        """Return the stems that have each set of flags, one a line, and the forbidden stems."""
        texts: defaultdict[FlagSet, list[str]] = defaultdict(list)
        banned: set[str] = set()
        for piece in pieces(entries):  # a list of all the stems would take ten times the room
            alike = defaultdict(list)
            for written_stem, written_flags in re.findall(ENTRY, piece):
                stem = self._affix_file.without_ignored(written_stem)
                flags = self._affix_file.flags_in(written_flags)
                if flags & self._forbidden:
                    banned.add(stem)  # which counts against later entries only
                elif stem in banned or flags & self._only_in_compounds:
                    continue
                alike[flags].append(stem)
            for flags, stems in alike.items():
                texts[flags].append("\n".join(stems))
        return {flags: "\n".join(texts[flags]) for flags in texts}, banned

    def _affix_table(self) -> AffixTable:
        table: AffixTable = defaultdict(lambda: defaultdict(list))
        for rule in filter(self._is_wanted, self._affix_file.rules()):
            table[rule.flag][rule.affix].append(rule.added)
        return table

    def _is_wanted(self, rule: AffixRule) -> bool:
        if rule.affix.flags & (self._only_in_compounds | self._forbidden):
            return False
        if not self._with_affixes:
            return rule.added == rule.affix.strip
        # A form with an apostrophe or a hyphen, as in l'eau, would be no word anyway.
        # The "a" lets an empty addition pass, or one that begins with a combining mark.
        return is_letters(f"a{rule.added}")

    def _count_towards_limit(self, size: int) -> None:
        self._size_of_forms += size
        if self._size_of_forms > MAX_BYTES:
            raise InputError(
                f"The affixes of {self._name} make more words than the limit of "
                f"{MAX_BYTES >> 20} MiB. Drop `affixes` to read only its stems."
            )

    def _as_people_write(self, words: str) -> str:
        replacements = self._affix_file.output_replacements()
        if not replacements:
            return words
        longest_first = sorted(replacements, key=len, reverse=True)
        pattern = "|".join(map(re.escape, longest_first))
        return re.sub(pattern, lambda found: replacements[found[0]], words)


def _sets_of_lines(texts: list[str]) -> Iterator[set[str]]:
    """Yield the lines of some texts, a few thousand at a time."""
    for text in texts:
        for piece in pieces(text):
            yield set(piece.split("\n"))
