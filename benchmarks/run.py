"""Measure ladder-cli beside its peers: python benchmarks/run.py [options]

It installs this checkout and the peers into .venv-bench, then runs every job as whole
processes. docs/performance.md explains the jobs. Needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv-bench"
GROUPS = ("solving", "filling", "counting", "scaling", "reading", "tiles")
LAST_RELEASE = "889065a"


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default: all)")
    add("-k", default="", metavar="TEXT", help="only the jobs whose name contains this")
    add("--runs", type=int, default=5, help="rounds in which the programs take turns")
    add("--patience", type=int, default=120, metavar="SECONDS", help="the cap on one run")
    add(
        "--dictionary",
        type=Path,
        default=Path("/usr/share/dict/american-english-insane"),
        help="a large plain list (default: that of Debian's wamerican-insane)",
    )
    add("--release", default=LAST_RELEASE, metavar="REV", help="the earlier release's commit")
    add("--beside-release", action="store_true", help="set every job beside that, not its peers")
    add("--list", type=Path, action="append", default=[], help="count on this list, not grown ones")
    add("--four-letter", type=Path, help="the whole list for bounded counts (default: english)")
    options = parser.parse_args()
    for name in options.groups:
        if name not in GROUPS:
            parser.error(f"There is no group {name}. Use any of {', '.join(GROUPS)}.")
    if not options.dictionary.is_file():
        parser.error(f"No {options.dictionary}: install wamerican-insane, or pass --dictionary.")
    options.groups = options.groups or GROUPS
    return options


def install_and_restart():
    venv.create(VENV, with_pip=True)
    python = str(VENV / "bin" / "python")
    # Not editable, so that we run compiled and from site-packages, as the peers do.
    subprocess.run([python, "-m", "pip", "install", "-q", f"{ROOT}[bench]"], check=True)
    os.execv(python, [python, *sys.argv])


def main():
    options = parse_options()
    if Path(sys.prefix).resolve() != VENV:
        install_and_restart()
    import groups  # only now, since it needs what was just installed

    os.environ.pop("LADDER_WORDS", None)
    with tempfile.TemporaryDirectory() as scratch:
        all_held = groups.run(Path(scratch), options)
    sys.exit(0 if all_held else 1)


if __name__ == "__main__":
    main()
