"""Ways to run the real program in a process of its own."""

import os
import select
import signal
import subprocess
import sys
import time
from subprocess import DEVNULL, PIPE

PROGRAM = [sys.executable, "-m", "ladder_cli"]
CRASHED = 70  # the exit status of a bug
AMBIENT = (
    "GITHUB_WORKSPACE",
    "LADDER_WORDS",
    "LADDER_DEBUG",
    "FORCE_COLOR",
    "NO_COLOR",
    "PYTHONUNBUFFERED",
)


def environment(**extra):
    kept = {key: value for key, value in os.environ.items() if key not in AMBIENT}
    path = os.path.dirname(sys.executable) + os.pathsep + kept.get("PATH", "")
    return kept | {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8", "PATH": path} | extra


def start(args, **streams):
    streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE} | streams
    return subprocess.Popen(PROGRAM + args.split(), env=environment(), **streams)


def shell(script, **options):
    return subprocess.run(
        ["sh", "-c", script],
        env=environment(),
        stdin=DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )


def patched(code, args, **options):
    """Run the program after some Python that breaks part of its world."""
    script = f"{code}\nfrom ladder_cli.__main__ import main\nmain()"
    command = [sys.executable, "-c", script, *args.split()]
    return subprocess.Popen(command, env=environment(), stdout=PIPE, stderr=PIPE, **options)


def read_until(screen, wanted, shown=b""):
    deadline = time.monotonic() + 30
    while wanted not in shown:
        assert select.select([screen], [], [], max(deadline - time.monotonic(), 0))[0], shown
        shown += os.read(screen, 1000)
    return shown


def heed_ctrl_c():
    """A shell starts background jobs with SIGINT ignored, and children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
