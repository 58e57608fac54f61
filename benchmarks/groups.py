"""The groups of the benchmark, and running those that were asked for."""

import counting
import filling
import reading
import scaling
import scores
import solving
import tiles
from release import beside_release

JOBS_BY_GROUP = {
    "solving": solving.jobs,
    "filling": filling.jobs,
    "counting": counting.jobs,
    "scaling": scaling.jobs,
    "reading": reading.jobs,
}


def run(scratch, options):
    """Print the tables, and tell whether every answer agreed and every target held."""
    verdicts = []
    if any(name in JOBS_BY_GROUP for name in options.groups):
        verdicts.append(scores.report(chosen_jobs(scratch, options), options))

    # These two time many puzzles once each, so they have tables of their own.
    if not options.beside_release:
        if "filling" in options.groups and options.k in "templates":
            verdicts.append(filling.report_templates())
        if "tiles" in options.groups and options.k in "tiles":
            verdicts.append(tiles.report_boards())
    return all(verdicts)


def chosen_jobs(scratch, options):
    """Yield the jobs one at a time, since a later job may overwrite an earlier one's files."""
    for name in options.groups:
        if name not in JOBS_BY_GROUP:
            continue
        for job in JOBS_BY_GROUP[name](scratch, options):
            if options.k not in job.name:
                continue
            if options.beside_release:
                yield beside_release(job, options.release, scratch)
            else:
                yield job
