"""The process: its streams, its signals and its exit status.

Click would exit 1 on Ctrl-C, a closed pipe or a crash, but here 1 means a proved "no". So the
group is invoked directly, and every other way out is mapped to its own status.
"""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from ladder_cli.messages import InputError, TooLargeToRead, with_flags
from ladder_cli.output.terminal import printable, write_stderr
from ladder_cli.search.budget import GaveUp

_PROGRAM = "ladder-cli"
_RUNNER_OF_USERS_CODE = "ladder_cli.puzzles.own.program"  # only `solve` loads it

# commands/statuses.py defines BAD_INPUT and GAVE_UP too, but importing it here would import Click.
_BAD_INPUT = 2
_GAVE_UP = 3
_BUG = 70
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Ending(NamedTuple):
    """How a run ended: its exit status, and the lines of any error message."""

    status: int
    lines: Sequence[str] = ()


def main() -> None:
    """Run the command in `sys.argv`, and end the process."""
    # Searches make millions of objects and next to no cycles, so collecting often is waste.
    gc.set_threshold(1_000_000, 50, 50)
    try:
        ending = _run(sys.argv[1:])
        for line in ending.lines:
            write_stderr(printable(with_flags(line)) + "\n")
    except KeyboardInterrupt:
        ending = _Ending(_INTERRUPTED)
    _exit(ending.status)


def _run(args: list[str]) -> _Ending:
    """Run a command, and account for whatever goes wrong around it."""
    if sys.stdout is None:
        return _error(_BAD_INPUT, "stdout is closed. Redirect it to a file or a pipe.")
    _prepare_output()
    try:
        ending = _invoke(args)
        sys.stdout.flush()
        return ending
    except OSError as error:
        return _after_system_error(error)
    except TooLargeToRead as error:
        shortage = str(error)
    except MemoryError:
        shortage = "Gave up: out of memory. Try a lower --max-states or a smaller input."
    except Exception as error:
        return _after_bug(error)
    # Only now that the exception has gone can the search that it held be freed.
    gc.collect()
    return _Ending(_GAVE_UP, [shortage])


def _invoke(args: list[str]) -> _Ending:
    """Run a command, and account for the errors that commands are meant to raise."""
    import click  # only now, so that Ctrl-C during the longest import is caught

    from ladder_cli.commands import cli, with_help_last

    if os.environ.get("_LADDER_CLI_COMPLETE"):
        cli.main(args, _PROGRAM)  # prints the completions, and exits
    args = with_help_last(args)
    try:
        with cli.make_context(_PROGRAM, list(args)) as context:
            return _Ending(cli.invoke(context))
    except click.exceptions.Exit as done:
        return _Ending(done.exit_code)
    except InputError as error:
        complaint = [f"Error: {error}"]
    except GaveUp as stop:
        return _Ending(_GAVE_UP, [str(stop)])
    except click.ClickException as error:
        usage = io.StringIO()
        error.show(usage)
        complaint = usage.getvalue().rstrip("\n").split("\n")
    from ladder_cli.commands.slips.advice import advice_for

    return _Ending(_BAD_INPUT, complaint + advice_for(cli, args))


def _after_system_error(error: OSError) -> _Ending:
    is_closed_on_windows = os.name == "nt" and error.errno == errno.EINVAL
    if error.errno == errno.EPIPE or is_closed_on_windows:
        return _Ending(_PIPE_CLOSED)
    if error.filename is not None:
        return _error(_BAD_INPUT, f"Cannot read {error.filename}: {error.strerror}.")
    # The readers turn their own errors into InputError, so this one came from writing.
    return _error(
        _BAD_INPUT,
        f"Cannot write the output: {error.strerror}. Free some space, or send it elsewhere.",
    )


def _after_bug(error: Exception) -> _Ending:
    if os.environ.get("LADDER_DEBUG"):
        sys.excepthook(type(error), error, error.__traceback__)
    return _error(
        _BUG,
        f"This is a bug in {_PROGRAM}: {error!r}. "
        "Please report it, with what LADDER_DEBUG=1 prints.",
    )


def _error(status: int, message: str) -> _Ending:
    return _Ending(status, [f"Error: {message}"])


def _prepare_output() -> None:
    """Make sure that stdout writes all that it is given, whatever the text or the number."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        stream = sys.stdout.buffer
        if isinstance(stream, io.RawIOBase):
            # Under PYTHONUNBUFFERED, Python drops the rest of a write that was cut short.
            sys.stdout = io.TextIOWrapper(io.BufferedWriter(stream), sys.stdout.encoding)
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=sys.stdout.isatty())
    if hasattr(sys, "set_int_max_str_digits"):  # counts can outgrow the 4,300 digits allowed
        sys.set_int_max_str_digits(0)


def _exit(status: int) -> None:
    if _RUNNER_OF_USERS_CODE in sys.modules:
        _exit_as_a_script(status)
    if status == _INTERRUPTED and os.name == "posix":
        import signal

        # A shell stops a loop only if the command in it died of the signal.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGINT)
    # All output is flushed. A normal exit would free every object one by one, and would replace
    # the status with 120 if it failed to flush a broken stream again.
    os._exit(status)


def _exit_as_a_script(status: int) -> NoReturn:
    """Let Python end the process, so that a user's files are closed and their pools shut down."""
    # Whatever their code prints at exit must not follow the results. So its `print` goes to
    # stderr, and anything written to the old stdout is dropped.
    if sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.stdout = sys.stderr
    if status == _INTERRUPTED:
        sys.excepthook = lambda kind, error, traceback: None
        raise KeyboardInterrupt  # Python cleans up, and then dies of the signal
    sys.exit(status)


if __name__ == "__main__":
    main()
