"""What every command is given: its limits, its streams and the format of its result."""

from ladder_cli.commands.statuses import NO
from ladder_cli.commands.stdin import Stdin
from ladder_cli.output.formats import Format
from ladder_cli.output.report import Report, emit
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.budget import DEFAULT_LIMITS, Limits


class Common:
    """The options that all commands have in common, and the streams of this run."""

    def __init__(self, format: Format, quiet: bool, timeout: float | None, max_states: int) -> None:
        self.format = format
        self.terminal = Terminal(quiet)
        self.stdin = Stdin()
        self._timeout = timeout
        self._max_states = max_states
        self._warning_if_no: str | None = None

    def limits(self, moves: int | None = None, seconds: float = DEFAULT_LIMITS.timeout) -> Limits:
        """Return the limits of a search, with `seconds` as its timeout unless one was given."""
        if self._timeout is not None:
            seconds = self._timeout
        return Limits(max_moves=moves, timeout=seconds, max_states=self._max_states)

    def emit(self, report: Report) -> None:
        """Print a report in the format that was asked for."""
        emit(report, self.format, self.terminal)

    def warn_if_no(self, text: str) -> None:
        """Keep a warning that is worth giving only if the command's answer is "no"."""
        self._warning_if_no = text

    def give_deferred_warning(self, status: int) -> None:
        """Give the warning that waited for the command's exit status, if there is one."""
        if status == NO and self._warning_if_no:
            self.terminal.warn(self._warning_if_no)
