"""A path as a table with a column for each jug, in which its level is drawn as a bar.

All bars have one scale: a character for each unit, or fewer if the page is too narrow for that.
"""

import textwrap
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ladder_cli.output.cells import ACCENT, CHANGED, MOST_ROWS, Cell, Styled, joined, styled
from ladder_cli.output.report import Page
from ladder_cli.search.wording import Gauge, Wording

_LONGEST_BAR = 20
_SHORTEST_BAR = 3  # so that it can show a jug as part full
_AMPLE_BAR = 8  # to have a longest bar of this length, a move may be put on two lines
_NARROWEST_MOVES = 11
_STEP_WIDTH = len("Step")


def fit(gauges: Sequence[Gauge], page: Page) -> bool:
    """Tell whether there are gauges, and the page has room for a column of each."""
    return bool(gauges) and _room_for_moves(gauges, _SHORTEST_BAR, page) >= _NARROWEST_MOVES


def draw_levels(path: Sequence[Any], wording: Wording[Any], page: Page) -> None:
    """Print a row for each step of a path: the level of each gauge, and the move."""
    gauges = wording.gauges(path[0])
    longest_bar = _longest_bar(gauges, _longest_move(path, wording), page)
    moves_width = _room_for_moves(gauges, longest_bar, page)
    lengths = _bar_lengths(gauges, longest_bar)

    def row(step: int) -> list[Cell]:
        state = path[step]
        before = path[max(step - 1, 0)]
        columns = zip(wording.gauges(state), wording.gauges(before), lengths, strict=True)
        levels = [_number(gauge, old) + _bar(gauge, length, page) for gauge, old, length in columns]
        if step == 0:
            return [step, *levels, styled("start", "dim")]
        lines = textwrap.wrap(wording.explain(before, state), moves_width)
        return [step, *levels, joined("\n", map(styled, lines))]

    headers = [">Step", *(gauge.name for gauge in gauges), "Move"]
    page.long_table(headers, range(len(path)), row)


def _longest_move(path: Sequence[Any], wording: Wording[Any]) -> int:
    """Return the width of the widest move. Of a very long path, the beginning is sample enough."""
    moves = pairwise(path[:MOST_ROWS])
    return max((len(wording.explain(before, after)) for before, after in moves), default=0)


def _longest_bar(gauges: Sequence[Gauge], longest_move: int, page: Page) -> int:
    """Return the length of the largest gauge's bar, which leaves the moves room to be read."""
    for length in range(_LONGEST_BAR, _SHORTEST_BAR, -1):
        wanted = longest_move if length > _AMPLE_BAR else longest_move // 2 + 1
        if _room_for_moves(gauges, length, page) >= max(wanted, _NARROWEST_MOVES):
            return length
    return _SHORTEST_BAR


def _room_for_moves(gauges: Sequence[Gauge], longest_bar: int, page: Page) -> int:
    """Return the width that the other columns and the borders leave for the last."""
    widths = [_STEP_WIDTH]
    for gauge, length in zip(gauges, _bar_lengths(gauges, longest_bar), strict=True):
        widths.append(max(len(gauge.name), len(f"{gauge.capacity} ") + length))
    borders = len("| ") + len(" | ") * len(widths) + len(" |")
    return page.width - sum(widths) - borders


def _bar_lengths(gauges: Sequence[Gauge], longest_bar: int) -> list[int]:
    largest = max(gauge.capacity for gauge in gauges)
    if largest <= longest_bar:
        return [gauge.capacity for gauge in gauges]
    lengths = []
    for gauge in gauges:
        scaled = round(gauge.capacity / largest * longest_bar)
        lengths.append(max(scaled, min(gauge.capacity, _SHORTEST_BAR)))
    return lengths


def _number(gauge: Gauge, before: Gauge) -> Styled:
    """Return a level, aligned right, and highlighted if it has changed."""
    level = str(gauge.level)
    padding = " " * (len(str(gauge.capacity)) - len(level))
    style = "" if gauge.level == before.level else CHANGED
    return styled(padding) + styled(level, style) + styled(" ")


def _bar(gauge: Gauge, length: int, page: Page) -> Styled:
    """Return a bar that looks empty or full only if the gauge is."""
    if gauge.level == 0:
        filled = 0
    elif gauge.level == gauge.capacity:
        filled = length
    else:
        scaled = round(gauge.level / gauge.capacity * length)
        filled = min(max(scaled, 1), length - 1)
    water, air = "█·" if page.has_blocks else "#."
    return styled(water * filled, ACCENT) + styled(air * (length - filled), "dim")
