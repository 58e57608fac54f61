"""An earlier release of this program, and any job set beside it."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from measure import OUR_PROGRAM

ROOT = Path(__file__).resolve().parent.parent


@cache
def installed(revision, scratch):
    """Install a commit of this repository under `scratch`, and return the path of its program."""
    home = scratch / "release"
    subprocess.run([sys.executable, "-m", "venv", home], check=True)
    subprocess.run([home / "bin/pip", "install", "-q", f"git+file://{ROOT}@{revision}"], check=True)
    return str(home / "bin/ladder-cli")


def beside_release(job, revision, scratch):
    """Return the job with the release as its only peer."""
    if revision in job.peers:
        return job
    program = Path(installed(revision, scratch))
    if job.command[0] != OUR_PROGRAM:  # a script that uses the library
        program = program.with_name("python")
    return replace(
        job,
        peers={revision: [str(program), *job.command[1:]]},
        most_time=job.most_beside_release,
        answer=None,
        mean_of="",
    )
