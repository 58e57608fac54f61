"""One tolerant parser for JSON and for the data in source code, which is never run.

Any brackets become an `Array` or, if they hold `key: value` or `key = value`, a `Map`. The file
itself is the outermost one. Strings and numbers become text; any other code is dropped.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.forms.containers import PART, Array, Builder, Lines, Map, is_container

JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
"""Numbers stay as they were written: they may be codes or words."""

KEYWORD = re.compile(
    "const|let|va[rl]|export|import|from|require|module|package|use|using|def|fn|func|function"
    "|class|return|if|for|public|private|static|final|type|interface|end"
)

_DEEPEST = 32
_SHORTEST_RUN, _CUTS_TRIED = 1000, 4
_CONSTANTS = {"true": True, "false": False} | dict.fromkeys(("null", "none", "nil", "undefined"))
_ESCAPES = {"n": "\n", "t": "\t", "r": "\n", "\n": ""}
_STRING = (
    r""" "[^"\\\n]*(?:\\.[^"\\\n]*)*" | '[^'\\\n]*(?:\\.[^'\\\n]*)*' | “[^“”\n]*” | ‘[^‘’\n]*’"""
)
_TOKEN = re.compile(
    rf"""\s*(?:
      (?P<comment> (?://|\#)[^\n]* | /\*.*?(?:\*/|\Z) | ```[^\n]* )
    | (?P<long> \"\"\".*?(?:\"\"\"|\Z) | \'\'\'.*?(?:\'\'\'|\Z) | `[^`]*(?:`|\Z) )
    | (?: (?P<string>{_STRING}) | (?P<bare>[^\s,;\[\]{{}}():="'`]+) )
      (?P<key> (?:\[\d*\])? \s* (?: :=? | =>? (?!=) ) )?
    | (?P<open>[\[{{(]) | (?P<close>[\]}})]) | (?P<comma>[,;]) | (?P<other>.) | \Z )""",
    re.VERBOSE | re.DOTALL,
)
_INNERMOST = re.compile(r"\{[^{}]{0,4000}\}|\[[^\[\]{}]{0,4000}\]")
_FLAT_RUN = re.compile(rf"[^\[\]{{}}]{{{_SHORTEST_RUN},{PART}}},")
_NUMBER = re.compile(r"[-+]?\d[\d.]*(?:[eE][-+]?\d+)?")


class Parser:
    def __init__(self, text: str, name: str, bare_words: bool, located: bool) -> None:
        """With `bare_words`, an identifier in brackets is a string, as in [cat, dog].

        Only where they are to be `located` does every map get an offset, which is slower.
        """
        self._located = located
        self._text, self._name, self._bare_words = text, name, bare_words
        self._stack = [Builder("", 0)]
        self._no_shortcut_before = 0
        self.lines_outside = 0
        """How many lines start, outside any bracket, with a word that is not code."""

    def parse(self, start: int, end: int) -> Any:
        """Return the container of all the data between two offsets."""
        at = start
        while (token := _TOKEN.match(self._text, at, end)) and (kind := token.lastgroup):
            at = token.end()
            inner = self._stack[-1]
            if kind == "comma":
                inner.end_item()
                inner.pack_if_long(at)
                at = self._after_runs(inner, at)
            elif kind == "key":
                name = token["bare"] or _unescaped(token["string"][1:-1])
                if inner.key is None or ":" in token["key"] or token["string"]:  # x: Type = ...
                    inner.key = name
                inner.in_code = False
            elif kind == "open":
                at = self._open(token["open"], at - 1)
            elif kind == "close":
                self._close(at)
            elif kind == "long":
                self._long_string(token[kind], at)
            elif kind != "comment":
                self._scalar(kind, token[kind], at)
        return self._finish(end)

    def _long_string(self, text: str, end: int) -> None:
        """Take a string in triple quotes or backticks, unless it is a docstring."""
        if len(text) < 2 or not text.endswith(text[0]):
            raise self._cut_off(end)
        inner, body = self._stack[-1], _unescaped(text.strip(text[0]))
        if self._text.startswith(".split", end):
            inner.add(Lines([body]))
        elif text[0] == "`" or inner.key is not None or inner.bracket:
            inner.add(Lines([body]) if "\n" in body else body)

    def _scalar(self, kind: str, text: str, end: int) -> None:
        inner, is_keyword = self._stack[-1], bool(KEYWORD.fullmatch(text))
        inner.has_code |= is_keyword and not self._bare_words
        if kind == "bare" and not (inner.bracket or is_keyword):
            self.lines_outside += self._text.startswith("\n", max(end - len(text) - 1, 0))
        if kind == "string" and self._text.startswith(".split", end):
            inner.add(Lines([_unescaped(text[1:-1])]))
        elif inner.in_code or not (inner.bracket or inner.key):
            return
        elif kind == "string":
            inner.add(_unescaped(text[1:-1]))
        elif _NUMBER.fullmatch(text) or (kind == "bare" and self._bare_words and inner.bracket):
            inner.add(text)
        elif text.lower() in _CONSTANTS:
            inner.add(_CONSTANTS[text.lower()])
        else:
            is_prefix = len(text) < 3 and self._text.startswith(('"', "'"), end)  # u"cat"
            inner.in_code = not is_prefix

    def _open(self, bracket: str, at: int) -> int:
        """Begin a container, and return the offset to go on from."""
        outer = self._stack[-1]
        if len(self._stack) > _DEEPEST:
            raise RecursionError
        follows_name = at > 0 and (self._text[at - 1].isalnum() or self._text[at - 1] in "_)]>")
        is_call = follows_name and bracket != "{"
        if not is_call and (found := _INNERMOST.match(self._text, at)):
            with suppress(ValueError, RecursionError):  # JSON's own parser is many times faster
                value = JSON.decode(found[0])
                located = Map(value) if bracket == "{" else Array(value)
                located.offset = at
                self._add_container(outer, located, found.end())
                return found.end()
        self._stack.append(Builder(bracket, at, is_call))
        return at + 1

    def _close(self, at: int) -> None:
        if len(self._stack) == 1:
            return
        inner = self._stack.pop()
        value, outer = inner.close(), self._stack[-1]
        is_strings = isinstance(value, Array) and all(isinstance(item, str) for item in value)
        if is_strings and inner.bracket == "(" and self._text.startswith(".split", at):
            value = Lines(["".join(value)])  # strings side by side are one
        elif isinstance(value, Array) and (inner.is_call or inner.bracket == "("):
            containers = list(filter(is_container, value))
            if len(value) == 1 or (inner.is_call and outer.key is None and outer.bracket != "["):
                # Such as new Set([...]), or a call or an index, whose strings are no data.
                value = containers[0] if len(containers) == 1 else Array(containers)
        self._add_container(outer, value, at)

    def _add_container(self, outer: Builder, value: Any, end: int) -> None:
        if value or not outer.in_code:  # an empty one after code is part of a type or a call
            outer.add(value)
            outer.in_code = False
            outer.pack_if_long(end)

    def _after_runs(self, inner: Builder, at: int) -> int:
        """Take the items that follow a comma many at a time, for as long as they are JSON."""
        closing = {"[": "]", "{": "}"}.get(inner.bracket)
        while closing and at >= max(self._no_shortcut_before, inner.offset + _SHORTEST_RUN):
            self._no_shortcut_before = at + _SHORTEST_RUN
            for end in self._likely_ends(at):
                self._no_shortcut_before = max(self._no_shortcut_before, end)
                with suppress(ValueError):  # if it parses, it was cut between two items
                    inner.extend(JSON.decode(inner.bracket + self._text[at : end - 1] + closing))
                    inner.pack_if_long(at := end)
                    self._no_shortcut_before = end
                    break
        return at

    def _likely_ends(self, at: int) -> Iterator[int]:
        """Yield some offsets far ahead, each after a comma that may part items like the last."""
        if flat := _FLAT_RUN.match(self._text, at):
            yield flat.end()
        elif not self._located:
            end = at + PART
            for _ in range(_CUTS_TRIED):
                if (end := self._text.rfind(self._text[at - 2 : at], at + _SHORTEST_RUN, end)) > 0:
                    yield end + 2
                end = max(end, 0)

    def _finish(self, end: int) -> Any:
        # Code may leave a bracket open, as in a regular expression. Data that does is cut off.
        for outermost in self._stack[1:2]:
            if not outermost.has_code or self._text.lstrip().startswith(("[", "{")):
                raise self._cut_off(end)
        while len(self._stack) > 1:
            self._close(end)
        return self._stack[0].close()

    def _cut_off(self, end: int) -> InputError:
        line = self._text[:end].rstrip().count("\n") + 1
        return InputError(
            f"{self._name}, line {line}: it ends inside a bracket or a string, so it seems to be "
            "cut off. Get a whole copy, or close what is open."
        )


def _unescaped(text: str) -> str:
    def meant(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)

    if "\\" not in text:
        return text
    text = re.sub(r"(?s)\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", meant, text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
