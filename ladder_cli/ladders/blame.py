"""Which changes to a word list broke a puzzle."""

from collections.abc import Iterable

from ladder_cli.ladders.game import Ladder
from ladder_cli.results.solution import Result
from ladder_cli.results.solved import Blame, Solved
from ladder_cli.search.budget import Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.words.lexicon import Lexicon


def blame(ladder: Ladder, solved: Solved, *, baseline: Lexicon, limits: Limits) -> Blame:
    """Return the words of a puzzle's old ladders that went, and of its new ones that came."""
    current = ladder.lexicon
    then = solve_game(Ladder(ladder.start, ladder.goal, baseline), limits=limits)
    now = solve_game(Ladder(ladder.start, ladder.goal, current), limits=limits)
    count_is_stale = "shortest_count" in (solved.stale or ())
    used_then = _words_used(then, every_path=count_is_stale)
    used_now = _words_used(now, every_path=count_is_stale)
    if solved.stale:
        stored = (word for path in solved.row.paths for word in path)
        used_then.update(baseline.parse(word) for word in stored if baseline.is_word(word))
    return Blame(
        removed=_listed_only_in(baseline, used_then, other=current),
        added=_listed_only_in(current, used_now, other=baseline),
        gave_up=_why_incomplete(then=then, now=now),
    )


def _words_used(result: Result[str], every_path: bool) -> set[str]:
    """Return the words of the best ladder or, since any of them can change a count, of all."""
    if every_path and result.best_paths:
        return set(result.best_paths.successors())
    return set(result.path or ())


def _listed_only_in(lexicon: Lexicon, words: Iterable[str], *, other: Lexicon) -> list[str]:
    found = (word for word in words if word in lexicon.listed and word not in other.listed)
    return sorted(lexicon.spell(word) for word in found)


def _why_incomplete(*, then: Result[str], now: Result[str]) -> str | None:
    if then.status == "gave_up":
        return f"On the old list: {then.reason}"
    if now.status == "gave_up":
        return f"On the new list: {now.reason}"
    return None
