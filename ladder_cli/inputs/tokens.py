"""Lists with many entries a line."""

import re

from ladder_cli.inputs.reading import Entries, Reading, spread, unquoted
from ladder_cli.wording import quoted

_MOST_TITLE_LINES = 3
_LABEL = r"^\s*[^\W\d][\w ]{0,60}[:=] *(?=\S)"


def read_tokens(lines: list[str], reading: Reading) -> Entries:
    forced = reading.overrides is not None and reading.overrides.layout is not None
    body = lines if forced else without_title(lines, reading)
    items = _tokens(re.sub(_LABEL, "", "\n".join(body)))
    for title in lines[: len(lines) - len(body)]:
        # On lettered wheels, a header could just as well be a mistyped code.
        if any(map(reading.fits, _tokens(title))) or (items and items[0].isalpha()):
            reading.guessed(f"skipped the title {quoted(title.strip())}", "--layout tokens")
    # Words of one length are plainly a list; others might be phrases, or columns.
    if reading.of_words and not forced and len(body) > 1 and len(set(map(len, spread(items)))) > 1:
        reading.guessed("every word on each line was read", "--layout lines or --column N")
    return Entries(items)


def without_title(lines: list[str], reading: Reading) -> list[str]:
    for _ in range(_MOST_TITLE_LINES):
        if not lines or not _is_title(lines, reading):
            break
        lines = lines[1:]
    return lines


def _is_title(lines: list[str], reading: Reading) -> bool:
    """Whether the first line is of another kind than the rest."""
    first = _tokens(re.sub(_LABEL, "", lines[0][:1000]))
    if not reading.of_words:
        # It starts with a word, where a mistyped code would start with a digit.
        worded = bool(first) and first[0][0].isalpha() and not any(map(str.isdigit, first[0]))
        return (
            worded
            and not reading.fits(first[0])
            and sum(map(reading.fits, first)) * 2 <= len(first)
        )
    rest = _tokens(" ".join(line[:1000] for line in spread(lines[_MOST_TITLE_LINES:] or lines[1:])))
    if not rest or not first or len(lines[0]) > 200:
        return False
    if lines[0].rstrip().endswith(":"):
        return True
    lengths = set(map(len, rest))
    signs = (
        first[0].istitle() and not any(token.istitle() for token in rest),
        not all(map(reading.fits, first)) and all(map(reading.fits, rest)),
        len(lengths) == 1 and len(rest) > 8 and not lengths.issuperset(map(len, first)),
    )
    return sum(signs) > 1


def _tokens(text: str) -> list[str]:
    tokens = re.findall(r"[^\s,;|，、]+", text)
    return [token if token.isalnum() else _bare(token) for token in tokens]


def _bare(token: str) -> str:
    return unquoted(token.lstrip("[{(").rstrip(".!?:]})")) or token
