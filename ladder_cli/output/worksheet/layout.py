"""How large a ladder is on paper. All lengths are in millimetres.

The page has no script to measure its text, so the room that clues take is an estimate.
"""

from collections.abc import Iterable
from math import ceil

from ladder_cli.results.worksheet import Exercise

# The printable area that fits both A4 and Letter, below the heading.
_PAGE_WIDTH = 182
_PAGE_HEIGHT = 205
_GUTTER = 8  # between two ladders side by side

_LARGEST_BOX = 11.5
_SMALLEST_BOX = 5
_BOX_GAP = 1.2
_SHARE_FOR_BOXES = 0.7  # of the page's width, at the most

_CLUE_GAP = 2
_CLUE_LETTER_WIDTH = 2.3
_CLUE_LINE_HEIGHT = 4.9
_NARROWEST_CLUE = 24
# If wrapped clues would make a ladder more than this many times as tall, use one column.
_MOST_STRETCH = 1.25


def ladders_across(exercises: Iterable[Exercise]) -> int:
    """Return how many ladders stand side by side: two if all have room, and otherwise one."""
    return 2 if all(map(_fits_half_a_page, exercises)) else 1


def box_size(exercise: Exercise) -> float:
    """Return the side of a box: as large as lets the ladder fit on a page."""
    room_down = _PAGE_HEIGHT / len(exercise.rungs)
    room_across = _PAGE_WIDTH * _SHARE_FOR_BOXES / _most_letters(exercise)
    room = min(room_down, room_across) - _BOX_GAP
    return max(min(room, _LARGEST_BOX), _SMALLEST_BOX)


def needs_small_clues(exercise: Exercise, across: int) -> bool:
    """Tell whether clues of the usual size would push a ladder off its page."""
    return _height(exercise, across) > _PAGE_HEIGHT


def _fits_half_a_page(exercise: Exercise) -> bool:
    has_clues = any(rung.clue for rung in exercise.rungs)
    width_needed = _NARROWEST_CLUE if has_clues else 0
    if _clue_width(exercise, across=2) < width_needed:
        return False
    height_of_boxes = len(exercise.rungs) * (box_size(exercise) + _BOX_GAP)
    return _height(exercise, across=2) <= min(_PAGE_HEIGHT, _MOST_STRETCH * height_of_boxes)


def _height(exercise: Exercise, across: int) -> float:
    """Return a ladder's height. A rung is as tall as its boxes or its clue, whichever is more."""
    box = box_size(exercise)
    letters_in_a_line = max(_clue_width(exercise, across), 1) / _CLUE_LETTER_WIDTH
    height = 0.0
    for rung in exercise.rungs:
        clue_lines = ceil(len(rung.clue) / letters_in_a_line)
        height += max(box, clue_lines * _CLUE_LINE_HEIGHT) + _BOX_GAP
    return height


def _clue_width(exercise: Exercise, across: int) -> float:
    column = (_PAGE_WIDTH - (across - 1) * _GUTTER) / across
    boxes = _most_letters(exercise) * (box_size(exercise) + _BOX_GAP)
    return column - boxes - _CLUE_GAP


def _most_letters(exercise: Exercise) -> int:
    return max(len(rung.letters) for rung in exercise.rungs)
