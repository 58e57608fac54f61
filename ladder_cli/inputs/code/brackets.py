"""From tokens to lists and records: each pair of brackets becomes what it holds, if anything."""

import re
from enum import Enum, auto
from typing import Any, NamedTuple

from ladder_cli.inputs.code.items import Item, Key
from ladder_cli.inputs.code.languages import Language
from ladder_cli.inputs.code.tokens import Token, TokenKind, tokens_in
from ladder_cli.inputs.containers import (
    DEEPEST,
    FEW_KEYS,
    NOT_A_LITERAL,
    CutOff,
    Map,
    Scope,
    Struct,
    array_at,
    fill_map,
)

_OPENER_OF = {"]": "[", "}": "{", ")": "("}
_OPENERS = ("[", "{", "(")
_MOST_ARGUMENTS = 8  # a call with more strings holds a list
_KEYWORDS_BEFORE_A_VALUE = ("return", "default", "yield", "VALUES", "values")

# What makes a collection of its arguments: array, asList, setOf, List.of, or R's c.
_COLLECTION = re.compile(
    r"(?:^|_|(?=[A-Z]))(?i:(?:list|set|array|seq|vector|tuple)(?:of)?|mapof)$"
    r"|^(?:c|of|dict|freeze|frozenset|Map)$"
)
_ARRAY_TYPE = re.compile(r"(?:\[\d*\]){1,9}\*?[^\W\d]")  # as in Go's [2]string{"cat", "cot"}


class _Role(Enum):
    """What a pair of brackets is for."""

    LIST = auto()  # ["cat"], {"cat": 1} or listOf("cat")
    ROW = auto()  # ("cat", 1), or Entry("cat", 1) in a list
    CALL = auto()  # print("ready") or sizes["cat"], whose strings are no data
    BLOCK = auto()  # the body of a function or a class, or the whole program


class _Member(NamedTuple):
    key: Key
    value: Any


def literals_in(text: str, language: Language) -> Any:
    """Return the literals of some source code as one container.

    Raises:
        CutOff: It ends inside a list or a string.
        RecursionError: Its brackets are nested too deeply.
    """
    program = _Program(text, language)
    for token in tokens_in(text, language):
        program.take(token)
    return program.finish()


class _Bracket:
    """A bracket that is open, with the members that it has so far."""

    def __init__(
        self,
        opener: str,
        offset: int,
        role: _Role,
        *,
        has_bare_words: bool = False,
        is_in_code: bool = False,
    ) -> None:
        self.opener = opener
        self.offset = offset
        self.role = role
        self.has_bare_words = has_bare_words
        self.is_in_code = is_in_code  # some block or call stands around it
        self.has_commas = False
        self.members: list[_Member] = []
        self.item = Item()

    @property
    def expects_a_value(self) -> bool:
        """Whether what comes next is a value, and not a statement."""
        return self.role is not _Role.BLOCK or self.item.expects_a_value

    def seems_cut_off(self) -> bool:
        """Tell whether data was left open. Code may only seem so, through a slip of the lexer."""
        if self.role is _Role.LIST:
            return True
        has_items = any(not key.sign and value is not NOT_A_LITERAL for key, value in self.members)
        return has_items and (self.has_commas or self.role is _Role.ROW)

    def value(self) -> Any:
        """Return the container that the members make, or None if they are only code."""
        if self.members and all(_is_code(member) for member in self.members):
            return None
        values = [member.value for member in self.members]
        if any(member.key.name for member in self.members) and not self._is_numbered():
            return self._as_map()
        if not self._holds_data(values):
            values = [value for value in values if isinstance(value, list | dict)]
            if not values:
                return None
        if self.opener == "(" and len(values) == 1 and isinstance(values[0], list | dict):
            return values[0]  # as in new Set([...])
        return array_at(self.offset, values)

    def _is_numbered(self) -> bool:
        """Tell whether the keys only count the members, as in PHP's `0 => 'cat', 1 => 'cot'`."""
        if any(member.key.sign == ":" for member in self.members):
            return False
        names = [member.key.name for member in self.members]
        first = 0 if names[0] == "0" else 1
        return all(name == str(number) for number, name in enumerate(names, start=first))

    def _as_map(self) -> Map:
        pairs = [
            (key.name, value)
            for key, value in self.members
            if key.name or value is not NOT_A_LITERAL
        ]
        return fill_map(self._empty_map(), self.offset, pairs)

    def _empty_map(self) -> Map:
        """Return a map of the kind that says whether its keys could be words."""
        keys = [member.key for member in self.members]
        if self.opener and any(key.is_quoted for key in keys):
            return Map()
        if self.role in (_Role.CALL, _Role.BLOCK) or any(key.is_declared for key in keys):
            return Scope()
        holds_code = any(
            value is NOT_A_LITERAL or isinstance(value, Scope) for _, value in self.members
        )
        if len(keys) <= FEW_KEYS and (self.is_in_code or holds_code):
            return Struct()
        return Map()

    def _holds_data(self, values: list[Any]) -> bool:
        """Tell whether its strings and numbers are data, as well as any containers."""
        if self.role is _Role.CALL:
            return sum(isinstance(value, str) for value in values) > _MOST_ARGUMENTS
        if self.role is _Role.BLOCK:  # which may be a list after all, as in words{"cat", "cot"}
            return bool(self.opener) and self.has_commas and NOT_A_LITERAL not in values
        return True


