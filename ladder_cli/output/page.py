"""Rich tables that never crop a value, and never read a user's text as markup."""

import io
import os
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from math import ceil
from typing import TypeVar

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ladder_cli.messages import plural, with_flags
from ladder_cli.output.cells import ACCENT, MOST_ROWS, Cell, Styled, styled
from ladder_cli.output.terminal import Terminal, printable

T = TypeVar("T")

_ALIGN_RIGHT = ">"  # before a header
_ROWS_AT_EACH_END = 20  # of a table that is too long to read
_NARROWEST_PAGE = 20
_LONGEST_UNBROKEN = 14  # a longer value may fold rather than upset the whole layout

_SHORTEST_BAR = 4
_LONGEST_BAR = 30
_EIGHTHS = ("", "▏", "▎", "▍", "▌", "▋", "▊", "▉")
_WIDTH_BESIDE_COUNTS = 18  # of a histogram's first column and its borders


class _Canvas(io.StringIO):
    """Rich draws here, not on stdout, where it would turn a closed pipe into exit status 1."""

    encoding = "utf-8"

    def take(self) -> str:
        """Return what has been drawn, and start afresh."""
        drawn = self.getvalue()
        self.seek(0)
        self.truncate()
        return drawn


class Page:
    """What a report draws the table format on. `width` is its number of columns."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._encoding = terminal.encoding
        self._canvas = _Canvas()
        self._canvas.encoding = self._encoding  # by which Rich chooses its borders
        self._console = _console_on(self._canvas, coloured=_wants_colour(terminal))
        self.width = max(self._console.width, _NARROWEST_PAGE)
        self._console.width = self.width

    @property
    def has_blocks(self) -> bool:
        """Whether the stream can show Unicode's block characters."""
        return self._encoding.startswith("utf")

    def say(self, sentence: str | Styled, style: str = "") -> None:
        """Print a sentence, wrapped to the page."""
        if isinstance(sentence, str):
            sentence = styled(with_flags(sentence), style)
        self._print(self._text(sentence))

    def table(
        self, headers: Sequence[str], rows: Sequence[Sequence[Cell]], ruled: bool = False
    ) -> None:
        """Print a table, or a card for each row if it is too wide.

        A header that starts with > has its column aligned right. `ruled` puts lines between rows.
        """
        names = [header.removeprefix(_ALIGN_RIGHT) for header in headers]
        texts = [[self._text(cell) for cell in row] for row in rows]
        if _least_table_width([[Text(name) for name in names], *texts]) > self.width:
            self._cards(names, rows)
            return
        table = Table(box=box.ROUNDED, border_style="dim", show_lines=ruled)
        for header, name in zip(headers, names, strict=True):
            table.add_column(
                self._text(name),
                justify="right" if header.startswith(_ALIGN_RIGHT) else "left",
                overflow="fold",
            )
        for row in texts:
            table.add_row(*row)
        self._print(table)

    def long_table(
        self,
        headers: Sequence[str],
        items: Iterable[T],
        row: Callable[[T], Sequence[Cell]],
        whole_in: str = "plain",
        ruled: bool = False,
    ) -> None:
        """Print a table of `row(item)`, cut to its head and tail if it is too long to read.

        `whole_in` names a format that prints every row.
        """
        rest = iter(items)
        first = list(islice(rest, MOST_ROWS + 1))
        if len(first) <= MOST_ROWS:
            self.table(headers, [row(item) for item in first], ruled)
            return
        head = first[:_ROWS_AT_EACH_END]
        tail = deque(first, maxlen=_ROWS_AT_EACH_END)
        total = len(first)
        for item in rest:
            tail.append(item)
            total += 1
        gap = ["...", *("" for _ in headers[1:])]
        self.table(headers, [*map(row, head), gap, *map(row, tail)], ruled)
        left_out = plural(total - len(head) - len(tail), "row")
        self.say(f"{left_out} left out; --format {whole_in} prints all.", "dim")

    def histogram(self, names: tuple[str, str], counts: Mapping[int, int]) -> None:
        """Print a table of keys and their counts, under these two names, with a bar for each."""
        key_name, count_name = names
        most = max(counts.values())
        width_beside = _WIDTH_BESIDE_COUNTS + max(len(f"{most:,}"), len(count_name))

        def row(key: int) -> list[Cell]:
            return [key, counts[key], self.bar(counts[key], most, width_beside)]

        self.long_table([f">{key_name}", f">{count_name}", "Share"], counts, row, whole_in="csv")

    def facts(self, facts: Mapping[str, Cell]) -> None:
        """Print names and their values, side by side and with no borders."""
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", overflow="fold")
        grid.add_column(overflow="fold")
        for name, value in facts.items():
            grid.add_row(self._text(name), self._text(value))
        self._print(grid)

    def verbatim(self, line: str) -> None:
        """Print a line that may be copied, so it is left to the terminal to wrap."""
        self._terminal.line(self._shown(line))

    def picture(self, drawing: Styled) -> None:
        """Print a drawing, unless it would have to wrap, which would scramble it."""
        text = self._text(drawing)
        if all(len(line) <= self.width for line in text.plain.split("\n")):
            self._print(text + "\n")

    def bar(self, value: float, most: float, width_beside: int) -> Styled:
        """Return a bar that leaves `width_beside` for the other cells. Any value but 0 shows."""
        if not value:
            return styled("", ACCENT)
        full_width = min(max(self.width - width_beside, _SHORTEST_BAR), _LONGEST_BAR)
        eighths = max(round(value / most * full_width * 8), 1)
        if not self.has_blocks:
            return styled("#" * ceil(eighths / 8), ACCENT)
        whole, part = divmod(eighths, 8)
        return styled("█" * whole + _EIGHTHS[part], ACCENT)

    def _cards(self, names: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
        """Print each row as the facts in those of its cells that are not empty."""
        for row in rows:
            self.say("")
            named = zip(names, row, strict=True)
            self.facts({name: cell for name, cell in named if self._text(cell)})
        self.say("")

    def _text(self, cell: Cell) -> Text:
        """Return a cell for Rich. Only a piece that is a line break alone can break a line."""
        if isinstance(cell, str):
            cell = styled(cell)
        elif not isinstance(cell, list):
            cell = styled(f"{cell:,}")
        text = Text()
        for piece, style in cell:
            text.append(piece if piece == "\n" else self._shown(piece), style)
        return text

    def _shown(self, text: str) -> str:
        """Spell out what the stream can't encode. It is done here, before columns are measured."""
        return printable(text).encode(self._encoding, "backslashreplace").decode(self._encoding)

    def _print(self, renderable: RenderableType) -> None:
        self._console.print(renderable)
        lines = self._canvas.take().splitlines()
        self._terminal.write("".join(line.rstrip() + "\n" for line in lines))


def _wants_colour(terminal: Terminal) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    is_forced = os.environ.get("FORCE_COLOR", "") not in ("", "0", "false")
    return terminal.on_terminal or is_forced


def _console_on(canvas: _Canvas, coloured: bool) -> Console:
    console = Console(file=canvas, force_terminal=coloured, force_jupyter=False)
    if console.legacy_windows:  # takes colours only through calls on the real console
        return Console(file=canvas, color_system=None)
    return console


def _least_table_width(rows: Sequence[Sequence[Text]]) -> int:
    """Return how narrow a table can be made by breaking its cells at spaces."""
    widths = [max(map(_least_cell_width, column)) for column in zip(*rows, strict=True)]
    borders = len("| ") + len(" | ") * (len(widths) - 1) + len(" |")
    return sum(widths) + borders


def _least_cell_width(cell: Text) -> int:
    longest_word = max(map(cell_len, cell.plain.split()), default=0)
    return min(longest_word, _LONGEST_UNBROKEN)
