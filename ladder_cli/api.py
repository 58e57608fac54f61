"""The public API. Import its names from `ladder_cli`."""

import os
import warnings
from collections.abc import Iterable, Sequence

from ladder_cli.alphabet import spelling_of
from ladder_cli.counting.count import Count as Count
from ladder_cli.counting.count import count
from ladder_cli.errors import InputError as InputError
from ladder_cli.inputs.source import Source
from ladder_cli.inputs.words import load
from ladder_cli.puzzles.jugs import Jugs
from ladder_cli.puzzles.knight import Knight
from ladder_cli.puzzles.ladder.bundled import DEFAULT, bundled
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.respelled import respelled
from ladder_cli.puzzles.ladder.textlist import list_of
from ladder_cli.puzzles.ladder.wordlist import WordList
from ladder_cli.puzzles.own import OwnGame
from ladder_cli.puzzles.own import Puzzle as Puzzle
from ladder_cli.puzzles.padlock.game import Padlock
from ladder_cli.puzzles.padlock.lock import Lock
from ladder_cli.puzzles.padlock.wheels import wheels_for
from ladder_cli.puzzles.tiles.game import Tiles
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import DEFAULT_LIMITS, Progress
from ladder_cli.search.budget import Limits as Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result as Result
from ladder_cli.spelling import Spelling

Words = str | os.PathLike[str] | Iterable[str]
"""A bundled list's name, the path of a file, or the words themselves."""


def solve(
    puzzle: Puzzle[S],
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    *,
    all_paths: bool = False,
    trace: bool = False,
    progress: Progress | None = None,
) -> Result[S]:
    """Solve a puzzle of your own in the fewest moves or, where moves have costs, most cheaply."""
    game = OwnGame(puzzle)
    return solve_game(game, strategy, limits, all_paths=all_paths, trace=trace, progress=progress)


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
    spelling = spelling_of(alphabet)
    lexicon = Lexicon(
        _word_list(words, spelling),
        familiar=None if familiar is None else _word_list(familiar, spelling),
        avoid=_several(avoid),
        allow=_several(allow),
        method=neighbours,
    )
    ladder = Ladder.typed(start, target, lexicon, minimise)
    result = solve_game(ladder, strategy, limits, all_paths=all_paths)
    if not spelling.is_usual:  # the caller gets words as they are written
        result.path = result.labels
        result.best_paths = result.best_paths and result.best_paths.renamed(spelling.spell)
    return result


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
    listed = _word_list(words, spelling_of(alphabet))
    lexicon = Lexicon(listed, avoid=_several(avoid), allow=_several(allow))
    ladder = Ladder.typed(start, target, lexicon)
    return count(ladder, strategy, limits, shortest=shortest, by_moves=by_moves)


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
    lock = wheels_for(start, target, _several(wheels))
    puzzle = Padlock(Lock(start, target, lock, set(map(lock.parse, _several(dead)))))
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
    puzzle = Knight(start, target, board, _several(blocked))
    return solve_game(puzzle, strategy, limits, all_paths=all_paths)


class _Warnings:
    """Gives a reader's remarks to Python's warnings."""

    def note(self, text: str) -> None:
        warnings.warn(text, stacklevel=2)

    warn = note


def _word_list(words: Words | None, spelling: Spelling) -> WordList:
    if words is None:
        return respelled(bundled(DEFAULT), spelling)
    if isinstance(words, str | os.PathLike):
        return load(Source(os.fspath(words)), _Warnings(), None, spelling)
    return list_of(words, "the words given", spelling=spelling)


def _several(items: Iterable[str]) -> list[str]:
    """A lone string is one item, not a run of letters."""
    return [items] if isinstance(items, str) else list(items)
