"""From source code to tokens.

Pygments tells where the strings and the comments are. Its lexers each cut the rest in their own
way, so that is cut afresh into names, numbers and marks.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from ladder_cli.inputs.code.languages import Language
from ladder_cli.inputs.code.lexers import Span, is_run, spans_in
from ladder_cli.inputs.code.strings import meaning_of
from ladder_cli.inputs.containers import CutOff, LongString, Numeral


class TokenKind(Enum):
    STRING = auto()
    NUMBER = auto()
    NAME = auto()
    MARK = auto()  # a bracket, an operator, a separator or the end of a line
    CONTAINER = auto()  # a long string, or a pair of brackets with all that is between them


class Token(NamedTuple):
    kind: TokenKind
    text: str  # that of a container is its opening bracket, and a string has none
    offset: int
    value: Any = None  # of a literal


_CODE = re.compile(
    r"""(?x)
      (?P<number> (?: (?<![\w)\]]) [-+] )? \d [\d.]* (?: [eE][-+]?\d+ )? (?!\w) )
    | (?P<name> [^\s!"\#%&'()*+,\-./:;<=>?@\[\\\]^`{|}~]+ )
    | (?P<mark> [=!]==? | [-+:<>]= | => | -> | <- | :: | (?<!\\)\n | [^\s\\\#] )
    """
)
_WORD_ARRAY = re.compile(r"(?s)(?:qw\s*|[%~][wW])\W(?P<words>.*)[^\w\s]")  # as Perl's qw(cat cot)
_OPENS_A_STRING = re.compile(r"""[a-zA-Z]{0,2}["'`]|qw|[%~][wW]""")
_HAS_CODE_OR_TAGS = re.compile(r"\$\{|</")


def tokens_in(text: str, language: Language) -> Iterator[Token]:
    """Yield the tokens of some source code. Its comments give none."""
    for span in spans_in(text, language):
        if span.is_string:
            yield from _string_tokens(text, span, language)
        else:
            yield from _code_tokens(text, span)


def _code_tokens(text: str, span: Span) -> Iterator[Token]:
    for found in _CODE.finditer(text, span.start, span.end):
        if found["mark"]:
            yield Token(TokenKind.MARK, found[0], found.start())
        elif found["name"]:
            yield Token(TokenKind.NAME, found[0], found.start())
        else:
            yield Token(TokenKind.NUMBER, found[0], found.start(), value=Numeral(found[0]))


def _string_tokens(text: str, span: Span, language: Language) -> Iterator[Token]:
    """Yield the tokens for what the lexer took to be one string."""
    written = text[span.start : span.end]
    if is_run(written):
        yield from _with_commas(re.findall(r"\w+", written), span.start)
    elif word_array := _WORD_ARRAY.fullmatch(written):
        yield Token(TokenKind.MARK, "[", span.start)
        yield from _with_commas(word_array["words"].split(), span.start)
        yield Token(TokenKind.MARK, "]", span.end - 1)
    elif (meaning := meaning_of(written, language)) is not None:
        yield _string_token(meaning, span.start, has_many_lines="\n" in written)
    elif span.end == len(text) and _is_left_open(written):
        raise CutOff
    elif written.isidentifier():  # a key in Ruby
        yield Token(TokenKind.NAME, written, span.start)
    elif not written.startswith("/"):  # a doc comment in Rust
        yield Token(TokenKind.NAME, "template", span.start)  # or any other string that is code


def _with_commas(strings: list[str], offset: int) -> Iterator[Token]:
    comma = Token(TokenKind.MARK, ",", offset)
    for place, string in enumerate(strings):
        if place:
            yield comma
        yield Token(TokenKind.STRING, "", offset, value=string)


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
