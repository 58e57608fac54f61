"""ladder-cli generate"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

import click

from ladder_cli.commands.batch import error_in, fields_option, sound_rows
from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import (
    FILE,
    NO,
    UNKNOWN,
    YES,
    Common,
    command,
    common_options,
    option_group,
    whole_number,
)
from ladder_cli.commands.word_options import WordFlags, letters_option, list_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.wording import plural, quoted

if TYPE_CHECKING:
    from ladder_cli.puzzles.ladder.generate.demands import Demands

_MOST_PARS = 1000


class DemandFlags(NamedTuple):
    unique: bool
    ends: tuple[str, ...]
    to: str | None
    never: tuple[str, ...]
    exclude: tuple[str, ...]
    fields: dict[str, str]


def _pars(text: str) -> list[int]:
    pars: list[int] = []
    for item in text.split(","):
        first, dash, last = item.partition("-")
        if dash and not (first.strip() and last.strip()):
            raise click.BadParameter(f"{quoted(item)} is not a par. Write 4, or 3,4,5, or 3-5.")
        low, high = map(whole_number(1), (first, last or first))
        if low > high:
            raise click.BadParameter(
                f"{quoted(item)} runs backward. Write {high}-{low}, or list them."
            )
        if len(pars) + high - low >= _MOST_PARS:
            raise click.BadParameter(f"A rotation has at most {_MOST_PARS:,} pars. Give fewer.")
        pars += range(low, high + 1)
    return pars


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "")
    except ValueError:
        raise click.BadParameter(
            f"{quoted(text)} is not a day. Write it like 2027-01-04."
        ) from None


def new_seed() -> int:
    return int.from_bytes(os.urandom(3), "big")


seed_option = click.option(
    "--seed",
    type=whole_number(0),
    metavar="S",
    help="Make the same puzzles as this seed made before.",
)


@command(
    "generate",
    "ladder-cli generate --letters 4 --moves 5 --count 7 --unique",
    "ladder-cli generate --letters 5 --moves 4-6 --count 30 --first-date 2027-01-04 -f csv",
    "ladder-cli generate --to gold --moves 4 --count 5 --familiar easy",
)
@letters_option(help="Use words of this length. With --to, it is that word's.")
@click.option(
    "--moves",
    required=True,
    type=_pars,
    metavar="N",
    help="Make puzzles that take exactly N moves. Pars such as 3,4,5 or 3-5 take turns.",
)
@click.option(
    "--count", default=1, type=whole_number(1), metavar="K", help="Make K puzzles, not one."
)
@click.option(
    "--first-date", type=_date, metavar="DATE", help="Date the puzzles, one a day from this day on."
)
@seed_option
@option_group(
    "Demands",
    "demands",
    DemandFlags,
    click.option("--unique", is_flag=True, help="Keep to puzzles with a single shortest ladder."),
    list_option("--ends", help="Take both ends from this list, and count them as familiar."),
    click.option("--to", metavar="WORD", help="Give every puzzle this target."),
    list_option(
        "--never",
        help="Keep these words off the answers. Players may use them, so par is unchanged.",
    ),
    click.option(
        "--exclude",
        multiple=True,
        type=FILE,
        metavar="FILE",
        help="Repeat no puzzle of this file, and use their ends last.",
    ),
    fields_option,
)
@word_options(familiar=True)
@common_options("table", "plain", "json", "csv")
def generate(
    letters: int | None,
    moves: list[int],
    count: int,
    first_date: date | None,
    seed: int | None,
    demands: DemandFlags,
    words: WordFlags,
    common: Common,
) -> int:
    """Make ladder puzzles of an exact par.

    Both ends and the whole first ladder are familiar words, while par is taken on the full
    list. On a bundled dictionary no answer holds a sensitive word, and the ends are uninflected
    while fresh ones last. `ladder --batch` and `worksheet` read the CSV and JSON back.
    """
    from ladder_cli.output.generated import Generated
    from ladder_cli.puzzles.ladder.generate.setter import Made, Setter

    if first_date and (date.max - first_date).days < count - 1:
        raise InputError(f"{plural(count, 'day')} from {first_date} run past 9999. Lower --count.")
    terminal = common.open_terminal()
    lists, lexicon, asked = _read_demands(letters, demands, words, terminal)
    if seed is None:
        seed = new_seed()
        terminal.note(f"the seed is {seed}; --seed {seed} makes these puzzles again.")
    setter = Setter(lexicon, asked, Budget(common.limits(), terminal.progress))
    made, status, used = 0, YES, set[str]()

    def puzzles() -> Iterator[Made]:
        nonlocal made, status
        try:
            for made, puzzle in enumerate(setter.puzzles(moves, seed), 1):
                used.update(puzzle.path)
                yield puzzle
                if made == count:
                    return
            status = NO
        except GaveUp as stop:
            terminal.alert(f"Made {plural(made, 'puzzle')}. {stop}")
            status = UNKNOWN

    emit(Generated(puzzles(), lexicon, seed, first_date), common.format, terminal)
    lists.note_names(used)
    if status == NO:
        terminal.alert(setter.shortage(moves, made, count))
        lists.note_failure()
    return status


def _read_demands(
    letters: int | None, flags: DemandFlags, words: WordFlags, terminal: Terminal
) -> tuple[Lists, Lexicon, Demands]:
    from ladder_cli.puzzles.ladder.generate.demands import Demands

    if letters is None and flags.to is None:
        raise click.UsageError("Give --letters L, or a target with --to WORD.")
    if flags.fields and not flags.exclude:
        raise InputError("--fields names the fields of past puzzles. Add --exclude FILE.")
    stdin = Stdin()
    ends, never = stdin.open_each(flags.ends, "--ends"), stdin.open_each(flags.never, "--never")
    files = stdin.open_each(flags.exclude, "--exclude")
    lists = Lists(words, terminal, stdin)
    # A user's own list and seed give the same puzzles in every release.
    lexicon = lists.lexicon(as_given=True)
    target = None if flags.to is None else lexicon.parse(flags.to)
    if target and letters not in (None, len(target)):
        raise InputError(f"{flags.to} has {plural(len(target), 'letter')}. Drop --letters.")
    demands = Demands(
        letters or len(target or ""),
        flags.unique,
        never=lists.load_others(never),
        ends=lists.load_others(ends),
        target=target,
        past={pair for file in files for pair in _past_pairs(file, flags, lexicon, terminal)},
    )
    return lists, lexicon, demands


def _past_pairs(
    source: Source, flags: DemandFlags, lexicon: Lexicon, terminal: Terminal
) -> Iterator[frozenset[str]]:
    from ladder_cli.inputs.fields import Fields

    for row in sound_rows(
        source,
        terminal,
        Fields(lexicon.is_word, lexicon.is_move, flags.fields, flags.to),
    ):
        try:
            yield frozenset(map(lexicon.parse, (row.start, row.target)))
        except InputError as error:
            raise error_in(source, row, error) from None
