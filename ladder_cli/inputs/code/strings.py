"""What a string in source code says, without its quotes and escapes."""

import re
import unicodedata
from contextlib import suppress

from ladder_cli.inputs.code.languages import Language
from ladder_cli.inputs.text import tidy_string

_QUOTED = re.compile(
    r"""(?sx) (?P<prefix> [a-zA-Z8@$]{0,3} ) \#*
    (?P<quote> "{3} | '{3} | ["'`] ) (?P<body> .* ) (?P=quote) [\#@]*"""
)
_WITHOUT_ESCAPES = [
    re.compile(r"(?s)[“‘](?P<body>.*)[”’]"),  # as a word processor quotes
    re.compile(r"(?s)\[=*\[(?P<body>.*?)\]=*\]"),  # Lua
    re.compile(r'(?s)\w{0,2}R"(?P<tag>\w*)\((?P<body>.*)\)(?P=tag)"'),  # C++
    re.compile(r"(?s)<<[^\n]*(?P<body>\n.*\n)\s*\w+\s*"),  # a here-document
    re.compile(r":(?P<body>\w+)"),  # a symbol in Ruby
]

_ESCAPE = re.compile(
    r"""(?sx)
      (?P<numbered> (?: \\x[0-9a-fA-F]{2} | \\\d{1,3} )+ )   # which may be bytes, so all together
    | \\[ux]\{ (?P<braced> [0-9a-fA-F]{1,6} ) \}
    | \\ (?P<code_point> u[0-9a-fA-F]{4} | U[0-9a-fA-F]{8} )
    | \\N\{ (?P<named> [^}]{1,99} ) \}
    | \\ (?P<single> . )
    """
)
_SINGLE_ESCAPES = {
    "\n": "",  # the string goes on in the next line
    "a": "\a",
    "b": "\b",
    "f": "\f",
    "n": "\n",
    "r": "\r",
    "t": "\t",
    "v": "\v",
}
_UNKNOWN = "\N{REPLACEMENT CHARACTER}"  # which keeps its string from being a word


def meaning_of(written: str, language: Language) -> str | None:
    """Return what a string says, or None if it is not a whole one, as where code is put into it."""
    for pattern in _WITHOUT_ESCAPES:
        if found := pattern.fullmatch(written):
            return found["body"]
    found = _QUOTED.fullmatch(written)
    if not found:
        return None
    body = found["body"]
    prefix = found["prefix"].lower()
    is_raw = "r" in prefix or "@" in prefix or found["quote"] in language.raw_quotes
    if is_raw or "\\" not in body:
        return body
    if "b" in prefix:
        language = language._replace(escapes_are_bytes=True)
    unescaped = _ESCAPE.sub(lambda escape: _meaning_of_escape(escape, language), body)
    return tidy_string(_with_surrogates_paired(unescaped))


def _meaning_of_escape(escape: re.Match[str], language: Language) -> str:
    try:
        if escape["numbered"]:
            return _meaning_of_numbers(escape["numbered"], language)
        if escape["braced"]:
            return chr(int(escape["braced"], 16))
        if escape["code_point"]:
            return chr(int(escape["code_point"][1:], 16))
        if escape["named"]:
            return unicodedata.lookup(escape["named"])
    except (KeyError, ValueError, OverflowError):
        return _UNKNOWN
    return _SINGLE_ESCAPES.get(escape["single"], escape["single"])


def _meaning_of_numbers(escapes: str, language: Language) -> str:
    r"""Return the text of some escapes such as \xc3\xa9. Bytes are UTF-8, or else Windows-1252."""
    numbers = []
    for digits in escapes.split("\\")[1:]:
        if digits.startswith("x"):
            numbers.append(int(digits[1:], 16))
        else:
            numbers.append(int(digits, language.numeric_escape_base))
    if not language.escapes_are_bytes:
        return "".join(map(chr, numbers))
    with suppress(UnicodeDecodeError):
        return bytes(numbers).decode()
    return bytes(numbers).decode("cp1252", "replace")


def _with_surrogates_paired(text: str) -> str:
    """JavaScript and Java write a rare character as two escapes."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
