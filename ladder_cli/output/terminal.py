"""The two output streams: results on stdout; notes, errors and progress on stderr."""

import io
import os
import sys
from contextlib import suppress
from itertools import cycle
from time import perf_counter
from typing import TextIO

from ladder_cli.messages import Notes, with_flags

_HARMLESS = "\u200c\u200d\xa0\u202f\u3000"  # joiners and spaces, which many languages need
_SECONDS_BEFORE_PROGRESS = 0.5
_SECONDS_BETWEEN_FRAMES = 0.08
_SPINNER = "/-\\|"
_USUAL_COLUMNS = 80


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text can't drive the terminal."""
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character.isprintable() or character in _HARMLESS:
        return character
    return character.encode("unicode_escape").decode()


def write_stderr(text: str) -> None:
    """Write to stderr if we can. A message that can't be delivered must not change the outcome."""
    if sys.stderr is not None:
        with suppress(OSError):
            sys.stderr.write(text)
            sys.stderr.flush()


class Terminal(Notes):
    """Where a command prints: results go to `out`, which is stdout unless another is given."""

    def __init__(self, quiet: bool = False, out: TextIO | None = None) -> None:
        self._quiet = quiet
        self._out = out or sys.stdout
        self.is_stdout = self._out is sys.stdout
        self.on_terminal = self._out.isatty()
        self._progress = _ProgressLine(wanted=not quiet)
        self._already_said: set[str] = set()

    @property
    def encoding(self) -> str:
        """The encoding of the results, in lower case."""
        return (self._out.encoding or "utf-8").lower()

    def use_utf8(self) -> None:
        """Write the results in UTF-8, whatever the locale."""
        if isinstance(self._out, io.TextIOWrapper):
            self._out.reconfigure(encoding="utf-8", errors="backslashreplace")

    def write(self, text: str) -> None:
        """Print part of a result."""
        if self.on_terminal:
            self.clear_progress()
        self._out.write(text)

    def line(self, text: str) -> None:
        """Print a line of a result."""
        self.write(text + "\n")

    def flush(self) -> None:
        self._out.flush()

    def note(self, text: str) -> None:
        """Give a piece of advice, once."""
        if text not in self._already_said:
            self._already_said.add(text)
            self.tell(f"Note: {text}")

    def warn(self, text: str) -> None:
        """Say once, even under `--quiet`, why the answer may be wrong."""
        if text not in self._already_said:
            self._already_said.add(text)
            self.alert(f"Warning: {text}")

    def tell(self, text: str) -> None:
        """Write a line to stderr with no prefix, unless `--quiet` was given."""
        if not self._quiet:
            self.alert(text)

    def alert(self, text: str) -> None:
        """Write a line to stderr with no prefix, even under `--quiet`. It need not be grave."""
        self.clear_progress()
        write_stderr(printable(with_flags(text)) + "\n")

    def progress(self, text: str) -> None:
        self._progress.draw(text)

    def clear_progress(self) -> None:
        self._progress.clear()


class _ProgressLine:
    """A line on stderr that is redrawn in place. It uses no escape codes, so none need undoing."""

    def __init__(self, wanted: bool) -> None:
        on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._is_shown = wanted and on_terminal and os.environ.get("TERM") != "dumb"
        self._next_frame_at = perf_counter() + _SECONDS_BEFORE_PROGRESS
        self._spinner = cycle(_SPINNER)
        self._width = 0  # of what is on the screen now

    def draw(self, text: str) -> None:
        if not self._is_shown or perf_counter() < self._next_frame_at:
            return
        self._next_frame_at = perf_counter() + _SECONDS_BETWEEN_FRAMES
        line = f"{next(self._spinner)} {printable(text)}"[: _widest_line()]
        covering_the_last = line.ljust(self._width)
        self._width = len(line)
        write_stderr("\r" + covering_the_last)

    def clear(self) -> None:
        if self._width:
            with_echo = self._width + len("^C")  # which the terminal prints for an interrupt
            write_stderr("\r" + " " * min(with_echo, _widest_line()) + "\r")
            self._width = 0


def _widest_line() -> int:
    """Return how many characters fit on stderr's terminal without making it wrap."""
    try:
        columns = os.get_terminal_size(sys.stderr.fileno()).columns
    except OSError:
        columns = _USUAL_COLUMNS
    return (columns or _USUAL_COLUMNS) - 1
