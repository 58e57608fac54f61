"""ladder-cli knight"""

import click

from ladder_cli.commands.options import Common, command, common_options
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.puzzles.knight import Knight


@command(
    "knight",
    "ladder-cli knight a1 h8 --blocked b3",
    "ladder-cli knight --board infinite --format moves -- 0,0 -300,300",
)
@click.argument("start", metavar="FROM")
@click.argument("target", metavar="TO")
@click.option(
    "--board",
    default="8x8",
    metavar="WxH",
    help="Play on a board of this size, or on an infinite one. The default is 8x8.",
)
@click.option(
    "--blocked",
    multiple=True,
    metavar="SQUARE",
    help="Never land on this square. Repeat it for more.",
)
@solving_options()
@common_options(*FORMATS)
def knight(
    start: str, target: str, board: str, blocked: tuple[str, ...], solving: Solving, common: Common
) -> int:
    """Take a chess knight from one square to another.

    Write a square like a1 or, counting from zero, like 0,0. A negative coordinate needs --
    before it.
    """

    return run_game(Knight(start, target, board, blocked), solving, common)
