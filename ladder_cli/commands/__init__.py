"""The Click group. Each command is its flags, one call of the library, and `emit`."""

from collections import UserDict
from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

from ladder_cli import __version__
from ladder_cli.commands.frame import examples_text

# The summaries stand here, so that --help need load no command.
_SECTIONS = {
    "Word ladders": {
        "ladder": "Turn one word into another, a letter at a time.",
        "count-ladders": "Count the ladders between two words, exactly.",
        "fill": "Fill in a ladder of a set length, or with known letters.",
        "play": "Play a ladder in the terminal.",
        "check": "Judge a ladder, or a whole file of them.",
    },
    "Setting puzzles": {
        "generate": "Make ladder puzzles of an exact par.",
        "worksheet": "Set out puzzles for solving on paper.",
        "words": "Print a word list as it was read.",
        "analyze": "Describe the graph that a word list makes.",
    },
    "Other puzzles": {
        "padlock": "Open a combination lock, avoiding dead ends.",
        "jugs": "Measure out an amount with unmarked jugs.",
        "tiles": "Solve a sliding-tile puzzle.",
        "knight": "Take a chess knight from one square to another.",
        "solve": "Solve a puzzle of your own, written in Python.",
    },
}


class _Commands(UserDict[str, Any]):
    """Has every name from the start, which Click's "did you mean" needs."""

    def __getitem__(self, name: str) -> Any:
        file = self.data[name].replace("-", "_")
        return getattr(import_module(f"ladder_cli.commands.{file}"), file)


class _Group(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), names[name]) for name in names])

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        ends = args[:2]
        try:
            return super().resolve_command(ctx, args)
        except click.UsageError as error:
            is_pair = len(ends) == 2 and "".join(ends).isalnum()
            is_slip = get_close_matches(ends[0], self.commands) and len(ends[0]) != len(ends[-1])
            if not is_pair or is_slip:
                raise
            name = "padlock" if "".join(ends).isdigit() else "ladder"
            advice = f"To solve that puzzle, run: ladder-cli {name} {' '.join(ends)}"
            raise click.UsageError(f"{error.format_message()}\n{advice}", ctx) from None


@click.group(
    cls=_Group,
    commands=_Commands({name: name for names in _SECTIONS.values() for name in names}),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples_text(
        [
            "ladder-cli ladder cold warm",
            "echo hot dot dog lot log cog | ladder-cli ladder hit cog",
            "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
        ]
    ),
)
@click.version_option(__version__, prog_name="ladder-cli", message="%(prog)s %(version)s")
def cli() -> None:
    """Find shortest solutions to word ladders and other puzzles.

    Exit status: 0 solved, 1 proved impossible, 2 bad usage or input, 3 gave up at a limit.
    """
