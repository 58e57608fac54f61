"""The two output streams: results on stdout; notes, errors and progress on stderr."""

import io
import os
import sys
from contextlib import suppress
from time import perf_counter
from typing import TextIO

from ladder_cli.messages import Notes
from ladder_cli.messages import with_flags as with_flags

_PROGRESS_AFTER = 0.5
_PROGRESS_EVERY = 0.08
_HARMLESS = "\u200c\u200d\xa0\u202f\u3000"  # joiners and spaces, which many languages need
_SPINNER = "|/-\\"


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text can't drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


class Terminal(Notes):
    def __init__(self, quiet: bool = False, out: TextIO | None = None) -> None:
        self._quiet, self._out = quiet, out or sys.stdout
        on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._shows_progress = on_terminal and not quiet and os.environ.get("TERM") != "dumb"
        self.on_terminal, self.is_stdout = self._out.isatty(), self._out is sys.stdout
        self._next_progress = perf_counter() + _PROGRESS_AFTER
        self._frames = self._progress_width = 0
        self._notes: set[str] = set()

    @property
    def encoding(self) -> str:
        return (self._out.encoding or "utf-8").lower()

    def use_utf8(self) -> None:
        if isinstance(self._out, io.TextIOWrapper):
            self._out.reconfigure(encoding="utf-8", errors="backslashreplace")

    def write(self, text: str) -> None:
        if self.on_terminal:
            self.clear_progress()
        self._out.write(text)

    def line(self, text: str) -> None:
        self.write(text + "\n")

    def flush(self) -> None:
        self._out.flush()

    def note(self, text: str) -> None:
        """Give a piece of advice, once."""
        if text not in self._notes:
            self._notes.add(text)
            self.tell(f"Note: {text}")

    def warn(self, text: str) -> None:
        """Say once, even under `--quiet`, why the answer may be wrong."""
        if text not in self._notes:
            self._notes.add(text)
            self.alert(f"Warning: {text}")

    def tell(self, text: str) -> None:
        """Say something that the format has no room for, unless `--quiet` was given."""
        if not self._quiet:
            self.alert(text)

    def alert(self, text: str) -> None:
        """Say something that even `--quiet` must not drop."""
        self.clear_progress()
        write_stderr(printable(with_flags(text)) + "\n")

    def progress(self, text: str) -> None:
        """Redraw one line in place. It uses no escape codes, so there are none to undo."""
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
