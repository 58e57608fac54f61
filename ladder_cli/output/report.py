"""A report, which is a result in every shape that it can be printed in, and `emit` to print it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from types import GeneratorType
from typing import TYPE_CHECKING, Any, TypeVar

from ladder_cli.output.formats import Format
from ladder_cli.output.terminal import Terminal, printable

if TYPE_CHECKING:
    from ladder_cli.output.page import Page as Page
else:
    Page = Any  # reports name it only as a type, and loading it would load Rich

T = TypeVar("T")

Record = dict[str, Any]
"""A result with the keys that JSON and CSV promise. A generator, as the last value, is streamed."""

PATH_COLUMNS = ("start", "target", "status", "moves", "path")

# A spreadsheet would run a cell that starts with one of the first four as a formula. An
# apostrophe before it makes it text, and so an apostrophe of its own needs one too.
_NEEDS_APOSTROPHE = ("=", "+", "-", "@", "'")


class Report:
    """A result that is ready to print. It has a method for each format that its command offers."""

    reason: str | None = None
    """Why there is no answer."""

    gave_up = False
    """Whether that is because a limit was reached."""

    columns: Sequence[str] = ()
    """The keys of a record that CSV has, in order."""

    def draw(self, page: Page) -> None:
        """Print the tables."""
        raise NotImplementedError

    def records(self) -> Iterable[Record]:
        """Return the results as JSON has them."""
        raise NotImplementedError

    def rows(self) -> Iterable[Record]:
        """Return the records as CSV has them."""
        return self.records()

    def plain(self) -> Iterable[str]:
        """Return the bare answer, as lines."""
        raise NotImplementedError

    def moves(self) -> Iterable[str]:
        """Return a line with the number of moves, for each puzzle."""
        raise NotImplementedError

    def length(self) -> Iterable[str]:
        """Return a line with the number of states on the path, for each puzzle."""
        raise NotImplementedError

    def dot(self) -> Iterable[str]:
        """Return the lines of a graph for Graphviz."""
        raise NotImplementedError

    def github(self) -> Iterable[str]:
        """Return a line for each annotation in GitHub Actions."""
        raise NotImplementedError

    def html(self) -> Iterable[str]:
        """Return the lines of a web page."""
        raise NotImplementedError


def emit(report: Report, form: Format, terminal: Terminal) -> None:
    """Print a report, and put its reason on stderr where the format leaves it unseen."""
    write = _writer(report, form)
    write(terminal)
    terminal.flush()
    if not report.reason:
        return
    is_on_screen = form is Format.TABLE and terminal.on_terminal
    if report.gave_up and not is_on_screen:
        terminal.alert(report.reason)
    elif not _shows_reason(report, form):
        terminal.tell(report.reason)


def _writer(report: Report, form: Format) -> Callable[[Terminal], None]:
    """Return what writes a report in a format. mypy fails if some format has no case."""
    match form:
        case Format.TABLE:
            return partial(_write_tables, report)
        case Format.JSON:
            return partial(_write_json, report.records())
        case Format.CSV:
            return partial(_write_csv, report)
        case Format.PLAIN:
            return partial(_write_lines, report.plain())
        case Format.MOVES:
            return partial(_write_lines, report.moves())
        case Format.LENGTH:
            return partial(_write_lines, report.length())
        case Format.DOT:
            return partial(_write_utf8_lines, report.dot())
        case Format.GITHUB:
            return partial(_write_utf8_lines, report.github())
        case Format.HTML:
            return partial(_write_html, report.html())


def _shows_reason(report: Report, form: Format) -> bool:
    if form is Format.CSV:
        return "reason" in report.columns
    return form in (Format.TABLE, Format.JSON)


def begun(results: Iterable[T]) -> Iterator[T]:
    """Return the same results, with the first already worked out.

    So bad input fails now, before any header is printed.
    """
    rest = iter(results)
    first = list(islice(rest, 1))
    return chain(first, rest)


def _write_tables(report: Report, terminal: Terminal) -> None:
    from ladder_cli.output.page import Page

    report.draw(Page(terminal))


def _write_lines(lines: Iterable[str], terminal: Terminal) -> None:
    for line in lines:
        terminal.line(printable(line))


def _write_utf8_lines(lines: Iterable[str], terminal: Terminal) -> None:
    """Write for a program that does not share our locale."""
    terminal.use_utf8()
    _write_lines(lines, terminal)


def _write_html(lines: Iterable[str], terminal: Terminal) -> None:
    """Write in ASCII, which survives however a shell's > encodes it."""
    for line in lines:
        terminal.line(printable(line).encode("ascii", "xmlcharrefreplace").decode())


def _write_json(records: Iterable[Record], terminal: Terminal) -> None:
    import json

    readable = json.JSONEncoder(ensure_ascii=terminal.encoding != "utf-8")

    def encode(value: Any) -> str:
        text = readable.encode(value)
        if text.isprintable():
            return text
        return json.dumps(value)  # escapes everything, so no text can drive the terminal

    for record in records:
        last_key = next(reversed(record))
        if isinstance(record[last_key], GeneratorType):
            _stream_json(record, last_key, encode, terminal)
        else:
            terminal.line(encode(record))


def _stream_json(
    record: Record, last_key: str, encode: Callable[[Any], str], terminal: Terminal
) -> None:
    """Write a record whose last value is a generator, an item at a time."""
    closing = "]}"
    terminal.write(encode(record | {last_key: []}).removesuffix(closing))
    separator = ""
    try:
        for item in record[last_key]:
            terminal.write(separator + encode(item))
            separator = ", "
    finally:  # a listing that gives up is still JSON
        terminal.line(closing)


def _write_csv(report: Report, terminal: Terminal) -> None:
    import csv

    terminal.use_utf8()
    columns = report.columns
    rows = report.rows()
    writer = csv.writer(terminal, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        writer.writerow([_csv_cell(row.get(column)) for column in columns])


def _csv_cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        value = " ".join(map(str, value))
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith(_NEEDS_APOSTROPHE):
        return "'" + printable(value)
    return printable(value)
