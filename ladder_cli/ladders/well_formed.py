"""The rows of a file, for the jobs that can't go on past a malformed one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ladder_cli.messages import InputError
from ladder_cli.results.rows import Row
from ladder_cli.words.lexicon import Lexicon


def well_formed(rows: Iterable[Row], lexicon: Lexicon) -> Iterator[Row]:
    """Yield the rows, and raise InputError at one that has a fault or an end that is no word."""
    for row in rows:
        with errors_placed_at(row):
            if row.fault:
                raise InputError(row.fault)
            lexicon.parse(row.start)
            lexicon.parse(row.target)
        yield row


@contextmanager
def errors_placed_at(row: Row) -> Iterator[None]:
    """Begin the message of any InputError with the row's file and line."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{row.place}: {error}") from None
