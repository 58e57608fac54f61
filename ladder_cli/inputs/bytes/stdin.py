"""Standard input: reading it, and telling whether it was meant for us."""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.producer import has_producer
from ladder_cli.inputs.bytes.source import BLOCK, Notes, Source

_PATIENCE = 0.5
_DESCRIPTOR = 0
_NAMES = ("-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")


class Stdin(Source):
    def __init__(self) -> None:
        self.path, self.name = None, "stdin"
        self._taken_by: str | None = None
        self._head = b""

    def open(self, path: str, option: str) -> Source:
        """Return the source that an option names, where `-` is standard input."""
        if not path:  # as from a shell variable that was never set
            raise InputError(f"{option} was given an empty name. Name a file, or - for stdin.")
        if path not in _NAMES:
            return Source(path)
        if self._taken_by:
            raise InputError(
                f"Both {self._taken_by} and {option} ask for stdin (-), which can be read only "
                "once. Name a file for one of them."
            )
        self._taken_by = option
        return self

    def open_each(self, paths: Iterable[str], option: str) -> list[Source]:
        return [self.open(path, option) for path in paths]

    def offers_list(self, notes: Notes, otherwise: str) -> bool:
        """Tell whether to take a word list from here unasked, in place of the list `otherwise`."""
        if not self._is_available():
            return False
        head = _read_patiently(notes)
        while head and not head.strip() and len(self._head) < BLOCK:
            self._head += head
            head = _read_patiently(notes)
        if head is None:
            notes.warn(
                f"stdin stayed silent, so the list is {otherwise}. Use --words - to wait for "
                f"stdin, or --words {otherwise} to leave it alone."
            )
        elif not head and not stat.S_ISCHR(os.fstat(_DESCRIPTOR).st_mode):
            notes.note("stdin was empty, so it was passed over.")
        self._head += head or b""
        return bool(head)

    def is_being_fed(self) -> bool:
        """Tell, without reading or waiting, whether data is here or on its way."""
        if not self._is_available():
            return False
        status = os.fstat(_DESCRIPTOR)
        if stat.S_ISREG(status.st_mode):
            return status.st_size > 0
        if sys.platform == "win32" or stat.S_ISCHR(status.st_mode):
            return False
        import fcntl
        import termios

        try:
            # A producer that ends between the two looks has left its data for the second.
            return has_producer() or any(fcntl.ioctl(_DESCRIPTOR, termios.FIONREAD, bytes(4)))
        except OSError:
            return False

    def _is_available(self) -> bool:
        if self._taken_by or sys.stdin is None or os.isatty(_DESCRIPTOR):
            return False
        try:
            is_file = stat.S_ISREG(os.fstat(_DESCRIPTOR).st_mode)
            # A file that is partly read belongs to someone else, such as a `while read` loop.
            return not is_file or os.lseek(_DESCRIPTOR, 0, os.SEEK_CUR) == 0
        except OSError:
            return False

    def _raw(self, size: int) -> Iterator[bytes]:
        if sys.stdin is None:
            raise InputError("stdin is closed. Pipe something in, or name a file.")
        if self._head:
            yield self._head
        while block := _read():
            yield block


def _read() -> bytes:
    while True:
        try:
            return os.read(_DESCRIPTOR, BLOCK)
        except BlockingIOError:  # some parent processes leave a pipe non-blocking
            import time

            time.sleep(0.01)


def _read_patiently(notes: Notes) -> bytes | None:
    """Return the next block, or None once the pipe is silent and no one is at work on it."""
    read_within = _timed_reader()
    while (block := read_within(_PATIENCE)) is None:
        at_work = has_producer()
        if at_work is None:
            at_work = sys.stderr is not None and sys.stderr.isatty()  # a person can interrupt
        if not at_work:
            return read_within(0)  # the producer may have ended just now
        notes.note("waiting for a word list on stdin. For the bundled one, add --words english.")
    return block


def _timed_reader() -> Callable[[float], bytes | None]:
    """Return a function that gives the next block, or None if that takes over some seconds."""
    import select

    def by_select(seconds: float) -> bytes | None:
        return _read_if_readable() if select.select([_DESCRIPTOR], [], [], seconds)[0] else None

    def by_thread(seconds: float) -> bytes | None:
        reader.join(seconds)
        return blocks[0] if blocks else None

    try:
        select.select([_DESCRIPTOR], [], [], 0)
    except OSError:  # Windows can select only sockets
        import threading

        blocks: list[bytes] = []
        reader = threading.Thread(target=lambda: blocks.append(_read_if_readable()), daemon=True)
        reader.start()
        return by_thread
    return by_select


def _read_if_readable() -> bytes:
    try:
        return _read()
    except OSError:  # nohup, for one, opens stdin for writing only
        return b""
