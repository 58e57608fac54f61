"""Runs the program's real `main` in a process that is forked with most of its imports done.

Those take most of a short run. A test that sets Python up, or needs a shell, starts afresh.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

MOST_INPUT = 4096  # what any pipe holds with no one reading it
IS_POSSIBLE = "forkserver" in multiprocessing.get_all_start_methods()


def run(args, stdin, folder, env):
    """Return the exit status, stdout and stderr. `stdin` is bytes, or None for no pipe."""
    context = _started_fork_server()
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        err = Path(scratch, "err")
        process = context.Process(target=_program, args=(args, stdin, folder, env, out, err))
        process.start()
        process.join(timeout=120)
        process.kill()
        return process.exitcode, out.read_bytes(), err.read_bytes()


def _started_fork_server():
    from multiprocessing import forkserver  # Windows has none

    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["preloaded", "forked"])
    with patch.dict(os.environ, PYTHONPATH=os.path.dirname(__file__)):
        forkserver.ensure_running()
    return context


def _program(args, stdin, folder, env, out, err):
    from ladder_cli.__main__ import main

    os.dup2(_descriptor_holding(stdin), 0)
    os.dup2(os.open(out, os.O_WRONLY | os.O_CREAT), 1)
    os.dup2(os.open(err, os.O_WRONLY | os.O_CREAT), 2)
    sys.stdin = os.fdopen(0, "r", encoding="utf-8")
    sys.stdout = os.fdopen(1, "w", encoding="utf-8")
    sys.stderr = os.fdopen(2, "w", encoding="utf-8", errors="backslashreplace")
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = args
    main()


def _descriptor_holding(data):
    if data is None:
        return os.open(os.devnull, os.O_RDONLY)
    reader, writer = os.pipe()
    os.write(writer, data)
    os.close(writer)
    return reader
