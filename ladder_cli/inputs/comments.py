"""Removes the comments from a file, but not data that looks like one."""

import re

from ladder_cli.inputs.cells import DELIMITERS, Fits
from ladder_cli.inputs.entries import marked_up
from ladder_cli.inputs.quoted_cells import with_whole_rows
from ladder_cli.words.pieces import mostly, pieces, sample_lines

_EMPTY = rf'[\s"{DELIMITERS}]*'
_FIRST_CELL = rf'\s*"?(?P<token>[^\s"{DELIMITERS}]*)(?P<rest>[^"{DELIMITERS}]*)'

_COMMENT = r'\s*(?:"?#|//|```)'
_REMARK = r"(?<=\s)(?:#|//)\S*"
# Lists have more kinds: as in C, Lisp, TeX and SQL, and Excel's line that names the delimiter.
_LIST_COMMENT = r"\s*(?:/?\*|(?:;+|%+|--) |sep=.$)"
_MAY_BE_COMMENT = r'\n[ \t]*(?:"?#|[/*`;%]|--|sep=).*'

# What a spreadsheet shows for a formula that failed, in any language.
_ERROR_VALUE = r"""(?x) \#
    (?: [¡¿]? \w [\w/. ]{0,30} [!?]          # REF!, NAME? or ¡VALOR!
      | \w{1,2} / \w                         # N/A
      | NV | YOK | HIÁNYZIK | GETTING_DATA
    )"""
_COLUMN_CALLED_HASH = r'\s*"?#+[";|,]'


def is_empty(line: str) -> bool:
    """Tell whether a line has nothing but white space, delimiters and empty quotes."""
    return re.fullmatch(_EMPTY, line) is not None


def is_comment(line: str, fits: Fits) -> bool:
    """Tell whether a line is a comment or a Markdown fence, not data that starts like one."""
    return re.match(_COMMENT, line) is not None and not _is_data(line, fits)


def without_trailing_comment(line: str, fits: Fits) -> str:
    """Return a line without the comment at its end. Within quotes a # is just text."""
    if "#" not in line and "//" not in line:
        return line
    for remark in re.finditer(_REMARK, line):
        is_in_quotes = line.count('"', 0, remark.start()) % 2 == 1
        if is_in_quotes:
            break
        if not _is_data(remark[0], fits):
            return line[: remark.start()].rstrip()
    return line


def list_content(text: str, fits: Fits) -> str:
    """Return the text of a list with a row on each line, and no line that is a comment."""
    text = with_whole_rows(text)
    has_bullets = _has_bullets(text)

    def unless_comment(found: re.Match[str]) -> str:
        line = found[0].strip()
        if has_bullets and line.startswith("*"):
            return found[0]
        if is_comment(line, fits) or _is_list_comment(line, fits):
            return ""
        return found[0]

    kept = (re.sub(_MAY_BE_COMMENT, unless_comment, f"\n{piece}") for piece in pieces(text))
    return "".join(kept).strip("\n")


def _has_bullets(text: str) -> bool:
    lines = (line.lstrip() for line in sample_lines(text))
    return mostly(line.startswith(("* ", "- ")) for line in lines if line and line[0] != "#")


def _is_list_comment(line: str, fits: Fits) -> bool:
    if not re.match(_LIST_COMMENT, line):
        return False
    return not (marked_up(line) or fits(line) or _is_data(line, fits))


def _is_data(line: str, fits: Fits) -> bool:
    """Tell whether a line only looks like a comment: a code, an error value or a column "#"."""
    first = re.match(_FIRST_CELL, line)
    assert first  # every part of the pattern is optional
    token = first["token"]
    cell = (token + first["rest"]).strip()
    if _is_error_value(token) or _is_error_value(cell):
        return True
    has_more_cells = first.end() < len(line.rstrip())
    if has_more_cells and re.match(_COLUMN_CALLED_HASH, line):
        return True
    is_hash_before_words = token == "#" and first["rest"].strip()[:2].isalpha()
    return fits(token) and not is_hash_before_words


def _is_error_value(text: str) -> bool:
    return text.isupper() and re.fullmatch(_ERROR_VALUE, text) is not None
