"""ladder-cli generate"""

from typing import NamedTuple

import click

from ladder_cli.commands.batch import fields_option
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import (
    WordFlags,
    letters_option,
    list_option,
    note_names,
    open_word_list,
    word_options,
)
from ladder_cli.commands.options import FILE, option_group, whole_number
from ladder_cli.commands.statuses import EXIT_STATUSES
from ladder_cli.messages import InputError, plural
from ladder_cli.output.formats import Format
from ladder_cli.output.generated import GeneratedReport


class ScheduleFlags(NamedTuple):
    """Which puzzles are wanted."""

    letters: int | None
    moves: str | None
    to: str | None
    targets: tuple[str, ...]
    size: int | None
    first_date: str | None
    seed: int | None


class DemandFlags(NamedTuple):
    """What each puzzle must be like."""

    unique: bool
    detours: int | None
    varied: bool
    ends: tuple[str, ...]
    never: tuple[str, ...]


class PastFlags(NamedTuple):
    """The files of puzzles that were made before."""

    exclude: tuple[str, ...]
    keep: str | None
    fields: str


_schedule_options = option_group(
    "Options",
    "schedule",
    ScheduleFlags,
    letters_option(help="Use words of L letters. With --to, the length is that word's."),
    click.option(
        "--moves",
        metavar="N",
        help="Make puzzles whose par is exactly N moves. Give several pars, as in 3,4,5 or 3-5, "
        "to cycle through them.",
    ),
    click.option(
        "--count",
        "size",
        metavar="K",
        type=whole_number(1),
        help="Make K puzzles. The default is 1.",
    ),
    click.option("--to", metavar="WORD", help="Give every puzzle this target."),
    list_option(
        "--targets",
        help="Make one puzzle for each word of this list, with that word as its target. It takes "
        "the place of --to, --letters and --count.",
    ),
    click.option(
        "--first-date",
        metavar="DATE",
        help="Date the puzzles, one a day from a day such as 2027-01-04. With --keep, leave the "
        "rows dated before that day as they are.",
    ),
    click.option(
        "--seed",
        metavar="S",
        type=whole_number(0),
        help="Start the random choices from this number, to get the same puzzles every time.",
    ),
)
_demand_options = option_group(
    "Demands",
    "demands",
    DemandFlags,
    click.option("--unique", is_flag=True, help="Make only puzzles with one shortest ladder."),
    click.option(
        "--detours",
        metavar="N",
        type=whole_number(0),
        help="Require a par at least N above the number of positions in which start and target "
        "differ.",
    ),
    click.option(
        "--varied",
        is_flag=True,
        help="Avoid answers that share three words in a row, while there is a choice.",
    ),
    list_option(
        "--ends", help="Take both ends of each puzzle from this list. They count as familiar."
    ),
    list_option(
        "--never", help="Keep this list's words out of the answers. They still count for par."
    ),
)
_past_options = option_group(
    "Past puzzles",
    "past",
    PastFlags,
    click.option(
        "--exclude",
        metavar="FILE",
        type=FILE,
        multiple=True,
        help="Repeat none of this file's puzzles, and use their ends only when others run out.",
    ),
    click.option(
        "--keep",
        metavar="FILE",
        type=FILE,
        help="Print this file's puzzles again, replacing each that is no longer valid or fails "
        "the demands.",
    ),
    fields_option,
)


@command(
    formats=[Format.TABLE, Format.PLAIN, Format.JSON, Format.CSV],
    examples=[
        "ladder-cli generate --letters 4 --moves 5 --count 7 --unique",
        "ladder-cli generate --letters 5 --moves 4-6 --count 30 --first-date 2027-01-04 -f csv",
        "ladder-cli generate --to gold --moves 4 --count 5 --familiar easy",
        "echo rain boat cake | ladder-cli generate --targets - --moves 3-4 --familiar easy",
    ],
    main_options=[
        "--letters",
        "--moves",
        "--count",
        "--to",
        "--targets",
        "--first-date",
        "--unique",
        "--keep",
        "--words",
        "--format",
    ],
)
@_schedule_options
@_demand_options
@_past_options
@word_options(familiar=True)
def generate(
    schedule: ScheduleFlags, demands: DemandFlags, past: PastFlags, words: WordFlags, common: Common
) -> int:
    """Make ladder puzzles that take a given number of moves.

    Par is the fewest moves using any listed word. The printed answer reaches par with familiar
    words only. On a bundled dictionary, no answer contains a sensitive word, unless you name it
    as the target. The CSV and JSON can be read back by ladder --batch and by worksheet.
    """
    if past.fields and not past.exclude and past.keep is None:
        raise InputError("--fields names the fields of past puzzles. Add --exclude or --keep.")
    targets = common.stdin.open_each(schedule.targets, "--targets")
    ends = common.stdin.open_each(demands.ends, "--ends")
    never = common.stdin.open_each(demands.never, "--never")
    exclude = common.stdin.open_each(past.exclude, "--exclude")
    keep = None if past.keep is None else common.stdin.open(past.keep, "--keep")
    word_list = open_word_list(words, common)
    run = word_list.generate(
        moves=schedule.moves,
        letters=schedule.letters,
        count=schedule.size,
        first_date=schedule.first_date,
        seed=schedule.seed,
        to=schedule.to,
        targets=targets or None,
        unique=demands.unique,
        detours=demands.detours,
        varied=demands.varied,
        ends=ends or None,
        never=never or None,
        exclude=exclude or None,
        keep=keep,
        fields=past.fields,
        limits=common.limits(),
    )
    if schedule.seed is None:
        common.terminal.note(f"the seed is {run.seed}; --seed {run.seed} makes these again.")
    report = GeneratedReport(run, word_list.letters_of)
    common.emit(report)
    if keep is not None:
        common.terminal.tell(f"{plural(report.replaced, 'row')} replaced.")
    note_names(word_list, report.new_words, common)
    return EXIT_STATUSES[run.status]
