"""Walk the ladders that fit a template, depth first, onto words that can still finish it.

What can finish is judged as if words could repeat, so the walk may fail in very many ways for one
cause. Two things keep that short. A failure is remembered with the earlier words that were in the
way, and is not tried again while those are used. And where the walk has long found nothing, it
judges again, without the words behind it and those that it could not both enter and leave.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ladder_cli.ladders.fill.reach import Reach
from ladder_cli.search.budget import Budget
from ladder_cli.search.depth_first import walk_paths

_PATIENCE = 100  # steps
_REMEMBERED = 20_000


class _Stand(NamedTuple):
    """All that matters to the rest of a walk, but for the words that it has used."""

    word: str
    places: tuple[int, ...]  # in the template
    left: int  # moves
    spare: int | None  # unfamiliar words


class Walk:
    def __init__(self, reach: Reach, order: Callable[[str], Any], budget: Budget) -> None:
        self._reach, self._order, self._budget = reach, order, budget
        self._in_the_way: dict[_Stand, set[str]] = {}
        self._steps = self._last_fit = 0
        self._patience = _PATIENCE
        self._stands = lru_cache(_REMEMBERED)(self._after)

    def fits(self, moves: int, spare: int | None) -> Iterator[list[str]]:
        """Yield, in order, the fits of so many moves that have `spare` unfamiliar words at most."""
        path: dict[str, None] = {}
        # The walk sets out from the empty word, which stands before every first rung.
        entered = {"": (_Stand("", (-1,), moves + 1, spare), self._reach)}

        def step(word: str) -> Iterator[str]:
            for stand, reach in self._onward(*entered[word], path):
                entered[stand.word] = stand, reach
                yield stand.word

        for _ in walk_paths(path, "", step, lambda _: len(path) > moves + 1, self._budget):
            self._last_fit = self._steps
            yield list(path)[1:]

    def _onward(
        self, here: _Stand, reach: Reach, path: dict[str, None]
    ) -> Iterator[tuple[_Stand, Reach]]:
        """Yield the steps that are worth taking, and remember why if they all fail."""
        began, is_judged, in_the_way = self._steps, False, set[str]()
        for stand in (stands := self._stands(here)):
            if not is_judged and self._steps - max(began, self._last_fit) > self._patience:
                near = [each.word for each in stands]
                reach, is_judged = reach.without(path, near, stand.left, here.spare), True
                if any(reach.row(stand.left, here.spare).values()):
                    self._patience += _PATIENCE
            known = self._in_the_way.get(stand)
            if stand.word in path:
                in_the_way.add(stand.word)
            elif known is not None and known <= path.keys():
                in_the_way |= known
            elif reach is not self._reach and not reach.places(*stand[:3], here.spare):
                in_the_way |= reach.used
            else:
                self._steps += 1
                yield stand, reach
                in_the_way.update(self._in_the_way.get(stand, ()))
        if self._last_fit <= began:
            self._in_the_way[here] = in_the_way - {here.word}
            self._budget.check(len(self._in_the_way))

    def _after(self, here: _Stand) -> list[_Stand]:
        reach, masks, left, found = self._reach, self._reach.masks, here.left - 1, []
        onward = sorted({each for place in here.places for each in reach.template.after(place)})
        near = masks.graph.neighbours(here.word) if here.word else masks.words(reach.choices[0])
        for word in near:
            if places := reach.places(word, onward, left, here.spare):
                spare = here.spare and here.spare - (reach.unfamiliar >> masks.bits[word] & 1)
                found.append(_Stand(word, tuple(places), left, spare))
        return sorted(found, key=lambda stand: self._order(stand.word))
