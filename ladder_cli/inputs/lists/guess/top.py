"""What stands above the entries of a list: its titles, or a header that names their column."""

import re
from collections.abc import Sequence

from ladder_cli.inputs.cells import LONGEST, normalised_name
from ladder_cli.inputs.headers import Header, could_name, find_header
from ladder_cli.inputs.lists.wanted import Wanted
from ladder_cli.words.numbers import is_number
from ladder_cli.words.pieces import mostly, share, spread

# Patterns for the usual names of a list's other columns.
COUNT_NAMES = "count|freq|occurr|score|zipf|weight"
RANK_NAMES = "rank|^(id|no|nr|index|dice|roll)$|level|difficult|rarity|length|year|date"
CLUE_NAMES = "clues?|hints?|definitions?|meaning|description"
_OTHER_NAMES = "notes?$|^pos$|partofspeech|translation|category|comment"
_USUAL_NAMES = f"{COUNT_NAMES}|{RANK_NAMES}|{CLUE_NAMES}|{_OTHER_NAMES}"

_UNDERLINE = r"\s*[-=]{3,}\s*"
_LABEL = r"^\s*[^\W\d][\w ]{0,60}[:=] *(?=\S)"

LONGEST_TITLE = 200
_MOST_TITLE_LINES = 3
_MOST_TOKENS_JUDGED = 200  # of each line
_FEW_ENTRIES = 8  # so few may all have one length by chance


def is_header_of_entries(
    header: Header, *, top: list[str], sample: list[str], wanted: Wanted
) -> bool:
    """Tell whether a row is a header such as `word,count`, and not data that holds "word".

    The `top` is the first lines of the file, and the `sample` is lines from all over it.
    """
    names = [name for name in header.names if name]
    if any(not name.isdecimal() for name in wanted.overrides.columns):
        return _has_the_names_asked_for(header, top, sample, wanted)
    others = [normalised_name(name) for name in names if not wanted.is_entry_header(name)]
    if len(names) == 1 or len(others) == len(names):
        return False
    column = next(place for place, name in enumerate(header.names) if wanted.is_entry_header(name))
    if _entries_above(header, column, top, wanted):
        return False
    usual_share = share(re.search(_USUAL_NAMES, name) for name in others)
    rows = wanted.rows(sample, header.delimiter)
    if all(wanted.fits(cell) for row in rows for cell in row if cell):
        return _heads_a_grid_of_words(header, rows, usual_share)
    if usual_share >= 0.5:
        return True
    return header.delimiter is not None and _is_unlike_its_rows(header, rows)


def _has_the_names_asked_for(
    header: Header, top: list[str], sample: list[str], wanted: Wanted
) -> bool:
    """Tell whether a row has the user's names as a header would, not as an entry or a title."""
    asked_for = {normalised_name(name) for name in wanted.overrides.columns if not name.isdecimal()}
    places = [
        place for place, name in enumerate(header.names) if normalised_name(name) in asked_for
    ]
    if not asked_for <= set(map(normalised_name, header.names)):
        return False
    if header.delimiter is None and not _is_spaced_like_a_header(header, sample):
        return False
    above = _entries_above(header, places[0], top, wanted)
    return all(entry.istitle() for entry in above)  # which may be a title of one word


def _is_spaced_like_a_header(header: Header, sample: list[str]) -> bool:
    """For `rank word`, but not `My word list` over narrower rows, nor YAML's `- word: cat`."""
    if any(name.endswith(":") or name in ("-", "=") for name in header.names):
        return False
    return not mostly(len(line.split()) < len(header.names) for line in sample)


def markdown_header(top: list[str]) -> Header | None:
    """Return the row that stands over a line such as `|---|---|`, whatever its names."""

    def stands_over_a_rule(header: Header) -> bool:
        return header.place + 1 < len(top) and is_markdown_rule(top[header.place + 1])

    return find_header(top, ["|"], stands_over_a_rule)


def is_markdown_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: ")


def _entries_above(header: Header, column: int, top: list[str], wanted: Wanted) -> list[str]:
    """For `act,agir` above `answer,réponse`: no header comes after the list has begun."""
    width = _filled_cells(header.names)
    rows = wanted.rows(top[: header.place], header.delimiter)
    cells = [row[column] for row in rows if column < len(row) and _filled_cells(row) >= width]
    return list(filter(wanted.fits, cells))


