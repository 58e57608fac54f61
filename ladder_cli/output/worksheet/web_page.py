"""A worksheet as one page of HTML, with its style inside it and no script."""

import unicodedata
from collections.abc import Iterator
from html import escape
from importlib import resources

from ladder_cli.output.worksheet.layout import box_size, ladders_across, needs_small_clues
from ladder_cli.output.worksheet.sheet import Box, Sheet
from ladder_cli.results.worksheet import Exercise

_RIGHT_TO_LEFT = ("R", "AL")  # Unicode's classes for letters such as Hebrew's and Arabic's


def web_page(sheet: Sheet) -> Iterator[str]:
    """Yield the page's lines."""
    title = escape(sheet.style.title)
    css = resources.files("ladder_cli.output.worksheet").joinpath("web_page.css")
    yield f'<!DOCTYPE html><meta charset="utf-8"><title>{title}</title><style>'
    yield from css.read_text("utf-8").splitlines()
    yield "</style>"
    yield f'<header><h1 dir="auto">{title}</h1><div class="pupil">Name</div></header>'
    yield f"<p>{sheet.instructions()}</p>"
    yield from _all_ladders(sheet)
    if not sheet.style.no_key:
        yield from _answer_key(sheet)


def _all_ladders(sheet: Sheet) -> Iterator[str]:
    across = ladders_across(sheet.exercises)
    for first in range(0, len(sheet.exercises), across):
        side_by_side = sheet.exercises[first : first + across]
        yield '<div class="pair">'
        for number, exercise in enumerate(side_by_side, start=first + 1):
            yield from _ladder(sheet, exercise, number=number, across=across)
        if len(side_by_side) < across:
            yield "<section></section>"  # so that the last ladder is as narrow as the others
        yield "</div>"


def _ladder(sheet: Sheet, exercise: Exercise, *, number: int, across: int) -> Iterator[str]:
    small = ' class="small"' if needs_small_clues(exercise, across) else ""
    yield f'<section style="--box: {box_size(exercise):.1f}mm"{small}>'
    yield f"<h2>{number}.{_date(exercise)}</h2>"
    yield '<div class="ladder"><div>'
    direction = _direction_of(exercise.path[0])
    for line in sheet.lines(exercise):
        boxes = "".join(map(_box, line.boxes))
        yield f'<div class="rung"><div class="boxes" dir="{direction}">{boxes}</div>'
        yield f'<div class="clue" dir="auto">{escape(line.clue)}</div></div>'
    yield "</div>"
    if clues := sheet.jumbled_clues(exercise):
        items = "".join(f'<li dir="auto">{escape(clue)}</li>' for clue in clues)
        yield f'<ul class="clue">{items}</ul>'
    yield "</div></section>"


def _date(exercise: Exercise) -> str:
    if exercise.date is None:
        return ""
    return f' <bdi class="date">{escape(exercise.date)}</bdi>'


def _box(box: Box) -> str:
    classes = []
    if box.is_marked:
        classes.append("new")
    if len(box.letter) > 1:
        classes.append("long")
    return f'<span class="{" ".join(classes)}">{escape(box.letter)}</span>'


def _direction_of(word: str) -> str:
    """A browser can't tell which way empty boxes run, so the start word decides."""
    return "rtl" if unicodedata.bidirectional(word[0]) in _RIGHT_TO_LEFT else "ltr"


def _answer_key(sheet: Sheet) -> Iterator[str]:
    yield f'<div class="key"><h1>Answers: <bdi>{escape(sheet.style.title)}</bdi></h1><ol>'
    for exercise in sheet.exercises:
        yield f"<li><bdi>{escape(' – '.join(exercise.path))}</bdi>{_date(exercise)}</li>"
    yield "</ol></div>"
