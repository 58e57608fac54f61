"""Bytes to tidy text: the encoding, line ends and invisible characters."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from ladder_cli.errors import InputError
from ladder_cli.inputs.source import Note, Source
from ladder_cli.wording import quoted

_BOMS = (  # UTF-32's starts like UTF-16's, so it comes first
    ("utf-32", (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    ("utf-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
    ("utf-8", (codecs.BOM_UTF8,)),
)
_REPLACEMENTS = {
    **dict.fromkeys("\r\f\v\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u2060\ufeff", ""),
}
_CONTROLS = frozenset(map(chr, (*range(1, 9), *range(14, 26), *range(28, 32))))
_SNIFF = 4096


def read_text(source: Source, note: Note, encoding: str | None = None, fix: str = "") -> str:
    """`fix` says how to overrule a guessed encoding."""
    return tidy("".join(decode([source.read()], source, note, encoding, fix)))


def tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for odd, plain in _REPLACEMENTS.items():
        if odd in text:
            text = text.replace(odd, plain)
    return text


def decode(
    blocks: Iterable[bytes], source: Source, note: Note, encoding: str | None = None, fix: str = ""
) -> Iterator[str]:
    fix = fix or "save it as UTF-8"
    blocks = iter(blocks)
    head = next(blocks, b"")
    known = encoding or _marked_encoding(head)
    decoder = codecs.getincrementaldecoder(known or "utf-8")()
    for block in chain([head], blocks, [b""]):
        guessed = False
        held_back = b"" if known else decoder.getstate()[0]
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeError:
            if known:
                raise InputError(
                    f"{source.name} is not valid {known}. Check that it is whole, or {fix}."
                ) from None
            known = _affix_file_encoding(source)
            guessed, known = not known, known or "cp1252"
            decoder = codecs.getincrementaldecoder(known)("replace")
            text = decoder.decode(held_back + block)
        _require_text(text, source)
        if guessed:
            note(f"{source.name} is not UTF-8; it was read as Windows-1252. If wrong, {fix}.")
        if text:
            yield text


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


def _affix_file_encoding(source: Source) -> str | None:
    """A hunspell dictionary's encoding stands in the .aff file beside it."""
    affixes = os.path.splitext(source.path or "")[0] + ".aff"
    if source.path and os.path.isfile(affixes):
        with suppress(OSError), open(affixes, "rb") as file:
            setting = rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([-\w]+)"
            if (found := re.search(setting, file.read(1 << 20))) and _is_encoding(
                found[1].decode()
            ):
                return found[1].decode()
    return None


def _require_text(text: str, source: Source) -> None:
    start = text[:_SNIFF]
    if "\0" in text or sum(map(start.count, _CONTROLS)) > max(2, len(start) / 50):
        raise InputError(f"{source.name} holds binary data, not text. Save it as plain text.")
    if (
        start.lstrip()[:14]
        .lower()
        .startswith(("<!doctype html", "<html", "<?xml", "{\\rtf", "%pdf"))
    ):
        raise InputError(f"{source.name} is a web page or document. Save it as plain text.")
