"""A worksheet: ladders with their ends given, on a terminal or as one page of HTML."""

import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from math import ceil
from pathlib import Path
from typing import NamedTuple

from ladder_cli.ladders.worksheet import Rung
from ladder_cli.output.cells import CHANGED, Cell, changed_places, marked_path, styled
from ladder_cli.output.report import Page, Report
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import without_accents

Exercise = Sequence[Rung]

# In millimetres, on what A4 and Letter have in common under the heading.
_PAGE_WIDTH, _PAGE_HEIGHT, _GUTTER = 182, 205, 8
_LARGEST_BOX, _SMALLEST_BOX, _BOX_GAP = 11.5, 5, 1.2
_CLUE_LETTER, _CLUE_ROW, _NARROWEST_CLUE = 2.3, 4.9, 24
_MOST_STRETCH = 1.25  # of a ladder by clues that wrap, before it gets the whole width


class Style(NamedTuple):
    title: str
    no_key: bool
    no_marks: bool
    jumble: bool


class Worksheet(Report):
    def __init__(self, exercises: Sequence[Exercise], rules: Rules, style: Style) -> None:
        self._exercises, self._style = exercises, style
        letter = "one letter" if style.no_marks else "the marked letter"
        self._rule = f"On each rung, change {letter}{rules.in_words()} to spell another word."
        self._rule += " The clues are not in order." if style.jumble else ""

    def draw(self, page: Page) -> None:
        page.say(styled(self._style.title, "bold"))
        page.say(self._rule)
        for number, rungs in enumerate(self._exercises, 1):
            rows: list[list[Cell]] = []
            width = 2 if any(rung.clue for rung in rungs) and not self._style.jumble else 1
            for rung, boxes in zip(rungs, _boxes(rungs, self._style, "_"), strict=True):
                shown = [(f"[{x}]", CHANGED) if new else (f" {x} ", "") for x, new in boxes]
                rows.append([shown, rung.clue])
            page.table((f"Ladder {number}", "Clue")[:width], [row[:width] for row in rows])
            for clue in _jumbled(rungs) if self._style.jumble else ():
                page.say(styled(f"- {clue}"))
        if not self._style.no_key:
            page.say("")
            page.say("Answers", "bold")
            ladders = (marked_path([rung.letters for rung in rungs]) for rungs in self._exercises)
            page.facts({str(number): ladder for number, ladder in enumerate(ladders, 1)})

    def html(self) -> Iterator[str]:
        title = escape(self._style.title)
        yield f'<!DOCTYPE html><meta charset="utf-8"><title>{title}</title><style>'
        yield from Path(__file__).with_suffix(".css").read_text("utf-8").splitlines()
        yield "</style>"
        yield f'<header><h1 dir="auto">{title}</h1><div class="pupil">Name</div></header>'
        yield f"<p>{self._rule}</p>"
        across = 2 if all(map(_fits_half_a_page, self._exercises)) else 1
        for first in range(0, len(self._exercises), across):
            side_by_side = self._exercises[first : first + across]
            yield '<div class="pair">'
            for number, rungs in enumerate(side_by_side, first + 1):
                yield from _section(number, rungs, across, self._style)
            yield "<section></section>" * (across - len(side_by_side)) + "</div>"
        if not self._style.no_key:
            yield f'<div class="key"><h1>Answers: <bdi>{title}</bdi></h1><ol>'
            for rungs in self._exercises:
                yield f"<li><bdi>{escape(' – '.join(rung.word for rung in rungs))}</bdi></li>"
            yield "</ol></div>"


def _jumbled(rungs: Exercise) -> list[str]:
    clues = (rung.clue for rung in rungs if rung.clue)
    return sorted(clues, key=lambda clue: without_accents(clue).casefold())


def _boxes(rungs: Exercise, style: Style, blank: str = "") -> Iterator[list[tuple[str, bool]]]:
    """Yield each rung's boxes: the letter if it is given, and whether it is the one to change."""
    for step, rung in enumerate(rungs):
        before = rungs[step - 1] if step and not style.no_marks else rung
        new = changed_places(rung.letters, before.letters)
        yield [(x if rung.is_given else blank, at in new) for at, x in enumerate(rung.letters)]


def _section(number: int, rungs: Exercise, across: int, style: Style) -> Iterator[str]:
    box = _box_size(rungs)
    is_cramped = _height(rungs, box, across) > _PAGE_HEIGHT
    direction = "rtl" if unicodedata.bidirectional(rungs[0].word[0]) in ("R", "AL") else "ltr"
    yield f'<section style="--box: {box:.1f}mm"{" class=small" * is_cramped}><h2>{number}.</h2>'
    yield '<div class="ladder"><div>'
    for rung, boxes in zip(rungs, _boxes(rungs, style), strict=True):
        styles = (("new " * is_new + "long" * (len(x) > 1), escape(x)) for x, is_new in boxes)
        spans = "".join(f'<span class="{classes}">{text}</span>' for classes, text in styles)
        yield f'<div class="rung"><div class="boxes" dir="{direction}">{spans}</div>'
        clue = "" if style.jumble else escape(rung.clue)
        yield f'<div class="clue" dir="auto">{clue}</div></div>'
    yield "</div>"
    if style.jumble and (clues := _jumbled(rungs)):
        items = "".join(f'<li dir="auto">{escape(clue)}</li>' for clue in clues)
        yield f'<ul class="clue">{items}</ul>'
    yield "</div></section>"


def _box_size(rungs: Exercise) -> float:
    widest = max(len(rung.letters) for rung in rungs)
    room = min(_PAGE_HEIGHT / len(rungs), _PAGE_WIDTH * 0.7 / widest) - _BOX_GAP
    return max(min(room, _LARGEST_BOX), _SMALLEST_BOX)


def _clue_width(rungs: Exercise, box: float, across: int) -> float:
    column = (_PAGE_WIDTH + _GUTTER) / across - _GUTTER
    return column - max(len(rung.letters) for rung in rungs) * (box + _BOX_GAP) - 2


def _height(rungs: Exercise, box: float, across: int) -> float:
    """Estimate a ladder's height, which its clues may add to."""
    a_row = max(_clue_width(rungs, box, across), 1) / _CLUE_LETTER
    return sum(max(box, ceil(len(rung.clue) / a_row) * _CLUE_ROW) + _BOX_GAP for rung in rungs)


def _fits_half_a_page(rungs: Exercise) -> bool:
    box = _box_size(rungs)
    has_room = _clue_width(rungs, box, 2) >= _NARROWEST_CLUE * any(rung.clue for rung in rungs)
    tallest = min(_PAGE_HEIGHT, _MOST_STRETCH * len(rungs) * (box + _BOX_GAP))
    return has_room and _height(rungs, box, 2) <= tallest
