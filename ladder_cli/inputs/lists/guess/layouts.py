"""How a list is laid out. It is decided once for a file, and the first rule that fits wins."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from ladder_cli.inputs import cells, headers
from ladder_cli.inputs.cells import DELIMITERS, LONGEST, Wanted, headword, is_single
from ladder_cli.inputs.comments import is_empty, list_content, without_remark
from ladder_cli.inputs.headers import Header, find_header, titles_of
from ladder_cli.inputs.lists.guess.columns import Choice, among
from ladder_cli.inputs.lists.hunspell import ENTRY
from ladder_cli.inputs.literals import parse_data
from ladder_cli.inputs.table import Table, columns_of, grid_of, tables_in
from ladder_cli.messages import quoted
from ladder_cli.words.numbers import is_number
from ladder_cli.words.pieces import each_line, mostly, pieces, sample_lines, share

_LOOSE_DELIMITERS = (" - ", " – ", " — ", ":", "=")
_MARKS = "*+%!^&~$@"
_MOST_LEFT_OUT = 200


def choose(text: str, wanted: Wanted) -> Choice:
    """Return the way to read a list. What an override settles leaves nothing in doubt."""
    is_text = wanted.overrides.layout in ("lines", "tokens")
    choice = None if is_text or wanted.source.is_sheet else _data(text, wanted)
    choice = choice or _text(list_content(text, wanted.fits), wanted)
    return choice._replace(left_out=()) if is_text or wanted.overrides.columns else choice


def _data(text: str, wanted: Wanted) -> Choice | None:
    """For JSON or source code, but not a list in which some line looks like it."""
    data, prose_lines = parse_data(text, wanted.source.name)
    choice = None if data is None else among(tables_in(data, wanted), wanted)
    return choice if choice and prose_lines <= max(choice.size / 2, 3) else None


def _text(text: str, wanted: Wanted) -> Choice:
    asked, columns = wanted.overrides.layout, wanted.overrides.columns
    lines = _sample_of(text, wanted)
    sample = [without_remark(line, wanted.fits) for line in lines]
    if asked in ("lines", "tokens"):
        read = _one_a_line if asked == "lines" and wanted.of_words else _every_token
        return read(text, sample, wanted)
    top = list(islice(each_line(text), headers.MOST_LINES_ABOVE))
    names_entries = partial(headers.names_entries, top, lines, wanted)
    if header := find_header(top, [*DELIMITERS, None], names_entries):
        return _table(text, header.delimiter, header, wanted)
    is_wide_sheet = wanted.source.is_sheet and mostly("," in line for line in sample)
    is_tabular = asked or columns or is_wide_sheet or wanted.with_clues
    if wanted.of_words and not is_tabular:
        if stems := _stems(text, sample, wanted):
            return stems
        if mostly(map(is_single, sample)) or _has_marks(sample):
            return _one_a_line(text, sample, wanted)
    delimiter, rows = _delimiter_of(sample, wanted), sample[len(titles_of(sample, wanted)) :]
    if wanted.of_words and not (delimiter or columns) and (found := _glossary(text, rows, wanted)):
        return found
    if not (is_tabular or _has_unlike_cells(wanted.rows(rows, delimiter), delimiter, wanted)):
        return _every_token(text, sample, wanted)
    header = find_header(top, [delimiter], partial(headers.stands_over_numbers, top))
    choice = _table(text, delimiter, header, wanted)
    if header and wanted.of_words and any(map(wanted.fits, header.names)):
        return choice._replace(remark=f"the row {quoted(top[header.place])} was read as a header.")
    return choice


def _sample_of(text: str, wanted: Wanted) -> list[str]:
    return [line for line in sample_lines(text) if not is_empty(line) or wanted.fits(line)]


def _table(text: str, delimiter: str | None, header: Header | None, wanted: Wanted) -> Choice:
    """Read the columns under any header. A delimiter of None stands for white space."""
    names = header.names if header else []
    body = f"{text}\n".split("\n", header.place + 1)[-1].rstrip("\n") if header else text
    sample = _sample_of(body, wanted)
    # Where most rows are one word among numbers, a row such as `ice cream 7` holds a phrase.
    spaced = [line.split() for line in sample] if wanted.of_words and not delimiter else []
    width = mostly(map(_has_one_word, spaced)) and _usual_width(spaced)

    def table(piece: str) -> Table:
        has_header = bool(names) and all(name in piece for name in names)  # as in joined files
        if not has_header and (grid := grid_of(piece, delimiter)):
            return Table(names, grid)
        lines = piece.split("\n")
        if not delimiter and ("#" in piece or "//" in piece):
            lines = [without_remark(line, wanted.fits) for line in lines]
        rows = cells.split_rows([line for line in lines if line.strip("|-: ")], delimiter)
        if has_header:
            rows = [row for row in rows if list(map(str.strip, row)) != names]
        if width:
            rows = [r if len(r) <= width or _has_one_word(r) else [" ".join(r)] for r in rows]
        is_ragged = delimiter != "\t" and len({len(row) for row in [*rows, names] if row}) > 1
        return Table(names, columns_of(rows), delimiter=delimiter or "" if is_ragged else None)

    return among([table("\n".join(sample))], wanted, map(table, pieces(body)))


def _has_one_word(row: list[str]) -> bool:
    return len(row) - sum(map(is_number, row)) == 1


def _first_cells(text: str, where: str, columns: Callable[[str], list[Sequence[str]]]) -> Choice:
    """Read a layout whose entries come first, given the `columns` of some whole lines."""
    tables = (Table((), columns(piece)) for piece in pieces(text))
    return Choice(where, (("\n".join(table.cells(0)), table, None) for table in tables))


def _stems(text: str, sample: list[str], wanted: Wanted) -> Choice | None:
    """For a hunspell dictionary with no .aff: `word/FLAGS` lines, or a .dic under its count."""
    flagged = share(re.match(r"[^\s/,;#<]+/[^\s/]+(?:\t| \w\w:| *$)", line) for line in sample)
    size = re.match(r"(\d{1,9})[ \t]*(?:#.*)?\n", text)
    is_sized = size is not None and 2 * int(size[1]) >= text.count("\n")
    if not (flagged > 0.3 or (size and wanted.source.has_suffix(".dic")) or (is_sized and flagged)):
        return None
    doubted = [] if size else [re.sub(r"/[^a-z\s]+", " ", line) for line in sample]
    choice = _first_cells(text, "its stems", lambda piece: columns_of(re.findall(ENTRY, piece)))
    remark = "it is a hunspell dictionary, so only its stems were read."
    return choice._replace(left_out=doubted, remark=remark)


def _one_a_line(text: str, sample: list[str], wanted: Wanted) -> Choice:
    """For a plain list, perhaps with bullets, quotes, marks, a title or a few phrases."""

    def entry(line: str) -> str:
        line = cells.without_bullet(line)[:LONGEST]
        return headword(re.sub(rf"\t.*|[ ,;|][\d ,;|.]*$|{marks}", "", line))

    def column(piece: str) -> list[Sequence[str]]:
        return [[line if line.isalpha() else entry(line) for line in piece.split("\n")]]

    marks = rf"[{_MARKS}]+[\d,]*$" if _has_marks(sample) else "$"
    found = re.finditer(r"(?m)^.*?[^\W\d][ \t,;|]+[^\W\d].*", text)
    phrases = (line[0] for line in found if line.start() or not _is_title(line[0]))
    left_out = [re.split(r"\s(?:#|//)", line)[0] for line in islice(phrases, _MOST_LEFT_OUT)]
    unread = [line for line in sample if is_single(line) and not wanted.fits(entry(line))]
    if len(unread) > max(3, len(sample) / 10):  # a few odd entries are usual
        left_out += unread
    choice = _first_cells(text, "the lines that hold one word", column)
    return choice._replace(left_out=left_out, override='`layout="tokens"` or `layout="lines"`')


def _has_marks(sample: list[str]) -> bool:
    """For the Stanford GraphBase's words.dat, whose lines are like `aback*2,2,3`."""
    return share(re.fullmatch(rf"[^\s\d,;{_MARKS}]+[{_MARKS}]+[\d,]* *", x) for x in sample) > 0.1


