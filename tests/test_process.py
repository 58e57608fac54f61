"""Pipes, signals, terminals and failures."""

import os
import signal
import subprocess
import sys
from subprocess import DEVNULL, PIPE

import pytest
from running import environment, heed_ctrl_c, patched, read_until, shell, start

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, ptys and a POSIX shell")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full or ulimit -v")

ENDLESS_SEARCH = "ladder chaos order -s dfs --timeout 60"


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


@pytest.mark.parametrize("code", ["", NO_SELECT], ids=["select", "thread"])
def test_a_silent_stdin_is_passed_over_and_a_full_one_is_read(code):
    with patched(code, "ladder cold warm -q -f moves", stdin=PIPE) as process:
        assert (process.wait(60), process.stdout.read()) == (0, b"4\n")
        assert b"--words -" in process.stderr.read()
    with patched(code, "ladder cold cord -f plain", stdin=PIPE) as process:
        assert process.communicate(b"bold bord cord")[0] == b"cold cord\n"


@linux_only
@pytest.mark.parametrize("wrapper", ["", "timeout 60"])
def test_a_slow_producer_is_waited_for(wrapper):
    done = shell(
        f"(sleep 1.2; echo hot dot dog cog) | {wrapper} ladder-cli ladder hit cog -f moves"
    )
    assert (done.stdout, done.stderr.count("--words english")) == ("4\n", 1)


@linux_only
def test_a_padlock_notices_a_producer_that_it_does_not_read():
    assert "--deadends -" in shell("(sleep 1.2; echo 01) | ladder-cli padlock 00 02").stderr


def test_running_out_of_memory_while_reading_blames_the_file():
    full = "import ladder_cli.inputs.text as t\ndef f(_): raise MemoryError\nt._tidy = f"
    with patched(full, "ladder cold warm -w -", stdin=PIPE) as process:
        _, err = process.communicate(b"cold")
        assert (process.returncode, b"reading stdin" in err, b"--max" in err) == (3, True, False)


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
    bug = "from ladder_cli.puzzles.jugs import Jugs\nJugs.neighbours = None"
    with patched(bug, "jugs 3 5 --goal 4") as process:
        assert (process.wait(), process.stderr.read().count(b"\n")) == (70, 1)


def modules_run(args):
    """The modules whose code a command runs. Those that are only deferred don't count."""
    code = (
        "import os, sys, types\nleave = os._exit\n"
        "def tell(status):\n"
        "    ran = [n for n, m in sys.modules.items() if type(m) is types.ModuleType]\n"
        "    print(*ran, file=sys.stderr, flush=True), leave(status)\n"
        "os._exit = tell"
    )
    with patched(code, args, stdin=DEVNULL) as process:
        return {
            name.removeprefix("ladder_cli.") for name in process.communicate()[1].decode().split()
        }


def test_a_plain_query_loads_nothing_that_it_does_not_need():
    ran = modules_run("ladder cold warm -f plain")
    assert {"click", "wordlist"} < ran
    unused = (
        "rich json csv fractions random dataclasses api inputs.text puzzles.batch commands.check"
    )
    assert ran.isdisjoint(unused.split())


def test_help_loads_no_command():
    assert {name for name in modules_run("--help") if name.startswith("commands")} == {
        "commands",
        "commands.options",
        "commands.stdin",
    }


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
    assert (
        subprocess.run(["bash", "-c", script.format(long)], cwd=tmp_path, env=env).returncode
        == status
    )
