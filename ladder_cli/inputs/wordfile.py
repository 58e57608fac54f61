"""A user's word list: from a file, from stdin or from Python strings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cached_property
from math import log2

from ladder_cli.errors import InputError
from ladder_cli.inputs.reading import Entries, Overrides, Reading, mostly, spread
from ladder_cli.inputs.source import Note, Source
from ladder_cli.inputs.text import read_text
from ladder_cli.words.spelling import MAX_LETTERS, canonical, composed, is_digits, is_letters
from ladder_cli.words.wordlist import WordList

_PLAIN_BYTES = bytes(
    [*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1), *b"\n'-.&", *range(128, 256)]
)
_RARITY_PER_HALVING = 1 << 20
_LENGTHS_BEFORE_GROUPING = 4  # a pass per length is quicker until about this many


def read_word_list(
    source: Source, note: Note, overrides: Overrides | None = None, names: bool = True
) -> WordList:
    layout, column, encoding = overrides or Overrides()
    text = read_text(source, note, encoding, "" if overrides is None else "name it with --encoding")
    entries = None
    if column or layout == "table" or source.has_suffix(".csv", ".tsv") or not _is_plain(text):
        from ladder_cli.inputs.layout import read_entries

        numeric = _is_numeric(text)
        reading = Reading(
            source, note, is_digits if numeric else _is_wordlike, overrides, not numeric
        )
        entries = _without_lone_header(read_entries(text, reading), text, reading)
        text = "\n".join(item for item in entries.items if "\n" not in item)
    listed = TextList(source.name, text, entries, names)
    if not listed.has_words():
        fix = "It should list words of letters, such as one a line."
        if not names and TextList(source.name, text).has_words():
            fix = "Every entry starts with a capital, so drop --no-names."
        elif column or layout:
            fix = "Check --column and --layout."
        raise InputError(f"{source.name} has no usable word. {fix}")
    return listed


def list_of(words: Iterable[str], source: str, names: bool = True) -> WordList:
    text = "\n".join(word.strip().replace("\n", " ") for word in words)
    return TextList(source, text, names=names)


class TextList(WordList):
    """Entries kept as one text, a line each, so that lengths not in play cost almost nothing."""

    def __init__(
        self, source: str, text: str, entries: Entries | None = None, names: bool = True
    ) -> None:
        self.source, self._keep_names = source, names
        self._text = f"\n{_with_final_lengths(text)}\n"
        self._counted = entries if entries and entries.counts else None
        self.ranked = self._counted is not None
        self.numeric = _is_numeric(self._text)
        self._is_word = is_digits if self.numeric else is_letters
        self._words: dict[int, set[str]] = {}
        self._written: dict[int, list[str]] = {}
        self._grouped = False

    def has_words(self) -> bool:
        entries = re.finditer(rf"\n([^\n]{{1,{MAX_LETTERS}}})(?=\n)", self._text)
        return any(self._usable([entry[1]]) for entry in entries)

    def lengths(self) -> Iterable[int]:
        if not self._grouped:
            by_length = defaultdict(list)
            for entry in self._text.split("\n"):
                by_length[len(entry)].append(entry)
            self._written = {n: group for n, group in by_length.items() if 0 < n <= MAX_LETTERS}
            self._grouped = True
        return list(self._written)

    def words(self, length: int) -> AbstractSet[str]:
        if length not in self._words:
            self._words[length] = self._usable(self._as_written(length))
        return self._words[length]

    def rarity(self, length: int) -> Mapping[str, int]:
        """The logarithm of a count, so that summing rarities multiplies frequencies."""
        totals = self._totals.get(length, {}).items()
        return {word: round((1024 - log2(n)) * _RARITY_PER_HALVING) for word, n in totals if n > 0}

    def is_name(self, word: str) -> bool:
        return word in self and word not in self._plain_words(len(word))

    def _plain_words(self, length: int) -> AbstractSet[str]:
        """The words of a length that are no names. Where capitals are the rule, none is."""
        if length not in self._without_names:
            written = self._as_written(length)
            small = [entry for entry in written if not entry[0].isupper()]
            capitals_rule = len(small) * 2 <= len(written) and not self._is_mostly_small()
            keep_all = capitals_rule or len(small) == len(written)
            self._without_names[length] = self.words(length) if keep_all else self._usable(small)
        return self._without_names[length]

    @cached_property
    def _without_names(self) -> dict[int, AbstractSet[str]]:
        return {}

    def _is_mostly_small(self) -> bool:
        text, places = self._text, spread(range(len(self._text) - 1))
        initials = (text[text.rfind("\n", 0, place + 1) + 1] for place in places)
        return mostly(not initial.isupper() for initial in initials if initial != "\n")

    def _as_written(self, length: int) -> list[str]:
        if length not in self._written and len(self._written) >= _LENGTHS_BEFORE_GROUPING:
            self.lengths()
        if length not in self._written and not self._grouped and 0 < length <= MAX_LETTERS:
            self._written[length] = re.findall(rf"\n([^\n]{{{length}}})(?=\n)", self._text)
        return self._written.get(length, [])

    def _usable(self, entries: list[str]) -> set[str]:
        if not self._keep_names:
            entries = [entry for entry in entries if not entry[0].isupper()]
        lowered = "\n".join(entries).lower()
        # The string methods are the same tests, but much quicker, where the text is ASCII.
        quick = lowered.isascii() and not self.numeric
        return set(filter(str.isalpha if quick else self._is_word, lowered.split("\n")))

    @cached_property
    def _totals(self) -> dict[int, dict[str, float]]:
        totals: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        if self._counted:
            for item, count in zip(self._counted.items, self._counted.counts or (), strict=True):
                word = canonical(item)
                totals[len(word)][word] += count
        return totals


def _is_plain(text: str) -> bool:
    """Nothing but an entry a line, with no quotes, numbers or separators to make sense of."""
    if text.startswith(("'", "“", "‘", "„", "«", "- ")) or "、" in text or "，" in text:
        return False
    return not text.encode("utf-8", "replace").translate(None, _PLAIN_BYTES)


def _is_numeric(text: str) -> bool:
    """Numbers alone, though a title, a header or comments may stand above them."""
    lines = (found[0] for found in re.finditer(r"(?m)^[ \t]*[^\s#].*", text))
    worded = numbered = 0
    for line in lines:
        if re.search(r"[^\W\d_]", line):
            worded += 1
            if numbered or worded > 3:
                return False
        else:
            numbered += bool(re.search(r"\d", line))
    return numbered > worded


def _is_wordlike(cell: str) -> bool:
    """A word, or an entry such as o'clock that a list of words would hold."""
    return cell.isalpha() or is_letters(re.sub(r"(?<=.)['’.-]", "", cell))


