"""Where in a user's code something went wrong, as "FILE, line N"."""

import os
import traceback
from collections.abc import Callable
from typing import Any


def place_of_error(error: BaseException, file: str) -> str | None:
    """Return the innermost traceback line in the user's file or its folder, if there is one."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return f"{file}, line {error.lineno or 1}"
    folder = os.path.dirname(os.path.abspath(file))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename == file or os.path.dirname(frame.filename) == folder:
            return f"{frame.filename}, line {frame.lineno}"
    return None


def place_of_method(method: Callable[..., Any], file: str) -> str:
    """Return the line of a file at which a method is defined, or else only the file."""
    code = getattr(method, "__code__", None)
    if code is None or code.co_filename != file:
        return file
    return f"{file}, line {code.co_firstlineno}"
