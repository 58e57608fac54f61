"""Who holds the other end of the pipe on stdin, where the system shows that."""

import os
import stat
from contextlib import suppress

# A parent's stray copies of its descriptors don't count, so these are the only ones looked at.
_OUTPUTS = (1, 2, 10)  # a shell keeps its stdout at 10 while it redirects a command


def has_producer() -> bool | None:
    """Tell whether a process that is not our ancestor writes to stdin; None if none can tell."""
    try:
        pipe, ancestors = os.readlink("/proc/self/fd/0"), _ancestors()
        processes = {name for name in os.listdir("/proc") if name.isdigit()}
    except OSError:
        return None
    if not stat.S_ISFIFO(os.fstat(0).st_mode):
        return False
    return any(_writes_to(pipe, process) for process in processes - ancestors)


def _ancestors() -> set[str]:
    found, process = set(), os.readlink("/proc/self")
    with suppress(OSError):
        while process not in found:
            found.add(process)
            with open(f"/proc/{process}/stat", "rb") as file:
                process = file.read().rpartition(b")")[2].split()[1].decode()
    return found


def _writes_to(pipe: str, process: str) -> bool:
    for descriptor in _OUTPUTS:
        link = f"/proc/{process}/fd/{descriptor}"
        with suppress(OSError):
            if os.readlink(link) == pipe and os.lstat(link).st_mode & stat.S_IWUSR:
                return True
    return False
