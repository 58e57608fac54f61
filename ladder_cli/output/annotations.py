"""Workflow commands, which GitHub Actions shows beside the lines of a file."""

import os

MOST_SHOWN = 10  # errors, for one step

_IN_MESSAGES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {ord(":"): "%3A", ord(","): "%2C"}


def in_workspace(file: str) -> str:
    """Return a file's path as GitHub needs it: from the workspace, or else from here."""
    root = os.path.join(os.path.realpath(os.environ.get("GITHUB_WORKSPACE", ".")), "")
    path = os.path.realpath(file)
    is_inside = path.startswith(root) and os.path.isfile(path)
    return path.removeprefix(root).replace(os.sep, "/") if is_inside else file


def error_annotation(file: str, line: int, message: str) -> str:
    place = f"file={file.translate(_IN_PROPERTIES)},line={line}"
    return f"::error {place}::{message.translate(_IN_MESSAGES)}"
