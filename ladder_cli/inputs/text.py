"""Bytes as tidy text: whole, or as a stream of lines.

Tidy text has line feeds for its line ends, plain spaces, and no invisible characters.
A stray is a byte that is not of the file's encoding.
"""

import codecs
import io
import json
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain

from ladder_cli.inputs.source import Source
from ladder_cli.messages import InputError, Notes
from ladder_cli.words.pieces import pieces

_INVISIBLE = "\x1a\xad\u200b\u200e\u200f\u2060\ufeff"
_ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_RARE_LINE_ENDS = "\f\v\x85\u2028\u2029"
_REPLACEMENTS = dict.fromkeys(_INVISIBLE, "") | dict.fromkeys(_ODD_SPACES, " ")

UNTIDY = _REPLACEMENTS | dict.fromkeys(_RARE_LINE_ENDS, " ") | {"\r": "\n"}
"""The characters that tidy text has in no string, and what it has in their place."""

_STRING_OR_RARE_LINE_END = rf"""(?x)
      " (?: [^"\\\n] | \\. ){{0,9999}} "
    | (?<!\w) ' (?: [^'\\\n] | \\. ){{0,9999}} ' (?!\w)
    | [{_RARE_LINE_ENDS}]
"""
_COLOUR_CODE = r"\x1b\[[\d;]*[mK]"  # as in the saved output of grep --color
_STRAY = "[\udc80-\udcff]"  # as the error handler "surrogateescape" keeps it
_FIRST_SURROGATE = 0xDC00

_CONTROL_CHARACTER = r"[\x01-\x08\x0e-\x19\x1c-\x1f]"  # but for white space, Ctrl-Z and Escape
_START_OF_A_DOCUMENT = r"(?i)[\s\ufeff]*(?:<!doctype html|<html|<\?xml|\{\\rtf|%pdf)"
_CHARACTERS_JUDGED = 4096
_MOST_CONTROLS = 2  # or, in a longer text:
_MOST_CONTROLS_SHARE = 0.02

_ENCODING_ADVICE = "save it as plain UTF-8 text (for a word list, you can give `encoding` instead)"


def read_text(source: Source, notes: Notes, encoding: str | None = None) -> str:
    """Return a whole file as tidy text."""
    text = ""
    for piece in _tidy_pieces(source.limited(source.blocks()), source, encoding):
        text += piece  # which grows in place, where a join would hold it all twice
    return _without_strays(text, source, notes, first_line=1)


class LineStream:
    """A file's numbered lines, read a block at a time as they are needed."""

    def __init__(self, source: Source, notes: Notes) -> None:
        self.source = source
        self.number = 0  # of the line last taken
        self.buffered: deque[str] = deque()  # the lines that have been read, but not taken
        self.characters_read = 0  # in the lines taken and the lines buffered
        self.is_all_read = False  # the input has ended, though lines may still be buffered
        self._pieces = _tidy_pieces(source.blocks(), source)
        self._notes = notes

    def __iter__(self) -> Iterator[tuple[int, str]]:
        while self.buffered or self.peek(0) is not None:
            self.number += 1
            yield self.number, self.buffered.popleft()

    def peek(self, ahead: int) -> str | None:
        """Return a line that is still to be taken, or None past the end."""
        while len(self.buffered) <= ahead:
            if self.is_all_read:
                return None
            self._buffer_a_block()
        return self.buffered[ahead]

    def has_paused(self) -> bool:
        """Tell whether the next line would have to be waited for.

        The bytes that are ready may be only half a line, so it reads them to find out.
        """
        while not self.buffered and not self.is_all_read:
            if self.source.would_wait():
                return True
            self._buffer_a_block()
        return False

    def rest(self) -> str:
        """Return all that is left. Lines already taken are left empty, to keep the numbering."""
        self.is_all_read = True
        already_read = "\n" * self.number + "".join(f"{line}\n" for line in self.buffered)
        text = "".join(self.source.limited(chain([already_read], self._pieces)))
        return _without_strays(text, self.source, self._notes, first_line=1)

    def _buffer_a_block(self) -> None:
        text = next(self._pieces, None)
        self.is_all_read = text is None
        if not text:
            return
        self.characters_read += len(text)
        first_line = self.number + len(self.buffered) + 1
        text = _without_strays(text, self.source, self._notes, first_line=first_line)
        self.buffered.extend(text.removesuffix("\n").split("\n"))


