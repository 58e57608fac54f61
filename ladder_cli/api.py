"""The public API. Import its names from `ladder_cli`."""

from collections.abc import Iterable, Sequence
from typing import Any

from ladder_cli.inputs.lists.loading import Words
from ladder_cli.inputs.rows.puzzle_file import read_puzzles
from ladder_cli.ladders.count.count import Count
from ladder_cli.messages import InputError, as_list
from ladder_cli.puzzles.jugs import Jugs
from ladder_cli.puzzles.knight import Knight
from ladder_cli.puzzles.own import OwnGame, Puzzle
from ladder_cli.puzzles.padlock.game import Padlock
from ladder_cli.puzzles.padlock.lock import Lock, wheels_for
from ladder_cli.puzzles.tiles.game import Tiles
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import DEFAULT_LIMITS, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result
from ladder_cli.wordlist import WordList

__all__ = ["Count", "InputError", "Limits", "Puzzle", "Result", "WordList", "read_puzzles"]
__all__ += ["count_ladders", "solve", "solve_jugs", "solve_knight", "solve_ladder"]
__all__ += ["solve_padlock", "solve_tiles"]


def solve(
    puzzle: Puzzle[S],
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    *,
    all_paths: bool = False,
    trace: bool = False,
    explain: bool = False,
    progress: Progress | None = None,
) -> Result[S]:
    """Solve a puzzle of your own in the fewest moves or, where moves have costs, most cheaply."""
    return solve_game(OwnGame(puzzle), strategy, limits, all_paths, trace, progress, explain)


def solve_ladder(
    start: str,
    target: str,
    words: Words | None = None,
    *,
    familiar: Words | None = None,
    avoid: Iterable[str] = (),
    allow: Iterable[str] = (),
    alphabet: str | None = None,
    minimise: str = "moves",
    neighbours: str = "auto",
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
) -> Result[str]:
    """Turn one word into another. Without `words`, the list is the bundled `english`."""
    sources = () if words is None else (words,)
    listed = WordList(*sources, familiar=familiar, avoid=avoid, allow=allow, alphabet=alphabet)
    how: dict[str, Any] = {"minimise": minimise, "neighbours": neighbours, "strategy": strategy}
    return listed.solve(start, target, **how, limits=limits, all_paths=all_paths)


def count_ladders(
    start: str,
    target: str,
    words: Words | None = None,
    *,
    shortest: bool = False,
    by_moves: bool = False,
    avoid: Iterable[str] = (),
    allow: Iterable[str] = (),
    alphabet: str | None = None,
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
) -> Count:
    """Count the ladders that repeat no word; `limits.max_moves` bounds their length."""
    sources = () if words is None else (words,)
    listed = WordList(*sources, avoid=avoid, allow=allow, alphabet=alphabet)
    return listed.count(
        start, target, shortest=shortest, by_moves=by_moves, strategy=strategy, limits=limits
    )


def solve_padlock(
    start: str,
    target: str,
    dead: Iterable[str] = (),
    *,
    wheels: Iterable[str] = (),
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
) -> Result[str]:
    """Open a lock. `wheels` is one string of symbols for all wheels, or one for each."""
    lock = wheels_for(start, target, as_list(wheels))
    puzzle = Padlock(Lock(start, target, lock, set(map(lock.parse, as_list(dead)))))
    return solve_game(puzzle, strategy, limits, all_paths=all_paths)


def solve_jugs(
    capacities: Sequence[int],
    goal: int | Sequence[int],
    *,
    goal_in: str | int = "any",
    start: Sequence[int] | None = None,
    no_tap: bool = False,
    avoid: Iterable[Sequence[int]] = (),
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
) -> Result[tuple[int, ...]]:
    """Reach a whole state, or get an amount in "any" jug, in "total" or in a jug by its number."""
    jugs = Jugs(capacities, goal, goal_in, start=start, no_tap=no_tap, avoid=avoid)
    return solve_game(jugs, strategy, limits, all_paths=all_paths)


def solve_tiles(
    board: str,
    goal: str | None = None,
    *,
    quick: bool = False,
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
) -> Result[bytes]:
    """Solve a board such as "1,2,3/4,0,5". A state is its tiles row by row, a byte each."""
    if quick and (all_paths or strategy != "auto"):
        raise InputError("`quick` finds one path in its own way. Drop `strategy` and all_paths.")
    return solve_game(Tiles(board, goal, quick), strategy, limits, all_paths=all_paths)


def solve_knight(
    start: str,
    target: str,
    *,
    board: str = "8x8",
    blocked: Iterable[str] = (),
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
) -> Result[tuple[int, int]]:
    """Move a knight between squares such as "a1" or "0,0". A state is (x, y) from zero."""
    puzzle = Knight(start, target, board, as_list(blocked))
    return solve_game(puzzle, strategy, limits, all_paths=all_paths)
