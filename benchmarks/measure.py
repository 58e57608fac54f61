"""Timing a command as a whole process, and timing the programs of a job in turn."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
OUR_PROGRAM = str(Path(sys.executable).with_name("ladder-cli"))

QUICK = 0.5  # seconds; a quicker program runs several times in each round
QUICK_RUNS_A_ROUND = 6
SLOW = 30  # seconds; a slower program runs only once
NEAR_THE_CAP = 2048  # MiB; a crash above this is taken for running out of memory
NO_SLOWER = 1.1  # as far as a few runs can tell


def ours(*args):
    """Return the command that runs ladder-cli."""
    return [OUR_PROGRAM, *map(str, args)]


def peer(script, *args):
    """Return the command that runs a script in peers/."""
    return [sys.executable, str(HERE / "peers" / f"{script}.py"), *map(str, args)]


@dataclass
class Job:
    """A command of ours, the commands that it is set beside, and its targets.

    Attributes:
        peers: The other commands, by their names.
        most_time: The most that our time may be, over that of the fastest peer.
        most_mib: The most memory that we may use.
        answer: Takes from an output what must agree. None if the peers are only yardsticks.
        mean_of: Jobs that share this name are judged by the geometric mean of their ratios.
        statuses: The exit statuses with which ladder-cli has answered.
        most_beside_release: The most that our time may be, over that of an earlier release.
    """

    name: str
    command: list
    peers: dict = field(default_factory=dict)
    most_time: float | None = None
    most_mib: float | None = None
    answer: Callable | None = str.strip
    mean_of: str = ""
    statuses: tuple = (0,)
    most_beside_release: float = NO_SLOWER


@dataclass
class Runs:
    """The runs of one program: each time, the peak memory, the last output and any failure."""

    seconds: list = field(default_factory=list)
    mib: float = 0
    output: str = ""
    failure: str = ""
    is_broken: bool = False  # it failed, and not for lack of time or memory

    @property
    def median(self):
        return median(self.seconds)

    def add(self, command, patience, statuses=(0,)):
        """Run the command once more, for at most `patience` seconds."""
        env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        with tempfile.NamedTemporaryFile("r") as output:
            launcher = [sys.executable, "-S", HERE / "launch.py", str(patience), output.name]
            seconds, kib, status = subprocess.check_output([*launcher, *command], env=env).split()
            self.output = output.read()
        mib = int(kib) / 1024
        status = int(status)
        self.seconds.append(float(seconds))
        self.mib = max(self.mib, mib)
        if status in statuses:
            return
        if status == -signal.SIGALRM:
            self.failure = f"none in {patience} s"
        elif mib > NEAR_THE_CAP:
            self.failure = "out of memory"
        else:
            self.failure = f"BROKEN (exit {status})"
            self.is_broken = True

    def needs_another(self, turn):
        """Tell whether the program takes this turn of a round. The turns count from 0."""
        if self.failure:
            return False
        if not self.seconds:
            return True
        if turn == 0:
            return self.median < SLOW
        return self.median < QUICK

    def __str__(self):
        outcome = self.failure or f"{self.median:.3f} s"
        return f"{outcome}, {self.mib:,.0f} MiB"


def measure(job, *, rounds, patience):
    """Return our `Runs`, and each peer's by its name. They take turns, so drift hits all alike."""
    commands = {"ours": job.command, **job.peers}
    runs = {name: Runs() for name in commands}
    for _ in range(rounds):
        for turn in range(QUICK_RUNS_A_ROUND):
            for name, command in commands.items():
                if runs[name].needs_another(turn):
                    is_ladder_cli = command[0].endswith("ladder-cli")
                    runs[name].add(command, patience, job.statuses if is_ladder_cli else (0,))
    our_runs = runs.pop("ours")
    return our_runs, runs
