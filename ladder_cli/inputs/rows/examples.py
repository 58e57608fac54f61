"""The examples in a pasted problem statement, each of which is a record.

    Input: beginWord = "hit", endWord = "cog", wordList = ["hot", "dot"]
    Output: 5

An example runs from its `Input` through the lines that are no prose, and then through any `Output`.
"""

import re
from collections.abc import Iterator

# Markdown may decorate a label. One in a comment or a string is no example.
_DECORATION = r"""(?!\s*(?://|#\s|--\s|/\*))[^\w"']*"""
_INPUT = re.compile(_DECORATION + r"Input\b[\s*:`]*")
_OUTPUT = re.compile(_DECORATION + r"Output\b[\s*:`]*")
_ASSIGNMENT = re.compile(r"[\s*:`>]*\w+\s*=")
_PROSE = re.compile(r"""[^\w"']*[A-Z]\w+\b(?!\s*=)""")
_MARKUP = re.compile("[*`>]")
_BLOCK_COMMENT = re.compile(r'(?ms)^[ \t]*(?:/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z))')


def has_example(text: str) -> bool:
    """Tell whether a text has an example outside its comments."""
    return "Input" in text and next(_starts(_lines_of(text)), None) is not None


def as_records(statement: str) -> str:
    """Return a statement as an array with a map for each example, on the example's own line."""
    lines = _lines_of(statement)
    respelled = [""] * len(lines)
    for first in _starts(lines):
        last = _end_of_example(lines, first)
        for place in range(first, last + 1):
            respelled[place] = _without_labels(lines[place])
        respelled[first] = "{" + respelled[first]
        respelled[last] += "},"
    return "[" + "\n".join(respelled) + "]"


def _lines_of(text: str) -> list[str]:
    """Return a text's lines, with those of its block comments left empty."""
    return _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text).split("\n")


def _starts(lines: list[str]) -> Iterator[int]:
    """Yield the place of each `Input` that an assignment follows, on its line or a later one."""
    for place, line in enumerate(lines):
        if label := _INPUT.match(line):
            first_words = line[label.end() :] or lines[_next_filled(lines, place)]
            if _ASSIGNMENT.match(first_words):
                yield place


def _end_of_example(lines: list[str], first: int) -> int:
    """Return the place of an example's last line."""
    last = first
    while last + 1 < len(lines) and not _ends_input(lines[last + 1]):
        last += 1
    label = _OUTPUT.match(lines[last + 1]) if last + 1 < len(lines) else None
    if label is None:
        return last
    output = last + 1
    value = output if lines[output][label.end() :] else _next_filled(lines, output)
    return output if _INPUT.match(lines[value]) else value


def _ends_input(line: str) -> bool:
    return bool(_PROSE.match(line) or _INPUT.match(line))


def _next_filled(lines: list[str], after: int) -> int:
    """Return the place of the next line that has more than markup, or `after` if none has."""
    later = range(after + 1, len(lines))
    return next((place for place in later if lines[place].strip(" \t*:`")), after)


def _without_labels(line: str) -> str:
    """Return a line of an example as part of a map, in which `Output` is one more key."""
    if label := _INPUT.match(line):
        line = line[label.end() :]
    elif label := _OUTPUT.match(line):
        line = line[label.start() :].lstrip(" \t-+#")
    return _MARKUP.sub(" ", re.sub(r"Output\b[*:]*", ", Output:", line))
