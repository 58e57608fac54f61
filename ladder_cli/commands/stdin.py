"""Standard input: reading it, and telling whether it was meant for us."""

import os
import select
import stat
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module

from ladder_cli.inputs.source import BLOCK, Source
from ladder_cli.messages import InputError, Notes

_PATIENCE = 0.5
_DESCRIPTOR = 0
# A parent's stray copies of its descriptors don't count, so these are the only ones looked at.
_OUTPUTS = (1, 2, 10)  # a shell keeps its stdout at 10 while it redirects a command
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
            both = f"Both {self._taken_by} and {option} ask for stdin (-)"
            raise InputError(f"{both}, which can be read only once. Name a file for one of them.")
        self._taken_by = option
        return self

    def open_each(self, paths: Iterable[str], option: str) -> tuple[Source, ...]:
        return tuple(self.open(path, option) for path in paths)

    def offers_list(self, notes: Notes, otherwise: str) -> bool:
        """Tell whether to take a word list from here unasked, in place of the list `otherwise`."""
        if not self._is_available():
            return False
        head = _read_patiently(notes)
        while head and not head.strip() and len(self._head) < BLOCK:
            self._head += head
            head = _read_patiently(notes)
        if head is None:
            fix = f"Use --words - to wait for stdin, or --words {otherwise} to leave it alone."
            notes.warn(f"stdin stayed silent, so the list is {otherwise}. {fix}")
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
        fcntl, termios = map(import_module, ("fcntl", "termios"))  # which Windows lacks
        with suppress(OSError):  # a producer that ends between the two looks leaves its data
            return _has_producer() or any(fcntl.ioctl(_DESCRIPTOR, termios.FIONREAD, bytes(4)))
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

    def _raw(self) -> Iterator[bytes]:
        if sys.stdin is None:
            raise InputError("stdin is closed. Pipe something in, or name a file.")
        if self._head:
            yield self._head
        yield from iter(_read, b"")


def _read() -> bytes:
    while True:
        try:
            return os.read(_DESCRIPTOR, BLOCK)
        except BlockingIOError:  # some parent processes leave a pipe non-blocking
            time.sleep(0.01)


def _read_patiently(notes: Notes) -> bytes | None:
    """Return the next block, or None once the pipe is silent and no one is at work on it."""
    blocks: list[bytes] = []

    def read() -> None:
        with suppress(OSError):  # nohup, for one, opens stdin for writing only
            blocks.append(_read())

    def is_ready(seconds: float) -> bool:
        if not reader.ident:
            with suppress(OSError):  # Windows can select only sockets, and needs a thread
                if is_readable := bool(select.select([_DESCRIPTOR], [], [], seconds)[0]):
                    read()
                return is_readable
            reader.start()
        reader.join(seconds)
        return not reader.is_alive()

    reader = threading.Thread(target=read, daemon=True)
    while not is_ready(_PATIENCE):
        at_work = _has_producer()
        if at_work is None:
            at_work = sys.stderr is not None and sys.stderr.isatty()  # a person can interrupt
        if not at_work:
            return b"".join(blocks) if is_ready(0) else None  # it may have ended just now
        notes.note("waiting for a word list on stdin. For the bundled one, add --words english.")
    return b"".join(blocks)


def _has_producer() -> bool | None:
    """Tell whether a process that is not our ancestor writes to stdin; None if none can tell."""
    try:
        pipe, ancestors = os.readlink("/proc/self/fd/0"), _ancestors()
        processes = {name for name in os.listdir("/proc") if name.isdigit()}
    except OSError:
        return None
    links = (f"/proc/{name}/fd/{output}" for name in processes - ancestors for output in _OUTPUTS)
    return stat.S_ISFIFO(os.fstat(0).st_mode) and any(_writes_to(pipe, link) for link in links)


def _ancestors() -> set[str]:
    found, process = set(), os.readlink("/proc/self")
    with suppress(OSError):
        while process not in found:
            found.add(process)
            with open(f"/proc/{process}/stat", "rb") as file:
                process = file.read().rpartition(b")")[2].split()[1].decode()
    return found


def _writes_to(pipe: str, link: str) -> bool:
    with suppress(OSError):
        return os.readlink(link) == pipe and bool(os.lstat(link).st_mode & stat.S_IWUSR)
    return False
