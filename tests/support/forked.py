"""Runs the program's real `main` in a process that is forked with most of its imports done.

Those take most of a short run. A test that sets Python up, or needs a shell, starts afresh.
"""

import multiprocessing
import os
import sys
from importlib import import_module
from tempfile import TemporaryDirectory
from unittest.mock import patch

MOST_INPUT = 4096  # what any pipe holds with no one reading it
IS_POSSIBLE = "forkserver" in multiprocessing.get_all_start_methods()


def run(args, data, folder, env):
    """Return the exit status, stdout and stderr."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["preloaded", "forked"])
    with patch.dict(os.environ, PYTHONPATH=os.path.dirname(__file__)):
        import_module("multiprocessing.forkserver").ensure_running()
    with TemporaryDirectory() as scratch:
        files = [os.path.join(scratch, name) for name in ("out", "err")]
        process = context.Process(target=_program, args=(args, data, str(folder), env, files))
        process.start()
        process.join(120)
        process.kill()
        with open(files[0], "rb") as out, open(files[1], "rb") as err:
            return process.exitcode, out.read(), err.read()


def _program(args, data, folder, env, files):
    reader, writer = os.pipe()
    os.write(writer, data or b"")
    os.close(writer)
    os.dup2(os.open(os.devnull, os.O_RDONLY) if data is None else reader, 0)
    for descriptor, file in enumerate(files, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_CREAT), descriptor)
    modes = enumerate(("r", "w", "w"))
    sys.stdin, sys.stdout, sys.stderr = (os.fdopen(n, mode, encoding="utf-8") for n, mode in modes)
    sys.stderr.reconfigure(errors="backslashreplace")
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = args
    import_module("ladder_cli.__main__").main()
