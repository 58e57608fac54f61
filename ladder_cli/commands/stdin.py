"""Standard input: reading it, and telling whether it was meant for us."""

import os
import select
import stat
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ladder_cli.inputs.source import BLOCK, Source
from ladder_cli.messages import InputError, Notes

_DESCRIPTOR = 0
_NAMES = ("-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")
_PATIENCE = 0.5  # seconds of silence, after which we look whether anyone is still writing
_RETRY_AFTER = 0.01  # seconds between tries at a pipe that will not block


class Stdin(Source):
    """Standard input as a source. It can be read once, so only one option may claim it."""

    def __init__(self) -> None:
        self.path = None
        self.name = "stdin"
        self._descriptor = _DESCRIPTOR
        self._claimed_by: str | None = None
        self._head = b""  # what was read to see whether there is anything

    def open(self, path: str, option: str) -> Source:
        """Return the source that an option names, where `-` is standard input."""
        if not path:  # as from a shell variable that was never set
            raise InputError(f"{option} was given an empty name. Name a file, or - for stdin.")
        if path not in _NAMES:
            return Source(path)
        if self._claimed_by == option:
            raise InputError(f"{option} names stdin (-) twice, but it can be read only once.")
        if self._claimed_by:
            raise InputError(
                f"Both {self._claimed_by} and {option} ask for stdin (-), which can be read only "
                "once. Name a file for one of them."
            )
        self._claimed_by = option
        return self

    def open_each(self, paths: Iterable[str], option: str) -> tuple[Source, ...]:
        """Return the sources that a repeated option names."""
        return tuple(self.open(path, option) for path in paths)

    def offers_list(self, notes: Notes, otherwise: str) -> bool:
        """Tell whether to take a word list from here unasked, in place of the list `otherwise`."""
        if not self._is_available():
            return False
        block = _read_patiently(notes)
        while block and block.isspace() and len(self._head) < BLOCK:
            self._head += block
            block = _read_patiently(notes)
        if block:
            self._head += block
            return True
        if block is None:
            notes.warn(
                f"stdin stayed silent, so the list is {otherwise}. "
                f"Use --words - to wait for stdin, or --words {otherwise} to leave it alone."
            )
        elif not _is_device():
            notes.note("stdin was empty, so it was passed over.")
        return False

    def is_being_fed(self) -> bool:
        """Tell, without reading or waiting, whether data is here or on its way."""
        if not self._is_available() or _is_device():
            return False
        if _is_file():
            return os.fstat(_DESCRIPTOR).st_size > 0
        # In this order, since a producer that ends between the two looks leaves its data.
        return bool(_has_producer()) or _has_waiting_data()

    def _is_available(self) -> bool:
        """Tell whether stdin could hold data that is for us, and that no option has claimed."""
        if self._claimed_by or sys.stdin is None or os.isatty(_DESCRIPTOR):
            return False
        try:
            # A file that is partly read belongs to someone else, such as a `while read` loop.
            return not _is_file() or os.lseek(_DESCRIPTOR, 0, os.SEEK_CUR) == 0
        except OSError:
            return False

    def _raw(self) -> Iterator[bytes]:
        if sys.stdin is None:
            raise InputError("stdin is closed. Pipe something in, or name a file.")
        if self._head:
            yield self._head
        while block := _read():
            yield block


def _is_file() -> bool:
    return stat.S_ISREG(os.fstat(_DESCRIPTOR).st_mode)


def _is_device() -> bool:
    """Tell whether stdin is something like /dev/null."""
    return stat.S_ISCHR(os.fstat(_DESCRIPTOR).st_mode)


def _has_producer() -> bool | None:
    """Tell whether another program is writing to stdin. None means that there is no telling."""
    from ladder_cli.commands import producers

    return producers.is_written_to(_DESCRIPTOR)


def _has_waiting_data() -> bool:
    if sys.platform == "win32":  # which lacks these modules
        return False
    import fcntl
    import termios

    try:
        byte_count = fcntl.ioctl(_DESCRIPTOR, termios.FIONREAD, bytes(4))  # as a C int
    except OSError:
        return False
    return int.from_bytes(byte_count, sys.byteorder) > 0


def _read() -> bytes:
    """Return the next block, or no bytes at the end."""
    while True:
        try:
            return os.read(_DESCRIPTOR, BLOCK)
        except BlockingIOError:  # some parent processes leave a pipe non-blocking
            time.sleep(_RETRY_AFTER)


def _read_patiently(notes: Notes) -> bytes | None:
    """Return the next block, or None once the pipe is silent and no one is at work on it."""
    read = _TimedRead()
    while not read.ends_within(_PATIENCE):
        if not _is_worth_waiting():
            has_just_ended = read.ends_within(0)
            return read.block if has_just_ended else None
        notes.note("waiting for a word list on stdin. For the bundled one, add --words english.")
    return read.block


def _is_worth_waiting() -> bool:
    has_producer = _has_producer()
    if has_producer is None:
        return sys.stderr is not None and sys.stderr.isatty()  # then a person can interrupt
    return has_producer


class _TimedRead:
    """One read of stdin, which can be waited for a while at a time. Its result is `block`."""

    def __init__(self) -> None:
        self.block = b""
        self._thread: threading.Thread | None = None

    def ends_within(self, seconds: float) -> bool:
        if self._thread is None:
            try:
                return self._select_and_read(seconds)
            except OSError:  # Windows can select only sockets, so there a thread does the waiting
                self._thread = threading.Thread(target=self._read, daemon=True)
                self._thread.start()
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _select_and_read(self, seconds: float) -> bool:
        readable, _, _ = select.select([_DESCRIPTOR], [], [], seconds)
        if readable:
            self._read()
        return bool(readable)

    def _read(self) -> None:
        with suppress(OSError):  # nohup, for one, opens stdin for writing only
            self.block = _read()
