"""Slips in the name of the command: it is misspelt, left out, or stands after its options."""

from collections.abc import Sequence

import click

from ladder_cli.commands.slips.arguments import command_for_ends
from ladder_cli.commands.slips.flags import VERSION_FLAGS, VERSION_REMARK
from ladder_cli.commands.slips.guesses import name_meant
from ladder_cli.commands.slips.line import CommandLine, Mend, Slip

_OTHER_NAMES = {
    "ladder": ("find", "search", "path", "shortest", "word-ladder", "wordladder", "doublets"),
    "padlock": ("lock", "unlock", "open-lock", "open-the-lock"),
    "check": ("verify", "validate"),
    "generate": ("new", "create", "random"),
    "words": ("list", "dict", "dictionary"),
    "analyze": ("stats", "info"),
    "tiles": ("slide", "sliding", "8-puzzle", "15-puzzle"),
    "jugs": ("water", "buckets"),
}


def wrong_command(group: click.Group, args: Sequence[str]) -> Slip:
    """Return the slip in a line whose first argument is not a command."""
    first, *rest = args
    if first in (*VERSION_FLAGS, "version"):
        return Slip(remark=VERSION_REMARK)
    if first.startswith("-"):
        return _options_first(group, args)
    if (joined := "-".join(args[:2])) in group.commands:  # such as: count ladders
        return Slip([Mend(CommandLine(group, joined, args[2:]))], f"Did you mean '{joined}'?")
    meant = _command_meant(group, first)
    if meant is None:
        return Slip(_as_puzzle(group, args))
    mends = [Mend(CommandLine(group, meant, rest))]
    if len(CommandLine(group, "ladder", args).arguments) == 2:  # such as: lock rock
        mends += _as_puzzle(group, args)
    return Slip(mends, remark=f"Did you mean '{meant}'?")


def _options_first(group: click.Group, args: Sequence[str]) -> Slip:
    mends = [
        Mend(CommandLine(group, token, [*args[place + 1 :], *args[:place]]))
        for place, token in enumerate(args)
        if token in group.commands
    ]
    if mends:
        return Slip(mends, remark="Options go after the command.")
    return Slip(_as_puzzle(group, args), remark="Name a command first, such as ladder.")


def _command_meant(group: click.Group, typed: str) -> str | None:
    typed = typed.lower().replace("_", "-")
    for name, others in _OTHER_NAMES.items():
        if typed in others:
            return name
    return name_meant(typed, group.commands)


def _as_puzzle(group: click.Group, args: Sequence[str]) -> list[Mend]:
    """Return the arguments with a command before them, if they begin with a puzzle's two ends."""
    as_ladder = CommandLine(group, "ladder", args)
    ends = as_ladder.arguments[:2]
    name = command_for_ends(ends)
    if name is None:
        return []
    start, target = ends
    if len(start) != len(target) and not as_ladder.has("--allow"):
        return []
    return [Mend(CommandLine(group, name, args), "To solve that puzzle")]
