"""Lists with many entries a line."""

import re
from collections.abc import Iterator, Sequence

from ladder_cli.inputs.forms.cells import headword, unquoted, without_bullet
from ladder_cli.inputs.forms.content import without_remark
from ladder_cli.inputs.forms.form import Form, Part, Wanted
from ladder_cli.inputs.pieces import pieces, spread

_MOST_TITLE_LINES = 3
_LONGEST_TITLE = 200
_LABEL = re.compile(r"\s*[^\W\d][\w ]{0,60}[:=] *(?=\S)")
_TOKEN = re.compile(r"[^\s,;|，、]+")


def every_token(text: str, sample: Sequence[str], wanted: Wanted) -> Form:
    """Read every entry between spaces, commas or semicolons, under any title or label."""
    titles = [] if wanted.overrides.layout else titles_of(sample, wanted)
    for title in titles:
        text = text[text.index(title) + len(title) :]
    label = _LABEL.match(text)
    body = text[label.end() :] if label else text
    tokens = _tokens("\n".join(sample[len(titles) :]), wanted)[bool(label) :]
    left_out = [*titles, *(token for token in tokens if not wanted.fits(token))]
    # Words of one length are plainly a list; others might be phrases, or columns.
    is_mixed = len(sample) > len(titles) + 1 and len(set(map(len, tokens))) > 1
    remark = ""
    if is_mixed and wanted.of_words and not wanted.overrides.layout:
        remark = "every word on each line was read. If some are no entries, use --column."
    return Form("all over its lines", _parts(body, wanted), left_out, remark=remark)


def titles_of(sample: Sequence[str], wanted: Wanted) -> list[str]:
    """Return the first lines that are of another kind than the rest."""
    count = 0
    while count < min(_MOST_TITLE_LINES, len(sample)) and _is_title(sample[count:], wanted):
        count += 1
    return list(sample[:count])


def _parts(text: str, wanted: Wanted) -> Iterator[Part]:
    for piece in pieces(text):
        if "#" in piece or "//" in piece:
            piece = "\n".join(without_remark(line, wanted.fits) for line in piece.split("\n"))
        for stretch in pieces(piece, r"[\s,;]"):  # one line may be the whole file
            yield Part("\n".join(_tokens(stretch, wanted)))


def _is_title(lines: Sequence[str], wanted: Wanted) -> bool:
    label = _LABEL.match(lines[0])
    first = _tokens(lines[0][label.end() if label else 0 :][:1000], wanted)
    if not wanted.of_words:
        # It starts with a word, where a mistyped code would start with a digit.
        worded = bool(first) and first[0][0].isalpha() and not any(map(str.isdigit, first[0]))
        fitting = list(map(wanted.fits, first))
        return worded and not fitting[0] and sum(fitting) * 2 <= len(first)
    later = spread(lines[_MOST_TITLE_LINES:] or lines[1:])
    rest = [token for line in later for token in _tokens(line, wanted)[:_LONGEST_TITLE]]
    if not rest or not first or len(lines[0]) > _LONGEST_TITLE:
        return False
    lengths = set(map(len, rest))
    signs = (
        first[0].istitle() and not any(token.istitle() for token in rest),
        not all(map(wanted.fits, first)) and all(map(wanted.fits, rest)),
        len(lengths) == 1 and len(rest) > 8 and not lengths.issuperset(map(len, first)),
    )
    return lines[0].rstrip().endswith(":") or sum(signs) > 1


def _tokens(text: str, wanted: Wanted) -> list[str]:
    if wanted.of_words:
        return [token if token.isalnum() else _bare(token) for token in _TOKEN.findall(text)]
    # A code may hold any symbol, so nothing is cut or trimmed that is one as it stands.
    chunks = (chunk for line in text.split("\n") for chunk in _unlisted(line, wanted).split())
    cut = ([chunk] if wanted.fits(chunk) else _TOKEN.findall(chunk) for chunk in chunks)
    return [token if wanted.fits(token) else _bare(token) for tokens in cut for token in tokens]


def _unlisted(line: str, wanted: Wanted) -> str:
    return line if wanted.fits(line.strip().partition(" ")[0]) else without_bullet(line)


def _bare(token: str) -> str:
    return unquoted(headword(token).lstrip("[{(").rstrip(".!?:]})")) or token
