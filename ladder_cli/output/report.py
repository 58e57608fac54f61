"""A result in every shape that it can be printed in, and the one switch on the format."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from types import GeneratorType
from typing import TYPE_CHECKING, Any, TypeVar

from ladder_cli.output.terminal import Terminal, printable, with_flags

if TYPE_CHECKING:
    from ladder_cli.output.page import Page as Page
else:
    Page = Any  # reports name it only as a type, and loading it would load Rich

T = TypeVar("T")
Record = dict[str, Any]
"""A result with the keys that JSON and CSV promise. A generator, as the last value, is streamed."""

PATH_COLUMNS = ("start", "target", "status", "moves", "path")


class Report:
    """A format of lines, such as `plain` or `dot`, is a method of that name that yields them.

    A report defines only what the formats of its command need.
    """

    reason: str | None = None  # why there is no answer
    gave_up = False

    columns: Sequence[str] = ()  # the keys that CSV has, in order

    def records(self) -> Iterable[Record]:
        """Return the results as JSON has them."""
        raise NotImplementedError

    def rows(self) -> Iterable[Record]:
        """Return the records as CSV has them."""
        return self.records()

    def draw(self, page: Page) -> None:
        """Print the tables."""
        raise NotImplementedError


def emit(report: Report, form: str, terminal: Terminal) -> None:
    """Print a report, and put its reason on stderr where the format leaves it unseen."""
    if form in ("csv", "dot", "github"):  # for programs that don't share the locale
        terminal.use_utf8()
    if form == "table":
        from ladder_cli.output.page import Page

        report.draw(Page(terminal))
    elif form == "json":
        _write_json(report.records(), terminal)
    elif form == "csv":
        _write_csv(report.columns, report.rows(), terminal)
    elif form == "html":  # in ASCII, which survives however a shell's > encodes it
        for line in map(printable, getattr(report, form)()):
            terminal.line(line.encode("ascii", "xmlcharrefreplace").decode())
    else:
        for line in getattr(report, form)():
            terminal.line(printable(line))
    terminal.flush()
    shown = form in ("table", "json") or (form == "csv" and "reason" in report.columns)
    if report.reason and report.gave_up and not (form == "table" and terminal.on_terminal):
        terminal.alert(report.reason)
    elif report.reason and not shown:
        terminal.tell(report.reason)


def begun(results: Iterable[T]) -> Iterator[T]:
    """Work out the first result now, so that bad input fails before any header is printed."""
    rest = iter(results)
    return chain(list(islice(rest, 1)), rest)


def reason_fields(reason: str | None, code: str | None) -> Record:
    return {"reason": reason and with_flags(reason), "reason_code": code}


def _write_json(records: Iterable[Record], terminal: Terminal) -> None:
    import json

    readable = json.JSONEncoder(ensure_ascii=terminal.encoding != "utf-8").encode

    def encoded(value: Any) -> str:
        text = readable(value)
        return text if text.isprintable() else json.dumps(value)

    for record in records:
        key, last = next(reversed(record.items()))
        if not isinstance(last, GeneratorType):
            terminal.line(encoded(record))
            continue
        terminal.write(encoded(record | {key: []}).removesuffix("]}"))
        try:
            for place, item in enumerate(last):
                terminal.write((", " if place else "") + encoded(item))
        finally:  # a listing that gives up is still JSON
            terminal.line("]}")


def _write_csv(columns: Sequence[str], rows: Iterable[Record], terminal: Terminal) -> None:
    import csv

    writer = csv.writer(terminal, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_csv_cell(row.get(column)) for column in columns] for row in rows)


def _csv_cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        value = " ".join(map(str, value))
    if not isinstance(value, str):
        return value
    # A spreadsheet would run these as formulas; the apostrophe makes them text, and is doubled.
    return "'" * value.lstrip().startswith(("=", "+", "-", "@", "'")) + printable(value)
