"""Every ladder of one length that fits a template, with the best first.

The fits come from `ranking.py` until that gives up, and the rest from `walk.py`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, reduce
from operator import add, or_

from ladder_cli.ladders.fill.pool import Pool
from ladder_cli.ladders.fill.positions import Positions, by_own_rank
from ladder_cli.ladders.fill.ranking import BestFirstSearch, LeastTotals, TooHardToRank
from ladder_cli.ladders.fill.reach import Finishers, Reach, Spare
from ladder_cli.ladders.fill.template import Template
from ladder_cli.ladders.fill.walk import STRATEGY, Walk
from ladder_cli.results.paths import Rank
from ladder_cli.search.budget import Budget, Limits, Progress

_MOST_EXTRA_TOTALS = 200_000
_COST_FACTOR_WITH_FREQUENCIES = 20  # word frequencies are multiplied exactly, which is slow


class RankedFits:
    """Finds the fits of one number of moves, best first, in a pool whose words have ranks."""

    def __init__(self, reach: Reach, pool: Pool, moves: int, budget: Budget) -> None:
        assert pool.rank
        self._reach = reach
        self._pool = pool
        self._rank = pool.rank
        self._moves = moves
        self._budget = budget
        most_unfamiliar = min(len(pool.unfamiliar), moves + 1)
        self._spares = range(most_unfamiliar + 1)
        self._totals = lru_cache(maxsize=1)(self._find_totals)

    def best_first(self) -> Iterator[list[str]]:
        """Yield the fits in order of rank and, if that gets too hard, the rest as they come."""
        last_yielded = None
        with suppress(TooHardToRank):
            for last_yielded in self._all_ranked():
                yield last_yielded
            return
        for fit in self._all_walked(least_spare=self._unfamiliar_in(last_yielded or [])):
            if last_yielded is None or self._sort_key(fit) > self._sort_key(last_yielded):
                yield fit

    def _all_ranked(self) -> Iterator[list[str]]:
        """Yield every fit in order.

        First search only for those with the fewest unfamiliar words, which is far cheaper and
        usually enough. Then search for the rest.
        """
        for fewest_unfamiliar in self._spares:
            fits = self._ranked(spare=fewest_unfamiliar)
            if best := next(fits, None):
                yield best
                yield from fits
                break
        for fit in self._ranked(spare=None):
            if self._unfamiliar_in(fit) > fewest_unfamiliar:
                yield fit

    def _ranked(self, spare: Spare) -> Iterator[list[str]]:
        totals = self._totals(spare)
        if totals is None:
            raise TooHardToRank
        positions = Positions(self._reach, self._pool, prefer=None)
        return BestFirstSearch(positions, totals, self._pool.spell, self._budget).fits(
            self._moves, spare
        )

    def _all_walked(self, least_spare: int) -> Iterator[list[str]]:
        """Yield the fits by their unfamiliar words, always taking the most promising step."""
        for spare in self._spares[least_spare:]:
            totals = self._totals(spare)
            prefer = totals.of if totals else by_own_rank(self._pool)
            walk = Walk(Positions(self._reach, self._pool, prefer), self._budget)
            for fit in walk.fits(self._moves, spare):
                if self._unfamiliar_in(fit) == spare:  # the others came earlier
                    yield fit

    def _find_totals(self, spare: Spare) -> LeastTotals | None:
        """Return the least totals within a spare, unless there are too many to work out."""
        stages = self._reach.stages(self._moves, spare)
        cost = _COST_FACTOR_WITH_FREQUENCIES if self._pool.has_counts else 1
        if _extra_totals(stages) * cost > _MOST_EXTRA_TOTALS:
            return None
        return LeastTotals(stages, self._reach, self._rank, self._budget)

    def _unfamiliar_in(self, fit: list[str]) -> int:
        return len(self._pool.unfamiliar.intersection(fit))

    def _sort_key(self, fit: list[str]) -> tuple[Rank, list[str]]:
        return reduce(add, map(self._rank, fit)), list(map(self._pool.spell, fit))


def _extra_totals(stages: list[Finishers]) -> int:
    """Count the entries that `LeastTotals` would hold, less one for each distinct word."""
    masks = [words for stage in stages for words in stage.values()]
    return sum(words.bit_count() for words in masks) - reduce(or_, masks).bit_count()


class Fits:
    """An iterable of a template's fits, which a result keeps.

    There can be too many fits to hold, so each iteration searches afresh.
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
        if pool.rank:
            fits = RankedFits(reach, pool, self._moves, budget).best_first()
        else:
            fits = Walk(Positions(reach, pool, prefer=None), budget).fits(self._moves, spare=None)
        for path in fits:
            yield list(map(pool.spell, path))
            budget.restart_clock()

    def given_in(self, fit: Sequence[str]) -> list[str]:
        """Return the spelled words of a fit, with a blank for every letter that was not given."""
        path = [self._word_spelled_as[spelled] for spelled in fit]
        return [self._spelled_rungs.get(rung, rung) for rung in self._template.given_in(path)]
