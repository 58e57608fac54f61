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
from running import CRASHED, PROGRAM, environment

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
    """Runs the real program in a scratch folder. A string of arguments is split at spaces."""

    def run(args, stdin=None, files=(), **env):
        for name, content in dict(files).items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        data = stdin.encode() if isinstance(stdin, str) else stdin
        args = args.split() if isinstance(args, str) else list(args)
        is_usual = not any(name.startswith(("PYTHON", "LC_", "LANG")) for name in env)
        if forked.IS_POSSIBLE and is_usual and len(data or b"") <= forked.MOST_INPUT:
            status, *streams = forked.run(args, data, tmp_path, environment(**env))
        else:
            done = subprocess.run(
                PROGRAM + args,
                cwd=tmp_path,
                env=environment(**env),
                capture_output=True,
                timeout=120,
                **({"stdin": subprocess.DEVNULL} if data is None else {"input": data}),
            )
            status, streams = done.returncode, (done.stdout, done.stderr)
        out, err = (stream.decode("utf-8", "replace") for stream in streams)
        assert status != CRASHED, err
        assert "Traceback" not in err
        return Finished(status, out.replace("\r\n", "\n"), err)

    return run


@pytest.fixture
def ticking_clock(monkeypatch):
    """Makes each look at the clock take a second, so a timeout counts work and not time."""
    monkeypatch.setattr("ladder_cli.search.budget.perf_counter", itertools.count().__next__)
