"""List fits in the order that the `ladder` command uses: by their totals, then alphabetically.

A ladder's *total* is the sum of its words' ranks. The least total with which each word could
finish is worked out backward, as if words could repeat. That is a lower bound, so a best-first
search, which always extends the most promising beginning, yields the fits in order.

A shortest ladder can't repeat a word, so there the bound is exact. For a far longer ladder the
search can blow up, as the task is as hard as finding the cheapest long path in a graph. So it
stops after a fixed amount of work, which is the same on every machine.
"""

from collections.abc import Callable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import groupby
from typing import NamedTuple

from ladder_cli.ladders.fill.positions import Position, Positions, outset
from ladder_cli.ladders.fill.reach import Finishers, Reach, Spare
from ladder_cli.results.paths import Rank
from ladder_cli.search.budget import Budget

_PATIENCE = 2000  # the beginnings that may be extended in vain on the way to each fit
_MOST_WAITING = 100_000


class TooHardToRank(Exception):
    """The fits that are still to come can't be put in order with a fair amount of work."""


class LeastTotals:
    """The least total of each word and those after it, by its moves left and its place."""

    def __init__(
        self, stages: list[Finishers], reach: Reach, rank: Callable[[str], Rank], budget: Budget
    ) -> None:
        """The `stages` are the words that a fit could have, by their moves left."""
        self._masks = reach.masks
        self.rank = rank
        self._totals: list[dict[int, dict[str, Rank]]] = []
        for stage in stages:
            budget.check()
            totals = {}
            for place, mask in stage.items():
                words = reach.masks.words(mask)
                if self._totals:
                    later = self._least_at(reach.template.places_after(place))
                    totals[place] = self._by_best_neighbour(words, later)
                else:
                    totals[place] = {word: rank(word) for word in words}
            self._totals.append(totals)

    def _least_at(self, places: list[int]) -> Mapping[str, Rank]:
        """Return each word's least total at any of some places, in the latest stage."""
        least: dict[str, Rank] = {}
        for place in places:
            totals = self._totals[-1].get(place, {})
            in_both = {word: min(least[word], totals[word]) for word in least.keys() & totals}
            least.update(totals)
            least.update(in_both)
        return least

    def _by_best_neighbour(self, words: set[str], later: Mapping[str, Rank]) -> dict[str, Rank]:
        """Return the words' totals, given those of the words that could follow them.

        Many later words share a total. So each such group, from the best, claims all the words
        around it that are still unclaimed, in one operation on sets.
        """
        totals = {}
        unclaimed = set(words)
        in_order = sorted(later, key=later.__getitem__)
        for total, group in groupby(in_order, key=later.__getitem__):
            claimed = unclaimed & self._masks.graph.around(list(group))
            totals.update({word: self.rank(word) + total for word in claimed})
            unclaimed -= claimed
            if not unclaimed:
                break
        return totals

    def of(self, position: Position) -> Rank:
        """Return the least total of a position's word and those after it."""
        by_place = self._totals[position.moves_left]
        return min([by_place[place][position.word] for place in position.places])


class _Beginning(NamedTuple):
    """The first words of some fits. None of those fits sorts before its beginning."""

    least_total: Rank
    spelled: tuple[str, ...]
    words: tuple[str, ...]
    total_so_far: Rank
    position: Position


class BestFirstSearch:
    """The search that always extends the most promising beginning."""

    def __init__(
        self, positions: Positions, totals: LeastTotals, spell: Callable[[str], str], budget: Budget
    ) -> None:
        self._positions = positions
        self._totals = totals
        self._spell = spell
        self._budget = budget

    def fits(self, moves: int, spare: Spare) -> Iterator[list[str]]:
        """Yield the fits in order, or raise `TooHardToRank` where that has to end."""
        waiting = sorted(map(self._begun_at, self._positions.after(outset(moves, spare))))
        since_last_fit = 0
        while waiting:
            beginning = heappop(waiting)
            if beginning.position.moves_left == 0:
                yield list(beginning.words)
                if len(waiting) > _MOST_WAITING:
                    raise TooHardToRank
                since_last_fit = 0
            elif since_last_fit > moves + _PATIENCE:
                raise TooHardToRank
            else:
                since_last_fit += 1
                self._budget.check(len(waiting))
                for longer in self._extended(beginning):
                    heappush(waiting, longer)

    def _begun_at(self, position: Position) -> _Beginning:
        return _Beginning(
            least_total=self._totals.of(position),
            spelled=(self._spell(position.word),),
            words=(position.word,),
            total_so_far=self._totals.rank(position.word),
            position=position,
        )

    def _extended(self, beginning: _Beginning) -> Iterator[_Beginning]:
        """Yield each way to add one word to a beginning."""
        _, spelled, words, so_far, here = beginning
        for position in self._positions.after(here):
            if position.word not in words:
                yield _Beginning(
                    least_total=so_far + self._totals.of(position),
                    spelled=(*spelled, self._spell(position.word)),
                    words=(*words, position.word),
                    total_so_far=so_far + self._totals.rank(position.word),
                    position=position,
                )
