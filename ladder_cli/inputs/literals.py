"""Whether a text is data, such as JSON or source code, and if so what its literals are.

A file's suffix may name its language. If not, the data is known by how it begins.
"""

import re
from typing import Any, NamedTuple

from ladder_cli.inputs.code.languages import BY_SUFFIX, UNNAMED, UNNAMED_AND_UNQUOTED, Language
from ladder_cli.inputs.containers import CutOff
from ladder_cli.inputs.entries import is_wordlike
from ladder_cli.inputs.json_data import json_values
from ladder_cli.inputs.source import suffix_of
from ladder_cli.messages import InputError
from ladder_cli.words.pieces import mostly

FEW_LINES_OF_PROSE = 3

_HEAD = 1 << 16  # characters, within which the data must begin

_JSON_START = r"""\s*(?:\[\s*(?:["\[{\]]|\Z)|\{\s*(?:["}]|\Z))"""

# The parts of the patterns below. Their repeats are bounded, so that a search takes linear time.
_GAP = r"(?: \s | (?:\#|//|--[ ]) [^\n]* \n | /\* (?:[^*]|\*(?!/)){0,999} \*/ ){0,200}"
_BRACKET = rf"[\[{{(] {_GAP}"
_BEFORE_A_VALUE = r"(?: = | \bdefault | \breturn | \bVALUES )"
_LINE_OF_CODE = r"(?mx) ^ (?![ \t]*//)"

# For `words = new Set(["cat"` or `[{word: "cat"`.
_QUOTED_ITEMS = rf"""{_LINE_OF_CODE}
    (?: [ \t]* | [^\n"'\#]{{0,200}}? (?: {_BEFORE_A_VALUE} | :[ ] | \( ) [^\n\t]{{0,600}}? )
    {_BRACKET} (?: [\w.:]{{0,40}} {_BRACKET} ){{0,8}}
    (?: [a-z]? ["'`“‘]                                  # then a string,
      | [\w$]{{1,99}} \s* (?:=>|[:=]) \s* ["'`\[{{\d]   # or a key and its value
    )"""

# For a long string that is assigned or returned, perhaps in a call.
_LONG_STRING = rf"""{_LINE_OF_CODE}
    [^\n"'\#\t]{{1,200}} {_BEFORE_A_VALUE} [ \t]* (?: [\w.]* \( )? [ \t]* [a-z]?
    (?: "{{3}} | '{{3}} | ` | \[=*\[
      | ["'] [^\n]* ["'] \.split
      | ["'] [^\n]{{9999}}
    )"""

# For `[cat, cot]`.
_BARE_ITEMS = rf"""(?mx) ^ (?: [^\n"'\#\t]{{0,200}} = )? [ \t]*
    [\[{{] {_GAP} [^\s,\[\]{{}}()]{{1,256}} \s* ,"""

# A line that begins with a letter or a digit and assigns nothing, as those of a glossary do.
_STARTS_AS_PROSE = rf"(?x) (?! .* {_BEFORE_A_VALUE} ) \s* [^\W_]"

_KEYWORD = (
    "(?:const|let|va[rl]|local|export|import|from|require|module|package|use|using|def|fn"
    "|func|function|class|return|if|for|public|private|static|final|type|interface|end)"
)
_LINE_OF_PROSE = rf"""(?mx) ^ (?! {_KEYWORD} \b ) [^\W_]
    (?! [^\n]* (?: [=({{\[,\\] | "{{3}} ) [ \t]* $ )    # it does not go on in the next line,
    (?! [^\n]* = [ \t]* \S )                            # and assigns nothing"""
_LONG_STRING_OR_COMMENT = r"""(?sx) ```
    | "{3} .*? (?: "{3} | \Z ) | '{3} .*? (?: '{3} | \Z ) | `[^`]*`?
    | \[=*\[ (?!\s*["'\d]) [^\[\]{]* \]=*\]
    | /\* .*? (?: \*/ | \Z )"""
