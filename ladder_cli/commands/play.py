"""ladder-cli play"""

import io
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from ladder_cli.commands.generate import new_seed, seed_option
from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import (
    NO,
    UNKNOWN,
    YES,
    Common,
    command,
    common_options,
    whole_number,
)
from ladder_cli.commands.solving import EXIT_STATUSES
from ladder_cli.commands.word_options import WordFlags, letters_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.report import emit
from ladder_cli.output.terminal import Terminal, printable
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Budget
from ladder_cli.search.engine import solve_game

_USUAL_LETTERS, _USUAL_MOVES = 4, 4
_LONGEST_LINE = 10_000


@command(
    "play",
    "printf 'cord\\ncard\\nward\\nwarm\\n' | ladder-cli play cold warm",
    "printf 'cot\\n?\\ndot\\ndog\\n' | ladder-cli play cat dog --familiar easy --format json",
)
@click.argument("start", required=False)
@click.argument("target", required=False)
@letters_option(help=f"Make a puzzle of words of this length. The default is {_USUAL_LETTERS}.")
@click.option(
    "--moves",
    type=whole_number(1),
    metavar="N",
    help=f"Make a puzzle of this par. The default is {_USUAL_MOVES}.",
)
@seed_option
@word_options(familiar=True)
@common_options("table", "json")
def play(
    start: str | None,
    target: str | None,
    letters: int | None,
    moves: int | None,
    seed: int | None,
    words: WordFlags,
    common: Common,
) -> int:
    """Play a ladder in the terminal.

    Without START and TARGET it makes a puzzle. Type a word a line; ? gives a hint, :where says
    how far it is, :undo takes a move back and :quit gives up, with exit status 3.
    """
    from ladder_cli.output.dialogue import Dialogue, Score
    from ladder_cli.output.page import Page
    from ladder_cli.puzzles.ladder.round import Round

    if start is not None and target is None:
        raise click.UsageError("Give both START and TARGET, or neither.")
    if start is not None and (letters or moves or seed is not None):
        raise InputError(
            "--letters, --moves and --seed make a puzzle. Drop them, or drop the ends."
        )
    terminal, stdin = common.open_terminal(), Stdin()
    stdin.open("-", "the player's moves")
    lists = Lists(words, terminal, stdin)
    lexicon = lists.lexicon()
    if start is not None and target is not None:
        ladder = Ladder.typed(start, target, lexicon)
    else:
        budget = Budget(common.limits(), terminal.progress)
        made = _new_puzzle(lexicon, letters, moves or _USUAL_MOVES, seed, budget)
        if isinstance(made, str):
            terminal.alert(made)
            return NO
        ladder = made
    best = solve_game(ladder, limits=common.limits(), progress=terminal.progress)
    ends = ladder.label(ladder.start), ladder.target
    round_ = Round(best, lexicon, common.limits()) if best.path else None
    if round_:
        terminal.clear_progress()
        screen = Terminal(out=sys.stderr) if common.format == "json" else terminal
        Dialogue(round_, Page(screen)).run(_asker(screen), _replay(ends, words))
    else:
        terminal.alert(best.reason or "")
    if common.format == "json":
        emit(Score(*ends, round_), "json", terminal)
    return (YES if round_.is_finished else UNKNOWN) if round_ else EXIT_STATUSES[best.status]


def _new_puzzle(
    lexicon: Lexicon, letters: int | None, moves: int, seed: int | None, budget: Budget
) -> Ladder | str:
    """Return a puzzle to play, or why there is none."""
    from ladder_cli.puzzles.ladder.generate.demands import Demands
    from ladder_cli.puzzles.ladder.generate.setter import Setter

    listed, pars = lexicon.listed, [moves]
    if letters is None:
        letters = _USUAL_LETTERS
        if not listed.words(letters):
            letters = max(sorted(listed.lengths()), key=lambda length: len(listed.words(length)))
    setter = Setter(lexicon, Demands(letters), budget)
    for path, _ in setter.puzzles(pars, new_seed() if seed is None else seed):
        return Ladder(path[0], path[-1], lexicon)
    return setter.shortage(pars, 0, 1)


def _replay(ends: tuple[str, str], words: WordFlags) -> str:
    import shlex

    args = ["ladder-cli", "play", *ends]
    for name, value in words._asdict().items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            args.append(flag)
        elif value and name != "neighbours":
            for each in [value] if isinstance(value, str) else value:
                args += [flag, each]
    return shlex.join(args)


def _asker(screen: Terminal) -> Callable[[str], str | None]:
    """Return what reads a line: with line editing on a terminal, and echoed from a pipe."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    is_typed = sys.stdin is not None and sys.stdin.isatty()

    def edited(prompt: str) -> str | None:
        screen.flush()
        try:
            return input(prompt)
        except EOFError:
            screen.line("")
            return None

    def plain(prompt: str) -> str | None:
        screen.write(prompt)
        screen.flush()
        line = sys.stdin.readline(_LONGEST_LINE).lstrip("\ufeff") if sys.stdin else ""
        if not (is_typed and line):
            screen.line(printable(line.strip()[:80]))
        return line or None

    if not (is_typed and screen.is_stdout and screen.on_terminal):
        return plain
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it turns line editing on)
    return edited
