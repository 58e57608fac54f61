"""Run a user's Python file, and report whatever goes wrong in it as bad input."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from types import ModuleType

from ladder_cli.messages import InputError
from ladder_cli.puzzles.own.checked import CheckedGame
from ladder_cli.puzzles.own.finding import make_puzzle
from ladder_cli.puzzles.own.places import place_of_error

_MODULE = "__puzzle__"  # not __main__, so the file's own script stays idle


def file_and_name(typed: str) -> tuple[str, str | None]:
    """Split FILE.py:NAME. A colon may also be part of the file's own name."""
    file, _, name = typed.rpartition(":")
    if file and name.isidentifier() and not os.path.isfile(typed):
        return file, name
    return typed, None


@contextmanager
def running(
    source: bytes, *, file: str, name: str | None, args: Sequence[str]
) -> Iterator[CheckedGame]:
    """Run a file's source and give its game. While that is in use, its errors are InputErrors."""
    # The file's prints must not mix with the results.
    with _errors_as_bad_input(file), redirect_stdout(sys.stderr):
        module = _run(file, source)
        puzzle = make_puzzle(module, file=file, name=name, args=args)
        yield CheckedGame(puzzle, file)


def _run(file: str, source: bytes) -> ModuleType:
    if b"\0" in source:
        raise InputError(f"{file} is not Python source in UTF-8. Save it as that.")
    module = ModuleType(_MODULE)
    module.__file__ = file
    sys.modules[_MODULE] = module
    sys.path.insert(0, os.path.dirname(os.path.abspath(file)))  # as for a script
    exec(compile(source, file, "exec"), vars(module))
    return module


@contextmanager
def _errors_as_bad_input(file: str) -> Iterator[None]:
    """Turn an exception that came from the user's code into an InputError that says where."""
    try:
        yield
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        # A StopIteration reaches us as the cause of a RuntimeError.
        fault = error.__cause__ if isinstance(error.__cause__, StopIteration) else error
        place = place_of_error(fault, file)
        if place is None:
            raise
        raise InputError(f"{place}: {_summary(fault)}") from None


def _summary(error: BaseException) -> str:
    """Return an exception as the last line of a traceback gives it."""
    kind = type(error).__name__
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    text = text.replace("`", "'")  # a word in backticks would be printed as one of our flags
    return f"{kind}: {text}" if text else kind
