"""From a command line that failed to the lines of advice that follow its error."""

from collections.abc import Callable, Sequence

import click

from ladder_cli.commands.slips import arguments, flags, values
from ladder_cli.commands.slips.line import CommandLine, Mend, Slip
from ladder_cli.commands.slips.names import wrong_command

_MOST_SLIPS_IN_A_LINE = 6

# In order: the arguments can't be told from the options' values until every flag is known.
_FINDERS: Sequence[Callable[[CommandLine], Slip | None]] = (
    flags.mistyped_flag,
    flags.ends_given_as_options,
    flags.unknown_flag,
    values.unknown_choice,
    values.pasted_array,
    values.items_for_a_file,
    arguments.too_few_ends,
    arguments.file_for_an_end,
    arguments.wrong_kind_of_puzzle,
    arguments.too_many_ends,
    arguments.list_as_argument,
    arguments.goal_as_argument,
    arguments.squares_in_pieces,
    values.missing_file,
)


def advice_for(group: click.Group, args: Sequence[str]) -> list[str]:
    """Return what to say of the first slip in a program's arguments, if they have one."""
    if not args:
        return []
    name, *tokens = args
    if name in group.commands:
        slip = _first_slip(CommandLine(group, name, tokens))
    else:
        slip = wrong_command(group, args)
    if slip is None:
        return []
    sentences = [slip.remark] if slip.remark else []
    for mend in slip.mends:
        if working := _made_to_work(mend, _MOST_SLIPS_IN_A_LINE):
            opening = f"{working.purpose}, run" if working.purpose else "You may want to run"
            sentences.append(f"{opening}: {working.line}")
    return sentences


def _first_slip(line: CommandLine) -> Slip | None:
    for find in _FINDERS:
        if slip := find(line):
            return slip
    return None


def _made_to_work(mend: Mend, most_slips: int) -> Mend | None:
    """Return a mend with no slip left in its line, or None if some slip can't be mended.

    If it has no purpose of its own, it takes that of a later mend, which explains the change.
    """
    line = mend.line
    if line.asks_for_help:
        return mend._replace(line=CommandLine(line.group, line.name, ["--help"]))
    slip = _first_slip(line)
    if slip is None:
        is_sound = line.is_accepted() and arguments.has_what_it_needs(line)
        return arguments.with_an_end_to_counting(mend) if is_sound else None
    if most_slips == 0:
        return None
    for later in slip.mends:
        both = Mend(later.line, mend.purpose or later.purpose)
        if working := _made_to_work(both, most_slips - 1):
            return working
    return None
