"""Timing a command as a whole process, and timing the programs of a job in turn."""

import os
import signal
import subprocess
import sys
import tempfile
from collections import defaultdict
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
CLOSE = 4 / 3  # a ratio within this factor of its target, on either side, is a close call
CLOSE_CALL_MULTIPLIER = 3  # a close call gets this many times the usual rounds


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
    median_by_round: list = field(default_factory=list)  # one for each round that it ran in
    mib: float = 0
    output: str = ""
    failure: str = ""
    is_broken: bool = False  # it failed, and not for lack of time or memory
    runs_in_ended_rounds: int = 0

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

    def end_round(self):
        """Note the median of the round's runs, if it had any."""
        in_this_round = self.seconds[self.runs_in_ended_rounds :]
        if in_this_round:
            self.median_by_round.append(median(in_this_round))
        self.runs_in_ended_rounds = len(self.seconds)

    def ratio_to(self, other):
        """Return this program's time over another's.

        A machine's speed drifts, so it is the median of their ratios within each round.
        """
        rounds = zip(self.median_by_round, other.median_by_round, strict=False)
        return median(mine / theirs for mine, theirs in rounds)

    def __str__(self):
        outcome = self.failure or f"{self.median:.3f} s"
        return f"{outcome}, {self.mib:,.0f} MiB"


@dataclass
class Race:
    """The programs of a job and their runs. They take turns, so that drift hits all alike."""

    job: Job
    patience: int
    ours: Runs = field(default_factory=Runs)
    peers: dict = field(default_factory=lambda: defaultdict(Runs))  # by name

    @property
    def fastest_peer(self):
        """The name of the fastest of the peers that finished, or None."""
        medians = {name: runs.median for name, runs in self.peers.items() if not runs.failure}
        return min(medians, key=medians.get, default=None)

    @property
    def ratio(self):
        """Our time over that of the fastest peer, or None."""
        if self.fastest_peer is None:
            return None
        return self.ours.ratio_to(self.peers[self.fastest_peer])

    @property
    def is_close_call(self):
        if not (self.ratio and self.job.most_time):
            return False
        return 1 / CLOSE < self.ratio / self.job.most_time < CLOSE

    @property
    def both_would_run_again(self):
        """Whether both we and the fastest peer would run in another round."""
        rivals = (self.ours, self.peers[self.fastest_peer])
        return all(runs.needs_another(turn=0) for runs in rivals)

    def run_round(self):
        """Give each program its turn, and each quick one several."""
        programs = [(self.job.command, self.ours)]
        programs += [(command, self.peers[name]) for name, command in self.job.peers.items()]
        for turn in range(QUICK_RUNS_A_ROUND):
            for command, runs in programs:
                if runs.needs_another(turn):
                    is_ladder_cli = command[0].endswith("ladder-cli")
                    runs.add(command, self.patience, self.job.statuses if is_ladder_cli else (0,))
        for _, runs in programs:
            runs.end_round()


def measure(job, *, rounds, patience):
    """Return the finished race. A close call gets more rounds, whichever side it fell on."""
    race = Race(job, patience)
    for _ in range(rounds):
        race.run_round()
    if race.is_close_call and race.both_would_run_again:
        extra_rounds = rounds * (CLOSE_CALL_MULTIPLIER - 1)
        for _ in range(extra_rounds):
            race.run_round()
    return race
