"""An item: what stands between two commas, or one statement. It has a value, and perhaps a name.

An item such as `const words = new Set([...])` has a sign, `=`. Its name comes before the sign,
and its parts after it. Code that is no literal has the value NOT_A_LITERAL.
"""

import re
from typing import Any, NamedTuple

from ladder_cli.inputs.code.tokens import Token, TokenKind, long_string_token
from ladder_cli.inputs.containers import NOT_A_LITERAL, array_at

_ASSIGNMENTS = ("=", ":=", "+=", "<-")
_AFTER_A_KEY = (":", "=>", "->", "to")  # the last two as in Scala and Kotlin
_LEAVE_A_STRING_ALONE = (".", "as", "s", "sv")  # "cat".to_string(), "cat" as const, "cat"s
_END_AN_UNFINISHED_LINE = ("+", ".", "&", ",", "=>")
_CONTINUE_THE_LINE_ABOVE = ("{", ".", "+", "=")
_SCALARS = (TokenKind.STRING, TokenKind.NUMBER)
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nil": None}
_SEPARATOR = re.compile(r"[\s,;|]")


class Key(NamedTuple):
    """The name of an item, and how it was given."""

    name: str = ""
    sign: str = ""  # which is empty if the item has none
    is_quoted: bool = False
    is_declared: bool = False  # other code came before it, such as `const`


_NO_KEY = Key()


class Item:
    """An item, as far as its tokens have been added."""

    def __init__(self) -> None:
        self.key = _NO_KEY
        self.parts: list[Token] = []
        self.expects_a_value = False  # it has had a sign, or a keyword such as `return`
        self._may_be_annotation = False  # the parts follow `name:` on its own line
        self._open_angles: list[int] = []  # the places of the parts that open type arguments

    @property
    def is_in_type_arguments(self) -> bool:
        """Whether it has got to the middle of something like `Map<string, number>`."""
        return bool(self._open_angles)

    def goes_on_with(self, first_on_next_line: Token) -> bool:
        """Tell whether the item goes on past the end of a line."""
        self._may_be_annotation = False
        if not self.parts:
            return True
        if self.parts[-1].text in _END_AN_UNFINISHED_LINE:
            return True
        return first_on_next_line.text in _CONTINUE_THE_LINE_ABOVE

    def is_over_at(self, token: Token) -> bool:
        """Tell whether a sign belongs to a new item, as in `start = "cat" end = "dog"`."""
        has_value = len(self.parts) > 1 and bool(self.parts[0].value)
        return has_value and token.text == "=" and not self._may_be_annotation

    def add(self, token: Token) -> None:
        if token.kind is TokenKind.STRING:
            self.parts.append(token)
        elif token.text in _ASSIGNMENTS:
            self._take_variable(token.text)
        elif token.text in _AFTER_A_KEY and self._has_only_a_key(token.text):
            self._take_key(token.text)
        elif token.text == "=>" and self.parts and self.parts[-1].text == "(":
            self.parts[-1] = token  # the brackets held a function's parameters
        elif token.text == "<" and self._ends_in_name_that_touches(token):
            self._open_angles.append(len(self.parts))
        elif token.text == ">" and self._open_angles:
            del self.parts[self._open_angles.pop() :]
        elif token.text in ("split", "Split") and (text := self._text_before_dot()):
            self.parts[-2:] = [long_string_token(text, self.parts[-2].offset)]
        else:
            self.parts.append(token)
        if self.key.sign or token.text == "return":
            self.expects_a_value = True

    def _has_only_a_key(self, sign: str) -> bool:
        if self.key.sign or len(self.parts) != 1:
            return False
        if sign in ("->", "to"):
            return self.parts[0].kind is TokenKind.STRING
        return _key_of(self.parts[0], sign) is not None

    def _take_key(self, sign: str) -> None:
        self.key = _key_of(self.parts.pop(), sign) or _NO_KEY
        self._may_be_annotation = sign == ":"

    def _take_variable(self, sign: str) -> None:
        """Name the item for what is assigned to, as in `char *words[] =` or `words: list =`."""
        if self._may_be_annotation:
            self.key = self.key._replace(sign=sign, is_declared=True)
        elif len(self.parts) == 1 and (key := _key_of(self.parts[0], sign)):
            self.key = key
        else:
            self.key = Key(name=_variable_among(self.parts), sign=sign, is_declared=True)
        self.parts = []
        self._may_be_annotation = False
        self._open_angles = []

    def _ends_in_name_that_touches(self, token: Token) -> bool:
        if not self.parts or self.parts[-1].kind is not TokenKind.NAME:
            return False
        name = self.parts[-1]
        return name.offset + len(name.text) == token.offset

    def _text_before_dot(self) -> str:
        """Return the words that `.split` is about to be applied to, if they are a literal."""
        if len(self.parts) < 2 or self.parts[-1].text != ".":
            return ""
        literal = self.parts[-2]
        strings = literal.value if literal.text == "(" else [literal.value]
        if not isinstance(strings, list) or not all(isinstance(each, str) for each in strings):
            return ""
        text = "".join(strings)
        return text if _SEPARATOR.search(text) else ""  # one word would be split into letters

    def values(self) -> list[Any]:
        """Return the item's value. It has several if commas are missing, or code holds several."""
        parts = self.parts
        if len(parts) == 1:
            return [_value_of(parts[0])]
        containers = [part.value for part in parts if isinstance(part.value, list | dict)]
        if containers:  # an empty one beside another is a type, as in Go's []string{"cat"}
            return [each for each in containers if each] or containers[:1]
        if parts[0].kind not in _SCALARS:
            return [NOT_A_LITERAL]
        if parts[1].text in _LEAVE_A_STRING_ALONE and not any(part.value for part in parts[1:]):
            return [parts[0].value]
        return self._values_of_scalars()

    def _values_of_scalars(self) -> list[Any]:
        scalars = [part.value for part in self.parts if part.kind in _SCALARS]
        between = {part.text for part in self.parts if part.kind not in _SCALARS}
        if between == {","}:  # a tuple with no brackets
            return [array_at(self.parts[0].offset, scalars)]
        if not between and not self.key.sign:  # as in a shell's array
            return scalars
        has_numbers = any(part.kind is TokenKind.NUMBER for part in self.parts)
        if between <= {"+", "."} and not has_numbers:
            return ["".join(scalars)]
        return [NOT_A_LITERAL]


def _value_of(token: Token) -> Any:
    if token.value is not None:
        return token.value
    return _CONSTANTS.get(token.text.lower().removeprefix("$"), NOT_A_LITERAL)


def _key_of(token: Token, sign: str) -> Key | None:
    """Return a token as a key, if it is a name, a scalar, or a scalar in square brackets."""
    if token.kind in (TokenKind.NAME, TokenKind.NUMBER):
        return Key(name=token.text, sign=sign)
    name = token.value
    if token.text == "[" and isinstance(name, list) and len(name) == 1:
        name = name[0]
    if isinstance(name, str):
        return Key(name=name, sign=sign, is_quoted=True)
    return None


def _variable_among(parts: list[Token]) -> str:
    """Return the last name in a declaration, less any type after it: `: T` or Go's `[]T`."""
    name = ""
    for part in parts:
        is_array_type = part.text == "[" and part.value is not None  # an index has no value
        if name and (part.text == ":" or is_array_type):
            break
        if part.kind is TokenKind.NAME:
            name = part.text
    return name
