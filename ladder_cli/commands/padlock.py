"""ladder-cli padlock"""

from typing import Any

import click

from ladder_cli.commands.options import comma_separated, command, open_terminal
from ladder_cli.commands.solving import (
    FILE,
    batch_option,
    require_coherent,
    require_ends,
    solve_and_show,
    solving_options,
)
from ladder_cli.inputs.stdin import Stdin


@command(
    "padlock",
    "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
    "echo 0001 0010 | ladder-cli padlock 0000 0022 --deadends -",
    "ladder-cli padlock a0x d1z --wheel abcde --wheel 01 --wheel xyz",
)
@click.argument("start", required=False)
@click.argument("target", required=False)
@click.option("--dead", multiple=True, metavar="CODE,...", help="Codes that may never show.")
@click.option("--deadends", multiple=True, type=FILE, metavar="FILE", help="A file of them, or -.")
@click.option(
    "--wheel",
    multiple=True,
    metavar="SYMBOLS",
    help="The symbols in order (0123456789): once for all wheels, or once per wheel.",
)
@batch_option
@solving_options("bfs, lockstep, bidirectional, astar, dfs or bitset")
def padlock(start: str, target: str, **flags: Any) -> int:
    """Open a combination lock, avoiding dead ends.

    A move turns one wheel one step up or down, and wheels wrap around.
    """
    from ladder_cli.inputs.codes import DeadEnds
    from ladder_cli.puzzles.padlock import Padlock
    from ladder_cli.puzzles.wheels import wheels_for

    require_coherent(flags)
    require_ends(start, target, flags)
    terminal, stdin = open_terminal(flags), Stdin()
    batch = None if flags["batch"] is None else stdin.open(flags["batch"], "--batch")
    files = [stdin.open(name, "--deadends") for name in flags["deadends"]]
    if stdin.has_data_waiting():
        terminal.note("stdin was not read. If it holds dead ends, add --deadends -.")
    dead_ends = DeadEnds(comma_separated(flags["dead"]), files, terminal.note)

    def pose(start: str, target: str, own: list[str] | None = None) -> Padlock:
        wheels = wheels_for(start, target, flags["wheel"])
        return Padlock(wheels.parse(start), wheels.parse(target), wheels, dead_ends.on(wheels, own))

    if batch:
        from ladder_cli.commands.batch import run_batch
        from ladder_cli.jobs.batch import Batch

        locks = Batch("padlock", lambda row: pose(row.start, row.target, row.deadends))
        return run_batch(locks, batch, flags, terminal)
    return solve_and_show(pose(start, target), flags, terminal)
