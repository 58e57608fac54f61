"""The data in JSON or source code, which is never run.

The `json` module does the parsing. Other languages write their literals much as JSON does, so
their brackets, names and strings are respelled as JSON, and the code around them is dropped.
Numbers stay text, since they may be codes or words.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from json.encoder import encode_basestring
from typing import Any

from ladder_cli.inputs.containers import DEEPEST, Array, Map
from ladder_cli.inputs.containers import LongString as LongString
from ladder_cli.inputs.json_data import JSON as JSON
from ladder_cli.messages import InputError

_HEAD = 1 << 16  # where the data must begin
_MOST_PROSE_LINES = 3
_MOST_ARGUMENTS = 8  # a call with more holds a list
_COLLECTION = r"(?i)(?:list|set|array|seq|vector|tuple|\bc|(?:\b|map)(?=of))(?:of)?(?:<.*>)? ?$"
_CONSTANTS = {"true": "true", "false": "false"} | dict.fromkeys(("null", "none", "nil"), "null")

# How data begins: as JSON, with quoted items in brackets or a long string, or with bare words.
_JSON_START = r"""\s*(?:\[\s*(?:["\[{\]]|\Z)|\{\s*(?:["}]|\Z))"""
_GAP = r"(?:\s|(?:[#]|//|--[ ])[^\n]*\n|/\*[^*]{0,999}\*/){0,200}"
_QUOTED = rf"""(?mx) ^(?![ \t]*//)
    (?: (?:[ \t]* | [^\n"'\#]{{0,200}}? (?:=|:[ ]|\(|\bdefault|\breturn) [^\n\t]{{0,600}}?)
        [\[{{(] {_GAP} (?:[\w.:]{{0,40}} [\[{{(] {_GAP}){{0,8}}
        (?:[a-z]?["'`“‘] | [\w$]{{1,99}} \s* [:=] \s* ["'`\[{{\d])
      | [^\n"'\#\t]{{1,200}} (?:=|\bdefault|\breturn) [ \t]* (?:[\w.]*\()? [ \t]* [a-z]?
        (?:\"\"\" | \'\'\' | ` | \[=*\[ | ["'][^\n]*["']\.split | ["'][^\n]{{9999}}) )"""
_BARE = rf"""(?m)^(?:[^\n"'#\t]{{0,200}}=)?[ \t]*[\[{{]{_GAP}[^\s,\[\]{{}}()]{{1,256}}\s*,"""
_ASIDE = r"(?!.*(?:=|\bdefault|\breturn))\s*[^\W_]"  # brackets after words, as in a definition
_PROSE = (
    r"(?m)^(?!(?:const|let|va[rl]|local|export|import|from|require|module|package|use|using|def|fn"
    r"|func|function|class|return|if|for|public|private|static|final|type|interface|end)\b)"
    r"[^\W_](?![^\n]*(?:[=({\[,\\]|\"\"\")[ \t]*$|[^\n]*=[ \t]*\S)"
)

# What there is to respell. A `name` is a key or a variable, and a `callee` is a type or a call.
_STRING = r"""(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|“[^“”\n]*”|‘[^‘’\n]*’)"""
_LONG = r"""\"{3}.*?(?:"{3}|\Z)|'{3}.*?(?:'{3}|\Z)|`[^`]*`?|\[=*\[(?!\s*["'\d])[^\[\]{]*\]=*\]"""
_PART = rf"""(?sx)[\s,;]*(?:
    (?P<words> (?:"\w*",\s*|'\w*',\s*){{8,999}} )
  | (?://|\#|```|(?<!\S)--\s)[^\n]* | /\*.*?(?:\*/|\Z) | /(?<![\w)\]<]/)(?=\S)(?:\\.|[^/\\\n])+/
  | (?P<close> [\]}})] (?:\.split)? )
  | (?: (?: (?P<name> {_STRING} | \[{_STRING}\] | [\w$]+ ) (?:\[\d*\])?
            (?: (?<=\w):(?:&'|[^=\n"'{{}}()]){{1,80}}(?==[^=>]) )? \s* (?::=?|=>?(?!=))
          | = ) {_GAP} )?
    (?: [a-zA-Z@]{{0,2}} (?: (?P<long> {_LONG} | {_STRING}(?=\.split) ) | (?P<string> {_STRING} ) )
      | (?=[^\[{{(;"]{{0,120}}[\[{{(]) (?P<callee> (?:[\w.&!$@*\ ]|::|<[^\n"'()=]{{0,60}}>
            |\[[\w.]{{0,20}}\](?=\s*[\w{{])|(?:\{{\}}|\(\))(?=\s*\{{)){{0,60}} )
        \s* (?P<open> [\[{{(] )
      | (?P<number> [-+]?\d[\d.]*(?:[eE][-+]?\d+)? ) (?!\w)
      | (?P<code> [^\s,;\[\]{{}}():="'`]+ | [:=]+ ) (?:[\ \t]*(?:{_STRING}|\d+\b))? )
  | . | \Z )"""


def opening(text: str) -> re.Match[str] | None:
    """Return where some data begins near the head of a text, if any does."""
    head = text[:_HEAD]
    if not any(mark in head for mark in "[{(=`"):
        return None
    return re.match(_JSON_START, head) or re.search(_QUOTED, head) or re.search(_BARE, head)


def parse_data(text: str, name: str, located: bool = False) -> tuple[Any, int]:
    """Return a text's literals as one container, or None, and its number of lines of prose.

    Containers that are to be `located` have offsets. Code in place of a named value is `...`.
    """
    if (start := opening(text)) is None:
        return None, 0
    if start.re.pattern == _JSON_START and not located:
        with suppress(ValueError):  # JSON Lines need only commas
            return JSON.decode("[" + text.replace("}\n{", "},{") + "]"), 0
    # A problem statement goes on to show the answer, whose words are not the list.
    if answer := re.compile(r"\nOutput\b").search(text, start.end()):
        text = text[: answer.start()]
    prose_above = _prose_lines(text[: start.start()])
    parts = re.compile(_PART).finditer(text, start.start() if prose_above else 0)
    try:
        respelled = "".join(_as_json(parts, start.re.pattern == _BARE))
        value = json.loads(respelled, object_pairs_hook=_container, parse_constant=lambda _: ...)
    except json.JSONDecodeError:
        if prose_above > _MOST_PROSE_LINES or re.match(_ASIDE, start[0]):
            return None, 0
        line = text.rstrip().count("\n") + 1
        cause = "it ends inside a bracket or a string, so it seems to be cut off"
        raise InputError(f"{name}, line {line}: {cause}. Get a whole copy, or close it.") from None
    return value, _prose_lines(text)


def _prose_lines(text: str) -> int:
    return len(re.findall(_PROSE, re.sub(rf"(?s)```|{_LONG}|/\*.*?\*/", "", text)))


def _as_json(parts: Iterator[re.Match[str]], has_bare_words: bool) -> Iterator[str]:
    """Yield each bracket as a JSON object: its kind and offset, then its values by their names."""
    yield '{"data":0'
    brackets: list[str] = []  # the kinds of those that are open
    for part in parts:
        kind, name = part.lastgroup, part["name"] or ""
        if name and not (name[0].isalnum() or name[0] in "_$"):
            name = _unescaped(name.strip("[]")[1:-1])
        if kind == "words":  # taking many at a time makes a long list several times faster
            yield ',"":"' + '","":"'.join(re.findall(r"""["'](\w*)["'],""", part[kind])) + '"'
        elif kind == "close":  # it also closes any that code left open within it
            closers = "".join(bracket[-1] for bracket in reversed(brackets))
            if depth := closers.find(part[kind][0]) + 1:
                del brackets[-depth:]
                yield ',".split":0' * part[kind].endswith("split") + "}" * depth
        elif kind == "open":
            brackets.append(_kind_of_bracket(part, name, brackets[-1] if brackets else ""))
            if len(brackets) > DEEPEST:
                raise RecursionError
            yield f',{encode_basestring(name)}:{{"{brackets[-1]}":{part.start(kind)}'
        elif kind and (value := _value(part, kind, bool(brackets), has_bare_words)):
            yield f",{encode_basestring(name)}:{value}"
    # Code may seem to leave a bracket open. Data that does is cut off, and stays so for `json`.
    yield "}" * (1 + sum(kind.startswith(("call", "code")) for kind in brackets))


def _kind_of_bracket(part: re.Match[str], name: str, outer: str) -> str:
    """Tell a "list]" of items, a "call)" or index and a block of "code}" from other "data)"."""
    bracket, callee, at = part["open"], part["callee"], part.start("open")
    closer = {"[": "]", "{": "}", "(": ")"}[bracket]
    follows_code = bool(callee.strip("& ")) or part.string[at - 1 : at] in (")", "]")
    follows_code &= not callee.endswith(("return ", "default ", "VALUES "))
    if bracket == "{":
        return "code}" if not name and (follows_code or (outer and not callee)) else "data}"
    if bracket == "[":
        return "call]" if follows_code and not callee.endswith((" ", "!", "&", ">")) else "list]"
    if (name or outer) and re.search(_COLLECTION, callee):
        return "list)"
    return ("call" if follows_code and not outer.startswith("list") else "data") + closer


def _value(part: re.Match[str], kind: str, is_inside: bool, has_bare_words: bool) -> str | None:
    """Return a string, number or constant as JSON, or None for a docstring or other code."""
    text, is_held = part[kind], is_inside or part["name"]
    if kind == "long":
        body = text.strip("[=]") if text[0] == "[" else _unescaped(text.strip(text[0] + text[-1]))
        if text[0] in "\"'`" and not text[1:].endswith(text[0]):
            return '"'  # it is cut off
        is_split = part.string.startswith(".split", part.end())
        is_template = re.search(r"\$\{|</", body)
        if is_split or ("\n" in body and (is_held or text[0] in "`[") and not is_template):
            return f'{{"data)":0,"":{encode_basestring(body)},".split":0}}'
        return encode_basestring(body) if is_held else None
    if is_held and (kind != "code" or (has_bare_words and is_inside)):
        return encode_basestring(_unescaped(text[1:-1]) if kind == "string" else text)
    return _CONSTANTS.get(text.lower(), part["name"] and "NaN") if is_inside else None


def _container(pairs: list[tuple[str, Any]]) -> Any:
    """Return what a respelled bracket stands for."""
    kind, offset = pairs.pop(0)
    is_split = bool(pairs) and pairs[-1][0] == ".split" and pairs.pop()
    found: Any = Array([value for _, value in pairs])
    if kind[-1] == ")" and len(found) == 1 and isinstance(found[0], list | dict):
        return found[0]  # such as new Set([...])
    if any(name for name, _ in pairs):
        found = Map()
        for place, (name, value) in enumerate(pairs):  # a missing or repeated name gets a number
            found[name if name and name not in found else f"{name}#{place}"] = value
    elif kind.startswith("call") and len(found) <= _MOST_ARGUMENTS:  # such as print("ready", "go")
        found = Array(value for value in found if isinstance(value, list | dict))
    elif is_split and all(isinstance(value, str) for value in found):
        found = LongString(["".join(found)])  # strings side by side are one
    found.offset = offset
    return found


def _unescaped(text: str) -> str:
    """Return what a string says. Python's codec knows all the escapes but \\u{61} and \\/."""

    def for_python(escape: re.Match[str]) -> str:
        is_known = escape[1] or escape[2] in "\\\nabfnrtvxuUN01234567"
        return f"\\U{escape[1]:0>8}" if escape[1] else escape[0 if is_known else 2]

    if "\\" not in text:
        return text
    text = re.sub(r"(?s)\\(?:u\{([0-9a-fA-F]{1,6})\}|(.))", for_python, text)
    text = codecs.decode(text.encode("latin-1", "backslashreplace"), "unicode_escape", "replace")
    return text.replace("\r", "\n").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