def _is_title(first: str) -> bool:
    """For `Spring words` above single words, but not `cat cot`, a run in one letter case."""
    is_run = re.sub(r"[\s,;|]", "", first).isalpha() and (first.islower() or first.isupper())
    return len(first) < _MOST_LEFT_OUT and not is_run


def _delimiter_of(sample: list[str], wanted: Wanted) -> str | None:
    """Return the first separator that is on most lines and sets entries apart."""
    if wanted.source.is_sheet:
        return ","
    first = [mark for mark in _LOOSE_DELIMITERS if _follows_each_word(mark, sample, wanted)]
    for delimiter in (*first, *DELIMITERS, *_LOOSE_DELIMITERS):
        rows = wanted.rows(sample, delimiter) if mostly(delimiter in x for x in sample) else []
        has_entries = any(wanted.fits(cell) for each in _usual_columns(rows) for cell in each)
        if has_entries and not (wanted.of_words and _is_in_prose(delimiter, sample, rows)):
            return delimiter
    return None


def _follows_each_word(mark: str, sample: list[str], wanted: Wanted) -> bool:
    """For `cord: rope, string`, where the mark after the word comes before any in its clue."""
    heads = {headword(line.split(mark)[0].strip()) for line in sample if mark in line}
    is_glossary = wanted.with_clues or (wanted.of_words and len(sample) > 1)
    return is_glossary and sum(map(wanted.fits, heads)) * 2 > len(sample)


