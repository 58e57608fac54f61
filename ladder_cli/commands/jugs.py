"""ladder-cli jugs"""

import click

from ladder_cli.commands.options import (
    Common,
    comma_separated,
    command,
    common_options,
    whole_number,
)
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.puzzles.jugs import Jugs


def _levels(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(0), comma_separated([text.strip("()[] ")]) or [text]))


@command(
    "jugs",
    "ladder-cli jugs 3 5 --goal 4",
    "ladder-cli jugs 6 10 15 --goal 1 --goal-in 3",
    "ladder-cli jugs 8 5 3 --start 8,0,0 --no-tap --goal 4,4,0",
)
@click.argument("capacities", nargs=-1, type=whole_number(1), metavar="CAPACITY CAPACITY...")
@click.option(
    "--goal",
    required=True,
    type=_levels,
    metavar="N",
    help="Measure out this amount, or reach a whole state such as 4,4,0.",
)
@click.option(
    "--goal-in",
    default="any",
    metavar="WHERE",
    help="Get the amount in any jug (the default), in total, or in the jug of this number from 1.",
)
@click.option(
    "--start", type=_levels, metavar="STATE", help="Begin with these levels, not empty jugs."
)
@click.option("--no-tap", is_flag=True, help="Only pour: never fill a jug or empty one.")
@click.option(
    "--avoid",
    multiple=True,
    type=_levels,
    metavar="STATE",
    help="Never pass this state. Repeat it for more.",
)
@solving_options(unsuited=("lockstep", "bidirectional", "idastar"))
@common_options(*FORMATS)
def jugs(
    capacities: tuple[int, ...],
    goal: tuple[int, ...],
    goal_in: str,
    start: tuple[int, ...] | None,
    no_tap: bool,
    avoid: tuple[tuple[int, ...], ...],
    solving: Solving,
    common: Common,
) -> int:
    """Measure out an amount with unmarked jugs.

    A move fills a jug, empties one, or pours one into another until it is empty or the other is
    full. A state is the jugs' levels, like 8,0,0.
    """

    wanted = goal[0] if len(goal) == 1 else goal
    game = Jugs(capacities, wanted, goal_in, start=start, no_tap=no_tap, avoid=avoid)
    return run_game(game, solving, common)
