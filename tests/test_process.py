"""Pipes, signals, terminals and failures."""

import os
import signal
import subprocess
import sys
from subprocess import DEVNULL, PIPE

import pytest
from running import environment, heed_ctrl_c, patched, read_until, shell, start

from ladder_cli.commands import cli as group

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, ptys and a POSIX shell")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full or ulimit -v")

ENDLESS_SEARCH = "ladder chaos order -s dfs --timeout 0"


@pytest.mark.parametrize(
    "args", ["ladder cold warm", "--help", "padlock 0000 5555 --all --limit 0 -f json"]
)
def test_a_closed_pipe_ends_quietly(args):
    reader, writer = os.pipe()
    os.close(reader)
    with start(args, stdout=writer) as process:
        os.close(writer)
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_progress_shows_on_a_terminal_and_ctrl_c_wipes_it(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    with start(ENDLESS_SEARCH, stderr=terminal, preexec_fn=heed_ctrl_c) as process:
        shown = read_until(screen, b"states expanded")
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[0], process.returncode) == (b"", -signal.SIGINT)
    os.write(terminal, b"$")
    shown = read_until(screen, b"$", shown)
    os.close(screen)
    os.close(terminal)
    assert shown.endswith(b"  \r$")
    assert b"\x1b" not in shown
    assert b"\n" not in shown


NO_SELECT = "import select\ndef refuse(*args): raise OSError\nselect.select = refuse"


either_way_to_wait = pytest.mark.parametrize("code", ["", NO_SELECT], ids=["select", "thread"])


@either_way_to_wait
def test_a_silent_stdin_is_passed_over(code):
    with patched(code, "ladder cold warm -q -f moves", stdin=PIPE) as process:
        assert process.stdout.read() == b"4\n"
        assert b"--words -" in process.stderr.read()
    assert process.returncode == 0


@either_way_to_wait
def test_a_full_stdin_is_read(code):
    reader, writer = os.pipe()
    os.write(writer, b"bold bord cord")
    os.close(writer)
    with patched(code, "ladder bold cord -f plain", stdin=reader) as process:
        os.close(reader)
        assert process.stdout.read() == b"bold bord cord\n"


def waiting_until(condition):
    """Return shell commands that wait for an event, so no test need guess how long to sleep."""
    return f"until {condition}; do sleep 0.05; done"


@linux_only
@pytest.mark.parametrize("wrapper", ["", "timeout 600"])
def test_a_slow_producer_is_waited_for(tmp_path, wrapper):
    producer = f"touch started; {waiting_until('[ -s err ]')}; echo hot dot dog cog"
    consumer = f"{waiting_until('[ -e started ]')}; {wrapper} ladder-cli ladder hit cog -f moves"
    done = shell(f"({producer}) | ({consumer} 2>err)", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "4\n")
    assert (tmp_path / "err").read_text().count("--words english") == 1


@linux_only
def test_a_padlock_notices_a_producer_that_it_does_not_read(tmp_path):
    producer = f"touch started; {waiting_until('[ -e ended ]')}"
    consumer = f"{waiting_until('[ -e started ]')}; ladder-cli padlock 00 02 -f moves; touch ended"
    done = shell(f"({producer}) | ({consumer})", cwd=tmp_path)
    assert done.stdout == "2\n"
    assert "--deadends -" in done.stderr


OUT_OF_MEMORY = """
from ladder_cli.commands.stdin import Stdin

def run_out(self):
    raise MemoryError

Stdin.blocks = run_out
"""


def test_running_out_of_memory_while_reading_blames_the_file():
    with patched(OUT_OF_MEMORY, "ladder cold warm -w -", stdin=PIPE) as process:
        _, err = process.communicate(b"cold")
    assert process.returncode == 3
    assert b"reading stdin" in err
    assert b"--max" not in err


