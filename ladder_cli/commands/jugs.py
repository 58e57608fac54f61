"""ladder-cli jugs"""

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.options import comma_separated, whole_number
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.puzzles.jugs.game import Jugs
from ladder_cli.puzzles.jugs.goals import Levels


def _levels(text: str) -> Levels:
    """Read a number for each jug, as in 4,4,0 or (4, 4, 0)."""
    numbers = comma_separated([text.strip("()[] ")])
    if not numbers:
        raise click.BadParameter("It has no number. Write one, or several like 4,4,0.")
    return tuple(map(whole_number(0), numbers))


def _amount_or_levels(text: str) -> int | Levels:
    levels = _levels(text)
    return levels[0] if len(levels) == 1 else levels


@command(
    formats=FORMATS,
    examples=[
        "ladder-cli jugs 3 5 --goal 4",
        "ladder-cli jugs 6 10 15 --goal 1 --goal-in 3",
        "ladder-cli jugs 8 5 3 --start 8,0,0 --no-tap --goal 4,4,0",
    ],
)
@click.argument("typed", nargs=-1, type=_levels, metavar="CAPACITY CAPACITY...")
@click.option(
    "--goal",
    metavar="N",
    type=_amount_or_levels,
    required=True,
    help="Measure out this amount, or reach a whole state such as 4,4,0.",
)
@click.option(
    "--goal-in",
    metavar="WHERE",
    default="any",
    help="Where the amount must be: any (the default), total, or a jug's place in the list, "
    "such as 2 for the second jug.",
)
@click.option(
    "--start",
    metavar="STATE",
    type=_levels,
    help="Begin with these levels, such as 8,0,0. The default is empty jugs.",
)
@click.option("--no-tap", is_flag=True, help="Only pour: never fill a jug or empty one.")
@click.option(
    "--avoid",
    metavar="STATE",
    type=_levels,
    multiple=True,
    help="Never let the jugs have these levels. Repeat it for more states.",
)
@solving_options(unsuited=("lockstep", "bidirectional", "idastar"))
def jugs(
    typed: tuple[Levels, ...],
    goal: int | Levels,
    goal_in: str,
    start: Levels | None,
    no_tap: bool,
    avoid: tuple[Levels, ...],
    solving: Solving,
    common: Common,
) -> int:
    """Measure out an amount with unmarked jugs.

    A move fills a jug, empties one, or pours one into another until it is empty or the other is
    full. A state is the jugs' levels, like 8,0,0.
    """
    capacities = [capacity for numbers in typed for capacity in numbers]
    game = Jugs(capacities, goal, goal_in=goal_in, start=start, no_tap=no_tap, avoid=avoid)
    return run_game(game, solving, common)