def _is_in_prose(delimiter: str, sample: list[str], rows: list[list[str]]) -> bool:
    """For `LAMP a light, lantern`, whose comma is in its definition, unlike `a pet,cat`."""
    begin_so = mostly(re.match(r"[^\W\d]+ +[^ ]", row[0]) for row in rows if row)
    if delimiter == "\t" or not begin_so or mostly('"' in line for line in sample):
        return False
    heads = {row[0].partition(" ")[0] for row in rows}
    varied = (each for each in _usual_columns(rows) if len(set(each)) >= len(heads))
    has_words = any(mostly(map(str.isalpha, each)) for each in varied)
    has_numbers = any(mostly(map(is_number, each)) for each in _usual_columns(rows))
    return not (len(rows) > 3 and len(set(map(len, rows[1:]))) == 1 and (has_words or has_numbers))


def _usual_columns(rows: list[list[str]]) -> list[Sequence[str]]:
    return columns_of(rows)[: _usual_width(rows)]


def _usual_width(rows: list[list[str]]) -> int:
    return sorted(map(len, rows))[len(rows) // 2] if rows else 0


def _glossary(text: str, sample: list[str], wanted: Wanted) -> Choice | None:
    """For `LAMP a light` or `lamp [læmp] n.`: prose or notation after each line's first word."""
    lines = [cells.without_bullet(line)[:LONGEST] for line in sample]
    heads = [_word_and_rest(line)[0] for line in lines]
    rests = [" ".join(word for word in line.split()[1:] if not is_number(word)) for line in lines]
    apart = r"\S+(?::| [-–—:=(\[/])|[^\s\[]+\["
    stands_out = mostly(cells.marked_up(line) or re.match(apart, line) for line in lines)
    stands_out |= mostly(a.isupper() and not b.isupper() for a, b in zip(heads, rests, strict=True))
    fitting = share(wanted.fits(word.strip(",;\"'")) for rest in rests for word in rest.split())
    is_defined = mostly(rests) and (stands_out or cells.repeats_itself(rests) or fitting < 0.7)
    are_words = len(set(heads)) * 2 > max(len(heads), 2) and mostly(map(wanted.fits, heads))
    if not (wanted.with_clues or (are_words and is_defined)):
        return None
    where = "the first word of each line"
    choice = _first_cells(text, where, lambda x: columns_of(map(_word_and_rest, x.split("\n"))))
    return choice._replace(left_out=[] if stands_out and cells.is_prose(rests) else lines)


def _word_and_rest(line: str) -> tuple[str, str]:
    line = cells.without_bullet(line)
    word, rest = [*re.split(r"[\s:：]+(?:[-–—=]+>?\s)?", line, maxsplit=1), ""][:2]
    return headword(line if cells.marked_up(line) else word.rstrip(",;")), rest


def _has_unlike_cells(rows: list[list[str]], delimiter: str | None, wanted: Wanted) -> bool:
    """Tell a table, whose cells in a row are different things, from many entries a line."""
    filled = (list(filter(None, each)) for each in _usual_columns(rows))
    columns = [each for each in filled if len(each) * 2 > len(rows)]
    fits = [share(wanted.fits(cell.strip(",;.")) for cell in each) for each in columns]
    if len(rows) < 2 or not columns:
        return False
    if not wanted.of_words:  # `0201,jams`; one bad code among good ones is an error instead
        return min(fits) == 0 < max(fits)
    if len(columns) == 1:  # `;cat;;`, where a few rows may have a remark
        others = [cell for row in rows for cell in list(filter(None, row))[1:]]
        return not others or not all(map(wanted.fits, others))
    has_numbers_or_text = min(fits) <= 0.5 and max(fits) > (0 if delimiter else 0.5)  # `cat 5`
    has_labels = any(len(set(each)) * 3 <= len(each) for each in columns)  # `cat noun`
    is_mixed = len({len(cell) for each in columns for cell in each}) > 1
    are_translations = set(map(len, rows)) == {len(columns)} and len(columns) <= 2 + is_mixed
    return has_numbers_or_text or has_labels or bool(delimiter and are_translations)  # `chat,cat`


def _every_token(text: str, sample: list[str], wanted: Wanted) -> Choice:
    """For anything else: every entry between spaces, commas or semicolons, under any title."""

    def column(piece: str) -> list[Sequence[str]]:
        if "#" in piece or "//" in piece:
            piece = "\n".join(without_remark(line, wanted.fits) for line in piece.split("\n"))
        stretches = pieces(piece, r"[\s,;]")  # one line may be the whole file
        return [["\n".join(wanted.tokens(stretch)) for stretch in stretches]]

    titles = [] if wanted.overrides.layout else titles_of(sample, wanted)
    for title in titles:
        text = text[text.index(title) + len(title) :]
    tokens = wanted.tokens(re.sub(headers.LABEL, "", "\n".join(sample[len(titles) :])))
    # Words of one length are plainly a list; others might be phrases, or columns.
    remark, is_mixed = "", len(sample) > len(titles) + 1 and len(set(map(len, tokens))) > 1
    if is_mixed and wanted.of_words and not wanted.overrides.layout:
        remark = "every word on each line was read. If some are no entries, use `column`."
    left_out = [*titles, *(token for token in tokens if not wanted.fits(token))]
    choice = _first_cells(re.sub(headers.LABEL, "", text), "all over its lines", column)
    return choice._replace(left_out=left_out, remark=remark)