def _filled_cells(row: Sequence[str]) -> int:
    return sum(1 for cell in row if cell)


def _heads_a_grid_of_words(header: Header, rows: list[list[str]], usual_share: float) -> bool:
    """For `word,english` over translations, but not a wrapped list that begins `word note`."""
    widths = {len(row) for row in rows}
    word_lengths = {len(cell) for row in rows for cell in row if cell}
    is_grid = len(rows) > 1 and len(widths) == 1 and len(word_lengths) > 1
    if header.delimiter:
        return usual_share == 1 or is_grid
    return usual_share >= 0.5 and is_grid


def _is_unlike_its_rows(header: Header, rows: list[list[str]]) -> bool:
    """For `word,Topic 1` with unknown names, but not `word,5` above `cat,3`."""
    are_numbers = [is_number(name) for name in header.names]
    if any(are_numbers) and are_numbers == [is_number(cell) for cell in rows[-1]]:
        return False
    if header.place == 0:
        return True
    is_as_wide = mostly(len(row) == len(header.names) for row in rows)
    return is_as_wide and could_name(header.names)


def title_by_layout(top: list[str]) -> list[str]:
    """Return the title lines above a glossary or a table, so that they give no entry.

    A title is capitalised and underlined, or ends in a colon. Or it begins in another letter case
    than the rows, and a blank line sets it off, unlike any of them.
    """
    for count, line in enumerate(top[:_MOST_TITLE_LINES], start=1):
        below = top[count:]
        if not line.strip() or len(below) < 2:
            break
        if re.fullmatch(_UNDERLINE, below[0]) and _letter_case(top[0]) != "lower":
            return top[: count + 1]
        if count == 1 and line.endswith(":") and not any(row.endswith(":") for row in below):
            return [line]
        is_set_off = not below[0].strip() and all(map(str.strip, below[1:]))
        if is_set_off and _letter_case(top[0]) not in map(_letter_case, below[1:]):
            return top[:count]
    return []


def _letter_case(line: str) -> str:
    """Tell how the first word of a line is written."""
    word = re.search(r"[^\W\d_]+", line)
    if not word or word[0].islower():
        return "lower"
    return "upper" if word[0].isupper() else "title"


def without_label(text: str) -> str:
    """Return a text without a label at its very start, as in `Dead ends: 0201, 0101`."""
    return re.sub(_LABEL, "", text)


def titles_by_content(sample: Sequence[str], wanted: Wanted) -> list[str]:
    """Return the first lines of a list with no header that are of another kind than the rest."""
    titles: list[str] = []
    for line in sample[:_MOST_TITLE_LINES]:
        if not _starts_with_title(sample[len(titles) :], wanted):
            break
        titles.append(line)
    return titles


def _starts_with_title(lines: Sequence[str], wanted: Wanted) -> bool:
    tokens = wanted.tokens(without_label(lines[0])[:LONGEST])
    if not tokens:
        return False
    if wanted.of_words:
        return _is_title_of_words(tokens, lines, wanted)
    return _is_title_of_codes(tokens, wanted)


def _is_title_of_codes(tokens: list[str], wanted: Wanted) -> bool:
    """For `Dead ends of 2024` above codes. A mistyped code would have a digit in it."""
    first = tokens[0]
    is_word = first[0].isalpha() and not any(map(str.isdigit, first))
    return is_word and not wanted.fits(first) and not mostly(map(wanted.fits, tokens))


def _is_title_of_words(tokens: list[str], lines: Sequence[str], wanted: Wanted) -> bool:
    """For `Spring list (2nd edition)` above words: it differs in two ways, or ends in a colon."""
    later_lines = spread(lines[_MOST_TITLE_LINES:] or lines[1:])
    entries = [token for line in later_lines for token in wanted.tokens(line)[:_MOST_TOKENS_JUDGED]]
    if not entries or len(lines[0]) > LONGEST_TITLE:
        return False
    if lines[0].rstrip().endswith(":"):
        return True
    lengths = set(map(len, entries))
    have_one_length = len(lengths) == 1 and len(entries) > _FEW_ENTRIES
    differs_in_case = tokens[0].istitle() and not any(map(str.istitle, entries))
    differs_in_kind = not all(map(wanted.fits, tokens)) and all(map(wanted.fits, entries))
    differs_in_length = have_one_length and set(map(len, tokens)) != lengths
    return sum([differs_in_case, differs_in_kind, differs_in_length]) >= 2
