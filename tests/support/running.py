"""Ways to run the real program in a process of its own. Each fails its test if it crashes."""

import os
import select
import signal
import subprocess
import sys
import time
from subprocess import DEVNULL, PIPE

PROGRAM = [sys.executable, "-m", "ladder_cli"]
CRASHED = 70  # the exit status of a bug
CRASH_REPORT = "This is a bug in"

# Settings of the user who runs the tests, which would change what the program does.
AMBIENT = (
    "GITHUB_WORKSPACE",
    "LADDER_WORDS",
    "LADDER_DEBUG",
    "FORCE_COLOR",
    "NO_COLOR",
    "PYTHONUNBUFFERED",
)


def environment(**extra):
    """Return variables under which `ladder-cli` is this checkout's, and prints alike anywhere."""
    inherited = {name: value for name, value in os.environ.items() if name not in AMBIENT}
    path = os.path.dirname(sys.executable) + os.pathsep + inherited.get("PATH", "")
    return inherited | {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8", "PATH": path} | extra


def assert_no_crash(status, printed):
    """Fail on a crash. A script may hide the status of a command, but not its report."""
    assert status != CRASHED, printed
    assert CRASH_REPORT not in printed


class Running(subprocess.Popen):
    """The program while it runs. Use it in a `with`, whose end checks that it did not crash."""

    may_crash = False

    def __exit__(self, *exception):
        super().__exit__(*exception)
        assert self.may_crash or self.returncode != CRASHED, f"{self.args} crashed"


def start(args, **options):
    """Start the program, with no input and its output in pipes unless the options say otherwise."""
    options = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE} | options
    return Running(PROGRAM + args.split(), env=environment(), **options)


def patched(code, args, may_crash=False, **options):
    """Start the program after some Python that breaks part of its world."""
    script = f"{code}\nfrom ladder_cli.__main__ import main\nmain()"
    command = [sys.executable, "-c", script, *args.split()]
    process = Running(command, env=environment(), stdout=PIPE, stderr=PIPE, **options)
    process.may_crash = may_crash
    return process


def shell(script, **options):
    """Run a shell script that calls `ladder-cli`, and return the finished process."""
    done = subprocess.run(
        ["sh", "-c", script],
        env=environment(),
        stdin=DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )
    assert_no_crash(done.returncode, done.stdout + done.stderr)
    return done


def read_until(screen, wanted, shown=b""):
    """Return what a terminal has shown, as soon as that holds the wanted bytes."""
    deadline = time.monotonic() + 120  # only so that a broken test ends
    while wanted not in shown:
        time_left = max(deadline - time.monotonic(), 0)
        readable, _, _ = select.select([screen], [], [], time_left)
        assert readable, shown
        shown += os.read(screen, 1000)
    return shown


def heed_ctrl_c():
    """Undo what a shell does to background jobs, whose children inherit it: ignore SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
