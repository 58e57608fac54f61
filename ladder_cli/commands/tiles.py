"""ladder-cli tiles"""

import click

from ladder_cli.commands.options import Common, Many, command, option
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError
from ladder_cli.puzzles.tiles.game import Tiles


@command(
    FORMATS,
    "ladder-cli tiles 4,1,2/5,0,3",
    'ladder-cli tiles "8 6 7/2 5 4/3 _ 1" --format moves',
    "ladder-cli tiles 1,2/3,0 --goal 0,1/3,2",
    "ladder-cli tiles 2,10,7,8/6,5,15,0/14,12,11,4/13,9,3,1 --quick",
)
@click.argument("board", nargs=-1, required=True, metavar="BOARD")
@option("--goal BOARD", "Reach this board. The default is 1, 2, ... with the blank last.")
@option("--quick", "Find a short solution in seconds, though not always a shortest.")
@solving_options(unsuited=())
def tiles(board: Many, goal: str | None, quick: bool, solving: Solving, common: Common) -> int:
    """Solve a sliding-tile puzzle.

    Write BOARD, from 2x2 to 10x10, row by row, like 1,2,3/4,0,5, with 0 or _ for the blank.
    Spaces for commas, a row a line, nested JSON arrays and a flat list for a square board all
    work, and - reads stdin.
    """

    asked = solving._asdict() | {"strategy": solving.strategy != "auto"}
    others = [name for name in ("strategy", "all", "trace", "explain", "compare") if asked[name]]
    if quick and (others or common.format == "dot"):
        other = others[0] if others else "format dot"
        raise InputError(f"--quick and --{other} exclude each other. Choose one.")
    text = read_text(common.stdin, common.terminal) if board == ("-",) else " ".join(board)
    return run_game(Tiles(text, goal, quick), solving, common)