def _is_code(member: _Member) -> bool:
    return member.value is NOT_A_LITERAL and not member.key.is_quoted


class _Program:
    """The brackets that are open at some point of a program. The first stands for the whole."""

    def __init__(self, text: str, language: Language) -> None:
        self._text = text
        self._language = language
        self._open = [_Bracket(opener="", offset=0, role=_Role.BLOCK)]
        self._is_new_line = False

    def take(self, token: Token) -> None:
        if token.text == "\n":
            self._is_new_line = True
            return
        bracket = self._open[-1]
        if self._is_new_line and not bracket.item.goes_on_with(token):
            self._end_item(bracket)
        self._is_new_line = False
        if token.text == ",":
            self._take_comma(bracket, token)
        elif token.text == ";":
            self._end_item(bracket)
        elif token.text in _OPENERS:
            self._open_bracket(token)
        elif token.text in _OPENER_OF:
            self._close_up_to(_OPENER_OF[token.text])
        else:
            self._add_to_item(bracket, token)

    def finish(self) -> Any:
        while len(self._open) > 1:
            self._end_item(self._open[-1])
            if self._open[-1].seems_cut_off():
                raise CutOff
            self._close_innermost()
        whole = self._open[0]
        self._end_item(whole)
        return whole.value() or Scope()

    def _take_comma(self, bracket: _Bracket, comma: Token) -> None:
        item = bracket.item
        if item.is_in_type_arguments:
            return
        is_assigned_at_top = not bracket.opener and item.key.sign and item.parts
        if is_assigned_at_top and isinstance(item.parts[-1].value, str):  # words = "cat", "cot"
            item.add(comma)
        else:
            bracket.has_commas = True
            self._end_item(bracket)

    def _add_to_item(self, bracket: _Bracket, token: Token) -> None:
        if bracket.item.is_over_at(token):
            next_name = bracket.item.parts.pop()
            if bracket.item.parts[-1].text == ",":
                bracket.item.parts.pop()
            self._end_item(bracket)
            bracket.item.add(next_name)
        bracket.item.add(token)

    def _end_item(self, bracket: _Bracket) -> None:
        item = bracket.item
        bracket.item = Item()
        if not item.parts or _is_docstring(item, bracket) or _is_spread(item):
            return
        if bracket.has_bare_words and all(part.text for part in item.parts):
            values = self._bare_words(item)
        else:
            values = item.values()
        for value in values:
            bracket.members.append(_Member(item.key, value))

    def _bare_words(self, item: Item) -> list[Any]:
        """Return the words of an item with no quotes, as in [cat, x-ray]."""
        if any(part.kind is TokenKind.CONTAINER for part in item.parts):
            return item.values()
        first = item.parts[0]
        last = item.parts[-1]
        return self._text[first.offset : last.offset + len(last.text)].split()

    def _open_bracket(self, token: Token) -> None:
        if len(self._open) > DEEPEST:
            raise RecursionError
        outer = self._open[-1]
        role = self._role_of(token, outer)
        may_be_bare = role is _Role.LIST or (role is _Role.ROW and bool(outer.item.key.sign))
        has_bare_words = may_be_bare and token.text in self._language.bare_words_in
        is_outer_code = bool(outer.opener) and outer.role in (_Role.CALL, _Role.BLOCK)
        bracket = _Bracket(
            opener=token.text,
            offset=token.offset,
            role=role,
            has_bare_words=has_bare_words,
            is_in_code=outer.is_in_code or is_outer_code,
        )
        self._open.append(bracket)

    def _role_of(self, opener: Token, outer: _Bracket) -> _Role:
        if opener.text == "{":
            return _role_of_brace(outer)
        if opener.text == "(":
            return _role_of_parenthesis(outer)
        if self._is_index_or_type(opener, outer):
            return _Role.CALL
        if self._language.has_attributes and not outer.expects_a_value:
            # An attribute, such as [Obsolete("why")]. In a LIST, its call would be a record.
            return _Role.ROW
        return _Role.LIST

    def _is_index_or_type(self, opener: Token, outer: _Bracket) -> bool:
        if _ARRAY_TYPE.match(self._text, opener.offset):
            return True
        before = _code_before(outer.item.parts)
        if before is None or before.kind is TokenKind.MARK:
            return False
        return not self._text[opener.offset - 1].isspace()

    def _close_up_to(self, opener: str) -> None:
        """Close the last such bracket, and any that code left open within it."""
        if any(bracket.opener == opener for bracket in reversed(self._open)):
            while self._open[-1].opener != opener:
                self._close_innermost()
            self._close_innermost()

    def _close_innermost(self) -> None:
        bracket = self._open.pop()
        self._end_item(bracket)
        closed = Token(TokenKind.CONTAINER, bracket.opener, bracket.offset, value=bracket.value())
        self._open[-1].item.parts.append(closed)


