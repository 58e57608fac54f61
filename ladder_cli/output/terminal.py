"""The two output streams: results on stdout; notes, errors and progress on stderr."""

import os
import sys
from contextlib import suppress
from time import perf_counter

_PROGRESS_AFTER = 0.5
_PROGRESS_EVERY = 0.08
_SPINNER = "|/-\\"


def printable(text: str) -> str:
    """Control characters spelled out, so that a user's text can't drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def stdout_encoding() -> str:
    return (getattr(sys.stdout, "encoding", None) or "utf-8").lower()


class Terminal:
    def __init__(self, quiet: bool = False) -> None:
        self._quiet = quiet
        on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._shows_progress = on_terminal and not quiet and os.environ.get("TERM") != "dumb"
        self.on_terminal = sys.stdout.isatty()
        self._next_progress = perf_counter() + _PROGRESS_AFTER
        self._frames = self._progress_width = 0
        self._notes: set[str] = set()

    def write(self, text: str) -> None:
        if self.on_terminal:
            self.clear_progress()
        sys.stdout.write(text)

    def line(self, text: str) -> None:
        self.write(text + "\n")

    def flush(self) -> None:
        sys.stdout.flush()

    def note(self, text: str) -> None:
        """Advice, given once."""
        if text not in self._notes:
            self._notes.add(text)
            self.tell(f"Note: {text}")

    def tell(self, text: str) -> None:
        """Something that the format has no room for. `--quiet` drops it."""
        if not self._quiet:
            self.warn(text)

    def warn(self, text: str) -> None:
        self.clear_progress()
        write_stderr(printable(text) + "\n")

    def progress(self, text: str) -> None:
        """One line, redrawn in place. It uses no escape codes, so there are none to undo."""
        if not self._shows_progress or (now := perf_counter()) < self._next_progress:
            return
        self._next_progress = now + _PROGRESS_EVERY
        self._frames += 1
        line = f"{_SPINNER[self._frames % len(_SPINNER)]} {printable(text)}"[: _columns() - 1]
        width, self._progress_width = self._progress_width, len(line)
        write_stderr("\r" + line.ljust(width))

    def clear_progress(self) -> None:
        if self._progress_width:
            # Two more, for the ^C that the terminal may have echoed.
            write_stderr("\r" + " " * min(self._progress_width + 2, _columns() - 1) + "\r")
            self._progress_width = 0


def write_stderr(text: str) -> None:
    """A message that can't be delivered must not change the outcome."""
    if sys.stderr is not None:
        with suppress(OSError):
            sys.stderr.write(text)
            sys.stderr.flush()


def _columns() -> int:
    try:
        return os.get_terminal_size(2).columns or 80
    except OSError:
        return 80