_SIGN_OF_CODE = rf"""(?x)
      [{{\[] | \w\( | \( \s* (?:["']|$)             # a bracket, but not as in `kot (n.)`
    | [^=]= | <-                                    # an assignment, but not an underline
    | ` | "{{3}} | '{{3}} | << | /\*                # a long string or comment
    | ^ (?: {_KEYWORD} [ ]+ [^\d\s] | \#! | <\? )   # the start of a program"""
_SIGN_OF_A_LONG_STRING = rf"""(?x)
    {_BEFORE_A_VALUE} .{{0,200}} ["'`(\[{{] | \w\( \s* (?:["'`]|$) | << | "{{3}} """


class Data(NamedTuple):
    """The literals of a text."""

    value: Any  # all of them in one container, or None if the text is not data
    prose_lines: int = 0  # around them; 0 for JSON, or if the suffix names the language


def is_source_code(text: str, name: str) -> bool:
    """Tell whether a file has a programming language's suffix, and also looks like code.

    A Polish list in words.pl does not.
    """
    if suffix_of(name) not in BY_SUFFIX:
        return False
    lines = [line for line in text[:_HEAD].split("\n") if _is_filled_and_no_comment(line)]
    sign = _SIGN_OF_CODE
    if mostly(is_wordlike(line.strip()) for line in lines):
        # Bare words are code only if something opens a long string around them.
        sign = _SIGN_OF_A_LONG_STRING
    return any(re.search(sign, line) for line in lines)


def _is_filled_and_no_comment(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("# ", "//"))


def opening(text: str) -> re.Match[str] | None:
    """Return where some data begins near the head of a text, if any does."""
    head = text[:_HEAD]
    if not any(mark in head for mark in "[{(=`"):
        return None
    if json_start := re.match(_JSON_START, head):
        return json_start
    quoted = filter(None, [re.search(_QUOTED_ITEMS, head), re.search(_LONG_STRING, head)])
    return min(quoted, key=re.Match.start, default=None) or re.search(_BARE_ITEMS, head)


def parse_data(text: str, name: str, located: bool = False) -> Data:
    """Return the literals of a file, given its name. Code for a value is NOT_A_LITERAL.

    Containers that are to be `located` have offsets.
    """
    try:
        if re.match(r"\s*[\[{]", text) and (values := json_values(text, located=located)):
            return Data(values)
        if is_source_code(text, name):
            return Data(_lexed(text, BY_SUFFIX[suffix_of(name)]))
        if start := opening(text):
            return _unnamed_data(text, start)
    except CutOff:
        last_line = text.rstrip().count("\n") + 1
        raise InputError(
            f"{name}, line {last_line}: it ends inside a bracket or a string, "
            "so it seems to be cut off. Get a whole copy, or close it."
        ) from None
    return Data(None)


def _unnamed_data(text: str, start: re.Match[str]) -> Data:
    """Return the literals of a text in no known language, which may have prose around them."""
    # A problem statement goes on to show the answer, whose words are not the list.
    if answer := re.compile(r"\nOutput\b").search(text, start.end()):
        text = text[: answer.start()]
    prose_above = _count_prose_lines(text[: start.start()])
    code = text
    if prose_above:  # it is blanked, so that offsets still hold
        code = " " * start.start() + text[start.start() :]
    language = UNNAMED_AND_UNQUOTED if start.re.pattern == _BARE_ITEMS else UNNAMED
    try:
        return Data(_lexed(code, language), prose_lines=_count_prose_lines(text))
    except CutOff:
        if prose_above > FEW_LINES_OF_PROSE or re.match(_STARTS_AS_PROSE, start[0]):
            return Data(None)  # it was only a line of a list that looked like data
        raise


def _lexed(text: str, language: Language) -> Any:
    from ladder_cli.inputs.code import brackets  # which loads Pygments

    return brackets.literals_in(text, language)


def _count_prose_lines(text: str) -> int:
    return len(re.findall(_LINE_OF_PROSE, re.sub(_LONG_STRING_OR_COMMENT, "", text)))