def test_a_while_read_loop_solves_every_pair(tmp_path):
    (tmp_path / "pairs").write_text("cold warm\nlamp lame\ncat dog\n")
    loop = "while read a b; do ladder-cli ladder $a $b -f moves; done < pairs"
    done = shell(loop, cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("4\n1\n3\n", "")


@pytest.mark.parametrize("row", [b"lamp fire\n", b'{"start": "lamp", "target": "fire"}\n'])
def test_a_batch_answers_each_row_as_it_comes(row):
    with start("ladder --batch - -w demo -f moves", stdin=PIPE) as process:
        for _ in range(2):
            process.stdin.write(row)
            process.stdin.flush()
            assert process.stdout.readline() == b"4\n"


@pytest.mark.parametrize(
    ("script", "status", "says"),
    [
        ("ladder-cli ladder cold warm <&-", 0, ""),
        ("ladder-cli ladder cold warm -w - <&-", 2, "stdin is closed"),
        ("ladder-cli ladder --batch - <&-", 2, "Error: stdin is closed"),
        ("ladder-cli ladder cold warm >&-", 2, "stdout is closed"),
        ("ladder-cli ladder cold wxrm -f plain 2>&-", 1, ""),
        ("yes cold | ladder-cli ladder cold warm", 2, "256 MiB"),
        pytest.param("ladder-cli ladder cold wxrm >/dev/full", 2, "No space", marks=linux_only),
        pytest.param("ladder-cli ladder cold warm -w no 2>/dev/full", 2, "", marks=linux_only),
        pytest.param(
            "ulimit -v 70000; ladder-cli padlock 000000000 555555555 -s bfs",
            3,
            "out of memory",
            marks=linux_only,
        ),
    ],
)
def test_faults_never_pass_for_a_no(script, status, says):
    done = shell(script)
    assert done.returncode == status
    assert says in done.stderr
    assert "Traceback" not in done.stderr


def test_a_bug_is_status_70():
    bug = "from ladder_cli.puzzles.jugs.game import Jugs\nJugs.neighbours = None"
    with patched(bug, "jugs 3 5 --goal 4", may_crash=True) as process:
        _, err = process.communicate()
    assert process.returncode == 70
    assert len(err.splitlines()) == 1


LIST_MODULES_AT_EXIT = """
import os, sys

def list_and_exit(status, exit=os._exit):
    print(*sys.modules, file=sys.stderr, flush=True)
    exit(status)

os._exit = list_and_exit
"""


def modules_loaded(args):
    with patched(LIST_MODULES_AT_EXIT, args, stdin=DEVNULL) as process:
        _, err = process.communicate()
    assert process.returncode == 0
    return {name.removeprefix("ladder_cli.") for name in err.decode().split()}


def test_a_plain_query_loads_nothing_that_it_does_not_need():
    loaded = modules_loaded("ladder cold warm -f plain")
    assert {"click", "wordlist"} < loaded
    assert not loaded & {"rich", "json", "csv", "fractions", "random", "dataclasses"}
    assert not loaded & {"api", "inputs.text", "puzzles.batch", "commands.check"}
    assert not loaded & {"copy", "heapq", "words.graph"}


def test_help_loads_no_command():
    loaded = modules_loaded("--help")
    assert "commands" in loaded
    assert not loaded & {f"commands.{name.replace('-', '_')}" for name in group.commands}


def test_shell_completion(tmp_path):
    (tmp_path / "engines.txt").touch()
    words = "COMP_WORDS='ladder-cli ladder a b -w eng' COMP_CWORD=5"
    done = shell(f"{words} _LADDER_CLI_COMPLETE=bash_complete ladder-cli", cwd=tmp_path)
    assert done.stdout.split() == ["plain,english", "plain,english-large", "plain,engines.txt"]


@linux_only
@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("{} | head -c 9 >/dev/null; exit $PIPESTATUS", 141),
        ("trap '' XFSZ; ulimit -f 1; {} >out", 2),
    ],
)
def test_a_long_unbuffered_line_that_is_cut_short_is_no_success(tmp_path, script, status):
    long = "ladder-cli jugs 10007 20011 --goal 5003 -f plain"
    env = environment(PYTHONUNBUFFERED="1")
    done = subprocess.run(["bash", "-c", script.format(long)], cwd=tmp_path, env=env)
    assert done.returncode == status
