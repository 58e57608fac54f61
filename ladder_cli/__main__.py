"""The process: its streams, its signals and its exit status.

Click would exit 1 on Ctrl-C, a closed pipe or a crash, but here 1 means a proved "no". So the
group is invoked directly, and every other way out is mapped to its own status.
"""

import errno
import gc
import io
import os
import sys

from ladder_cli.messages import InputError, TooLargeToRead, with_flags
from ladder_cli.output.terminal import printable, write_stderr
from ladder_cli.search.budget import GaveUp

_PROGRAM = "ladder-cli"
_BAD_INPUT, _GAVE_UP, _BUG, _INTERRUPTED, _PIPE_CLOSED = 2, 3, 70, 130, 141
_SEARCH_TOO_LARGE = "Gave up: out of memory. Try a lower --max-states or a smaller input."


def main() -> None:
    # Searches make millions of objects and next to no cycles, so collecting often is waste.
    gc.set_threshold(1_000_000, 50, 50)
    try:
        status = _run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    _exit(status)


def _run(args: list[str]) -> int:
    if sys.stdout is None:
        return _report(_BAD_INPUT, "Error: stdout is closed. Redirect it to a file or a pipe.")
    _prepare_output()
    try:
        status, message = _outcome(args)
        sys.stdout.flush()
        return _report(status, *message)
    except OSError as error:
        # The readers turn their own errors into InputError, so this one came from writing.
        if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
            return _PIPE_CLOSED
        if error.filename is None:
            cause = f"{error.strerror}. Free some space, or send it elsewhere."
            return _report(_BAD_INPUT, f"Error: Cannot write the output: {cause}")
        return _report(_BAD_INPUT, f"Error: Cannot read {error.filename}: {error.strerror}.")
    except MemoryError as error:
        # It is reported below, once the search that the exception holds has been freed.
        shortage = str(error) if isinstance(error, TooLargeToRead) else _SEARCH_TOO_LARGE
    except Exception as error:
        if os.environ.get("LADDER_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        advice = "Please report it, with what LADDER_DEBUG=1 prints."
        return _report(_BUG, f"Error: This is a bug in {_PROGRAM}: {error!r}. {advice}")
    gc.collect()
    return _report(_GAVE_UP, shortage)


def _outcome(args: list[str]) -> tuple[int, list[str]]:
    """The exit status, and the lines of any error message."""
    import click  # only now, so that Ctrl-C during the longest import is caught

    from ladder_cli.commands import cli

    if os.environ.get("_LADDER_CLI_COMPLETE"):
        cli.main(args, _PROGRAM)
    try:
        with cli.make_context(_PROGRAM, args) as context:
            return cli.invoke(context), []
    except click.exceptions.Exit as done:
        return done.exit_code, []
    except InputError as error:
        return _BAD_INPUT, [f"Error: {error}"]
    except GaveUp as stop:
        return _GAVE_UP, [str(stop)]
    except click.ClickException as error:
        usage = io.StringIO()
        error.show(usage)
        return _BAD_INPUT, usage.getvalue().rstrip("\n").split("\n")


def _prepare_output() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        if isinstance(raw := sys.stdout.buffer, io.RawIOBase):
            # Under PYTHONUNBUFFERED, Python drops the rest of a write that was cut short.
            sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), sys.stdout.encoding)
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=sys.stdout.isatty())
    if hasattr(sys, "set_int_max_str_digits"):  # counts can outgrow the 4,300 digits allowed
        sys.set_int_max_str_digits(0)


def _report(status: int, *lines: str) -> int:
    write_stderr("".join(printable(with_flags(line)) + "\n" for line in lines))
    return status


def _exit(status: int) -> None:
    if status == _INTERRUPTED and os.name == "posix":
        import signal

        # A shell stops a loop only if the command in it died of the signal.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGINT)
    # All output is flushed. A normal exit would free every object one by one, and would replace
    # the status with 120 if it failed to flush a broken stream again.
    os._exit(status)


if __name__ == "__main__":
    main()
