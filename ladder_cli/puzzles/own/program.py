"""Run a user's Python file, and report whatever goes wrong in it as bad input."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from types import ModuleType

from ladder_cli.messages import InputError, Notes
from ladder_cli.puzzles.own.checked import CheckedGame
from ladder_cli.puzzles.own.finding import make_puzzle
from ladder_cli.puzzles.own.places import place_of_error

_MODULE = "__mp_main__"
"""The file's `__name__`. It is not __main__, so that the file's own script stays idle.

It is the name under which a worker of `multiprocessing` runs the main script again. So the
workers of a pool find the file's functions, however they are started.
"""


def file_and_name(typed: str) -> tuple[str, str | None]:
    """Split FILE.py:NAME. A colon may also be part of the file's own name."""
    file, _, name = typed.rpartition(":")
    if file and name.isidentifier() and not os.path.isfile(typed):
        return file, name
    return typed, None


@contextmanager
def running(
    source: bytes, *, file: str, name: str | None, args: Sequence[str], notes: Notes
) -> Iterator[CheckedGame]:
    """Run a file's source and give its game. While that is in use, its errors are InputErrors."""
    # The file's prints must not mix with the results.
    with _errors_as_bad_input(file), redirect_stdout(sys.stderr):
        with _importing_from(os.path.dirname(os.path.abspath(file))):
            module = _run(file, source)
            puzzle = make_puzzle(module, file=file, name=name, args=args)
        yield CheckedGame(puzzle, file, notes)


def _run(file: str, source: bytes) -> ModuleType:
    if b"\0" in source:
        raise InputError(f"{file} is not Python source in UTF-8. Save it as that.")
    module = ModuleType(_MODULE)
    module.__file__ = os.path.abspath(file)
    sys.modules[_MODULE] = module
    sys.modules["__main__"] = module
    exec(compile(source, file, "exec"), vars(module))
    return module


@contextmanager
def _importing_from(folder: str) -> Iterator[None]:
    """Put a folder first for imports, as a script's is, but only while its file is loaded.

    We still have modules to import afterwards, and a csv.py in the folder must not stand in for
    ours. So the folder then goes last on sys.path, and any of its modules that shadows a standard
    one is dropped from sys.modules. The user's code keeps its copy, and we get the real one.
    """
    sys.path.insert(0, folder)
    try:
        yield
    finally:
        if folder in sys.path:
            sys.path.remove(folder)
        sys.path.append(folder)
        for name in sys.stdlib_module_names & sys.modules.keys():
            if _was_imported_from(folder, name):
                del sys.modules[name]


def _was_imported_from(folder: str, name: str) -> bool:
    """Tell whether the module of some name is a file or a package that stands in a folder."""
    as_file = os.path.join(folder, f"{name}.py")
    as_package = os.path.join(folder, name, "__init__.py")
    return getattr(sys.modules[name], "__file__", None) in (as_file, as_package)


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
