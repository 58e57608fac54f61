"""From source code to tokens.

Pygments tells where the strings and the comments are. Its lexers each cut the rest in their own
way, so that is cut afresh into names, numbers and marks.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from ladder_cli.inputs.code.languages import Language
from ladder_cli.inputs.code.lexers import SIMPLE_STRING, Span, is_run, spans_in
from ladder_cli.inputs.code.strings import meaning_of
from ladder_cli.inputs.containers import CutOff, LongString, Numeral, array_at


class TokenKind(Enum):
    STRING = auto()
    NUMBER = auto()
    NAME = auto()
    MARK = auto()  # a bracket, an operator, a separator or the end of a line
    CONTAINER = auto()  # a long string, or a pair of brackets with all that is between them


class Token(NamedTuple):
    kind: TokenKind
    text: str  # that of a container is what opens it, and a string has none
    offset: int
    value: Any = None  # of a literal


_CODE = r"""
      (?P<number> (?: (?<![\w)\]]) [-+] )? \d [\d.]* (?: [eE][-+]?\d+ )? (?!\w) )
    | (?P<name> [^\s!"\#%&'()*+,\-./:;<=>?@\[\\\]^`{|}~]+ )
    | (?P<mark> [=!]==? | [-+:<>]= | => | -> | <- | :: | (?<!\\)\n | [^\s\\\#] )
"""
_IN_A_RUN = re.compile(rf"(?x) (?P<string> {SIMPLE_STRING} ) | {_CODE}")
_IN_CODE = re.compile(rf"(?x) {_CODE}")
_WORD_ARRAY = re.compile(r"(?s)(?:qw\s*|[%~][wW])\W(?P<words>.*)[^\w\s]")  # as Perl's qw(cat cot)
_OPENS_A_STRING = re.compile(r"""[a-zA-Z]{0,2}["'`]|qw|[%~][wW]""")
_HAS_CODE_OR_TAGS = re.compile(r"\$\{|</")


def tokens_in(text: str, language: Language) -> Iterator[Token]:
    """Yield the tokens of some source code. Its comments give none."""
    for span in spans_in(text, language):
        if span.is_string:
            yield from _string_tokens(text, span, language)
        else:
            yield from _cut_up(text, span, _IN_CODE)


def _cut_up(text: str, span: Span, pattern: re.Pattern[str]) -> Iterator[Token]:
    for found in pattern.finditer(text, span.start, span.end):
        piece = found[0]
        if found.lastgroup == "mark":
            yield Token(TokenKind.MARK, piece, found.start())
        elif found.lastgroup == "name":
            yield Token(TokenKind.NAME, piece, found.start())
        elif found.lastgroup == "number":
            yield Token(TokenKind.NUMBER, piece, found.start(), value=Numeral(piece))
        else:
            yield Token(TokenKind.STRING, "", found.start(), value=piece[1:-1])


def _string_tokens(text: str, span: Span, language: Language) -> Iterator[Token]:
    """Yield the tokens for what the lexer took to be one string."""
    written = text[span.start : span.end]
    if is_run(written):
        yield from _cut_up(text, span, _IN_A_RUN)
    elif word_array := _WORD_ARRAY.fullmatch(written):
        words = array_at(span.start, word_array["words"].split())
        yield Token(TokenKind.CONTAINER, "qw", span.start, value=words)
    elif (meaning := meaning_of(written, language)) is not None:
        yield _string_token(meaning, span.start, has_many_lines="\n" in written)
    elif span.end == len(text) and _is_left_open(written):
        raise CutOff
    elif written.isidentifier():  # a key in Ruby
        yield Token(TokenKind.NAME, written, span.start)
    elif written.startswith("/"):  # Rust's doc comments are lexed as strings
        return
    else:  # a string with code in it, for which any name stands, so that it is no literal
        yield Token(TokenKind.NAME, "template", span.start)


def _string_token(meaning: str, offset: int, *, has_many_lines: bool) -> Token:
    if has_many_lines and "\n" in meaning and not _HAS_CODE_OR_TAGS.search(meaning):
        return long_string_token(meaning, offset)
    return Token(TokenKind.STRING, "", offset, value=meaning)


def long_string_token(meaning: str, offset: int) -> Token:
    long_string = LongString([meaning])
    long_string.offset = offset
    return Token(TokenKind.CONTAINER, "", offset, value=long_string)


def _is_left_open(written: str) -> bool:
    return bool(_OPENS_A_STRING.match(written)) and not written.endswith(("'", '"', "`"))
