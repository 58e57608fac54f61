"""The library's functions, each of which solves one puzzle. Import them from `ladder_cli`.

The library's types are gathered here too, each as `Name as Name`, for `ladder_cli` to hand out.
"""

from collections.abc import Iterable, Sequence

from ladder_cli.inputs.lists.loading import Words
from ladder_cli.inputs.rows.puzzle_file import PuzzleFile as PuzzleFile
from ladder_cli.inputs.rows.puzzle_file import read_puzzles as read_puzzles
from ladder_cli.messages import InputError as InputError
from ladder_cli.messages import as_list
from ladder_cli.puzzles.jugs.game import Jugs
from ladder_cli.puzzles.knight.game import Knight
from ladder_cli.puzzles.own.game import OwnGame
from ladder_cli.puzzles.own.puzzle import Puzzle as Puzzle
from ladder_cli.puzzles.padlock.game import pose_padlock
from ladder_cli.puzzles.tiles.game import Tiles
from ladder_cli.results.analyses import Analysis as Analysis
from ladder_cli.results.analyses import Surroundings as Surroundings
from ladder_cli.results.count import Count as Count
from ladder_cli.results.filled import Filled as Filled
from ladder_cli.results.generated import GeneratedPuzzle as GeneratedPuzzle
from ladder_cli.results.generated import PuzzleRun as PuzzleRun
from ladder_cli.results.rows import Row as Row
from ladder_cli.results.solution import Expansion as Expansion
from ladder_cli.results.solution import Layer as Layer
from ladder_cli.results.solution import Result as Result
from ladder_cli.results.solved import Blame as Blame
from ladder_cli.results.solved import Solved as Solved
from ladder_cli.results.verdict import Verdict as Verdict
from ladder_cli.results.worksheet import Exercise as Exercise
from ladder_cli.results.worksheet import Rung as Rung
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import DEFAULT_LIMITS, Progress
from ladder_cli.search.budget import Limits as Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.wordlist import WordList as WordList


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
    """Turn one word into another. It reads the list each time; a `WordList` reads it once.

    Args:
        start: The first word, which need not be listed.
        target: The last word.
        words: A bundled list's name, a file's path, or the words. The default is `english`.
        familiar: The words to prefer, where there is a choice of ladders.
        avoid: Words that the ladder may not use.
        allow: More kinds of move: "add-drop", "anagram" or "scramble".
        alphabet: The letters to spell words in, such as "a-z,ñ,ll", or "clusters".
        minimise: What the ladder has least of: "moves", "unfamiliar" or "alphabet".
        neighbours: How the words one move away are found. It changes only the speed.
        strategy: The search to run, such as "bfs". "auto" picks the fastest.
        limits: When to give up.
        all_paths: Find every shortest ladder, for the result's `paths()`.

    >>> solve_ladder("hit", "cog", ["hot", "dot", "dog", "cog"]).path
    ['hit', 'hot', 'dot', 'dog', 'cog']
    """
    sources = () if words is None else (words,)
    word_list = WordList(*sources, familiar=familiar, avoid=avoid, allow=allow, alphabet=alphabet)
    return word_list.solve(
        start,
        target,
        minimise=minimise,
        neighbours=neighbours,
        strategy=strategy,
        limits=limits,
        all_paths=all_paths,
    )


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
    """Count the ladders between two words that repeat no word.

    Args:
        start: The first word, which need not be listed.
        target: The last word.
        words: A bundled list's name, a file's path, or the words. The default is `english`.
        shortest: Count only the ladders with the fewest moves.
        by_moves: Also count the ladders of each length.
        avoid: Words that no ladder may use.
        allow: More kinds of move: "add-drop", "anagram" or "scramble".
        alphabet: The letters to spell words in, such as "a-z,ñ,ll", or "clusters".
        strategy: The method of counting. "auto" picks the fastest.
        limits: When to give up. Its `max_moves` leaves out the longer ladders.

    >>> count_ladders("lamp", "fire", "demo").count
    146590
    """
    sources = () if words is None else (words,)
    word_list = WordList(*sources, avoid=avoid, allow=allow, alphabet=alphabet)
    return word_list.count(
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
    """Open a padlock in the fewest turns of its wheels.

    Args:
        start: The code that the lock shows.
        target: The code that opens it.
        dead: The codes on which it jams.
        wheels: The symbols on a wheel, in order, such as "a-z" or "0-9a-f". Give one string
            for all wheels, or one for each. The default is the digits.
        strategy: The search to run, such as "bfs". "auto" picks the fastest.
        limits: When to give up.
        all_paths: Find every shortest way, for the result's `paths()`.

    >>> solve_padlock("0000", "0202", dead=["0201", "0101", "0102", "1212", "2002"]).moves
    6
    """
    padlock = pose_padlock(start, target, dead=as_list(dead), symbols=as_list(wheels))
    return solve_game(padlock, strategy=strategy, limits=limits, all_paths=all_paths)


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
    """Measure out water by filling, emptying and pouring. A state is the level of each jug.

    Args:
        capacities: How much each jug holds.
        goal: The amount to measure, or the level of every jug.
        goal_in: Where an amount must be: in "any" jug, in "total", or in the jug with this
            number, from 1.
        start: The levels to begin with.
        no_tap: Allow only pouring, with no filling or emptying.
        avoid: States that may not be reached.
        strategy: The search to run, such as "bfs". "auto" picks the fastest.
        limits: When to give up.
        all_paths: Find every shortest way, for the result's `paths()`.

    >>> solve_jugs([3, 5], 2).path
    [(0, 0), (0, 5), (3, 2)]
    """
    jugs = Jugs(capacities, goal, goal_in=goal_in, start=start, no_tap=no_tap, avoid=avoid)
    return solve_game(jugs, strategy=strategy, limits=limits, all_paths=all_paths)


def solve_tiles(
    board: str,
    goal: str | None = None,
    *,
    quick: bool = False,
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    all_paths: bool = False,
) -> Result[bytes]:
    """Solve a board of sliding tiles. A state is the tiles row by row, a byte each.

    Args:
        board: The tiles, with commas between them, a slash between rows and 0 for the blank.
        goal: The board to reach. The default has the tiles in order and the blank last.
        quick: Find a short solution fast, with no proof that it is the shortest.
        strategy: The search to run, such as "idastar". "auto" picks the fastest.
        limits: When to give up.
        all_paths: Find every shortest solution, for the result's `paths()`.

    >>> solve_tiles("1,2,3/4,0,5").labels
    ['1,2,3/4,0,5', '1,2,3/4,5,0']
    """
    if quick and (all_paths or strategy != "auto"):
        raise InputError("`quick` finds one path in its own way. Drop `strategy` and `all_paths`.")
    tiles = Tiles(board, goal=goal, quick=quick)
    return solve_game(tiles, strategy=strategy, limits=limits, all_paths=all_paths)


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
    """Move a chess knight from one square to another. A state is (x, y), from zero.

    Args:
        start: The knight's square, such as "a1" or "0,0".
        target: The square to reach.
        board: The board's size, such as "8x8", or "infinite".
        blocked: Squares on which the knight may not land.
        strategy: The search to run, such as "bfs". "auto" picks the fastest.
        limits: When to give up.
        all_paths: Find every shortest route, for the result's `paths()`.

    >>> solve_knight("a1", "h8").moves
    6
    """
    knight = Knight(start, target, board=board, blocked=as_list(blocked))
    return solve_game(knight, strategy=strategy, limits=limits, all_paths=all_paths)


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
    """Solve a puzzle of your own in the fewest moves or, where moves have costs, most cheaply.

    Args:
        puzzle: An instance of your subclass of `Puzzle`.
        strategy: The search to run, such as "bfs". "auto" picks the fastest.
        limits: When to give up.
        all_paths: Find every best path, for the result's `paths()`.
        trace: Keep each layer of the search, as the result's `trace`.
        explain: Keep each state that the search took from its queue, as `expansions`.
        progress: Called now and then during a long search, with a line of text about it.

    >>> class Doubling(Puzzle):
    ...     start = 1
    ...     goal = 10
    ...
    ...     def neighbours(self, number):
    ...         return [number + 3, number * 2]
    >>> solve(Doubling()).moves
    3
    """
    return solve_game(
        OwnGame(puzzle),
        strategy=strategy,
        limits=limits,
        all_paths=all_paths,
        trace=trace,
        explain=explain,
        progress=progress,
    )
