"""Decide once, from a file's content, which form it has. The first that fits wins."""

from ladder_cli.inputs.forms.content import is_empty, list_content, without_remark
from ladder_cli.inputs.forms.form import Form, Wanted
from ladder_cli.inputs.forms.hunspell import dictionary
from ladder_cli.inputs.forms.lines import definitions, is_single, marked_words, one_a_line
from ladder_cli.inputs.forms.table import delimiter_of, is_table, named_table, unnamed_table
from ladder_cli.inputs.forms.tokens import every_token, titles_of
from ladder_cli.inputs.pieces import mostly, sample_lines


def detect(text: str, wanted: Wanted) -> Form:
    """Return the way to read a list. What an override settles leaves nothing in doubt."""
    layout, columns, _ = wanted.overrides
    form = _data_form(text, wanted) or _text_form(list_content(text, wanted.fits), wanted)
    return form._replace(left_out=()) if columns or layout in ("lines", "tokens") else form


def _data_form(text: str, wanted: Wanted) -> Form | None:
    if wanted.overrides.layout in ("lines", "tokens") or wanted.source.is_sheet:
        return None
    if not any(mark in text for mark in "[{(=`"):  # spares the import of a parser
        return None
    from ladder_cli.inputs.forms.data import parse_data
    from ladder_cli.inputs.forms.records import entries_in

    if (data := parse_data(text, wanted.source.name)) is None:
        return None
    form, size = entries_in(data.value, wanted)
    return None if data.prose_lines > max(size / 2, 3) else form


def _text_form(text: str, wanted: Wanted) -> Form:
    layout, columns, _ = wanted.overrides
    lines = [line for line in sample_lines(text) if not is_empty(line) or wanted.fits(line)]
    sample = [without_remark(line, wanted.fits) for line in lines]
    is_wide_sheet = wanted.source.is_sheet and mostly("," in line for line in sample)
    is_tabular = bool(layout == "table" or columns or is_wide_sheet)
    if layout == "tokens" or (layout == "lines" and not wanted.of_words):
        return every_token(text, sample, wanted)
    if layout == "lines":
        return one_a_line(text, sample, wanted)
    if form := named_table(text, lines, wanted):
        return form
    if wanted.of_words and not is_tabular:
        if form := dictionary(text, sample, wanted) or marked_words(text, sample):
            return form
        if mostly(map(is_single, sample)):
            return one_a_line(text, sample, wanted)
    delimiter = delimiter_of(sample, wanted)
    body = sample[len(titles_of(sample, wanted)) :]
    if wanted.of_words and not (delimiter or columns) and (form := definitions(text, body, wanted)):
        return form
    if is_tabular or is_table(body, delimiter, wanted):
        return unnamed_table(text, delimiter, wanted)
    return every_token(text, sample, wanted)