def _tidy_pieces(
    blocks: Iterator[bytes], source: Source, encoding: str | None = None
) -> Iterator[str]:
    """Yield each block's complete lines, tidied, or "" if it has none.

    Half a line is kept for the next piece, so tidying never sees one.
    """
    unfinished_line = ""
    for text in _decoded(blocks, source, encoding):
        _require_text(text, source.name)
        whole_lines, line_end, rest = text.rpartition("\n")
        if line_end:
            yield _tidy(unfinished_line + whole_lines + line_end)
            unfinished_line = ""
        else:
            yield ""
        unfinished_line += rest
        source.require_within_limit(len(unfinished_line))
    yield _tidy(unfinished_line)


def _decoded(blocks: Iterator[bytes], source: Source, encoding: str | None) -> Iterator[str]:
    """Yield the text of each block. It keeps any strays, unless the user gave the encoding."""
    head = next(blocks, b"")
    codec = encoding or source.declared_encoding() or json.detect_encoding(head)
    errors = "strict" if encoding else "surrogateescape"
    by_codec = codecs.getincrementaldecoder(codec)(errors)
    decoder = io.IncrementalNewlineDecoder(by_codec, translate=True)
    try:
        for block in chain([head], blocks):
            yield decoder.decode(block)
        yield decoder.decode(b"", final=True)
    except UnicodeError:
        fix = "name the encoding that it is in" if encoding else _ENCODING_ADVICE
        raise InputError(f"{source.name} is not valid {codec}. Mend it, or {fix}.") from None


def _require_text(text: str, name: str) -> None:
    start = text[:_CHARACTERS_JUDGED]
    controls = len(re.findall(_CONTROL_CHARACTER, start))
    if "\0" in text or controls > max(_MOST_CONTROLS, len(start) * _MOST_CONTROLS_SHARE):
        raise InputError(
            f"{name} holds binary data, not text. If it is a list, {_ENCODING_ADVICE}."
        )
    if re.match(_START_OF_A_DOCUMENT, start):
        raise InputError(f"{name} is a web page or document. Save it as plain text.")


def _tidy(text: str) -> str:
    if "\x1b" in text:
        text = re.sub(_COLOUR_CODE, "", text)
    for odd, plain in _REPLACEMENTS.items():
        if odd in text:
            text = text.replace(odd, plain)
    if any(line_end in text for line_end in _RARE_LINE_ENDS):
        text = re.sub(_STRING_OR_RARE_LINE_END, _with_usual_line_end, text)
    return text


def without_full_stops(lines: str) -> str:
    """Return some lines, each without the full stop at its end."""
    if "." not in lines:  # searching for "." is much faster than for ".\n"
        return lines
    return lines.replace(".\n", "\n").removesuffix(".")


def tidy_string(text: str) -> str:
    """Return a string whose escapes have been undone as if it had been written without them."""
    for odd, plain in UNTIDY.items():
        text = text.replace(odd, plain)
    return text


def _with_usual_line_end(found: re.Match[str]) -> str:
    """A rare line end becomes a line feed, but in a quoted string it ends no line."""
    if found[0] in _RARE_LINE_ENDS:
        return "\n"
    return re.sub(f"[{_RARE_LINE_ENDS}]", " ", found[0])


def _without_strays(text: str, source: Source, notes: Notes, *, first_line: int) -> str:
    """Read any strays as Windows-1252, and warn of the first one in the file."""
    if not _has_strays(text):
        return text
    if not source.has_strays:
        source.has_strays = True
        before = re.split(_STRAY, text, maxsplit=1)[0]
        line = first_line + before.count("\n")
        codec = source.declared_encoding() or "UTF-8"
        notes.warn(
            f"{source.name}, line {line}: some bytes here, and perhaps later, are not valid "
            f"{codec}, so they were read as Windows-1252. "
            f"If that is wrong, {_ENCODING_ADVICE}."
        )
    characters = bytes(range(256)).decode("cp1252", "replace")
    return _tidy(text.translate(dict(enumerate(characters, start=_FIRST_SURROGATE))))


def _has_strays(text: str) -> bool:
    """Strays can't be encoded, and trying that is much faster than searching for them."""
    if text.isascii():
        return False
    try:
        for piece in pieces(text):
            piece.encode()
    except UnicodeEncodeError:
        return True
    return False
