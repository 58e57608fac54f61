"""The Click group. Each command is its flags, one call of the library, and `emit`."""

from collections import UserDict
from importlib import import_module
from typing import Any

import click

from ladder_cli import __version__
from ladder_cli.commands.help_pages import help_flag, printing_flag, write_examples
from ladder_cli.messages import quoted

# Each command's first line of help, by section. They are copied here so that --help need load no
# command, and a test holds the copies to their originals.
_SECTIONS = {
    "Main commands": {
        "ladder": "Turn one word into another, a letter at a time.",
        "padlock": "Open a combination lock, avoiding dead ends.",
        "count-ladders": "Count the ladders between two words, exactly.",
    },
    "More with word ladders": {
        "fill": "Fill in a ladder of a set length, or with known letters.",
        "play": "Play a ladder in the terminal.",
        "check": "Judge a ladder, or a whole file of them.",
        "generate": "Make ladder puzzles that take a given number of moves.",
        "worksheet": "Set out puzzles for solving on paper.",
        "words": "Print a word list as it was read.",
        "analyze": "Describe the graph that a word list makes.",
    },
    "Other puzzles": {
        "jugs": "Measure out an amount with unmarked jugs.",
        "tiles": "Solve a sliding-tile puzzle.",
        "knight": "Take a chess knight from one square to another.",
        "solve": "Solve a puzzle of your own, written in Python.",
    },
}


class _Commands(UserDict[str, Any]):
    """The commands by name, each imported when it is asked for."""

    def __getitem__(self, name: str) -> Any:
        function_name = self.data[name]  # which is its file's name too
        module = import_module(f"ladder_cli.commands.{function_name}")
        return getattr(module, function_name)


_HELP_FLAG = help_flag("-h", "--help")
_VERSION_FLAG = printing_flag(
    "--version", text=lambda _: f"ladder-cli {__version__}", help="Show the version and exit."
)


class _Group(click.Group):
    """A group that lists its commands in sections, and has examples."""

    examples = (
        "ladder-cli ladder cold warm",
        "echo hot dot dog lot log cog | ladder-cli ladder hit cog",
        "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
        "ladder-cli help padlock",
    )

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return _HELP_FLAG

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(formatter, self.examples)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(len(name) for name in self.commands)
        for title, summaries in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), text) for name, text in summaries.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Click's own guess at an option is left out, since the option is some command's."""
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            raise click.UsageError(f"No such option {quoted(error.option_name)}.", ctx) from None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """Click's own guess at a command is left out, since `slips` makes a better one."""
        if args[0] not in self.commands and not ctx.resilient_parsing:
            raise click.UsageError(f"No such command {quoted(args[0])}.", ctx)
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Group,
    params=[_VERSION_FLAG],
    commands=_Commands(
        {name: name.replace("-", "_") for names in _SECTIONS.values() for name in names}
    ),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
def cli() -> None:
    """Find shortest solutions to word ladders and other puzzles.

    Exit status: 0 solved, 1 proved impossible, 2 bad input, 3 gave up.
    """


def with_help_last(args: list[str]) -> list[str]:
    """Return the arguments with a leading request for help moved to where Click looks for it.

    >>> with_help_last(["help", "padlock"])
    ['padlock', '--help']
    """
    match args:
        case ["help" | "-h" | "--help" as request, name, *_] if name in cli.commands:
            return [name, "-h" if request == "-h" else "--help"]
        case ["help"] | ["help", "help" | "-h" | "--help"]:
            return ["--help"]
        case ["help", name, *_]:
            return [name, "--help"]
    return args