def _code_before(parts: list[Token]) -> Token | None:
    """Return the last of some parts if it could be called, indexed, or followed by a block."""
    if not parts:
        return None
    last = parts[-1]
    if last.kind is TokenKind.NAME:
        is_method = len(parts) > 1 and parts[-2].text == "."
        is_keyword = last.text in _KEYWORDS_BEFORE_A_VALUE and not is_method
        return None if is_keyword else last
    if last.text in ("(", "[", "!", "=>", "->"):
        return last
    return None


def _role_of_brace(outer: _Bracket) -> _Role:
    """Tell a block from a list, which may follow its type, as in `new String[] {"cat"}`."""
    before = _code_before(outer.item.parts)
    if before is None:
        return _Role.LIST
    follows_a_type = before.kind is TokenKind.NAME or before.text == "["
    if follows_a_type and outer.expects_a_value:
        return _Role.LIST
    return _Role.BLOCK


def _role_of_parenthesis(outer: _Bracket) -> _Role:
    """Tell a call from a tuple, a collection, or a record that is made by a call in a list."""
    item = outer.item
    before = _code_before(item.parts)
    if before is None or before.text in ("=>", "->"):
        return _Role.ROW
    if outer.expects_a_value and _COLLECTION.search(before.text):
        return _Role.LIST
    is_method_of_a_literal = item.parts[0].value is not None
    is_field = outer.opener == "{" and bool(item.key.sign)
    if outer.role is _Role.LIST and not (is_method_of_a_literal or is_field):
        return _Role.ROW
    return _Role.CALL


def _is_docstring(item: Item, bracket: _Bracket) -> bool:
    """Tell whether an item is a string that stands as a statement of the program."""
    if bracket.opener or item.key.sign or len(item.parts) > 1:
        return False
    return not item.parts[0].text


def _is_spread(item: Item) -> bool:
    """Tell whether an item stands for the members of another list, as `...others` does."""
    starts_so = item.parts[0].text in (".", "*") and not item.key.sign
    return starts_so and all(part.value is None for part in item.parts)
