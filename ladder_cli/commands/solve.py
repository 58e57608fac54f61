"""ladder-cli solve"""

import click

# Load the library now: once the user's folder is on sys.path, a csv.py there could shadow one of
# the library's imports.
import ladder_cli.api  # noqa: F401
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.options import FILE
from ladder_cli.commands.solving import FORMATS, Solving, solve_and_show, solving_options
from ladder_cli.inputs.source import Source
from ladder_cli.puzzles.own.program import file_and_name, running


@command(
    formats=FORMATS,
    examples=[
        "ladder-cli solve examples/river.py --all",
        "ladder-cli solve examples/maze.py examples/maze.txt --compare",
        "ladder-cli solve examples/edges.py:Route examples/ferries.csv Harbour Lighthouse",
    ],
)
@click.argument("typed", type=FILE, metavar="FILE.py[:NAME]")
@click.argument("args", nargs=-1, metavar="[ARG]...")
@solving_options(unsuited=())
def solve(typed: str, args: tuple[str, ...], solving: Solving, common: Common) -> int:
    """Solve a puzzle of your own, written in Python.

    It runs the file and solves its one subclass of ladder_cli.Puzzle. NAME picks a class, or a
    function that returns a puzzle. Either is called with the ARGs, as strings.
    """
    solving.require_coherent(common.format)
    file, name = file_and_name(typed)
    source = Source(file).read()
    with running(source, file=file, name=name, args=args, notes=common.terminal) as game:
        return solve_and_show(game, solving, common)
