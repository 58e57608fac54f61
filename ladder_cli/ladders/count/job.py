"""Count the ladders between two words: check the request, count, and say what came of it."""

from ladder_cli.ladders.count import STRATEGIES
from ladder_cli.ladders.count.tally import Tally
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError, quoted, series
from ladder_cli.results.count import Count
from ladder_cli.search.budget import Budget, GaveUp, Limits, Progress
from ladder_cli.words.lexicon import Lexicon

# These are left out of the result, as they mean little for a count.
_HIDDEN_STATS = ("expanded", "visited", "peak_frontier", "probes")
_WORDS_IN_REACH = 100  # roughly the largest list of ordinary words on which `frontier` finishes


def count_ladders(
    start: str,
    target: str,
    *,
    lexicon: Lexicon,
    shortest: bool,
    by_moves: bool,
    strategy: str,
    limits: Limits,
    progress: Progress,
) -> Count:
    """Count the ladders between two words as they were typed. Reaching a limit is a result too."""
    ladder = Ladder.typed(start, target, lexicon)
    _require_suitable(strategy, shortest=shortest, max_moves=limits.max_moves)
    budget = _budget_without_bound(limits, progress)
    result = Count(
        start=lexicon.spell(ladder.start),
        target=lexicon.spell(ladder.goal),
        shortest=shortest,
        max_moves=limits.max_moves,
        wants_by_moves=by_moves,
        list=lexicon.summary(len(ladder.start), len(ladder.goal)),
        strategy="bfs" if strategy == "auto" else strategy,
    )
    try:
        Tally(ladder, result, budget).count(strategy)
    except GaveUp as stop:
        useful_words = int(budget.stats().get("useful_words", 0))
        result.status = "gave_up"
        result.reason = _reason_for_giving_up(stop, result, strategy, useful_words)
        result.reason_code = stop.code
    result.stats = {
        name: work for name, work in budget.stats().items() if name not in _HIDDEN_STATS
    }
    return result


def _require_suitable(strategy: str, *, shortest: bool, max_moves: int | None) -> None:
    if strategy not in STRATEGIES:
        raise InputError(f"{quoted(strategy)} can't count ladders. Use {series(STRATEGIES)}.")
    if strategy == "bfs" and not shortest:
        raise InputError("Strategy bfs counts only the shortest ladders. Add `shortest`.")
    if strategy == "meet" and max_moves is None:
        raise InputError("Strategy meet needs a bound on the moves. Add `max_moves`.")


def _budget_without_bound(limits: Limits, progress: Progress) -> Budget:
    """Return a budget that ignores `max_moves`, as the fewest moves are reported even beyond it."""
    if limits.max_moves is not None and limits.max_moves < 0:
        raise InputError(f"Limits must be 0 or more, not {limits}.")
    return Budget(limits._replace(max_moves=None), progress)


def _reason_for_giving_up(stop: GaveUp, result: Count, strategy: str, useful_words: int) -> str:
    """Say which limit was reached, and what can be counted exactly instead."""
    sentences = [f"Gave up counting ladders to {result.target} {stop.limit}.", stop.fix]
    if result.is_lower_bound:
        sentences.append(_way_to_an_exact_count(result, strategy))
    if result.max_moves is None and useful_words > 2 * _WORDS_IN_REACH:
        sentences.append(
            f"Counting every ladder usually needs a list of about {_WORDS_IN_REACH} words or fewer."
        )
    return " ".join(filter(None, sentences))


def _way_to_an_exact_count(result: Count, strategy: str) -> str:
    """Advise settings that are known to work, since the count has just got that far."""
    settings = "`shortest`"
    if result.exact_through != result.fewest_moves:
        settings += f" or `max_moves` {result.exact_through}"
    if strategy != "auto":
        settings += ", and drop `strategy`"
    return f"For an exact count, use {settings}."
