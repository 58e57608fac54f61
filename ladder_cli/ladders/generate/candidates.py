"""The pairs of words that would make a puzzle of some par.

A word is usable if the demands let it stand in an answer. Two words make a puzzle if one of
their shortest ladders has only usable words. Shortest means on the whole list, since a player
may use any listed word.
"""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import islice
from typing import NamedTuple

from ladder_cli.ladders.generate.demands import Demands, Pair
from ladder_cli.results.paths import Rank
from ladder_cli.search.budget import Budget
from ladder_cli.words.lexicon import Lexicon

Answer = tuple[str, ...]
Ring = set[str]
"""The words that are the same number of moves from some word."""


class _RankedLadder(NamedTuple):
    """A ladder that sorts as `ladder --all` lists them: by rank, and then alphabetically."""

    rank: Rank
    spelled: tuple[str, ...]
    words: Answer

    def ending_in(self, word: str, rank: Rank, spelled: str) -> "_RankedLadder":
        return _RankedLadder(self.rank + rank, (*self.spelled, spelled), (*self.words, word))

    def starting_with(self, word: str, rank: Rank, spelled: str) -> "_RankedLadder":
        return _RankedLadder(self.rank + rank, (spelled, *self.spelled), (word, *self.words))


_Growth = Callable[[_RankedLadder, str, Rank, str], _RankedLadder]
"""One of those two ways to add a word to a ladder."""


class Candidates:
    """The puzzles that meet some demands. Those of a start are found when first asked for."""

    def __init__(self, lexicon: Lexicon, demands: Demands, budget: Budget) -> None:
        self.demands = demands
        self._lexicon = lexicon
        self._budget = budget
        self._graph = lexicon.graph(demands.letters, budget)
        self._usable = set(filter(demands.may_use, self._graph.links))
        self.possible_ends = set(filter(demands.may_choose_as_end, self._usable)) - {demands.target}
        self._ends_at_par: dict[tuple[str, int], list[str]] = {}  # by word and par
        self._starts_for_target: dict[int, set[str]] = {}  # by par

    def with_target(self, target: str) -> "Candidates":
        """Return these candidates with a listed word as their fixed target. It is quickly done."""
        other = copy(self)
        other.demands = self.demands._replace(target=target)
        other._budget = self._budget.child()  # so that what it holds is freed with it
        other._usable = self._usable | {target}
        other.possible_ends = self.possible_ends - {target}
        other._ends_at_par = {}
        other._starts_for_target = {}
        return other

    def targets(self, start: str, moves: int) -> list[str]:
        """Return, sorted, the words that make a puzzle of this par with a start."""
        fixed_target = self.demands.target
        if fixed_target is None:
            found = self._at_par(start, moves)
        elif start in self._starts_for(fixed_target, moves):
            found = [fixed_target]
        else:
            found = []
        if self.demands.past or self.demands.detours:
            return [target for target in found if self.demands.may_pair(start, target, moves)]
        return found

    def answers(self, start: str, moves: int) -> list[Answer]:
        """Return the answer for each of a start's `targets`, all found in one sweep."""
        return self._best_ladders(start, self.targets(start, moves), moves, _RankedLadder.ending_in)

    def answers_to(self, target: str, moves: int) -> list[Answer]:
        """Return the answer of each puzzle of the fixed target, all found in one sweep."""
        at_par = self._starts_for(target, moves)
        starts = [start for start in at_par if self.demands.may_pair(start, target, moves)]
        return self._best_ladders(target, starts, moves, _RankedLadder.starting_with)

    def has_at_least(self, wanted: int, moves: int) -> bool:
        """Tell whether there are so many puzzles of a par."""
        pairs: set[Pair] = set()
        for start in self.possible_ends:
            pairs.update(frozenset((start, target)) for target in self.targets(start, moves))
            if len(pairs) >= wanted:
                return True
        return False

    def _starts_for(self, target: str, moves: int) -> set[str]:
        """Moves can be reversed, so one sweep from a fixed target finds all its starts."""
        if moves not in self._starts_for_target:
            starts = self._at_par(target, moves) if target in self._usable else []
            self._starts_for_target[moves] = set(starts)
        return self._starts_for_target[moves]

    def _at_par(self, word: str, moves: int) -> list[str]:
        """Return, sorted, the possible ends exactly this far from a word by a usable ladder."""
        if (word, moves) not in self._ends_at_par:
            self._sweep_from(word, moves)
            self._budget.check()
        return self._ends_at_par[word, moves]

    def _sweep_from(self, word: str, moves: int) -> None:
        # No ladder is longer than the graph has words, and islice rejects a huge count.
        depth = min(moves, len(self._graph.links) + 1)
        inner_rings = list(islice(self._graph.rings(word, self._budget), depth))
        if len(inner_rings) == depth:
            ends = sorted(self._reached_beyond(inner_rings) & self.possible_ends)
            self._ends_at_par[word, moves] = ends
            self._budget.hold(len(ends))
            return
        # The rings ran out, so nothing is more than `farthest` moves away. A word n moves out then
        # has nothing beyond farthest + n, and so no puzzle if that is below par.
        farthest = len(inner_rings) - 1
        for ring in inner_rings[: depth - farthest]:
            for near in ring:
                self._ends_at_par[near, moves] = []

    def _reached_beyond(self, rings: list[Ring]) -> set[str]:
        """Return the words just outside some rings that a usable ladder joins to their centre.

        The ring that they are in is never built, since it would cost more than all the others.
        """
        reached = rings[0]
        inner: Ring = set()
        for ring in rings:
            reached = (self._graph.around(reached) & self._usable) - ring - inner
            if self.demands.unique:
                # Keep the words with one neighbour in the ring before. That neighbour passed the
                # same test, so the shortest ladder is unique.
                reached = self._graph.beside_only_one(ring, reached)
            inner = ring
        return reached

    def _best_ladders(
        self, centre: str, ends: Sequence[str], moves: int, grow: _Growth
    ) -> list[Answer]:
        """Return the first usable ladder between a centre and each end, grown ring by ring."""
        if not ends:
            return []
        rank = self._lexicon.rank or _equal_rank
        spell = self._lexicon.spell
        best = {centre: _RankedLadder(rank(centre), spelled=(), words=(centre,))}
        for ring in self._rings_towards(ends, centre, moves):
            previous, best = best, {}
            for word in ring:
                if ways_in := previous.keys() & self._graph.neighbours(word):
                    best_way_in = min(map(previous.__getitem__, ways_in))
                    best[word] = grow(best_way_in, word, rank(word), spell(word))
        self._budget.hold(len(ends))
        return [best[end].words for end in ends]

    def _rings_towards(self, ends: Sequence[str], centre: str, moves: int) -> list[Ring]:
        """Return the rings around a centre, with only the usable words that lead on to an end."""
        rings = list(islice(self._graph.rings(centre, self._budget), moves))
        rings.append(set(ends))
        for depth in reversed(range(1, moves)):
            rings[depth] &= self._usable & self._graph.around(rings[depth + 1])
        return rings[1:]


def _equal_rank(word: str) -> int:
    return 0
