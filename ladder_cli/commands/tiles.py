"""ladder-cli tiles"""

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError
from ladder_cli.output.formats import Format
from ladder_cli.puzzles.tiles.game import Tiles


@command(
    formats=FORMATS,
    examples=[
        "ladder-cli tiles 4,1,2/5,0,3",
        'ladder-cli tiles "8 6 7/2 5 4/3 _ 1" --format moves',
        "ladder-cli tiles 1,2/3,0 --goal 0,1/3,2",
        "ladder-cli tiles 2,10,7,8/6,5,15,0/14,12,11,4/13,9,3,1 --quick",
    ],
)
@click.argument("board", nargs=-1, required=True, metavar="BOARD")
@click.option(
    "--goal",
    metavar="BOARD",
    help="Reach this board. The default is the tiles in order, with the blank last.",
)
@click.option(
    "--quick", is_flag=True, help="Find a short solution in seconds, though not always a shortest."
)
@solving_options(unsuited=())
def tiles(
    board: tuple[str, ...], goal: str | None, quick: bool, solving: Solving, common: Common
) -> int:
    """Solve a sliding-tile puzzle.

    Write BOARD, from 2x2 to 10x10, row by row, like 1,2,3/4,0,5, with 0 or _ for the blank.
    Spaces for commas, a row a line, nested JSON arrays and a flat list for a square board all
    work, and - reads stdin.
    """
    if quick:
        _refuse_options_of_exact_searches(solving, common)
    text = " ".join(board)
    if text == "-":
        text = read_text(common.stdin, common.terminal)
    return run_game(Tiles(text, goal=goal, quick=quick), solving, common)


def _refuse_options_of_exact_searches(solving: Solving, common: Common) -> None:
    given = {
        "--strategy": solving.strategy != "auto",
        "--all": solving.all,
        "--trace": solving.trace,
        "--explain": solving.explain,
        "--compare": solving.compare,
        "--format dot": common.format is Format.DOT,
    }
    for flag, is_given in given.items():
        if is_given:
            raise InputError(f"--quick and {flag} exclude each other. Choose one.")
