"""The fixtures and settings that all tests share."""

import gc
import itertools
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import forked
import pytest
from hypothesis import HealthCheck, settings
from running import PROGRAM, assert_no_crash, environment

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("LADDER_TEST_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")

# With no bytecode, every run of the program would compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(200_000, 50, 50)  # as the program does, since collecting often is waste


@dataclass
class Finished:
    """A run of the program. `records` and `record` are its output, read as JSON lines."""

    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def record(self):
        (only,) = self.records
        return only


@pytest.fixture
def cli(tmp_path):
    """Runs the real program in a scratch folder, and fails the test if it crashes.

    A string of arguments is split at spaces. `files` are written first, and other keywords are
    environment variables.
    """

    def run(args, stdin=None, files=(), **variables):
        for name, content in dict(files).items():
            (tmp_path / name).write_bytes(as_bytes(content))
        if isinstance(args, str):
            args = args.split()
        stdin = as_bytes(stdin)
        runner = forked.run if can_fork(stdin, variables) else run_afresh
        status, out, err = runner(list(args), stdin, tmp_path, environment(**variables))
        out = out.decode("utf-8", "replace").replace("\r\n", "\n")
        err = err.decode("utf-8", "replace")
        assert_no_crash(status, err)
        assert "Traceback" not in err
        return Finished(status, out, err)

    return run


def as_bytes(content):
    if isinstance(content, str):
        return content.encode()
    return content


def can_fork(stdin, variables):
    is_read_at_start_up = any(name.startswith(("PYTHON", "LC_", "LANG")) for name in variables)
    fits_a_pipe = stdin is None or len(stdin) <= forked.MOST_INPUT
    return forked.IS_POSSIBLE and fits_a_pipe and not is_read_at_start_up


def run_afresh(args, stdin, folder, env):
    done = subprocess.run(
        PROGRAM + args,
        cwd=folder,
        env=env,
        input=stdin,
        stdin=subprocess.DEVNULL if stdin is None else None,
        capture_output=True,
        timeout=120,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def ticking_clock(monkeypatch):
    """Makes each look at the clock take a second, so a timeout counts work and not time."""
    monkeypatch.setattr("ladder_cli.search.budget.perf_counter", itertools.count().__next__)
