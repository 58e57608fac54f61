"""ladder-cli tiles"""

import click

from ladder_cli.commands.options import Common, command, common_options
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.commands.stdin import Stdin
from ladder_cli.errors import InputError
from ladder_cli.inputs.text import read_text
from ladder_cli.puzzles.tiles.game import Tiles


@command(
    "tiles",
    "ladder-cli tiles 4,1,2/5,0,3",
    'ladder-cli tiles "8 6 7/2 5 4/3 _ 1" --format moves',
    "ladder-cli tiles 1,2/3,0 --goal 0,1/3,2",
    "ladder-cli tiles 0,14,13,12/11,10,9,8/7,6,5,4/3,2,1,15 --quick",
)
@click.argument("board", nargs=-1, required=True, metavar="BOARD")
@click.option(
    "--goal",
    metavar="BOARD",
    help="Reach this board. The default is 1, 2, ... with the blank last.",
)
@click.option(
    "--quick", is_flag=True, help="Find a short solution in seconds, though not always a shortest."
)
@solving_options(unsuited=())
@common_options(*FORMATS)
def tiles(
    board: tuple[str, ...], goal: str | None, quick: bool, solving: Solving, common: Common
) -> int:
    """Solve a sliding-tile puzzle.

    Write BOARD, from 2x2 to 10x10, row by row, like 1,2,3/4,0,5, with 0 or _ for the blank.
    Spaces for commas, a row a line, nested JSON arrays and a flat list for a square board all
    work, and - reads stdin.
    """

    others = {
        "--strategy": solving.strategy != "auto",
        "--all": solving.all,
        "--trace": solving.trace,
        "--explain": solving.explain,
        "--compare": solving.compare,
        "--format dot": common.format == "dot",
    }
    for flag in filter(others.get, others) if quick else ():
        raise InputError(f"--quick and {flag} exclude each other. Choose one.")
    text = " ".join(board)
    if text == "-":
        text = read_text(Stdin(), common.open_terminal())
    return run_game(Tiles(text, goal, quick), solving, common)
