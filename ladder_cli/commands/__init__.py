"""The Click group. Each command parses its options, calls the library and prints the result.

Start-up time dominates most runs, so a command's file is imported only when it is needed, and the
file imports its machinery only when it is called.
"""

from collections import UserDict
from importlib import import_module
from typing import Any

import click

from ladder_cli import __version__
from ladder_cli.commands.options import examples

_SECTIONS = {
    "Word ladders": ("ladder", "count-ladders", "play", "check"),
    "Setting puzzles": ("generate", "worksheet", "words", "analyze"),
    "Other puzzles": ("padlock", "jugs", "tiles", "knight", "solve"),
}


class _Commands(UserDict[str, Any]):
    """Has every name from the start, which Click's "did you mean" needs."""

    def __getitem__(self, name: str) -> Any:
        file = self.data[name]
        return getattr(import_module(f"ladder_cli.commands.{file}"), file)


class _Group(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(80))
                        for name in names
                    ]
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
    commands=_Commands(
        {name: name.replace("-", "_") for names in _SECTIONS.values() for name in names}
    ),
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
