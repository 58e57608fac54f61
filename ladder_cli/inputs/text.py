"""Bytes as tidy text: whole, or as a stream of lines."""

import codecs
import io
import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from ladder_cli.inputs.source import Source
from ladder_cli.messages import InputError, Notes
from ladder_cli.words.pieces import pieces

_INVISIBLE = dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u2060\ufeff", "")
_INVISIBLE |= dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
_RARE_LINE_ENDS = "\f\v\x85\u2028\u2029"
_IN_QUOTES = r"""("(?:[^"\\\n]|\\.){0,9999}"|(?<!\w)'(?:[^'\\\n]|\\.){0,9999}'(?!\w))"""
_CONTROLS = "".join(map(chr, (*range(1, 9), *range(14, 26), *range(28, 32))))
_FIX = "save it as plain text in UTF-8, or give a word list's `encoding`"


def read_text(source: Source, notes: Notes, encoding: str | None = None) -> str:
    """Return a whole file as text, with line feeds for its line ends."""
    text = ""
    for piece in _texts(source.limited(source.blocks()), source, encoding):
        text += piece  # which grows in place, where a join would hold it all twice
    return _without_strays(text, 1, source, notes)


class LineStream:
    """A file's numbered lines. It knows when it would have to wait for more."""

    def __init__(self, source: Source, notes: Notes) -> None:
        self.source, self.number = source, 0  # of the line last taken
        self.waiting: deque[str] = deque()
        self.is_document = False  # it was taken whole, so nothing is left to wait for
        self._texts, self._notes = _texts(source.blocks(), source), notes

    def __iter__(self) -> Iterator[tuple[int, str]]:
        while self.waiting or self.peek(0) is not None:
            self.number += 1
            yield self.number, self.waiting.popleft()

    def peek(self, ahead: int) -> str | None:
        """Return a line that is still to be taken, or None past the end."""
        while len(self.waiting) <= ahead and (text := next(self._texts, "")):
            first = self.number + len(self.waiting) + 1
            text = _without_strays(text, first, self.source, self._notes)
            self.waiting.extend(text.removesuffix("\n").split("\n"))
        return self.waiting[ahead] if ahead < len(self.waiting) else None

    def rest(self) -> str:
        """Return all that is left, under an empty line for each that was taken."""
        self.is_document = True
        seen = "\n" * self.number + "".join(f"{line}\n" for line in self.waiting)
        text = "".join(self.source.limited(chain([seen], self._texts)))
        return _without_strays(text, 1, self.source, self._notes)


def _texts(blocks: Iterator[bytes], source: Source, encoding: str | None = None) -> Iterator[str]:
    """Yield tidy text that is cut only at line ends, so that where a block ends can't matter."""
    head, unfinished = next(blocks, b""), ""
    codec = encoding or source.declared_encoding() or json.detect_encoding(head)
    by_codec = codecs.getincrementaldecoder(codec)("strict" if encoding else "surrogateescape")
    decoder = io.IncrementalNewlineDecoder(by_codec, translate=True)
    for block in chain([head], blocks, [b""]):
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeError:
            fix = "name the encoding that it is in" if encoding else _FIX
            raise InputError(f"{source.name} is not valid {codec}. Mend it, or {fix}.") from None
        _require_text(text, source.name)
        if (end := text.rfind("\n") + 1) or not block:
            yield _tidy(unfinished + text[: end if block else None])
            unfinished = ""
        unfinished += text[end:]
        source.require_within_limit(len(unfinished))


def _without_strays(text: str, first_line: int, source: Source, notes: Notes) -> str:
    """Read as Windows-1252 the bytes that the decoder's error handler kept as surrogates."""
    with suppress(UnicodeEncodeError):
        if text.isascii() or all(map(str.encode, filter(None, pieces(text)))):
            return text
    line = first_line + re.split("[\udc80-\udcff]", text, maxsplit=1)[0].count("\n")
    if not source.has_strays:
        source.has_strays = True
        read = "this and any other text that is not UTF-8 was read as Windows-1252"
        notes.warn(f"{source.name}, line {line}: {read}. If that is wrong, {_FIX}.")
    return text.translate(dict(enumerate(bytes(range(256)).decode("cp1252", "replace"), 0xDC00)))


def _require_text(text: str, name: str) -> None:
    start = text[:4096]
    if "\0" in text or sum(map(start.count, _CONTROLS)) > max(2, len(start) / 50):
        raise InputError(f"{name} holds binary data, not text. Either {_FIX}.")
    if re.match(r"(?i)[\s\ufeff]*(?:<!doctype html|<html|<\?xml|\{\\rtf|%pdf)", start):
        raise InputError(f"{name} is a web page or document. Save it as plain text.")


def _tidy(text: str) -> str:
    for odd in filter(text.__contains__, _INVISIBLE):
        text = text.replace(odd, _INVISIBLE[odd])
    for odd in filter(text.__contains__, _RARE_LINE_ENDS):  # in a string, they end no line
        parts = enumerate(re.split(_IN_QUOTES, text))
        text = "".join(part.replace(odd, " " if place % 2 else "\n") for place, part in parts)
    return text
