import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("LADDER_TEST_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")

PROGRAM = [sys.executable, "-m", "ladder_cli"]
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
        done = subprocess.run(
            PROGRAM + (args.split() if isinstance(args, str) else args),
            cwd=tmp_path,
            env=environment(**env),
            capture_output=True,
            timeout=120,
            **({"stdin": subprocess.DEVNULL} if data is None else {"input": data}),
        )
        out, err = (s.decode("utf-8", "replace") for s in (done.stdout, done.stderr))
        assert "Traceback" not in err
        return Finished(done.returncode, out.replace("\r\n", "\n"), err)

    return run
