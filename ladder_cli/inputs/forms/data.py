"""Tell JSON and source code from other text, and parse it."""

import re
from typing import Any, NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.inputs.forms.literals import KEYWORD, Parser

_HEAD = 1 << 16  # where the data must begin
_MOST_PROSE_LINES = 3
# Most files need only one of these patterns, so each is compiled when it is used.
_GAP = r"(?:\s|(?:#|//)[^\n]*\n|/\*[^*]{0,999}\*/){0,200}"
_LEAD = r"""(?m)(?:^[ \t]*|^[^\n"'#]{0,200}?(?:=|: |\(|\bdefault|\breturn)[^\n\t]{0,600}?)"""
_QUOTED_ITEM = r"""(?:[a-z]?["'`“‘]|[\w$]{1,99}\s*[:=]\s*["'`\[{\d])"""
_QUOTED = rf"""{_LEAD}(?:[\[{{(]{_GAP}(?:[\w.]{{0,40}}[\[{{(]{_GAP}){{0,8}}){_QUOTED_ITEM}"""
_BARE = rf"""(?m)^(?:[^\n"'#\t]{{0,200}}=)?[ \t]*[\[{{]{_GAP}[^\s,\[\]{{}}()]{{1,256}}\s*,"""
_LONG_STRING = (
    r"""(?m)^[^\n"'#\t]{1,200}(?:=|\bdefault|\breturn)[ \t(]*[a-z]?"""
    r"""(?:\"\"\"|\'\'\'|`|["'][^\n]*["']\.split|["'][^\n]{9999})"""
)
_JSON_START = r"""\s*(?:\[\s*(?:["\[{\]]|\Z)|\{\s*(?:["}]|\Z))"""
_PROSE_LINE = r"(?m)^([^\W_]+)(?![^\n]*(?:[=({\[,\\]|\"\"\")[ \t]*$|[^\n]*=[ \t]*\S)[^\n]*"


class Data(NamedTuple):
    value: Any
    """The outermost container."""
    prose_lines: int
    """How many lines around the data are neither code nor comment."""


def opens_data(text: str) -> bool:
    """Tell whether the head of a text has the beginning of some data."""
    return _opening(text) is not None


def parse_data(text: str, name: str, located: bool = False) -> Data | None:
    """Return the data in a text, or None if it has none or only an aside among other lines."""
    if (opening := _opening(text)) is None:
        return None
    head = re.sub(r'(?s)""".*?"""|/\*.*?\*/', "", text[: opening.start()])
    prose = _prose_lines(head)
    # A problem statement goes on to show the answer, whose words are not the list.
    answer = re.compile(r"\nOutput\b").search(text, opening.end())
    start = opening.start() if prose else 0
    try:
        parser = Parser(text, name, opening.re.pattern == _BARE, located)
        end = answer.start() if answer else len(text)
        value = parser.parse(start, end)
    except (InputError, RecursionError):
        if prose > _MOST_PROSE_LINES or _is_aside(opening):
            return None
        raise
    return Data(value, prose + parser.lines_outside)


def _prose_lines(text: str) -> int:
    return sum(not KEYWORD.fullmatch(line[1]) for line in re.finditer(_PROSE_LINE, text))


def _is_aside(opening: re.Match[str]) -> bool:
    """Brackets that follow words, but no assignment, may be part of a definition."""
    return re.match(r"\s*[^\W_][^=]*$", opening[0].partition("\n")[0]) is not None


def _opening(text: str) -> re.Match[str] | None:
    head = text[:_HEAD]
    if not re.search(r"[\[{(=`]", head):
        return None
    if json := re.match(_JSON_START, head):
        return json
    found = (re.search(pattern, head) for pattern in (_QUOTED, _LONG_STRING))
    return min(filter(None, found), key=re.Match.start, default=None) or re.search(_BARE, head)
