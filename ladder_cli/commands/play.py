"""ladder-cli play"""

import shlex
import sys
from typing import Any

import click

from ladder_cli.commands.dialogue import converse
from ladder_cli.commands.lists import FlaggedList, WordFlags, letters_option, word_options
from ladder_cli.commands.options import EXIT_STATUSES, UNKNOWN, YES, Common, Many, command, option
from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.play import Round
from ladder_cli.messages import InputError
from ladder_cli.output.play import Score
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.engine import solve_game
from ladder_cli.wordlist import WordList
from ladder_cli.words.vocabulary import Without

_USUAL_LETTERS, _USUAL_MOVES = 4, 4


@command(
    "table json",
    "printf 'cord\\ncard\\nward\\nwarm\\n' | ladder-cli play cold warm",
    "printf 'cot\\n?\\ndot\\ndog\\n' | ladder-cli play cat dog --familiar easy --format json",
)
@click.argument("typed", nargs=-1, metavar="[START] [TARGET]")
@letters_option(f"Make a puzzle of words of this length. The default is {_USUAL_LETTERS}.")
@option("--moves N", f"Make a puzzle of this par. The default is {_USUAL_MOVES}.", least=1)
@option("--to WORD", "Make a puzzle with this target.")
@option("--seed S", "Make the same puzzles as this seed made before.", least=0)
@word_options(familiar=True)
def play(typed: Many, words: WordFlags, common: Common, **wanted: Any) -> int:
    """Play a ladder in the terminal.

    Without START and TARGET it makes a puzzle. Type a word a line; ? gives a hint, :where says
    how far it is, :undo takes a move back and :quit gives up, with exit status 3.
    """
    if len(typed) == 1 and wanted["to"] is not None:
        typed += (wanted.pop("to"),)
    if len(typed) not in (0, 2):
        raise click.UsageError("Give both START and TARGET, or neither.")
    for name in (name for name in wanted if typed and wanted[name] is not None):
        raise InputError(f"--{name} is for making a puzzle. Drop it, or drop the ends.")
    common.stdin.open("-", "the player's moves")
    listed, limits = FlaggedList(words, common), common.limits()
    if not typed:
        wanted["letters"] = wanted["letters"] or (None if wanted["to"] else _usual_letters(listed))
        # With a bundled list as its familiar words, a list of one's own is kept fit to play too.
        if words.familiar and isinstance(listed.lexicon.familiar, Without):
            wanted["never"] = set(WordList("sensitive")) - {(wanted["to"] or "").lower()}
        wanted["moves"] = wanted["moves"] or _USUAL_MOVES
        run = listed.generate(**wanted, limits=limits)
        if (made := next(run, None)) is None:
            return EXIT_STATUSES[run.status]
        typed = made.start, made.target
    ladder = Ladder.typed(typed[0], typed[1], listed.lexicon)
    best = solve_game(ladder, limits=limits, progress=common.terminal.progress)
    ends = ladder.label(ladder.start), ladder.target
    round_ = Round(best, listed.lexicon, limits) if best.path else None
    if round_:
        common.terminal.clear_progress()
        screen = Terminal(out=sys.stderr) if common.format == "json" else common.terminal
        converse(round_, screen, _replay(ends, words))
    else:
        common.terminal.alert(best.reason or "")
    if common.format == "json":
        common.emit(Score(*ends, round_))
    return (YES if round_.is_finished else UNKNOWN) if round_ else EXIT_STATUSES[best.status]


def _usual_letters(words: FlaggedList) -> int:
    listed = words.lexicon.listed
    lengths = [_USUAL_LETTERS] if listed.words(_USUAL_LETTERS) else sorted(listed.lengths())
    return max(lengths, key=lambda length: len(listed.words(length)))


def _replay(ends: tuple[str, str], words: WordFlags) -> str:

    args = ["ladder-cli", "play", *ends]
    for name, value in words._asdict().items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            args.append(flag)
        elif value and name != "neighbours":
            for each in [value] if isinstance(value, str) else value:
                args += [flag, each]
    return shlex.join(args)
