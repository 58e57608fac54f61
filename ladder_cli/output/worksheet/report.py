"""The report of a worksheet: a table for each ladder, or a web page."""

import textwrap
from collections.abc import Iterable

from ladder_cli.output.cells import CHANGED, Cell, Styled, joined, marked_path, styled
from ladder_cli.output.report import Page, Report
from ladder_cli.output.worksheet.sheet import Box, Sheet
from ladder_cli.output.worksheet.web_page import web_page
from ladder_cli.results.worksheet import Exercise

_BORDERS = 7  # the characters that a table of two columns takes for its lines and padding
_NARROWEST_CLUE = 8


class WorksheetReport(Report):
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def html(self) -> Iterable[str]:
        return web_page(self._sheet)

    def draw(self, page: Page) -> None:
        page.say(styled(self._sheet.style.title, "bold"))
        page.say(self._sheet.instructions())
        for number, exercise in enumerate(self._sheet.exercises, start=1):
            self._draw_ladder(exercise, f"Ladder {_label(number, exercise)}", page)
        if not self._sheet.style.no_key:
            self._draw_key(page)

    def _draw_ladder(self, exercise: Exercise, heading: str, page: Page) -> None:
        lines = list(self._sheet.lines(exercise))
        ladder = [_drawn(line.boxes) for line in lines]
        if any(line.clue for line in lines):
            # Rich would narrow both columns alike, and so break a word's boxes in two.
            ladder_width = max(len(heading), *map(_width_of, ladder))
            room = max(page.width - ladder_width - _BORDERS, _NARROWEST_CLUE)
            clues = [_wrapped(line.clue, room) for line in lines]
            page.table([heading, "Clue"], list(zip(ladder, clues, strict=True)))
        else:
            page.table([heading], [[boxes] for boxes in ladder])
        for clue in self._sheet.jumbled_clues(exercise):
            page.say(styled(f"- {clue}"))

    def _draw_key(self, page: Page) -> None:
        answers: dict[str, Cell] = {}
        for number, exercise in enumerate(self._sheet.exercises, start=1):
            ladder = marked_path([rung.letters for rung in exercise.rungs])
            answers[_label(number, exercise)] = ladder
        page.say("")
        page.say("Answers", "bold")
        page.facts(answers)


def _label(number: int, exercise: Exercise) -> str:
    if exercise.date is None:
        return str(number)
    return f"{number} ({exercise.date})"


def _drawn(boxes: Iterable[Box]) -> Styled:
    """Return a rung's boxes as text: an underscore for a blank, and brackets for the mark."""
    text: Styled = []
    for box in boxes:
        letter = box.letter or "_"
        if box.is_marked:
            text += styled(f"[{letter}]", CHANGED)
        else:
            text += styled(f" {letter} ")
    return text


def _width_of(text: Styled) -> int:
    return sum(len(piece) for piece, _ in text)


def _wrapped(clue: str, width: int) -> Styled:
    return joined("\n", [styled(line) for line in textwrap.wrap(clue, width)])
