"""Solve one ladder, and say what is cut off if it has no solution."""

from contextlib import suppress

from ladder_cli.ladders.game import Ladder, spelled
from ladder_cli.search.budget import Budget, GaveUp, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result
from ladder_cli.words.lexicon import Lexicon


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
            result.island, sentence = ladder.island(Budget(limits, progress))
            result.reason = f"{result.reason} {sentence}"
    return spelled(result, lexicon)
