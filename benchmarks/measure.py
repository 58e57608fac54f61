"""Run jobs as whole processes, in turn, and tabulate them."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean, median

from rich import box
from rich.console import Console
from rich.table import Table

HERE = Path(__file__).resolve().parent
QUICK, SLOW = 0.5, 30  # seconds: quicker programs run more often, slower ones once
QUICK_RUNS_A_ROUND = 6
NEAR_THE_CAP = 2048  # MiB: a crash above this is taken for running out of memory


def ours(*args):
    return [str(Path(sys.executable).with_name("ladder-cli")), *map(str, args)]


def peer(script, *args):
    return [sys.executable, str(HERE / "peers" / f"{script}.py"), *map(str, args)]


@dataclass
class Job:
    name: str
    command: list
    peers: dict = field(default_factory=dict)
    most_time: float | None = None  # the target: our time over the fastest peer's
    most_mib: float | None = None
    answer: Callable | None = str.strip  # what must agree; None if the peer is only a yardstick
    mean_of: str = ""  # jobs that share this are judged by their geometric mean
    statuses: tuple = (0,)


@dataclass
class Runs:
    seconds: list = field(default_factory=list)
    mib: float = 0
    output: str = ""
    failure: str = ""

    def add(self, command, patience, statuses):
        env = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
        with tempfile.NamedTemporaryFile("r") as output:
            launch = [sys.executable, "-S", HERE / "launch.py", str(patience), output.name]
            seconds, peak, status = subprocess.check_output([*launch, *command], env=env).split()
            self.output = output.read()
        self.seconds.append(float(seconds))
        self.mib = max(self.mib, int(peak) / 1024)
        if int(status) == -signal.SIGALRM:
            self.failure = f"none in {patience} s"
        elif int(status) not in statuses:
            out_of_memory = int(peak) / 1024 > NEAR_THE_CAP
            self.failure = "out of memory" if out_of_memory else f"BROKEN (exit {int(status)})"

    def wants_more(self, burst):
        if not self.seconds or self.failure:
            return not self.failure
        typical = median(self.seconds)
        return typical < (QUICK if burst else SLOW)

    def __str__(self):
        return f"{self.failure or f'{median(self.seconds):.3f} s'}, {self.mib:,.0f} MiB"


def measure(job, options):
    programs = {"ours": job.command, **job.peers}
    results = {name: Runs() for name in programs}
    for _ in range(options.runs):
        for burst in range(QUICK_RUNS_A_ROUND):
            for name, command in programs.items():
                if results[name].wants_more(burst):
                    statuses = job.statuses if command[0].endswith("ladder-cli") else (0,)
                    results[name].add(command, options.patience, statuses)
    return results.pop("ours"), results


def report(jobs, options):
    """Print the table; return whether every answer agreed and every target held."""
    rows, means, verdicts = [], {}, []

    def add_row(cells, ratio, most_time, faults, target=()):
        if ratio is not None and most_time is not None and ratio > most_time:
            faults = [*faults, "TOO SLOW"]
        target = [*([describe(most_time)] if most_time else []), *target]
        verdicts.append(not faults)
        shown = "" if ratio is None else describe(ratio)
        rows.append([*cells, shown, ", ".join(target), ", ".join(faults) or "ok"])

    for job in jobs:
        mine, theirs = measure(job, options)
        others = "".join(f"; {name}: {runs}" for name, runs in theirs.items())
        print(f"{job.name}: {mine}{others}", file=sys.stderr)
        finished = {name: runs for name, runs in theirs.items() if not runs.failure}
        faults = ["FAILED"] if mine.failure else []
        faults += [f"{name} BROKEN" for name, runs in theirs.items() if "BROKEN" in runs.failure]
        if job.answer and not mine.failure:
            answer = job.answer(mine.output)
            faults += [
                f"{n} DISAGREES" for n, r in finished.items() if job.answer(r.output) != answer
            ]
        if job.most_mib and mine.mib > job.most_mib:
            faults.append("TOO BIG")
        best = min(finished, key=lambda name: median(finished[name].seconds), default=None)
        ratio = best and median(mine.seconds) / median(finished[best].seconds)
        against = [best, str(finished[best])] if best else ["", ""]
        if theirs and not best:
            against = [f"{len(theirs)} tried", "no answer within the caps"]
        if job.mean_of and ratio:
            means.setdefault((job.mean_of, job.most_time), []).append(ratio)
        memory = [f"{job.most_mib:,.0f} MiB"] if job.most_mib else []
        most_time = None if job.mean_of else job.most_time
        add_row([job.name, str(mine), *against], ratio, most_time, faults, memory)
    for (name, most_time), ratios in means.items():
        add_row([f"{name}, geometric mean", "", "", ""], geometric_mean(ratios), most_time, [])
    print_table(("Job", "Ours", "Against", "Theirs", "Ratio", "Target", ""), rows)
    return bool(verdicts) and all(verdicts)


def print_table(headers, rows):
    table = Table(*headers, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(width=200, markup=False).print(table)


def describe(ratio):
    return f"{1 / ratio:.1f}x faster" if ratio < 1 else f"{ratio:.2f}x the time"
