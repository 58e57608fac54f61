"""Finds a list's entry under its bullet, quotes and markup, and tells entries from prose."""

import re
from collections import Counter
from collections.abc import Sequence

from ladder_cli.inputs.cells import DELIMITERS, LONGEST, unquoted
from ladder_cli.words.pieces import mostly
from ladder_cli.words.spelling import is_letters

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
_INSIDE_A_WORD = r"(?<=.)['’.\u200c\u200d-]"
_THREE_WORDS = r"[^\s,;|] +[^\s,;|]+ +[^\s,;|]"
# Texts count as prose if one word is in at least this many of them, and in at least this share.
_FEWEST_REPEATS = 3
_LEAST_SHARE_OF_REPEATS = 1 / 8


def is_single(line: str) -> bool:
    """Tell whether a line holds one entry and nothing else."""
    return not re.search(rf"[\s{DELIMITERS}:=]", without_bullet(line))


def is_wordlike(cell: str) -> bool:
    """Tell whether a cell is a word, or an entry such as o'clock that a list would hold."""
    return cell.isalpha() or is_letters(re.sub(_INSIDE_A_WORD, "", cell))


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


def is_prose(texts: Sequence[str]) -> bool:
    """Tell whether some texts are sentences, rather than words or lists of them."""
    return mostly(re.search(_THREE_WORDS, text) for text in texts) and repeats_itself(texts)


def repeats_itself(texts: Sequence[str]) -> bool:
    """Tell whether one word is in many of the texts, as the small words of prose are."""
    texts_with_word = Counter(word for text in texts for word in set(text.split()))
    most_repeats = max(texts_with_word.values(), default=0)
    return most_repeats >= max(_FEWEST_REPEATS, len(texts) * _LEAST_SHARE_OF_REPEATS)
