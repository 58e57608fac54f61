"""Fill in a template: the quick proofs that nothing fits, and then the best ladder that does."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ladder_cli.ladders.fill import reasons
from ladder_cli.ladders.fill.fits import Fits, RankedFits
from ladder_cli.ladders.fill.pool import Pool, pool_for
from ladder_cli.ladders.fill.positions import Positions, by_own_rank
from ladder_cli.ladders.fill.reach import Reach
from ladder_cli.ladders.fill.shortfall import shortfall
from ladder_cli.ladders.fill.template import Template, parse
from ladder_cli.ladders.fill.walk import STRATEGY, Walk
from ladder_cli.ladders.wording import LadderWording
from ladder_cli.results.filled import Filled
from ladder_cli.results.solution import Result
from ladder_cli.search.budget import Budget, GaveUp, Limits, Progress
from ladder_cli.search.game import Reason
from ladder_cli.words.lexicon import Lexicon


class _BestFit(NamedTuple):
    """The best ladder that fits, and the words that any other of its length could have."""

    path: list[str]
    is_unique: bool
    pool: Pool


def fill_template(
    rungs: Iterable[str],
    *,
    lexicon: Lexicon,
    moves: int | None,
    all_paths: bool,
    limits: Limits,
    progress: Progress,
) -> Filled:
    """Find the best ladder that fits some rungs as they were typed. Giving up is a result too."""
    template = parse(rungs, moves, lexicon)
    budget = Budget(limits, progress)
    outcome = _Filler(template, lexicon, budget).best_fit()
    if isinstance(outcome, Reason):
        result = _unsolved(template, outcome, lexicon)
        fits = None
    else:
        result = _solved(outcome.path, lexicon)
        fits = Fits(
            template,
            outcome.pool,
            spell=lexicon.spell,
            moves=len(outcome.path) - 1,
            limits=limits,
            progress=progress,
        )
    result.all_paths = all_paths
    result.strategy = STRATEGY
    result.lower_bound = budget.account.lower_bound
    result.stats = budget.stats()
    result.facts = {
        "neighbour_method": "buckets",
        "list": lexicon.summary(*(template.lengths or lexicon.listed.lengths())),
        "unique": None if isinstance(outcome, Reason) else outcome.is_unique,
    }
    return Filled(result, fits)


def _solved(path: list[str], lexicon: Lexicon) -> Result[str]:
    """Return a result whose ends are those of the fit, where the template may have had blanks."""
    wording = LadderWording(lexicon)
    words = wording.labels(path)
    result: Result[str] = Result(puzzle="fill", start=words[0], target=words[-1], status="solved")
    result.set_path(words, labels=list(words), steps=wording.steps(path))
    return result


def _unsolved(template: Template, reason: Reason, lexicon: Lexicon) -> Result[str]:
    return Result(
        puzzle="fill",
        start=lexicon.spell(template.rungs[0]),
        target=lexicon.spell(template.rungs[-1]),
        status=reason.status,
        reason=reason.text,
        reason_code=reason.code,
    )


class _Filler:
    """One search for the best fit."""

    def __init__(self, template: Template, lexicon: Lexicon, budget: Budget) -> None:
        self._template = template
        self._lexicon = lexicon
        self._budget = budget
        self._some_fit: list[str] | None = None  # worth showing if the best is never found

    def best_fit(self) -> _BestFit | Reason:
        """Return the best of the fits with the fewest moves, or why there is none to give."""
        self._budget.announce(strategy=STRATEGY)
        try:
            return self._prove_or_search()
        except GaveUp as stop:
            return self._gave_up(stop)

    def _prove_or_search(self) -> _BestFit | Reason:
        if fault := reasons.fault_in_rungs(self._template, self._lexicon):
            return fault
        pool = pool_for(self._template, self._lexicon, self._budget)
        reach = Reach(self._template, pool, self._budget)
        reach.drop_dead_ends()
        outcome = reasons.rung_out_of_reach(reach, self._lexicon) or self._search(reach, pool)
        if isinstance(outcome, Reason):
            with suppress(GaveUp):  # the "no" is proved all the same
                if advice := shortfall(reach, self._lexicon, self._budget.limits.max_moves):
                    return outcome._replace(text=f"{outcome.text} {advice}")
        return outcome

    def _search(self, reach: Reach, pool: Pool) -> _BestFit | Reason:
        """Try each number of moves in turn, from the least that the template allows."""
        template = self._template
        budget = self._budget
        most_moves = reach.most_words - 1
        if template.most_moves is not None:
            most_moves = min(most_moves, template.most_moves)
        walk = Walk(Positions(reach, pool, by_own_rank(pool)), budget)
        for moves in range(template.least_moves, most_moves + 1):
            if not budget.allows(moves):
                assert budget.limits.max_moves is not None
                return reasons.none_within(budget.limits.max_moves)
            budget.prove(moves)
            if first_two := list(islice(walk.fits(moves, spare=None), 2)):
                return self._best_of_length(first_two, reach, pool)
        return reasons.none_at_all(template, self._lexicon)

    def _best_of_length(self, first_two: list[list[str]], reach: Reach, pool: Pool) -> _BestFit:
        """Return the best fit with as many moves as those in `first_two`.

        They are the first two fits that the walk found, or just one if it is unique.
        """
        path = self._some_fit = first_two[0]
        moves = len(path) - 1
        is_unique = len(first_two) == 1
        if pool.rank and not is_unique:
            path = next(RankedFits(reach, pool, moves, self._budget).best_first())
        return _BestFit(path, is_unique, pool.cut_down_to(reach.words_in_fits(moves)))

    def _gave_up(self, stop: GaveUp) -> Reason:
        spell = self._lexicon.spell
        sentences = [f"Gave up on reaching {spell(self._template.rungs[-1])} {stop.limit}."]
        least = self._budget.account.lower_bound
        if least > 1:
            sentences.append(f"It takes at least {least:,} moves.")
        sentences.append(stop.fix)
        if self._some_fit:
            ladder = " ".join(map(spell, self._some_fit))
            sentences.append(f"This one fits, but may not be the most familiar: {ladder}.")
        else:
            sentences.append("Giving more letters or words also helps.")
        return Reason(" ".join(sentences), stop.code, "gave_up")
