"""ladder-cli knight"""

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.puzzles.knight.game import Knight


@command(
    formats=FORMATS,
    examples=[
        "ladder-cli knight a1 h8 --blocked b3",
        "ladder-cli knight --board infinite --format moves -- 0,0 -300,300",
    ],
)
@click.argument("start", metavar="FROM")
@click.argument("target", metavar="TO")
@click.option(
    "--board",
    metavar="WxH",
    default="8x8",
    help="The board's width and height, such as 5x6, or infinite. The default is 8x8.",
)
@click.option(
    "--blocked",
    metavar="SQUARE,...",
    multiple=True,
    help="Never land on these squares, such as b3,c2. It may be repeated.",
)
@solving_options()
def knight(
    start: str, target: str, board: str, blocked: tuple[str, ...], solving: Solving, common: Common
) -> int:
    """Take a chess knight from one square to another.

    Write a square like a1 or, counting from zero, like 0,0. A negative coordinate needs --
    before it.
    """
    game = Knight(start, target, board=board, blocked=blocked)
    return run_game(game, solving, common)
