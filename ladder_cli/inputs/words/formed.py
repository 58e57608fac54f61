"""A word list whose form had to be found, and the one account of what that left out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import compress

from ladder_cli.inputs.bytes.source import Notes, Source
from ladder_cli.inputs.forms.cells import heading, parse_numbers
from ladder_cli.inputs.forms.detect import detect
from ladder_cli.inputs.forms.form import Form, Part, Wanted
from ladder_cli.inputs.overrides import Overrides
from ladder_cli.inputs.pieces import pieces
from ladder_cli.inputs.words.textlist import TextList, is_numeric
from ladder_cli.spelling import Spelling, canonical, is_digits, is_letters
from ladder_cli.wording import plural, some_of

_NAMES = re.compile("(english|head|the)?words?(list)?|lemma|term|token|entry|answer|spelling")
_PART_OF_SPEECH = re.compile(
    "[nvars]|v[ti]|ad[jv]|art|aux|conj|det|int|interj|num|prep|pron|noun|verb|adjective|adverb"
    "|article|conjunction|determiner|exclamation|interjection|number|preposition|pronoun"
)
_TOKEN = re.compile(r"[^\s!-&(-,./:-@\[-`{-~0-9“”„«»，、：；（）【】]+")
_EXAMPLES, _MOST_COUNTED = 3, 100_000


def read_formed(
    text: str,
    source: Source,
    notes: Notes,
    overrides: Overrides | None,
    names: bool,
    spelling: Spelling,
) -> TextList:
    """Read a list in any form, and warn if a guess left out text that looks like words."""
    numeric = is_numeric(text)
    fits = is_digits if numeric else is_wordlike
    form = detect(
        text, Wanted(source, fits, _NAMES.fullmatch, overrides or Overrides(), not numeric)
    )
    parts = _without_total(_without_lone_header(list(form.parts), text, source, notes))
    fix = f"use {form.override}" if overrides else "save it with one word a line"
    listed = _FormedList(source.name, parts, names, spelling, text, form._replace(override=fix))
    if form.remark:
        notes.note(f"{source.name}: {form.remark}")
    if listed.has_words(names) and (missed := _words_left_out(form.left_out, parts, numeric)):
        notes.warn(
            f"{source.name}: read {listed.summary()} and left out other text "
            f"({some_of(missed, _EXAMPLES)}). To read it otherwise, or to confirm this, {fix}."
        )
    return listed


def is_wordlike(cell: str) -> bool:
    """Tell whether a cell is a word, or an entry such as o'clock that a list would hold."""
    return cell.isalpha() or is_letters(re.sub(r"(?<=.)['’.\u200c\u200d-]", "", cell))


def _words_left_out(texts: Iterable[str], parts: list[Part], numeric: bool) -> list[str]:
    find = re.compile(r"[0-9]+" if numeric else _TOKEN).findall
    tokens = (token.strip("'") for text in texts for token in find(canonical(text)))
    missed = {token: None for token in tokens if not _PART_OF_SPEECH.fullmatch(token)}
    for part in parts:
        if not missed:
            break
        for entry in missed.keys() & canonical(part.entries).split("\n"):
            del missed[entry]
    return [token for token in missed if numeric or (token and is_letters(token))]


def _without_lone_header(parts: list[Part], text: str, source: Source, notes: Notes) -> list[Part]:
    is_spreadsheet = source.is_sheet or source.has_suffix(".csv", ".tsv")
    if not (is_spreadsheet and parts and parts[0].counts is None):
        return parts
    entries = parts[0].entries.split("\n")
    first = next((place for place, entry in enumerate(entries) if is_wordlike(entry)), 0)
    alone = rf"(?m)^[ \t\"',;]*{re.escape(entries[first])}[ \t\"',;]*$"
    if entries[first].lower() not in ("word", "words") or not re.search(alone, text[:10_000]):
        return parts
    notes.note(
        f"{source.name}: its first line, {entries[first]}, was read as a header. "
        "If it is a word, save the list under a name that ends in .txt."
    )
    return [Part("\n".join(entries[first + 1 :])), *parts[1:]]


def _without_total(parts: list[Part]) -> list[Part]:
    """A spreadsheet may end in a row that sums the counts."""
    if not parts or parts[-1].counts is None:
        return parts
    entries, _, last = parts[-1].entries.rpartition("\n")
    counts, _, total = parts[-1].counts.rpartition("\n")
    if heading(last) not in ("total", "sum"):
        return parts
    shorter = [*parts[:-1], Part(entries, counts)]
    summed = sum(sum(parse_numbers((part.counts or "").split("\n"))) for part in shorter)
    return shorter if [summed] == parse_numbers([total]) else parts


class _FormedList(TextList):
    def __init__(
        self, source: str, parts: list[Part], names: bool, spelling: Spelling, file: str, form: Form
    ) -> None:
        super().__init__(source, "\n".join(part.entries for part in parts), names, spelling)
        self._counted = [part for part in parts if part.counts is not None]
        self.has_counts = bool(self._counted)
        self._file, self._where, self._fix = file, form.where, form.override
        self._in_file: dict[int, set[str]] = {}

    def summary(self) -> str:
        """Return how many words were read, from where, and the first few."""
        first: dict[str, None] = {}
        for piece in pieces(self._text):
            usable = self._usable(piece, self._keep_names)
            first |= dict.fromkeys(filter(usable.__contains__, self._lowered(piece).split("\n")))
            if len(first) > _MOST_COUNTED:
                break
        size = "over " * (len(first) > _MOST_COUNTED) + plural(
            min(len(first), _MOST_COUNTED), "word"
        )
        return f"{size} from {self._where} ({some_of(first, _EXAMPLES)})"

    def counts(self, length: int) -> Mapping[str, float]:
        words: list[str] = []
        numbers: list[str] = []
        for entries, counts in self._counted:
            written = self._lowered(entries).split("\n")
            is_wanted = list(map(length.__eq__, map(len, written)))
            words += compress(written, is_wanted)
            numbers += compress((counts or "").split("\n"), is_wanted)
        numbers = [number.partition("#")[0].strip() for number in numbers]
        totals: defaultdict[str, float] = defaultdict(float)
        for word, count in zip(words, parse_numbers(numbers), strict=True):
            totals[word] += count
        return {word: count for word, count in totals.items() if count > 0}

    def why_missing(self, word: str) -> str | None:
        if (length := len(word)) not in self._in_file:
            found = (_TOKEN.findall(self._lowered(piece)) for piece in pieces(self._file, r"[\s,]"))
            bare = (token.strip("'") for tokens in found for token in tokens)
            self._in_file[length] = {token for token in bare if len(token) == length}
        if known := super().why_missing(word):
            return known
        if word not in self._in_file[length]:
            return None
        return f"It stands in {self.source}, but only {self._where} gave words; {self._fix}."
