"""ladder-cli jugs"""

import click

from ladder_cli.commands.options import Common, command, common_options, whole_number
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options


@command("jugs", "ladder-cli jugs 3 5 --goal 4", "ladder-cli jugs 6 10 15 --goal 1 --goal-in 3")
@click.argument("capacities", nargs=-1, type=whole_number(1), metavar="CAPACITY CAPACITY...")
@click.option("--goal", required=True, type=whole_number(0), metavar="N", help="The amount.")
@click.option(
    "--goal-in",
    default="any",
    metavar="WHERE",
    help="any jug (default), the total, or a jug's number from 1.",
)
@solving_options(unsuited=("lockstep", "bidirectional", "idastar"))
@common_options(*FORMATS)
def jugs(
    capacities: tuple[int, ...], goal: int, goal_in: str, solving: Solving, common: Common
) -> int:
    """Measure out an amount with unmarked jugs.

    The jugs start empty. A move fills one, empties one, or pours one into another until it is
    empty or the other is full.
    """
    from ladder_cli.puzzles.jugs import Jugs

    return run_game(Jugs(capacities, goal, goal_in), solving, common)
