"""ladder-cli tiles"""

import click

from ladder_cli.commands.options import Common, command, common_options
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options


@command(
    "tiles",
    "ladder-cli tiles 4,1,2/5,0,3",
    'ladder-cli tiles "8 6 7/2 5 4/3 _ 1" --format moves',
    "ladder-cli tiles 1,2/3,0 --goal 0,1/3,2",
)
@click.argument("board", nargs=-1, required=True, metavar="BOARD")
@click.option("--goal", metavar="BOARD", help="The board to reach (1, 2, ... with the blank last).")
@solving_options(unsuited=())
@common_options(*FORMATS)
def tiles(board: tuple[str, ...], goal: str | None, solving: Solving, common: Common) -> int:
    """Solve a sliding-tile puzzle, from 2x2 to 5x5.

    Write BOARD row by row, like 1,2,3/4,0,5, with 0 or _ for the blank. Spaces for commas,
    nested JSON arrays and a flat list for a square board all work.
    """
    from ladder_cli.puzzles.tiles import Tiles

    return run_game(Tiles(" ".join(board), goal), solving, common)
