"""ladder-cli generate"""

from typing import Any

import click

from ladder_cli.commands.batch import fields_option
from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import (
    EXIT_STATUSES,
    Common,
    command,
    common_options,
    file_option,
    number_option,
)
from ladder_cli.commands.stdin import Stdin
from ladder_cli.commands.word_options import (
    WordFlags,
    letters_option,
    list_option,
    seed_option,
    word_options,
)
from ladder_cli.errors import InputError
from ladder_cli.output.generated import Generated
from ladder_cli.output.report import emit
from ladder_cli.wording import plural


@command(
    "generate",
    "ladder-cli generate --letters 4 --moves 5 --count 7 --unique",
    "ladder-cli generate --letters 5 --moves 4-6 --count 30 --first-date 2027-01-04 -f csv",
    "ladder-cli generate --to gold --moves 4 --count 5 --familiar easy",
)
@letters_option(help="Use words of this length. With --to, it is that word's.")
@click.option(
    "--moves",
    metavar="N",
    help="Make puzzles that take exactly N moves. Pars such as 3,4,5 or 3-5 take turns.",
)
@number_option("--count", "K", 1, "Make K puzzles, not one.")
@click.option("--first-date", metavar="DATE", help="Date the puzzles, one a day from this day on.")
@seed_option
@click.option("--unique", is_flag=True, help="Keep to puzzles with a single shortest ladder.")
@number_option("--detours", "N", 0, "Keep to pars at least N over the letters that differ.")
@click.option("--varied", is_flag=True, help="Let no two answers share three words in a row.")
@list_option("--ends", help="Take both ends from this list, and count them as familiar.")
@click.option("--to", metavar="WORD", help="Give every puzzle this target.")
@list_option("--never", help="Keep these words off the answers. They still count for par.")
@file_option(
    "--exclude", multiple=True, help="Repeat no puzzle of this file, and use their ends last."
)
@file_option("--keep", help="Mend this calendar: replace only the rows that no longer hold.")
@fields_option
@word_options(familiar=True)
@common_options("table", "plain", "json", "csv")
def generate(words: WordFlags, common: Common, **demands: Any) -> int:
    """Make ladder puzzles of an exact par.

    Both ends and the whole first ladder are familiar words, while par is taken on the full
    list. On a bundled dictionary no answer holds a sensitive word, and the ends are uninflected
    while fresh ones last. `ladder --batch` and `worksheet` read the CSV and JSON back.
    """
    if demands["fields"] and not demands["exclude"] and demands["keep"] is None:
        raise InputError("--fields names the fields of past puzzles. Add --exclude or --keep.")
    terminal, stdin = common.open_terminal(), Stdin()
    for name in ("ends", "never", "exclude"):
        demands[name] = stdin.open_each(demands[name], f"--{name}") or None
    if demands["keep"] is not None:
        demands["keep"] = stdin.open(demands["keep"], "--keep")
    listed = FlaggedList(words, terminal, stdin)
    run = listed.generate(**demands, limits=common.limits())
    if demands["seed"] is None:
        terminal.note(f"the seed is {run.seed}; --seed {run.seed} makes these puzzles again.")
    emit(report := Generated(run), common.format, terminal)
    if demands["keep"]:
        terminal.tell(f"{plural(report.replaced, 'row')} replaced.")
    return listed.finish(EXIT_STATUSES[run.status], report.words)
