"""Walk the ladders that fit a template, depth first, onto words that can still finish it.

The reach is worked out as if words could repeat, so the walk may fail in very many ways for one
cause. Two things keep that short. A failure is remembered with its *blockers*, the earlier words
that were in the way, and is not tried again while all of those are used. And where the walk has
long found nothing, it *narrows* the reach: it works it out again without the words on its path.

Many fits end in the same way. So the walk stops one move from the end, or two if the last rung is
a given word, and takes the remaining words from a cache of *endings*.

`reach.py` defines finishers and spares.
"""

from collections.abc import Iterator

from ladder_cli.ladders.fill.positions import NO_WORD, Position, Positions, outset
from ladder_cli.ladders.fill.reach import Reach, Spare
from ladder_cli.ladders.fill.template import is_word
from ladder_cli.search.budget import Budget
from ladder_cli.search.depth_first import walk_paths

STRATEGY = "dfs"  # what results and progress call the walk

_PATIENCE = 100  # the steps without a fit after which the walk narrows the reach

Path = dict[str, None]
"""The words stepped on so far, as an ordered set."""


class Walk:
    """The walks over one template. They share their record of failed positions."""

    def __init__(self, positions: Positions, budget: Budget) -> None:
        self._positions_after = positions.after
        self._endings = positions.endings
        self._reach = positions.reach
        self._budget = budget
        self._blockers: dict[Position, set[str]] = {}
        self._steps = 0
        self._steps_at_last_fit = 0
        self._patience = _PATIENCE

    def fits(self, moves: int, spare: Spare) -> Iterator[list[str]]:
        """Yield the fits of so many moves that keep within the spare, in the order of the steps."""
        path: Path = {}
        arrivals = {NO_WORD: (outset(moves, spare), self._reach)}

        def step(word: str) -> Iterator[str]:
            here, reach_here = arrivals[word]
            for position, reach in self._worth_trying(here, reach_here, path):
                arrivals[position.word] = (position, reach)
                yield position.word

        # A given last word offers no choice, so the ending then includes the word before it.
        ending_moves = 2 if is_word(self._reach.template.rungs[-1]) else 1

        def is_at_ending(word: str) -> bool:
            here, _ = arrivals[word]
            return here.moves_left == ending_moves

        for _ in walk_paths(path, NO_WORD, step, is_at_ending, self._budget):
            here, _ = arrivals[next(reversed(path))]
            yield from self._finished(here, path)

    def _finished(self, here: Position, path: Path) -> list[list[str]]:
        """Return the path with each ending that repeats none of it. If none will do, note why."""
        used = path.keys()
        _, *beginning = used
        endings = self._endings(here)
        fits = [beginning + ending for ending in endings if used.isdisjoint(ending)]
        if fits:
            self._steps_at_last_fit = self._steps
        else:
            self._blockers[here] = {word for ending in endings for word in ending if word in used}
        return fits

    def _worth_trying(
        self, here: Position, reach: Reach, path: Path
    ) -> Iterator[tuple[Position, Reach]]:
        """Yield each step to try, with what is in reach. If they all fail, remember why."""
        # This is the hot loop, so its tests are not functions of their own.
        steps_on_arrival = self._steps
        has_narrowed = False
        blockers: set[str] = set()
        for position in self._positions_after(here):
            fruitless_steps = self._steps - max(steps_on_arrival, self._steps_at_last_fit)
            if fruitless_steps > self._patience and not has_narrowed:
                reach = self._narrowed_reach(here, reach, path)
                has_narrowed = True
            blocked_before = self._blockers.get(position)
            if position.word in path:
                blockers.add(position.word)
            elif blocked_before is not None and blocked_before <= path.keys():
                blockers |= blocked_before
            elif reach is not self._reach and not _can_finish(position, reach, here.spare):
                blockers |= reach.left_out
            else:
                self._steps += 1
                yield position, reach
                blockers.update(self._blockers.get(position, ()))
        if self._steps_at_last_fit <= steps_on_arrival:
            self._blockers[here] = blockers - {here.word}
            self._budget.check(len(self._blockers))

    def _narrowed_reach(self, here: Position, reach: Reach, path: Path) -> Reach:
        """Return what is in reach from here without the words on the path."""
        moves_left = here.moves_left - 1
        narrower = reach.without(
            path.keys() - {NO_WORD},
            next_words=[position.word for position in self._positions_after(here)],
            moves_left=moves_left,
            spare=here.spare,
        )
        if any(narrower.finishers(moves_left, here.spare).values()):
            # Narrowing is slow and did not rule this position out, so wait longer next time.
            self._patience += _PATIENCE
        return narrower


def _can_finish(position: Position, reach: Reach, spare: Spare) -> bool:
    return bool(reach.places_for([position.word], position.places, position.moves_left, spare))
