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


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add(
        "groups",
        nargs="*",
        metavar="GROUP",
        help="solving, filling, counting, scaling, reading or tiles (default: all)",
    )
    add("-k", default="", metavar="TEXT", help="only the jobs whose name contains this")
    add("--runs", type=int, default=5, help="rounds in which the programs take turns")
    add("--patience", type=int, default=120, metavar="SECONDS", help="the cap on one run")
    add(
        "--dictionary",
        type=Path,
        default=Path("/usr/share/dict/american-english-insane"),
        help="a large plain list (default: that of Debian's wamerican-insane)",
    )
    add("--release", default="793c118", metavar="REV", help="the commit that `reading` runs beside")
    add("--list", type=Path, action="append", default=[], help="count on this list, not grown ones")
    add("--four-letter", type=Path, help="the whole list for bounded counts (default: english)")
    return parser.parse_args()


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
    import counting
    import filling
    import reading
    import scaling
    import solving
    import tiles
    from measure import report

    groups = {each.__name__: each.jobs for each in (solving, filling, counting, scaling, reading)}
    names = options.groups or [*groups, "tiles"]
    if unknown := set(names) - {*groups, "tiles"}:
        sys.exit(f"No such group: {', '.join(unknown)}. Use {', '.join(groups)} or tiles.")
    verdicts = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.pop("LADDER_WORDS", None)
        if chosen := [groups[name](Path(scratch), options) for name in names if name in groups]:
            jobs = (job for group in chosen for job in group if options.k in job.name)
            verdicts.append(report(jobs, options))
    if "filling" in names and options.k in "templates":
        verdicts.append(filling.report())
    if "tiles" in names and options.k in "tiles":
        verdicts.append(tiles.report())
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
