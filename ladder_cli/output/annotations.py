"""Workflow commands, which GitHub Actions shows beside the lines of a file."""

_IN_MESSAGES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {ord(":"): "%3A", ord(","): "%2C"}


def error_annotation(file: str, line: int, message: str) -> str:
    place = f"file={file.removeprefix('./').translate(_IN_PROPERTIES)},line={line}"
    return f"::error {place}::{message.translate(_IN_MESSAGES)}"
