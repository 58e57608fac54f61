"""Every ladder of one length that fits a template, with the best first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_

from ladder_cli.ladders.fill.pool import Pool
from ladder_cli.ladders.fill.positions import Positions, Preference, by_own_rank
from ladder_cli.ladders.fill.ranking import LeastTotals, Ranking, TooHardToRank
from ladder_cli.ladders.fill.reach import Finishers, Reach, Spare
from ladder_cli.ladders.fill.template import Template
from ladder_cli.ladders.fill.walk import STRATEGY, Walk
from ladder_cli.results.paths import Rank
from ladder_cli.search.budget import Budget, Limits, Progress

_MOST_EXTRA_TOTALS = 200_000
_COST_OF_A_COUNTED_TOTAL = 20  # counts are multiplied exactly, which is far slower than adding


class Listing:
    """The fits of one number of moves."""

    def __init__(self, reach: Reach, pool: Pool, moves: int, budget: Budget) -> None:
        self._reach = reach
        self._pool = pool
        self._moves = moves
        self._budget = budget

    def best_first(self) -> Iterator[list[str]]:
        """Yield the fits with no unfamiliar word, then those with one, and so on."""
        if self._pool.rank is None:
            yield from self._walk(spare=None, prefer=None)
            return
        unfamiliar = self._pool.unfamiliar
        most = min(len(unfamiliar), self._moves + 1)
        for spare in range(most + 1):
            for path in self._by_rank(spare, self._pool.rank):
                if len(unfamiliar.intersection(path)) == spare:  # the others came earlier
                    yield path

    def _by_rank(self, spare: int, rank: Callable[[str], Rank]) -> Iterator[list[str]]:
        """Yield the fits within a spare, by their totals as far as that can be done."""
        stages = self._reach.stages(self._moves, spare)
        cost = _COST_OF_A_COUNTED_TOTAL if self._pool.has_counts else 1
        if _extra_totals(stages) * cost > _MOST_EXTRA_TOTALS:
            yield from self._walk(spare, prefer=by_own_rank(self._pool))
            return
        totals = LeastTotals(stages, self._reach, rank, self._budget)
        positions = Positions(self._reach, self._pool, prefer=None)
        ranking = Ranking(positions, totals, self._pool.spell, self._budget)
        last = None
        with suppress(TooHardToRank):
            for last in ranking.fits(self._moves, spare):
                yield last
            return
        # The rest come as a walk finds them that always takes the most promising step.
        for path in self._walk(spare, prefer=totals.of):
            if last is None or ranking.sort_key(path) > ranking.sort_key(last):
                yield path

    def _walk(self, spare: Spare, prefer: Preference | None) -> Iterator[list[str]]:
        positions = Positions(self._reach, self._pool, prefer)
        return Walk(positions, self._budget).fits(self._moves, spare)


def _extra_totals(stages: list[Finishers]) -> int:
    """Count the totals that ranking needs beyond one a word. A shortest ladder needs none."""
    masks = [words for stage in stages for words in stage.values()]
    return sum(words.bit_count() for words in masks) - reduce(or_, masks).bit_count()


class Fits:
    """What a result keeps, so that it can list its fits when it is asked to.

    There can be too many to hold, so each listing walks the template afresh.
    """

    def __init__(
        self,
        template: Template,
        pool: Pool,
        *,
        spell: Callable[[str], str],
        moves: int,
        limits: Limits,
        progress: Progress,
    ) -> None:
        self._template = template
        self._pool = pool
        self._spelled_rungs = {rung: spell(rung) for rung in template.rungs}
        self._word_spelled_as = {spell(word): word for word in pool.graph.links}
        self._moves = moves
        self._limits = limits
        self._progress = progress

    def __iter__(self) -> Iterator[list[str]]:
        """Yield the fits as they are spelled. Each has the whole timeout to itself."""
        pool = self._pool
        budget = Budget(self._limits, self._progress)
        budget.announce(strategy=STRATEGY)
        reach = Reach(self._template, pool, budget)  # the pool has no dead ends left to drop
        for path in Listing(reach, pool, self._moves, budget).best_first():
            yield list(map(pool.spell, path))
            budget.restart_clock()

    def given_in(self, fit: Sequence[str]) -> list[str]:
        """Return the spelled words of a fit, with a blank for every letter that was not given."""
        path = [self._word_spelled_as[spelled] for spelled in fit]
        return [self._spelled_rungs.get(rung, rung) for rung in self._template.given_in(path)]
