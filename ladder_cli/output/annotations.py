"""Workflow commands, which GitHub Actions shows beside the lines of a file."""

import os
from functools import lru_cache

from ladder_cli.results.rows import Row

MOST_SHOWN = 10
"""How many annotations GitHub shows for one step."""

_ESCAPES_IN_MESSAGES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_ESCAPES_IN_PROPERTIES = _ESCAPES_IN_MESSAGES | {ord(":"): "%3A", ord(","): "%2C"}


def error_at(row: Row, message: str) -> str:
    """Return the command that marks a row's line as an error."""
    file = _in_workspace(row.file or "").translate(_ESCAPES_IN_PROPERTIES)
    return f"::error file={file},line={row.line_in_file}::{message.translate(_ESCAPES_IN_MESSAGES)}"


@lru_cache(maxsize=1)  # the rows of one file come together
def _in_workspace(file: str) -> str:
    """Return a file's path as GitHub needs it: from the workspace, or else from here."""
    workspace = os.path.realpath(os.environ.get("GITHUB_WORKSPACE", "."))
    prefix = os.path.join(workspace, "")
    path = os.path.realpath(file)
    if path.startswith(prefix) and os.path.isfile(path):
        return path.removeprefix(prefix).replace(os.sep, "/")
    return file
