"""The Click group. Each command parses its options, calls the library and prints the result.

Start-up time dominates most runs, so a command imports its machinery only when it is called.
"""

from typing import Any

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
from ladder_cli.commands.play import play
from ladder_cli.commands.solve import solve
from ladder_cli.commands.tiles import tiles
from ladder_cli.commands.words import words
from ladder_cli.commands.worksheet import worksheet

SECTIONS = {
    "Word ladders": [ladder, count_ladders, play, check],
    "Setting puzzles": [generate, worksheet, words, analyze],
    "Other puzzles": [padlock, jugs, tiles, knight, solve],
}


class _Group(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{each.name:{width}}", each.get_short_help_str(80)) for each in commands]
                )

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        ends = args[:2]
        try:
            return super().resolve_command(ctx, args)
        except click.UsageError as error:
            from difflib import get_close_matches

            is_pair = len(ends) == 2 and "".join(ends).isalnum()
            is_slip = get_close_matches(ends[0], self.commands) and len(ends[0]) != len(ends[-1])
            if not is_pair or is_slip:
                raise
            name = "padlock" if "".join(ends).isdigit() else "ladder"
            advice = f"To solve that puzzle, run: ladder-cli {name} {' '.join(ends)}"
            raise click.UsageError(f"{error.format_message()}\n{advice}", ctx) from None


@click.group(
    cls=_Group,
    commands=[command for commands in SECTIONS.values() for command in commands],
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
