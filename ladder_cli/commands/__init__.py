"""The Click group. Each command parses its options, calls the library and prints the result.

Start-up time dominates most runs, so a command imports its machinery only when it is called.
"""

import click

from ladder_cli import __version__
from ladder_cli.commands.analyze import analyze
from ladder_cli.commands.check import check
from ladder_cli.commands.count_ladders import count_ladders
from ladder_cli.commands.generate import generate
from ladder_cli.commands.jugs import jugs
from ladder_cli.commands.knight import knight
from ladder_cli.commands.ladder import ladder
from ladder_cli.commands.options import examples
from ladder_cli.commands.padlock import padlock
from ladder_cli.commands.solve import solve
from ladder_cli.commands.tiles import tiles
from ladder_cli.commands.words import words


@click.group(
    commands=[
        ladder,
        padlock,
        jugs,
        tiles,
        knight,
        solve,
        count_ladders,
        check,
        generate,
        analyze,
        words,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "ladder-cli ladder cold warm",
        "echo hot dot dog lot log cog | ladder-cli ladder hit cog",
        "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
    ),
)
@click.version_option(__version__, prog_name="ladder-cli", message="%(prog)s %(version)s")
def cli() -> None:
    """Find shortest solutions to word ladders and other puzzles.

    Exit status: 0 solved, 1 proved impossible, 2 bad usage or input, 3 gave up at a limit.
    """
