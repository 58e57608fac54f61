"""The letters that a row gives away, as `fill` writes them: "_a__" gives the second of four."""

import re
from collections.abc import Sequence

from ladder_cli.ladders.fill.job import fill_template
from ladder_cli.messages import InputError, Notes, plural, quoted
from ladder_cli.results.rows import Row
from ladder_cli.search.budget import GaveUp, Limits
from ladder_cli.words.lexicon import Lexicon

_BLANK = "_"
_FIX = "Correct the row's given letters, or remove them to show only the start and target."


def with_fitting_path(row: Row, lexicon: Lexicon, limits: Limits, notes: Notes) -> Row:
    """Return the row, with a path from `fill` if it has given letters but no path."""
    if row.path or not row.given:
        return row
    template = [row.start, *row.given[1:-1], row.target]
    filled = fill_template(
        template,
        lexicon=lexicon,
        moves=None,
        all_paths=False,
        limits=limits,
        progress=notes.progress,
    )
    if filled.status == "gave_up":
        raise _gave_up_on(row, code=filled.reason_code or "", reason=filled.reason or "")
    if filled.path is None:
        raise InputError(f"No ladder fits its given letters. {filled.reason} {_FIX}")
    return row._replace(path=filled.path)


def _gave_up_on(row: Row, *, code: str, reason: str) -> GaveUp:
    """Return fill's reason for giving up as an error that names the row's line, not its target."""
    limit, _, advice = re.sub(r"^Gave up on reaching \S+ ", "", reason).partition(". ")
    return GaveUp(code=code, limit=f"on line {row.line_in_file} {limit}", fix=advice)


def shown_letters(
    given: Sequence[str] | None, answer: Sequence[Sequence[str]]
) -> list[tuple[bool, ...]]:
    """Tell for each letter of each rung whether it is printed.

    If `given` is None, only the start and target are printed.
    """
    if given is None:
        ends = (0, len(answer) - 1)
        return [(step in ends,) * len(letters) for step, letters in enumerate(answer)]
    if len(given) != len(answer):
        raise InputError(
            f"Its given letters are for {plural(len(given), 'word')}, "
            f"but its path has {len(answer)}. {_FIX}"
        )
    return [_shown_in(mask, letters) for mask, letters in zip(given, answer, strict=True)]


def _shown_in(mask: str, letters: Sequence[str]) -> tuple[bool, ...]:
    each_letter_or_blank = "".join(f"({_BLANK}|{re.escape(letter)})" for letter in letters)
    found = re.fullmatch(each_letter_or_blank, mask, flags=re.IGNORECASE)
    if found is None:
        raise InputError(f"Its given letters {quoted(mask)} do not fit {''.join(letters)}. {_FIX}")
    return tuple(part != _BLANK for part in found.groups())
