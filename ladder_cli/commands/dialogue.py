"""What each line that a player types does."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from ladder_cli.ladders.play import Round
from ladder_cli.output.play import Screen
from ladder_cli.output.terminal import Terminal, printable
from ladder_cli.search.budget import GaveUp

_LONGEST_LINE = 10_000
_MEANT = {  # by a word that is no move
    **dict.fromkeys(("help", "hint", "h"), "For a hint, type ? alone; :help lists the rest."),
    **dict.fromkeys(("quit", "exit", "stop", "q"), "To give up, type :quit."),
    **dict.fromkeys(("undo", "back"), "To take a move back, type :undo."),
}


def converse(game: Round, terminal: Terminal, replay: str) -> None:
    """Play until the target, or until the player stops."""
    screen, ask = Screen(game, terminal), _asker(terminal)
    screen.greet()
    while not game.is_finished:
        line = ask(f"{game.lexicon.spell(game.path[-1])} > ")
        if line is None or line.strip().lower() in (":quit", ":q"):
            break
        try:
            _answer(line.strip(), game, screen)
        except GaveUp as stop:
            screen.refuse(stop.fix)
    screen.finish(None if game.is_finished else game.way_on(), replay)


def _answer(line: str, game: Round, screen: Screen) -> None:
    if line and not line.strip("?"):
        for _ in line[:3]:
            screen.hint(game.hint(), game.standing())
    elif line.lower() in (":where", ":w"):
        screen.standing(game.standing())
    elif line.lower() in (":undo", ":u"):
        screen.board() if game.undo() else screen.refuse("There is no move to take back.")
    elif line.startswith(":"):
        screen.help()
    elif line and (refusal := game.move(line)):
        meant = _MEANT.get(line.lower())
        screen.refuse(f"{refusal} {meant}" if meant else refusal)
    elif not game.is_finished:
        screen.board()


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
        import_module("readline")  # which turns line editing on
    return edited
