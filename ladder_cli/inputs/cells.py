"""Lines to cells, as spreadsheets and people separate them, and cells to what they say."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence

from ladder_cli.words.pieces import mostly
from ladder_cli.words.spelling import is_letters

Fits = Callable[[str], bool]
"""A test of whether a cell looks like one entry: a word, say, or a legal code."""

DELIMITERS = "\t;|,"  # the comma is last because it also turns up inside cells
LONGEST = 1000  # far more than any word, yet short enough for patterns that backtrack

_QUOTE_PAIRS = ('""', "''", "``", "“”", "‘’", "„“", "«»")

_BULLET = re.compile(
    r"""(?x)
      [-*+•] [ ]+ (?: \[[ xX]\] [ ]+ )?     # - cat, or - [x] cat
    | \d{1,7} [.)、] [ ]* (?=[^\d\s])       # 1. cat, or 1) cat
    """
)
_MARKUP = re.compile(
    r"""(?x)
      (\*{1,3} | _{1,3} | `) (?P<emphasised> [^*_`]+ ) \1     # **cat**
    | \[\[ (?P<wiki_link> [^\]|]+ )                           # [[cat]]
    | \[ (?P<link> [^\]]+ ) \]\(                              # [cat](address)
    | (?: <\w[^<>]*> )+ (?P<tagged> [^<>]+ ) <                # <b>cat</b>
    """
)
_ASIDE = re.compile(
    r"""(?x) (?<=\S) \s*
    (?: [\[（【〔]                # cat [kat]
      | \( [^()]* \) (?!\w)       # cat (n.), but not colo(u)r
      | / [^/]+ / (?!\w)          # cat /kat/
      | / \d                      # cat/9
      | (?<=\s) (?: \# | // )     # cat # a remark
    ) .*"""
)
_BETWEEN_RUNGS = r"""(?x)
    (?: [\s,;|/>→⇒➔➜➡⟶–—\ufe0f]
      | (?<![-=]) [-=]+ >       # an arrow, tried only from its start, or dashes take quadratic time
      | (?<=\s) -+ (?=\s)
    )+"""
_RUNG_NUMBER = r"\d{1,3}[.)]"
_AROUND_A_RUNG = "[](){}\"'`“”‘’.!"
_INSIDE_A_WORD = r"(?<=.)['’.\u200c\u200d-]"
_THREE_WORDS = r"[^\s,;|] +[^\s,;|]+ +[^\s,;|]"

# Texts count as prose if one word is in at least this many of them, and in at least this share.
_FEWEST_REPEATS = 3
_LEAST_SHARE_OF_REPEATS = 1 / 8


def split_cells(line: str, delimiter: str | None) -> list[str]:
    """Return the cells of one row, trimmed. A delimiter of None stands for white space."""
    return [cell.strip() for cell in split_rows([line], delimiter)[0]]


def split_rows(lines: Sequence[str], delimiter: str | None) -> list[list[str]]:
    """Return a row for each line. A stray quote spoils neither its own row nor any other."""
    if delimiter and len(delimiter) == 1 and '"' in "".join(lines):
        rows = _csv_rows(lines, delimiter)
        if len(rows) == len(lines):
            return rows
        if len(lines) > 1:
            return [split_rows([line], delimiter)[0] for line in lines]
    return [line.split(delimiter) for line in lines]


def _csv_rows(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """Return the rows of some lines, or none if they are not valid CSV."""
    longest_line = max(map(len, lines))
    csv.field_size_limit(max(csv.field_size_limit(), longest_line))
    try:
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return []


def pasted_words(text: str) -> list[str]:
    """Return the words of a ladder written with spaces, commas, arrows, quotes or brackets."""
    if text.replace(" ", "").isalnum():
        return text.split()
    words = []
    for token in re.split(_BETWEEN_RUNGS, text):
        word = token.strip(_AROUND_A_RUNG)
        if word and not re.fullmatch(_RUNG_NUMBER, token):
            words.append(word)
    if len(words) == 1:  # as in cat-cot-dot
        return re.split("[-_.:+~]+", words[0])
    return words


def is_single(line: str) -> bool:
    """Tell whether a line holds one entry and nothing else."""
    return not re.search(rf"[\s{DELIMITERS}:=]", without_bullet(line))


def is_wordlike(cell: str) -> bool:
    """Tell whether a cell is a word, or an entry such as o'clock that a list would hold."""
    return cell.isalpha() or is_letters(re.sub(_INSIDE_A_WORD, "", cell))


def unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS:
        return cell[1:-1].strip()
    return cell


def without_bullet(text: str) -> str:
    """Return a line or cell without the bullet or number that a list gave it."""
    text = text.strip()
    if bullet := _BULLET.match(text):
        return text[bullet.end() :]
    return text


def marked_up(text: str) -> str | None:
    """Return what Markdown or a tag sets apart at the start of the text, if anything."""
    found = _MARKUP.match(text)
    if not found:
        return None
    set_apart = found["emphasised"] or found["wiki_link"] or found["link"] or found["tagged"]
    return set_apart.strip().rstrip(":")


def bare_entry(cell: str) -> str:
    """Return a cell without its quotes, bullet and markup, or a bracket or remark after it."""
    if cell.isalnum():
        return cell
    cell = unquoted(without_bullet(cell[:LONGEST]))
    return _ASIDE.sub("", marked_up(cell) or cell).rstrip()


def heading(cell: str) -> str:
    """Return a column's or a key's name without case, separators or a bracket after it."""
    return re.sub(r"(?<=.)\(.*|[\W_]+", "", cell[:LONGEST].lower())


def is_prose(texts: Sequence[str]) -> bool:
    """Tell whether some texts are sentences, rather than words or lists of them."""
    return mostly(re.search(_THREE_WORDS, text) for text in texts) and repeats_itself(texts)


def repeats_itself(texts: Sequence[str]) -> bool:
    """Tell whether one word is in many of the texts, as the small words of prose are."""
    texts_with_word = Counter(word for text in texts for word in set(text.split()))
    most_repeats = max(texts_with_word.values(), default=0)
    return most_repeats >= max(_FEWEST_REPEATS, len(texts) * _LEAST_SHARE_OF_REPEATS)
