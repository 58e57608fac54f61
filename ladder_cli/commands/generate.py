"""ladder-cli generate"""

from typing import Any

from ladder_cli.commands import lists
from ladder_cli.commands.batch import fields_option
from ladder_cli.commands.lists import FlaggedList, WordFlags, list_option, word_options
from ladder_cli.commands.options import EXIT_STATUSES, Common, command, option
from ladder_cli.messages import InputError, plural
from ladder_cli.output.generated import Generated


@command(
    "table plain json csv",
    "ladder-cli generate --letters 4 --moves 5 --count 7 --unique",
    "ladder-cli generate --letters 5 --moves 4-6 --count 30 --first-date 2027-01-04 -f csv",
    "ladder-cli generate --to gold --moves 4 --count 5 --familiar easy",
)
@lists.letters_option("Use words of this length. With --to, it is that word's.")
@option("--moves N", "Make puzzles of exactly N moves. Pars such as 3,4,5 or 3-5 take turns.")
@option("--count K", "Make K puzzles, not one.", least=1)
@option("--first-date DATE", "Date the puzzles, one a day from this day on.")
@option("--seed S", "Make the same puzzles as this seed made before.", least=0)
@option("--unique", "Keep to puzzles with a single shortest ladder.")
@option("--detours N", "Keep to pars at least N over the letters that differ.", least=0)
@option("--varied", "Let no two answers share three words in a row.")
@list_option("--ends", "Take both ends from this list, and count them as familiar.")
@option("--to WORD", "Give every puzzle this target.")
@list_option("--never", "Keep these words off the answers. They still count for par.")
@option("--exclude FILE", "Repeat none of these puzzles, and use their ends last.", multiple=True)
@option("--keep FILE", "Mend this calendar: replace only the rows that no longer hold.")
@fields_option
@word_options(familiar=True)
def generate(words: WordFlags, common: Common, **demands: Any) -> int:
    """Make ladder puzzles of an exact par.

    Both ends and the whole first ladder are familiar words, while par is taken on the full
    list. On a bundled dictionary no answer holds a sensitive word, and the ends are uninflected
    while fresh ones last. `ladder --batch` and `worksheet` read the CSV and JSON back.
    """
    if demands["fields"] and not demands["exclude"] and demands["keep"] is None:
        raise InputError("--fields names the fields of past puzzles. Add --exclude or --keep.")
    for name in ("ends", "never", "exclude"):
        demands[name] = common.stdin.open_each(demands[name], f"--{name}") or None
    if demands["keep"] is not None:
        demands["keep"] = common.stdin.open(demands["keep"], "--keep")
    listed = FlaggedList(words, common)
    run = listed.generate(**demands, limits=common.limits())
    if demands["seed"] is None:
        common.terminal.note(f"the seed is {run.seed}; --seed {run.seed} makes these again.")
    common.emit(report := Generated(run))
    if demands["keep"]:
        common.terminal.tell(f"{plural(report.replaced, 'row')} replaced.")
    return listed.finish(EXIT_STATUSES[run.status], report.words)
