"""ladder-cli tiles"""

import os
import shlex

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.solving import FORMATS, Solving, run_game, solving_options
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.text import read_text
from ladder_cli.messages import InputError
from ladder_cli.output.formats import Format
from ladder_cli.puzzles.tiles.game import Tiles
from ladder_cli.puzzles.tiles.notation import is_board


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
    You can also put each row on its own line, or write nested arrays. BOARD may be a file,
    or - for stdin.
    """
    if quick:
        _refuse_options_of_exact_searches(solving, common)
    if goal is None:
        _refuse_two_boards(board)
    else:
        goal = _text_of(goal, common)
    if board == ("-",):
        start = read_text(common.stdin, common.terminal)
    else:
        start = _text_of(" ".join(board), common)
    return run_game(Tiles(start, goal=goal, quick=quick), solving, common)


def _text_of(typed: str, common: Common) -> str:
    """Return a board as it was typed, or from the file that was named."""
    if os.path.isfile(typed) and not is_board(typed):
        return read_text(Source(typed), common.terminal)
    return typed


def _refuse_two_boards(typed: tuple[str, ...]) -> None:
    if len(typed) == 2 and all(map(is_board, typed)):
        start, goal = typed
        advice = shlex.join(["ladder-cli", "tiles", start, "--goal", goal])
        raise InputError(f"These are two boards. To get from one to the other, run: {advice}")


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
