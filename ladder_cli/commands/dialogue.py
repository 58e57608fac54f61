"""The dialogue of `play`: reading each line that a player types, and what it does."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ladder_cli.ladders.play import Reveal, Round
from ladder_cli.output.play import Screen
from ladder_cli.output.terminal import Terminal, printable
from ladder_cli.search.budget import GaveUp

Ask = Callable[[str], str | None]
"""Shows a prompt and returns the line that is typed, or None at the end of the input."""

_LONGEST_LINE = 10_000
_LONGEST_ECHO = 80
_BYTE_ORDER_MARK = "\ufeff"


def converse(game: Round, terminal: Terminal, replay: str) -> None:
    """Play until the target, or until the player stops. `replay` is the command to play again."""
    screen = Screen(game, terminal)
    ask = _asker(terminal)
    screen.greet()
    while not game.is_finished:
        line = ask(f"{game.spell(game.last_word)} > ")
        if line is None or line.strip().lower() in (":quit", ":q"):
            break
        try:
            _answer(line.strip(), game, screen)
        except GaveUp as stop:
            screen.refuse(str(stop))
    if game.is_finished:
        screen.congratulate()
    else:
        screen.way_on(game.way_on())
    screen.farewell(replay)


def _answer(line: str, game: Round, screen: Screen) -> None:
    if not line:
        screen.board()
    elif set(line) == {"?"}:
        for _ in range(min(len(line), Reveal.WORD)):  # a hint for each, until the word is out
            screen.hint(game.hint(), game.standing())
    elif line.lower() in (":where", ":w"):
        screen.standing(game.standing())
    elif line.lower() in (":undo", ":u"):
        _undo(game, screen)
    elif line.startswith(":"):
        screen.help()
    else:
        _move(line, game, screen)


def _undo(game: Round, screen: Screen) -> None:
    if game.undo():
        screen.board()
    else:
        screen.refuse("There is no move to take back.")


def _move(typed: str, game: Round, screen: Screen) -> None:
    if refusal := game.move(typed):
        screen.refuse(f"{refusal} {_command_meant_by(typed.lower())}".rstrip())
    elif not game.is_finished:
        screen.board()


def _command_meant_by(word: str) -> str:
    """Return advice for a word that is no move, if it was probably meant as a command."""
    if word in ("help", "hint", "h"):
        return "For a hint, type ? alone; :help lists the rest."
    if word in ("quit", "exit", "stop", "q"):
        return "To give up, type :quit."
    if word in ("undo", "back"):
        return "To take a move back, type :undo."
    return ""


def _asker(terminal: Terminal) -> Ask:
    """Return what reads a line: with line editing if the dialogue is on a terminal."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    is_typed = sys.stdin is not None and sys.stdin.isatty()
    if not (is_typed and terminal.is_stdout and terminal.on_terminal):
        return partial(_ask_plainly, terminal=terminal, is_typed=is_typed)
    with suppress(ImportError):  # Windows has none
        import readline  # noqa: F401 (importing it is what gives `input` line editing)
    return partial(_ask_with_editing, terminal=terminal)


def _ask_with_editing(prompt: str, *, terminal: Terminal) -> str | None:
    terminal.flush()
    try:
        return input(prompt)
    except EOFError:
        terminal.line("")
        return None


def _ask_plainly(prompt: str, *, terminal: Terminal, is_typed: bool) -> str | None:
    """Read a line. One from a pipe is echoed, so that the dialogue reads as if it were typed."""
    terminal.write(prompt)
    terminal.flush()
    line = ""
    if sys.stdin is not None:
        line = sys.stdin.readline(_LONGEST_LINE).lstrip(_BYTE_ORDER_MARK)
    if not line:
        terminal.line("")
        return None
    if not is_typed:
        terminal.line(printable(line.strip()[:_LONGEST_ECHO]))
    return line