def _without_lone_header(entries: Entries, text: str, reading: Reading) -> Entries:
    first = next((place for place, item in enumerate(entries.items) if reading.fits(item)), None)
    if first is None or not reading.source.has_suffix(".csv", ".tsv") or entries.counts:
        return entries
    header = entries.items[first]
    alone = rf"(?m)^[\s\"',;]*{re.escape(header)}[ \t\"',;]*$"
    if header.lower() not in ("word", "words") or not re.search(alone, text[:10_000]):
        return entries
    reading.note(
        f"{reading.source.name}: its first line, {header}, was read as a header. "
        "If it is a word, give the file a name that ends in .txt."
    )
    return Entries(entries.items[first + 1 :])


def _with_final_lengths(text: str) -> str:
    """Compose the text, so that each entry is as long as the word that it stands for."""
    try:
        text.encode("latin-1")  # has nothing to compose
    except UnicodeEncodeError:
        text = composed(text)
        lowered = text.lower()
        if len(lowered) != len(text) or composed(lowered) != lowered:
            return "\n".join(map(_respelled, text.split("\n")))
    return text


def _respelled(entry: str) -> str:
    """For the few entries, such as İzmir, whose length changes in lower case."""
    word = canonical(entry)
    if len(word) == len(entry):
        return entry
    capital = word[0].upper()
    return capital + word[1:] if entry[0].isupper() and capital.lower() == word[0] else word
