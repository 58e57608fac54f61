"""A user's file in a real process: what it imports, and that it ends as any script does."""

import multiprocessing
import os
import signal
import subprocess
import sys

import pytest
from running import PROGRAM, environment, heed_ctrl_c

# A test adds to this class, or to the file after it.
LINE = """\
from ladder_cli import Puzzle

class Line(Puzzle):
    start, goal = 0, 3

    def neighbours(self, n):
        return [n + 1]
"""

LEAVES_WORK_FOR_THE_END = """
import atexit
log = open("log.txt", "w")
log.write("never flushed")
atexit.register(print, "goodbye")
"""

MUST_NOT_RUN = "raise SystemExit(f'{__name__}.py was imported')"


@pytest.fixture
def solve(tmp_path):
    """Runs `solve` on a program, with some files beside it, until its pipes are closed."""

    def run(program, options="-f moves", beside=(), stdout=subprocess.PIPE):
        # `python -m` imports from the working folder, so the files stand in another.
        folder = tmp_path / "mine"
        folder.mkdir(exist_ok=True)
        for name, text in {"p.py": program, **dict(beside)}.items():
            (folder / name).write_text(text)
        return subprocess.run(
            [*PROGRAM, "solve", "mine/p.py", *options.split()],
            cwd=tmp_path,
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
            preexec_fn=heed_ctrl_c if os.name == "posix" else None,
        )

    return run


@pytest.mark.parametrize(
    ("moves", "status", "out"),
    [
        ("return [n + 1]", 0, "3\n"),
        ("return []", 1, "-1\n"),
        ("raise KeyError(n)", 2, ""),
        pytest.param(
            "import signal; signal.raise_signal(signal.SIGINT)",
            -signal.SIGINT,
            "",
            marks=pytest.mark.skipif(os.name != "posix", reason="only there is Ctrl-C a signal"),
        ),
    ],
)
def test_files_are_closed_and_atexit_runs_however_it_ends(solve, tmp_path, moves, status, out):
    done = solve(LINE.replace("return [n + 1]", moves) + LEAVES_WORK_FOR_THE_END)
    assert (done.returncode, done.stdout) == (status, out)
    assert done.stderr.endswith("goodbye\n")
    assert "Traceback" not in done.stderr
    assert (tmp_path / "log.txt").read_text() == "never flushed"


def test_a_closed_pipe_keeps_its_status(solve):
    reader, writer = os.pipe()
    os.close(reader)
    done = solve(LINE + LEAVES_WORK_FOR_THE_END, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "goodbye\n")


@pytest.mark.parametrize("start_method", multiprocessing.get_all_start_methods())
@pytest.mark.parametrize("pool", ["context.Pool(1)", "ProcessPoolExecutor(1, context)"])
def test_a_pool_runs_the_files_functions_and_lets_the_pipe_close(solve, pool, start_method):
    program = f"""
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from ladder_cli import Puzzle

def after(n):
    return n + 1

class Line(Puzzle):
    start, goal = 0, 3

    def __init__(self):
        context = multiprocessing.get_context("{start_method}")
        self.pool = {pool}

    def neighbours(self, n):
        return self.pool.map(after, [n])
"""
    done = solve(program)
    assert (done.returncode, done.stdout) == (0, "3\n"), done.stderr


@pytest.mark.parametrize("options", ["", "-f csv", "-f json", "--all -f dot", "--compare"])
def test_no_file_beside_it_replaces_a_module_of_ours(solve, options):
    names = [*sys.stdlib_module_names, "click", "rich", "pygments", "ladder_cli"]
    done = solve(LINE, options, beside={f"{name}.py": MUST_NOT_RUN for name in names})
    assert (done.returncode, done.stderr) == (0, "")
    assert "3" in done.stdout


def test_it_may_import_a_file_with_the_name_of_a_module_that_we_load_later(solve):
    program = LINE + "from colorsys import GOAL\nLine.goal = GOAL"  # Rich needs the real one
    done = solve(program, "-f table", beside={"colorsys.py": "GOAL = 5"})
    assert "0 to 5: 5 moves" in done.stdout


def test_a_method_may_import_a_file_beside_it(solve):
    program = LINE.replace("return [n + 1]", "from rules import STEP; return [n + STEP]")
    assert solve(program, beside={"rules.py": "STEP = 3"}).stdout == "1\n"


def test_an_annotation_may_be_imported_only_for_type_checking(solve):
    # Before 3.14, Python itself evaluates annotations unless it is told not to.
    program = "from __future__ import annotations" if sys.version_info < (3, 14) else ""
    program += """
from typing import TYPE_CHECKING
from ladder_cli import Puzzle

if TYPE_CHECKING:
    from collections import abc
    from pathlib import Path

class Line(Puzzle):
    start, goal = 0, 3

    def __init__(self, file: Path | None = None): ...

    def neighbours(self, n: int) -> abc.Iterator[int]:
        yield n + 1
"""
    assert solve(program).stdout == "3\n"
