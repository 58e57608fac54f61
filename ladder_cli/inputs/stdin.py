"""Standard input: reading it, and telling whether it was meant for us."""

import os
import stat
import sys
from collections.abc import Iterator

from ladder_cli.errors import InputError
from ladder_cli.inputs.source import BLOCK, Note, Source

_PATIENCE = 0.5
_DESCRIPTOR = 0


class Stdin(Source):
    def __init__(self) -> None:
        self.path, self.name = None, "stdin"
        self._taken_by: str | None = None
        self._head = b""

    def open(self, path: str, option: str) -> Source:
        """The source that an option names, where `-` is standard input."""
        if not path:  # as from a shell variable that was never set
            raise InputError(f"{option} was given an empty name. Name a file, or - for stdin.")
        if path != "-":
            return Source(path)
        if self._taken_by:
            raise InputError(
                f"Both {self._taken_by} and {option} ask for stdin (-), which can be read only "
                "once. Name a file for one of them."
            )
        self._taken_by = option
        return self

    def offers_list(self, note: Note) -> bool:
        """Whether to take a word list from here unasked. It waits half a second at most."""
        if not self._is_available():
            return False
        head = _read_within(_PATIENCE)
        while head and not head.strip() and len(self._head) < BLOCK:
            self._head += head
            head = _read_within(_PATIENCE)
        if head is None:
            note("stdin stayed silent, so it was passed over. Use --words - to wait for it.")
        elif not head and not stat.S_ISCHR(os.fstat(_DESCRIPTOR).st_mode):
            note("stdin was empty, so it was passed over.")
        self._head += head or b""
        return bool(head)

    def has_data_waiting(self) -> bool:
        """Looks without reading or waiting. False where the system can't tell."""
        if not self._is_available():
            return False
        status = os.fstat(_DESCRIPTOR)
        if stat.S_ISREG(status.st_mode):
            return status.st_size > 0
        if sys.platform == "win32":
            return False
        import fcntl
        import termios

        try:
            return any(fcntl.ioctl(_DESCRIPTOR, termios.FIONREAD, bytes(4)))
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


def _read_within(seconds: float) -> bytes | None:
    """The next block, or None if it does not come in time."""
    import select

    try:
        ready, _, _ = select.select([_DESCRIPTOR], [], [], seconds)
    except OSError:  # Windows can select only sockets
        return _read_in_thread(seconds)
    return _read_if_readable() if ready else None


def _read_in_thread(seconds: float) -> bytes | None:
    import threading

    blocks: list[bytes] = []
    reader = threading.Thread(target=lambda: blocks.append(_read_if_readable()), daemon=True)
    reader.start()
    reader.join(seconds)
    return blocks[0] if blocks else None


def _read_if_readable() -> bytes:
    try:
        return _read()
    except OSError:  # nohup, for one, opens stdin for writing only
        return b""
