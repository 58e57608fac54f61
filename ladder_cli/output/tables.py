"""Rich tables that never crop a value, and never read a user's text as markup."""

import io
import os
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ladder_cli.output.terminal import Terminal, printable, stdout_encoding
from ladder_cli.wording import plural

T = TypeVar("T")
Cell = str | int | Text

MOST_ROWS = 200
EDGE_ROWS = 20  # kept at each end of a longer table

GOOD, BAD, UNKNOWN, ACCENT = "bold green", "bold red", "bold yellow", "cyan"
CHANGED = "bold underline magenta"

_NARROWEST = 20
_LONGEST_UNBROKEN = 14  # a longer value may fold rather than upset the whole layout


class _Canvas(io.StringIO):
    """Rich draws here, not on stdout, where it would turn a closed pipe into exit status 1."""

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return stdout_encoding()


class Page:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal, self._canvas = terminal, _Canvas()
        forced = os.environ.get("FORCE_COLOR", "") not in ("", "0", "false")
        styled = (terminal.on_terminal or forced) and not os.environ.get("NO_COLOR")
        self._console = Console(file=self._canvas, force_terminal=styled, force_jupyter=False)
        if self._console.legacy_windows:  # takes colours only through calls on the real console
            self._console = Console(file=self._canvas, color_system=None)
        self.width = self._console.width = max(self._console.width, _NARROWEST)

    def say(self, sentence: str, style: str = "") -> None:
        self._print(text(sentence, style))

    def table(self, headers: Sequence[str], rows: Sequence[Sequence[Cell]], **look: Any) -> None:
        """A header that starts with > is right-aligned. Too wide a table becomes a card a row."""
        names = [header.removeprefix(">") for header in headers]
        cells = [list(map(_as_text, row)) for row in rows]
        columns = zip(map(Text, names), *cells, strict=True)
        if sum(max(map(_least_width, column)) + 3 for column in columns) + 1 > self.width:
            for row in cells:
                self._print(Text())
                self.facts({name: cell for name, cell in zip(names, row, strict=True) if cell})
            self._print(Text())
            return
        table = Table(box=box.ROUNDED, border_style="dim", **look)
        for header, name in zip(headers, names, strict=True):
            table.add_column(
                Text(name), justify="left" if header == name else "right", overflow="fold"
            )
        for row in cells:
            table.add_row(*row)
        self._print(table)

    def facts(self, facts: Mapping[str, Cell]) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", overflow="fold")
        grid.add_column(overflow="fold")
        for name, value in facts.items():
            grid.add_row(text(name), _as_text(value))
        self._print(grid)

    def picture(self, drawing: Text) -> None:
        """Left out where it would have to wrap, which would scramble it."""
        if max(map(len, drawing.plain.split("\n"))) <= self.width:
            self._print(Text.assemble(drawing, "\n"))

    def bar(self, value: float, most: float, others: int) -> Text:
        """`others` is the width that the rest of the row takes. Anything above zero shows."""
        width = min(max(self.width - others, 4), 30)
        eighths = max(round(value / most * width * 8), 1) if value else 0
        if stdout_encoding().startswith("utf"):
            return Text("█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip(), ACCENT)
        return Text("#" * -(-eighths // 8), ACCENT)

    def _print(self, renderable: RenderableType) -> None:
        self._console.print(renderable)
        drawn = self._canvas.getvalue().splitlines()
        self._terminal.write("".join(line.rstrip() + "\n" for line in drawn))
        self._canvas.seek(0)
        self._canvas.truncate()


def text(value: str, style: str = "") -> Text:
    """What the stream can't encode is spelled out here, before columns are measured."""
    encoding = stdout_encoding()
    return Text(printable(value).encode(encoding, "backslashreplace").decode(encoding), style)


def head_and_tail(items: Iterable[T]) -> tuple[list[T], int, list[T]]:
    """The items to show, the number left out after them, and the items to show after that."""
    rest = iter(items)
    head = list(islice(rest, MOST_ROWS + 1))
    if len(head) <= MOST_ROWS:
        return head, 0, []
    tail = deque(enumerate(head), EDGE_ROWS)
    tail.extend(enumerate(rest, len(head)))
    return head[:EDGE_ROWS], tail[0][0] - EDGE_ROWS, [item for _, item in tail]


def long_table(
    page: Page,
    headers: Sequence[str],
    items: Iterable[T],
    row: Callable[[T], Sequence[Cell]],
    form: str = "plain",
    **look: Any,
) -> None:
    """A table of `row(item)`, cut to its head and tail if it is too long to read."""
    head, left_out, tail = head_and_tail(items)
    gap: list[list[Cell]] = [["...", *[""] * (len(headers) - 1)]] if left_out else []
    page.table(headers, [*map(row, head), *gap, *map(row, tail)], **look)
    if left_out:
        page.say(f"{plural(left_out, 'row')} left out; --format {form} prints all.", "dim")


def work_facts(record: Mapping[str, Any]) -> dict[str, Cell]:
    """The list that was used, how it was searched, and what that took."""
    facts: dict[str, Cell] = {}
    if "list" in record:
        source, count = record["list"]["source"], record["list"]["count"]
        facts["List"] = f"{source} ({plural(count, 'word')} in play)"
    for key in ("dead_ends", "strategy", "neighbour_method"):
        if key in record:
            facts[_title(key)] = record[key]
    for key, value in record.get("stats", {}).items():
        facts[_title(key)] = duration(value) if key == "seconds" else value
    return facts


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def _title(key: str) -> str:
    titles = {"seconds": "Time", "neighbour_method": "Neighbours"}
    return titles.get(key) or key.replace("_", " ").capitalize()


def _as_text(cell: Cell) -> Text:
    if isinstance(cell, Text):
        return cell
    return text(cell if isinstance(cell, str) else f"{cell:,}")


def _least_width(cell: Text) -> int:
    return min(max(map(cell_len, cell.plain.split()), default=0), _LONGEST_UNBROKEN)
