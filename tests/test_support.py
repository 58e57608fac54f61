"""A crash fails the test in which it happens, however the program was run."""

import pytest
from running import patched, shell

BUG = "import ladder_cli.commands as commands; commands.cli = None"
BUGGY_PROGRAM = f"python -c '{BUG}; from ladder_cli.__main__ import main; main()' jugs"


def test_a_crash_of_a_started_program_fails():
    with pytest.raises(AssertionError, match="crashed"), patched(BUG, "jugs") as process:
        process.communicate()


@pytest.mark.parametrize("script", [f"{BUGGY_PROGRAM} 2>/dev/null", f"{BUGGY_PROGRAM} | cat"])
def test_a_crash_in_a_script_fails(script):
    with pytest.raises(AssertionError):
        shell(script)
