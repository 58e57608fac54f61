"""Run one command under caps: launch.py SECONDS OUTPUT COMMAND...

Prints its seconds, peak KiB and exit status. It is a process of its own because a child
inherits its parent's peak memory, and this parent is small.
"""

import os
import resource
import signal
import sys
import time

MEMORY_CAP = 4 << 30

patience, output, *command = sys.argv[1:]
started = time.perf_counter()
if (child := os.fork()) == 0:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(output, os.O_WRONLY | os.O_TRUNC), 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    signal.alarm(int(patience))
    os.execv(command[0], command)
_, status, usage = os.wait4(child, 0)
peak = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
print(time.perf_counter() - started, peak, os.waitstatus_to_exitcode(status))
