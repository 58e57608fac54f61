"""ladder-cli play"""

import shlex
import sys
from typing import NamedTuple

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.dialogue import converse
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import WordFlags, letters_option, open_word_list, word_options
from ladder_cli.commands.options import option_group, whole_number
from ladder_cli.commands.statuses import EXIT_STATUSES, GAVE_UP, YES
from ladder_cli.commands.wordlist import CommandWordList
from ladder_cli.ladders.play import Round, Unplayable
from ladder_cli.messages import InputError, as_list
from ladder_cli.output.formats import Format
from ladder_cli.output.play import Score
from ladder_cli.output.terminal import Terminal
from ladder_cli.wordlist import WordList

_USUAL_LETTERS = 4
_USUAL_MOVES = 4


class PuzzleFlags(NamedTuple):
    """The options that describe the puzzle to make, when no ends are given."""

    letters: int | None
    moves: int | None
    to: str | None
    seed: int | None


@command(
    formats=[Format.TABLE, Format.JSON],
    examples=[
        "printf 'cord\\ncard\\nward\\nwarm\\n' | ladder-cli play cold warm",
        "printf 'cot\\n?\\ndot\\ndog\\n' | ladder-cli play cat dog --familiar easy --format json",
    ],
)
@click.argument("ends", nargs=-1, metavar="[START TARGET]")
@option_group(
    "Options",
    "puzzle",
    PuzzleFlags,
    letters_option(
        help="Make a puzzle whose words have L letters. The default is the length of --to, "
        f"or else {_USUAL_LETTERS} if the list has such words."
    ),
    click.option(
        "--moves",
        metavar="N",
        type=whole_number(1),
        help=f"Make a puzzle that takes N moves at best. The default is {_USUAL_MOVES}.",
    ),
    click.option("--to", metavar="WORD", help="Make a puzzle that ends at this word."),
    click.option(
        "--seed",
        metavar="S",
        type=whole_number(0),
        help="Make the puzzle from this number, so that it is the same every time.",
    ),
)
@word_options(familiar=True)
def play(ends: tuple[str, ...], puzzle: PuzzleFlags, words: WordFlags, common: Common) -> int:
    """Play a ladder in the terminal.

    Without START and TARGET it makes a puzzle. Type one word per line. ? gives a hint, :where
    shows the moves still needed, :undo takes a move back and :quit gives up, with exit status 3.
    Your moves are read from stdin, so this command never takes a word list from there.
    """
    ends = _given_ends(ends, puzzle)
    common.stdin.open("-", "the player's moves")  # reserved, so that it is not read as a word list
    word_list = open_word_list(words, common)
    if not ends:
        run = word_list.generate(
            letters=_letters_for(puzzle, word_list),
            moves=puzzle.moves or _USUAL_MOVES,
            to=puzzle.to,
            seed=puzzle.seed,
            never=_sensitive_words_to_bar(puzzle, words, word_list),
            limits=common.limits(),
        )
        made = next(run, None)
        if made is None:
            return EXIT_STATUSES[run.status]
        ends = (made.start, made.target)
    start, target = ends
    game = word_list.start_round(start, target, limits=common.limits())
    if isinstance(game, Unplayable):
        common.terminal.alert(game.reason)
        status = EXIT_STATUSES[game.status]
    else:
        status = _play_round(game, words, common)
    if common.format is Format.JSON:
        common.emit(Score(game))
    return status


def _given_ends(ends: tuple[str, ...], puzzle: PuzzleFlags) -> tuple[str, ...]:
    """Return the start and the target, or nothing if a puzzle is to be made."""
    if len(ends) == 1 and puzzle.to is not None:
        ends = (*ends, puzzle.to)
        puzzle = puzzle._replace(to=None)
    if len(ends) not in (0, 2):
        raise click.UsageError("Give both START and TARGET, or neither.")
    flags = [f"--{name}" for name, value in puzzle._asdict().items() if value is not None]
    if ends and flags:
        raise InputError(f"{flags[0]} is for making a puzzle. Drop it, or drop the ends.")
    return ends


def _letters_for(puzzle: PuzzleFlags, word_list: CommandWordList) -> int | None:
    """Return the length of the words of a new puzzle, or None if its target settles that."""
    if puzzle.letters or puzzle.to:
        return puzzle.letters
    if word_list.count_of_length(_USUAL_LETTERS):
        return _USUAL_LETTERS
    return max(word_list.lengths(), key=word_list.count_of_length)


def _sensitive_words_to_bar(
    puzzle: PuzzleFlags, words: WordFlags, word_list: CommandWordList
) -> set[str] | None:
    """Return the sensitive words to keep out of a new puzzle.

    A puzzle is made of familiar words, and a list from --familiar may include sensitive ones.
    """
    if not (words.familiar and word_list.knows_sensitive_words):
        return None
    sensitive = set(WordList("sensitive"))
    if puzzle.to:
        sensitive.discard(puzzle.to.lower())
    return sensitive


def _play_round(game: Round, words: WordFlags, common: Common) -> int:
    """Hold the dialogue, and return the exit status."""
    common.terminal.clear_progress()
    terminal = common.terminal
    if common.format is Format.JSON:  # stdout is kept for the score
        terminal = Terminal(out=sys.stderr)
    converse(game, terminal, replay=_command_to_replay(game, words))
    return YES if game.is_finished else GAVE_UP


def _command_to_replay(game: Round, words: WordFlags) -> str:
    args = ["ladder-cli", "play", game.spell(game.start), game.spell(game.target)]
    for name, value in words._asdict().items():
        flag = "--" + name.replace("_", "-")
        if not value or value == WordFlags._field_defaults.get(name):
            continue
        if value is True:
            args.append(flag)
        else:
            for each in as_list(value):
                args += [flag, each]
    return shlex.join(args)
