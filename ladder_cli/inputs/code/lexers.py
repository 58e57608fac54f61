"""Where the strings and the comments are in some source code, as a lexer of Pygments finds."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from pygments.lexer import inherit
from pygments.token import Comment, Error, Other, String, Text

from ladder_cli.inputs.code.languages import UNNAMED, UNNAMED_AND_UNQUOTED, Language
from ladder_cli.inputs.containers import CutOff

_Rules = list[tuple[str, Any]]  # patterns and their token types, to try before a lexer's own

_STRING_ON_ONE_LINE = r""" "[^"\\\n]*(?:\\.[^"\\\n]*)*" | '[^'\\\n]*(?:\\.[^'\\\n]*)*' """

# The text of JSX, as in <p>Don't give up</p>, opens neither a string nor a regular expression.
_FOR_SCRIPTS: _Rules = [
    (f"(?x:{_STRING_ON_ONE_LINE})", String),
    (r"""["']|</""", Text),
]

# Data with no suffix may be in any language, or stand among prose.
_FOR_UNNAMED: _Rules = [
    (r"(?:#|```|(?<!\S)--\s)[^\n]*", Comment),
    (r"(?<=[\w&])'", Text),  # an apostrophe, or a lifetime in Rust
    (r'''[a-z]{0,2}(?:""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z))''', String),
    (rf"(?x:(?:[bfruLR@]|rb|br|u8)(?:{_STRING_ON_ONE_LINE}))", String),
    (r"“[^“”\n]*”|‘[^‘’\n]*’", String),
    (r"""\[=*\[(?!\s*["'\d])[^\[\]{]*\]=*\]""", String),  # as in Lua
    *_FOR_SCRIPTS,
]

# A run is some simple strings, with nothing between them that could open a string or a comment.
# Only a run that begins a line may go on to the next, since any other could be in a comment that
# ends with its line. No line of it may begin with `=`, as a comment does in Ruby and Perl.
SIMPLE_STRING = r"""(?: "[\w .-]+" | '[\w .-]+' )"""
_IN_A_LINE = r"[\w \t,:=>()\[\]{}]"
_ACROSS_LINES = rf"(?: {_IN_A_LINE} | \n(?!=) ){{1,80}} (?<!\w)"
_WITHIN_A_LINE = rf"{_IN_A_LINE}{{1,80}} (?<!\w)"
_RUN = re.compile(
    rf"""(?mx)
      ^ {_IN_A_LINE}{{0,80}} (?<!\w)
        (?P<of_lines> {SIMPLE_STRING} (?: {_ACROSS_LINES} {SIMPLE_STRING} ){{3,500}} )
    | (?<= [\[{{(,: ] )
        (?P<in_a_line> {SIMPLE_STRING} (?: {_WITHIN_A_LINE} {SIMPLE_STRING} ){{3,500}} )
    """
)
_START_OF_A_RUN = re.compile(rf"(?x) {SIMPLE_STRING} {_ACROSS_LINES} {SIMPLE_STRING}")
_OPENERS = ("[", "{", "(")
_LONG_GAP = re.compile(r"\s{100,}")


class Span(NamedTuple):
    """A stretch of the text: a string, or else some code."""

    start: int
    end: int
    is_string: bool


def spans_in(text: str, language: Language) -> Iterator[Span]:
    """Yield the strings and the code, but no comment. A run of simple strings may be one span."""
    lexer = _lexer_class(language)(startinline="<?" not in text)  # for PHP with no opening tag
    start = 0
    is_string = False
    for offset, token_type, piece in lexer.get_tokens_unprocessed(_masked(text, language)):
        is_passed_over = token_type in Comment or token_type in (String.Regex, Other)
        in_string = token_type in String and not is_passed_over
        # Code is cut at each bracket too, so that a deep nest is refused before more is lexed.
        if in_string != is_string or is_passed_over or (piece in _OPENERS and not in_string):
            yield Span(start, offset, is_string)
            start = offset
            is_string = in_string
        if is_passed_over:  # but the end of a comment's line still ends a statement
            start += len(piece.removesuffix("\n"))
        if token_type is Error and piece == "`":  # no closing one was found
            raise CutOff
    yield Span(start, len(text), is_string)


def is_run(written: str) -> bool:
    """Tell whether a span is a run of simple strings, such as `"cat", 3}, {"cot"`."""
    return _START_OF_A_RUN.match(written) is not None


@cache
def _lexer_class(language: Language) -> Any:
    # Pygments' own look-up by name would search every installed plug-in.
    lexer = getattr(import_module(f"pygments.lexers.{language.module}"), language.lexer)
    if language in (UNNAMED, UNNAMED_AND_UNQUOTED):
        rules = _FOR_UNNAMED
    elif language.lexer in ("JavascriptLexer", "TypeScriptLexer"):
        rules = _FOR_SCRIPTS
    else:
        return lexer
    return type(language.lexer, (lexer,), {"tokens": {"root": [*rules, inherit]}})


def _masked(text: str, language: Language) -> str:
    """Return a stand-in of the same length, which is faster to lex.

    Only the offsets found in it are used. The tokens are cut from the real text.
    """
    # It tries dozens of patterns for each token, so fewer tokens make a long list much faster.
    text = _RUN.sub(_as_one_string, text)
    # Some lexers look through the rest of a gap at each of its lines, in quadratic time.
    text = _LONG_GAP.sub(_gap_as_one_name, text)
    if language.has_attributes:  # a list that begins a line would be lexed as an attribute
        text = text.replace("[", "(")
    return text


def _as_one_string(found: re.Match[str]) -> str:
    run = found["of_lines"] or found["in_a_line"]
    before = found[0].removesuffix(run)
    quote = run[0]
    return before + quote + "x" * (len(run) - 2) + quote


def _gap_as_one_name(gap: re.Match[str]) -> str:
    edge = "\n" if "\n" in gap[0] else " "
    return edge + "x" * (len(gap[0]) - 2) + edge
