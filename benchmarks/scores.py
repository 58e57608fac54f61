"""Judging jobs against their targets, and printing the table of them."""

import sys
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import geometric_mean

from measure import measure
from rich import box
from rich.console import Console
from rich.table import Table

HEADERS = ("Job", "Ours", "Against", "Theirs", "Ratio", "Target", "")


@dataclass
class Score:
    """A row of the table. Its `ratio` is our time over that of the fastest peer."""

    name: str
    ours: str = ""
    against: str = ""
    theirs: str = ""
    ratio: float | None = None
    most_time: float | None = None
    most_mib: float | None = None
    other_faults: list = field(default_factory=list)

    @property
    def faults(self):
        if self.ratio and self.most_time and self.ratio > self.most_time:
            return [*self.other_faults, "TOO SLOW"]
        return self.other_faults

    def cells(self):
        targets = []
        if self.most_time:
            targets.append(in_words(self.most_time))
        if self.most_mib:
            targets.append(f"{self.most_mib:,.0f} MiB")
        ratio = in_words(self.ratio) if self.ratio else ""
        verdict = ", ".join(self.faults) or "ok"
        return self.name, self.ours, self.against, self.theirs, ratio, ", ".join(targets), verdict


def report(jobs, options):
    """Run the jobs and print their table. Tell whether all answers agreed and all targets held."""
    scores = []
    ratios_by_mean = defaultdict(list)
    for job in jobs:
        race = measure(job, rounds=options.runs, patience=options.patience)
        score = score_of(race)
        others = [f"{name}: {runs}" for name, runs in race.peers.items()]
        print(f"{job.name}: {race.ours}", *others, *score.faults, sep="; ", file=sys.stderr)
        scores.append(score)
        if job.mean_of and score.ratio:
            ratios_by_mean[job.mean_of, job.most_time].append(score.ratio)
    for (name, most_time), ratios in ratios_by_mean.items():
        mean = geometric_mean(ratios)
        scores.append(Score(f"{name}, geometric mean", ratio=mean, most_time=most_time))
    print_table(HEADERS, [score.cells() for score in scores])
    return bool(scores) and not any(score.faults for score in scores)


def score_of(race):
    job = race.job
    score = Score(
        job.name,
        ours=str(race.ours),
        ratio=race.ratio,
        most_time=None if job.mean_of else job.most_time,  # the mean is judged instead
        most_mib=job.most_mib,
        other_faults=list(faults_of(job, race.ours, race.peers)),
    )
    if race.fastest_peer:
        score.against = race.fastest_peer
        score.theirs = str(race.peers[race.fastest_peer])
    elif race.peers:
        score.against = f"{len(race.peers)} tried"
        score.theirs = "no answer within the caps"
    return score


def faults_of(job, our_runs, peers_runs):
    """Yield what went wrong, apart from the time."""
    if our_runs.failure:
        yield "FAILED"
    if job.most_mib and our_runs.mib > job.most_mib:
        yield "TOO BIG"
    for name, runs in peers_runs.items():
        if runs.is_broken:
            yield f"{name} BROKEN"
        can_compare = job.answer and not our_runs.failure and not runs.failure
        if can_compare and job.answer(runs.output) != job.answer(our_runs.output):
            yield f"{name} DISAGREES"


def in_words(ratio):
    if ratio < 1:
        return f"{1 / ratio:.2f}x faster"
    return f"{ratio:.2f}x the time"


def print_table(headers, rows):
    table = Table(*headers, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(width=200, markup=False).print(table)
