"""Bytes to tidy text: the encoding, line ends and invisible characters."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.source import Notes, Source, require_within_limit
from ladder_cli.wording import quoted

_BOMS = (  # UTF-32's starts like UTF-16's, so it comes first
    ("utf-32", (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    ("utf-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
)
_REPLACEMENTS = {
    **dict.fromkeys("\r\f\v\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u2060\ufeff", ""),
}
_CONTROLS = frozenset(map(chr, (*range(1, 9), *range(14, 26), *range(28, 32))))
_SNIFF = 4096
_LONGEST_AFFIX_FILE = 1 << 24


def read_text(source: Source, notes: Notes, encoding: str | None = None, fix: str = "") -> str:
    """Return a whole file as text. `fix` says how to overrule a guessed encoding."""
    return tidy("".join(decode([source.read()], source, notes, encoding, fix, is_whole=True)))


def tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for odd, plain in _REPLACEMENTS.items():
        if odd in text:
            text = text.replace(odd, plain)
    return text


def decode(
    blocks: Iterable[bytes],
    source: Source,
    notes: Notes,
    encoding: str | None = None,
    fix: str = "",
    is_whole: bool = False,
) -> Iterator[str]:
    """Yield the text of the blocks, of which there is only one if it `is_whole`."""
    fix = fix or "save it as UTF-8"
    blocks = iter(blocks)
    head = next(blocks, b"")
    blocks = chain([head], blocks)
    if known := encoding or _marked_encoding(head) or _affix_file_encoding(source, head):
        texts = _decode_as(known, blocks, source, fix)
    else:
        lenient = _LenientUtf8(source, notes, fix)
        texts = lenient.whole(head) if is_whole else lenient.streamed(blocks)
    for text in filter(None, texts):
        _require_text(text, source)
        yield text


def _decode_as(encoding: str, blocks: Iterable[bytes], source: Source, fix: str) -> Iterator[str]:
    errors = "replace" if affix_file(source) else "strict"  # real dictionaries have bad bytes
    try:
        yield from codecs.iterdecode(blocks, encoding, errors)
    except UnicodeError:
        raise InputError(
            f"{source.name} is not valid {encoding}. Check that it is whole, or {fix}."
        ) from None


class _LenientUtf8:
    """Reads UTF-8. A bad line is damage among enough good accented ones, else Windows-1252."""

    def __init__(self, source: Source, notes: Notes, fix: str) -> None:
        self._source, self._notes, self._fix = source, notes, fix
        self._lines_done, self._seen_utf8, self._has_spoken = 0, False, False

    def whole(self, data: bytes) -> Iterator[str]:
        try:
            yield data.decode()
        except UnicodeError:
            accented = (line[0] for line in re.finditer(rb"[\x80-\xff][^\r\n]*", data))
            lead = sum(1 if _is_utf8(line) else -1 for line in accented)
            self._seen_utf8 = lead >= 0 or data.startswith(codecs.BOM_UTF8)
            yield from self._by_line(data) if self._seen_utf8 else [self._as_windows(data)]

    def streamed(self, blocks: Iterable[bytes]) -> Iterator[str]:
        """Judge each line by those before it alone, so that where the blocks end can't matter."""
        unfinished = bytearray()
        for block in blocks:
            end = max(block.rfind(b"\n"), block.rfind(b"\r")) + 1
            if end:
                yield from self._lines(bytes(unfinished) + block[:end])
                unfinished.clear()
            unfinished += block[end:]
            require_within_limit(len(unfinished), self._source.name)
        yield from self._lines(bytes(unfinished))

    def _lines(self, data: bytes) -> Iterable[str]:
        if not _is_utf8(data):
            return ["".join(self._by_line(data))]
        self._seen_utf8 |= not data.isascii()
        self._lines_done += data.count(b"\n")
        return [data.decode()]

    def _by_line(self, data: bytes) -> Iterator[str]:
        _require_text(data[:_SNIFF].decode("latin-1"), self._source)
        for lines in re.finditer(rb"(?:[^\r\n]*(?:\r\n?|\n|\Z)){1,1000}", data):
            numbered = zip(count(self._lines_done + 1), lines[0].splitlines(keepends=True))
            texts = [self._line(number, line) for number, line in numbered]
            self._lines_done += len(texts)
            yield "".join(texts)

    def _line(self, number: int, line: bytes) -> str:
        if _is_utf8(line):
            self._seen_utf8 |= not line.isascii()
            return line.decode()
        if not self._seen_utf8:
            return self._as_windows(line)
        if not self._has_spoken:
            self._has_spoken = True
            self._notes.warn(
                f"{self._source.name}: line {number} is not UTF-8 like the rest, so it was "
                f"skipped, as is any other such line. Mend it, or {self._fix}."
            )
        return line[len(line.rstrip(b"\r\n")) :].decode()

    def _as_windows(self, data: bytes) -> str:
        _require_text(text := data.decode("cp1252", "replace"), self._source)
        guess = f"{self._source.name} is not UTF-8; it was read as Windows-1252"
        self._notes.note(f"{guess}. If wrong, {self._fix}.")
        return text


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True


def require_encoding(name: str) -> None:
    if not _is_encoding(name):
        raise InputError(
            f"--encoding {quoted(name)} is unknown. Use a name such as utf-8, cp1252 or koi8-r."
        )


def _is_encoding(name: str) -> bool:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        return False
    return True


def _marked_encoding(head: bytes) -> str | None:
    for encoding, marks in _BOMS:
        if head.startswith(marks):
            return encoding
    # UTF-16 without a mark still shows: one side of each pair of bytes names a few scripts.
    pairs = head[: min(len(head), _SNIFF) // 2 * 2]
    for encoding, high, low in (
        ("utf-16-le", pairs[1::2], pairs[::2]),
        ("utf-16-be", pairs[::2], pairs[1::2]),
    ):
        if 0 in high and sum(byte < 0x21 for byte in high) > 0.9 * len(high) and 0 not in low:
            return encoding
    return None


def affix_file(source: Source) -> bytes:
    """Return the hunspell .aff file that stands beside a dictionary, if one does."""
    path = os.path.splitext(re.sub(r"\.(gz|bz2|xz)$", "", source.path or ""))[0] + ".aff"
    if source.path and os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return file.read(_LONGEST_AFFIX_FILE).removeprefix(codecs.BOM_UTF8)
    return b""


def affix_encoding(affixes: bytes) -> str | None:
    found = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?([-\w]+)", affixes)
    return found[1].decode() if found and _is_encoding(found[1].decode()) else None


def _affix_file_encoding(source: Source, head: bytes) -> str | None:
    named = affix_encoding(affix_file(source))
    return named if named and codecs.lookup(named).name != "utf-8" and not _is_utf8(head) else None


def _require_text(text: str, source: Source) -> None:
    start = text[:_SNIFF]
    if "\0" in text or sum(map(start.count, _CONTROLS)) > max(2, len(start) / 50):
        raise InputError(f"{source.name} holds binary data, not text. Save it as plain text.")
    if re.match(r"(?i)[\s\ufeff]*(?:<!doctype html|<html|<\?xml|\{\\rtf|%pdf)", start):
        raise InputError(f"{source.name} is a web page or document. Save it as plain text.")
