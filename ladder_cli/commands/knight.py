"""ladder-cli knight"""

from typing import Any

import click

from ladder_cli.commands.options import Common, command, option
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.puzzles.knight.game import Knight


@command(
    FORMATS,
    "ladder-cli knight a1 h8 --blocked b3",
    "ladder-cli knight --board infinite --format moves -- 0,0 -300,300",
)
@click.argument("start", metavar="FROM")
@click.argument("target", metavar="TO")
@option("--board WxH", "Play on this board, or on an infinite one, not on 8x8.", default="8x8")
@option("--blocked SQUARE", "Never land on this square. Repeat it for more.", multiple=True)
@solving_options()
def knight(start: str, target: str, solving: Solving, common: Common, **board: Any) -> int:
    """Take a chess knight from one square to another.

    Write a square like a1 or, counting from zero, like 0,0. A negative coordinate needs --
    before it.
    """

    return run_game(Knight(start, target, **board), solving, common)
