"""Every ladder of one length that fits a template, with the most familiar first."""

from collections.abc import Iterator

from ladder_cli.ladders.fill.pool import Pool
from ladder_cli.ladders.fill.reach import Reach
from ladder_cli.ladders.fill.template import Template
from ladder_cli.ladders.fill.walk import STRATEGY, Walk
from ladder_cli.search.budget import Budget, Limits, Progress


def best_first(walk: Walk, pool: Pool, moves: int) -> Iterator[list[str]]:
    """Yield the fits with no unfamiliar word, then those with one, and so on."""
    if not pool.unfamiliar:
        yield from walk.fits(moves, spare=None)
        return
    most_words = moves + 1
    for spare in range(most_words + 1):
        for path in walk.fits(moves, spare):
            if len(pool.unfamiliar.intersection(path)) == spare:  # the others came earlier
                yield path


class Fits:
    """What a result keeps, so that it can list its fits when it is asked to.

    There can be too many to hold, so each listing walks the template afresh.
    """

    def __init__(
        self, template: Template, pool: Pool, *, moves: int, limits: Limits, progress: Progress
    ) -> None:
        self._template = template
        self._pool = pool
        self._moves = moves
        self._limits = limits
        self._progress = progress

    def __iter__(self) -> Iterator[list[str]]:
        """Yield the fits as they are spelled. Each has the whole timeout to itself."""
        pool = self._pool
        budget = Budget(self._limits, self._progress)
        budget.announce(strategy=STRATEGY)
        walk = Walk(Reach(self._template, pool, budget), pool, budget)
        for path in best_first(walk, pool, self._moves):
            yield list(map(pool.spell, path))
            budget.restart_clock()
