"""Rich tables that never crop a value, and never read a user's text as markup."""

import io
import os
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Literal, TypeVar

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ladder_cli.messages import plural, with_flags
from ladder_cli.output.cells import ACCENT, MOST_ROWS, Cell, Styled, styled
from ladder_cli.output.terminal import Terminal, printable

T = TypeVar("T")

_EDGE_ROWS = 20  # kept at each end of a table that is too long to read
_NARROWEST = 20
_LONGEST_UNBROKEN = 14  # a longer value may fold rather than upset the whole layout


class _Canvas(io.StringIO):
    """Rich draws here, not on stdout, where it would turn a closed pipe into exit status 1."""

    encoding = "utf-8"


class Page:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal, self._canvas = terminal, _Canvas()
        self._canvas.encoding = self._encoding = terminal.encoding
        forced = os.environ.get("FORCE_COLOR", "") not in ("", "0", "false")
        coloured = (terminal.on_terminal or forced) and not os.environ.get("NO_COLOR")
        self._console = Console(file=self._canvas, force_terminal=coloured, force_jupyter=False)
        if self._console.legacy_windows:  # takes colours only through calls on the real console
            self._console = Console(file=self._canvas, color_system=None)
        self.width = self._console.width = max(self._console.width, _NARROWEST)

    def say(self, sentence: str | Styled, style: str = "") -> None:
        pieces = styled(with_flags(sentence), style) if isinstance(sentence, str) else sentence
        self._print(self._text(pieces))

    def table(
        self, headers: Sequence[str], rows: Sequence[Sequence[Cell]], ruled: bool = False
    ) -> None:
        """Print a table, or a card a row if it is too wide. A header's leading > aligns right."""
        names = [header.removeprefix(">") for header in headers]
        cells = [list(map(self._text, row)) for row in rows]
        columns = zip(map(Text, names), *cells, strict=True)
        if sum(max(map(_least_width, column)) + 3 for column in columns) + 1 > self.width:
            for row in rows:
                self.say("")
                pairs = zip(names, row, strict=True)
                self.facts({name: cell for name, cell in pairs if self._text(cell)})
            self.say("")
            return
        table = Table(box=box.ROUNDED, border_style="dim", show_lines=ruled)
        for header, name in zip(headers, names, strict=True):
            side: Literal["left", "right"] = "left" if header == name else "right"
            table.add_column(self._text(name), justify=side, overflow="fold")
        for texts in cells:
            table.add_row(*texts)
        self._print(table)

    def long_table(
        self,
        headers: Sequence[str],
        items: Iterable[T],
        row: Callable[[T], Sequence[Cell]],
        whole_in: str = "plain",
        ruled: bool = False,
    ) -> None:
        """Print a table of `row(item)`, cut to its head and tail if it is too long to read."""
        head, left_out, tail = _head_and_tail(items)
        gap: list[list[Cell]] = [["...", *[""] * (len(headers) - 1)]] if left_out else []
        self.table(headers, [*map(row, head), *gap, *map(row, tail)], ruled)
        if left_out:
            self.say(f"{plural(left_out, 'row')} left out; --format {whole_in} prints all.", "dim")

    def histogram(self, names: tuple[str, str], counts: Mapping[int, int]) -> None:
        most = max(counts.values())
        others = 18 + max(len(f"{most:,}"), len(names[1]))

        def row(key: int) -> list[Cell]:
            return [key, counts[key], self.bar(counts[key], most, others)]

        self.long_table((*(f">{name}" for name in names), "Share"), counts, row, "csv")

    def facts(self, facts: Mapping[str, Cell]) -> None:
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
        if max(map(len, text.plain.split("\n"))) <= self.width:
            self._print(text + "\n")

    def bar(self, value: float, most: float, others: int) -> Styled:
        """Return a bar for a row whose other cells are `others` wide. Anything above 0 shows."""
        width = min(max(self.width - others, 4), 30)
        eighths = max(round(value / most * width * 8), 1) if value else 0
        if self._encoding.startswith("utf"):
            return styled("█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip(), ACCENT)
        return styled("#" * -(-eighths // 8), ACCENT)

    def _text(self, cell: Cell) -> Text:
        """Only a piece that is a line break alone breaks a line, so users' text can't."""
        if not isinstance(cell, list):
            cell = styled(cell if isinstance(cell, str) else f"{cell:,}")
        return Text.assemble(*((t if t == "\n" else self._shown(t), style) for t, style in cell))

    def _shown(self, text: str) -> str:
        """What the stream can't encode is spelled out here, before columns are measured."""
        return printable(text).encode(self._encoding, "backslashreplace").decode(self._encoding)

    def _print(self, renderable: RenderableType) -> None:
        self._console.print(renderable)
        drawn = self._canvas.getvalue().splitlines()
        self._terminal.write("".join(line.rstrip() + "\n" for line in drawn))
        self._canvas.seek(0)
        self._canvas.truncate()


def _head_and_tail(items: Iterable[T]) -> tuple[list[T], int, list[T]]:
    """Return the items to show, the number left out after them, and those to show after that."""
    rest = iter(items)
    head = list(islice(rest, MOST_ROWS + 1))
    if len(head) <= MOST_ROWS:
        return head, 0, []
    tail = deque(enumerate(head), _EDGE_ROWS)
    tail.extend(enumerate(rest, len(head)))
    return head[:_EDGE_ROWS], tail[0][0] - _EDGE_ROWS, [item for _, item in tail]


def _least_width(cell: Text) -> int:
    return min(max(map(cell_len, cell.plain.split()), default=0), _LONGEST_UNBROKEN)
