"""Solve one ladder, and say what is cut off if it has no solution."""

from contextlib import suppress
from functools import partial

from ladder_cli.ladders.game import Ladder, spelled
from ladder_cli.messages import plural, some_of
from ladder_cli.results.solution import Result
from ladder_cli.search.budget import Budget, GaveUp, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.layers import Sweep
from ladder_cli.words.lexicon import Lexicon

_MOST_WORDS_NAMED = 5


def find_ladder(
    lexicon: Lexicon,
    start: str,
    target: str,
    *,
    minimise: str,
    neighbours: str,
    strategy: str,
    limits: Limits,
    all_paths: bool,
    trace: bool,
    explain: bool,
    progress: Progress | None,
) -> Result[str]:
    """Turn one word into another. The words go in, and come out, as the user writes them."""
    if explain and neighbours == "auto":
        neighbours = "buckets"  # the one method whose work can be shown
    ladder = Ladder.typed(start, target, lexicon.using(neighbours), minimise)
    result = solve_game(
        ladder,
        strategy=strategy,
        limits=limits,
        all_paths=all_paths,
        trace=trace,
        explain=explain,
        progress=progress,
    )
    if result.reason_code == "no_path":
        with suppress(GaveUp):  # the "no" is proved all the same
            word, *others = ladder.labels(_smaller_island(ladder, Budget(limits, progress)))
            result.island = {"word": word, "size": 1 + len(others)}
            result.reason = f"{result.reason} {_cut_off(word, others)}"
    return spelled(result, lexicon)


def _smaller_island(ladder: Ladder, budget: Budget) -> list[str]:
    """Return the end that reaches fewer words, and then those words, nearest first."""
    neighbours = partial(ladder.finder.neighbours, budget)
    sweeps = [Sweep(end, neighbours, budget) for end in (ladder.start, ladder.goal)]
    while True:
        smaller = min(sweeps, key=lambda sweep: len(sweep.parents))
        if not smaller.frontier:
            return list(smaller.parents)
        smaller.grow()


def _cut_off(word: str, others: list[str]) -> str:
    if not others:
        return f"The word {word} is cut off: no word is one move from it."
    reach = f"{plural(len(others), 'other word')} ({some_of(others, _MOST_WORDS_NAMED)})"
    return f"The word {word} is cut off: it reaches only {reach}."
