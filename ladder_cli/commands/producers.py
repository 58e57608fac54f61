"""Whether another program is writing to a pipe, as far as Linux's /proc can tell.

A slow program before us in a pipeline is worth waiting for. A parent that opened a pipe to us
and never writes to it, as editors and test runners do, is not.
"""

import os
import stat
from contextlib import suppress

# A parent's stray copies of its descriptors don't count, so only these are looked at: stdout,
# stderr, and the place where a shell keeps its stdout while it redirects a command.
_OUTPUT_DESCRIPTORS = (1, 2, 10)


def is_written_to(descriptor: int) -> bool | None:
    """Tell whether a process that is not our ancestor writes to a pipe. None means no telling."""
    try:
        pipe = os.readlink(f"/proc/self/fd/{descriptor}")
        others = _all_processes() - _this_process_and_ancestors()
    except OSError:
        return None
    if not stat.S_ISFIFO(os.fstat(descriptor).st_mode):
        return False
    return any(
        _is_writing_end(f"/proc/{process}/fd/{output}", pipe)
        for process in others
        for output in _OUTPUT_DESCRIPTORS
    )


def _all_processes() -> set[str]:
    return {name for name in os.listdir("/proc") if name.isdigit()}


def _this_process_and_ancestors() -> set[str]:
    found = set()
    process = os.readlink("/proc/self")
    with suppress(OSError):  # the first process has the parent 0, which has no folder
        while process not in found:
            found.add(process)
            process = _parent_of(process)
    return found


def _parent_of(process: str) -> str:
    with open(f"/proc/{process}/stat", "rb") as file:
        # The line reads "id (name) state parent ...", and a name can hold any character.
        _, _, after_name = file.read().rpartition(b")")
    _state, parent, *_ = after_name.split()
    return parent.decode()


def _is_writing_end(link: str, pipe: str) -> bool:
    try:
        return os.readlink(link) == pipe and bool(os.lstat(link).st_mode & stat.S_IWUSR)
    except OSError:
        return False
