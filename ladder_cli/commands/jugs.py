"""ladder-cli jugs"""

from typing import Any

import click

from ladder_cli.commands.options import Common, comma_separated, command, option, whole_number
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.puzzles.jugs.game import Jugs, Levels


def _levels(text: str) -> Levels:
    return tuple(map(whole_number(0), comma_separated([text.strip("()[] ")]) or [text]))


@command(
    FORMATS,
    "ladder-cli jugs 3 5 --goal 4",
    "ladder-cli jugs 6 10 15 --goal 1 --goal-in 3",
    "ladder-cli jugs 8 5 3 --start 8,0,0 --no-tap --goal 4,4,0",
)
@click.argument("capacities", nargs=-1, type=whole_number(1), metavar="CAPACITY CAPACITY...")
@option("--goal N", "Get this amount, or a whole state such as 4,4,0.", required=True, type=_levels)
@option("--goal-in WHERE", "Get it in any jug (the default), in total, or in jug N.", default="any")
@option("--start STATE", "Begin with these levels, not empty jugs.", type=_levels)
@option("--no-tap", "Only pour: never fill a jug or empty one.")
@option("--avoid STATE", "Never pass this state. Repeat it for more.", multiple=True, type=_levels)
@solving_options(unsuited=("lockstep", "bidirectional", "idastar"))
def jugs(capacities: Levels, goal: Levels, solving: Solving, common: Common, **rules: Any) -> int:
    """Measure out an amount with unmarked jugs.

    A move fills a jug, empties one, or pours one into another until it is empty or the other is
    full. A state is the jugs' levels, like 8,0,0.
    """

    game = Jugs(capacities, goal[0] if len(goal) == 1 else goal, **rules)
    return run_game(game, solving, common)
