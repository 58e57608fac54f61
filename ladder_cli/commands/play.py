"""ladder-cli play"""

import shlex
import sys

import click

from ladder_cli.commands.dialogue import converse
from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import (
    EXIT_STATUSES,
    UNKNOWN,
    YES,
    Common,
    command,
    common_options,
    number_option,
)
from ladder_cli.commands.stdin import Stdin
from ladder_cli.commands.word_options import WordFlags, letters_option, seed_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.output.play import Score
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.round import Round
from ladder_cli.puzzles.ladder.vocabulary import Without
from ladder_cli.search.engine import solve_game
from ladder_cli.wordlist import WordList

_USUAL_LETTERS, _USUAL_MOVES = 4, 4


@command(
    "play",
    "printf 'cord\\ncard\\nward\\nwarm\\n' | ladder-cli play cold warm",
    "printf 'cot\\n?\\ndot\\ndog\\n' | ladder-cli play cat dog --familiar easy --format json",
)
@click.argument("start", required=False)
@click.argument("target", required=False)
@letters_option(help=f"Make a puzzle of words of this length. The default is {_USUAL_LETTERS}.")
@number_option("--moves", "N", 1, f"Make a puzzle of this par. The default is {_USUAL_MOVES}.")
@click.option("--to", metavar="WORD", help="Make a puzzle with this target.")
@seed_option
@word_options(familiar=True)
@common_options("table", "json")
def play(
    start: str | None,
    target: str | None,
    letters: int | None,
    moves: int | None,
    to: str | None,
    seed: int | None,
    words: WordFlags,
    common: Common,
) -> int:
    """Play a ladder in the terminal.

    Without START and TARGET it makes a puzzle. Type a word a line; ? gives a hint, :where says
    how far it is, :undo takes a move back and :quit gives up, with exit status 3.
    """
    if start is not None and target is None:
        target, to = to, None
    if start is not None and target is None:
        raise click.UsageError("Give both START and TARGET, or neither.")
    if start is not None and (letters or moves or to or seed is not None):
        raise InputError(
            "--letters, --moves, --to and --seed make a puzzle. Drop them or the ends."
        )
    terminal, stdin = common.open_terminal(), Stdin()
    stdin.open("-", "the player's moves")
    listed, limits = FlaggedList(words, terminal, stdin), common.limits()
    if start is None or target is None:
        letters, moves = letters or (None if to else _usual_letters(listed)), moves or _USUAL_MOVES
        # With a bundled list as its familiar words, a list of one's own is kept fit to play too.
        is_bundled = words.familiar and isinstance(listed.lexicon.familiar, Without)
        never = set(WordList("sensitive")) - {(to or "").lower()} if is_bundled else None
        run = listed.generate(
            letters=letters, moves=moves, to=to, seed=seed, never=never, limits=limits
        )
        if (made := next(run, None)) is None:
            return EXIT_STATUSES[run.status]
        start, target = made.start, made.target
    ladder = Ladder.typed(start, target, listed.lexicon)
    best = solve_game(ladder, limits=limits, progress=terminal.progress)
    ends = ladder.label(ladder.start), ladder.target
    round_ = Round(best, listed.lexicon, limits) if best.path else None
    if round_:
        terminal.clear_progress()
        screen = Terminal(out=sys.stderr) if common.format == "json" else terminal
        converse(round_, screen, _replay(ends, words))
    else:
        terminal.alert(best.reason or "")
    if common.format == "json":
        emit(Score(*ends, round_), "json", terminal)
    return (YES if round_.is_finished else UNKNOWN) if round_ else EXIT_STATUSES[best.status]


def _usual_letters(words: FlaggedList) -> int:
    listed = words.lexicon.listed
    if listed.words(_USUAL_LETTERS):
        return _USUAL_LETTERS
    return max(sorted(listed.lengths()), key=lambda length: len(listed.words(length)))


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
