"""The diameter of a word graph: the two words whose shortest ladder is the longest of all.

A *sweep* finds the distance from one word to every other. A sweep from every word would give the
answer, but nearly all of them can be spared.

The longest ladder so far is the *record*. A word is a *candidate* while it might be an end of a
longer one, and a new record needs a candidate at both ends. If no candidate is more than e moves
from a swept word, none is more than e + d moves from a word that is d moves away. So each sweep
puts a *cap* on every candidate, and one whose cap is no more than the record drops out.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ladder_cli.search.budget import Budget
from ladder_cli.words.graph import WordGraph, most_sources, reach_sets

# One sweep from all the candidates at once costs about as much as thirty single sweeps. Switch to
# it after _TRIAL_SWEEPS if over _MANY_CANDIDATES remain, as in very regular graphs, and they fit
# in one batch. Switch after _MOST_SWEEPS in any case.
_TRIAL_SWEEPS = 10
_MANY_CANDIDATES = 200
_MOST_SWEEPS = 40


class FarthestPair(NamedTuple):
    """Two words, and the fewest moves between them."""

    moves: int
    one_end: str
    other_end: str


def farthest_pair(
    graph: WordGraph[str], components: Sequence[list[str]], budget: Budget
) -> FarthestPair:
    """Return the two connected words that are farthest apart.

    Pass `components` largest first, so that an early record rules out the small ones.
    """
    any_word = components[0][0]
    record = FarthestPair(moves=0, one_end=any_word, other_end=any_word)
    for component in components:
        most_moves = len(component) - 1
        if most_moves > record.moves:
            record = _RecordHunt(graph, component, record, budget).run()
    return record


class _RecordHunt:
    """Tries to beat a record within one component. Here a word is its place in that component."""

    def __init__(
        self, graph: WordGraph[str], component: list[str], record: FarthestPair, budget: Budget
    ) -> None:
        self._graph = graph.numbered(component, budget)
        self._component = component
        self._record = record
        self._budget = budget
        self._caps = dict.fromkeys(range(len(component)), len(component) - 1)  # by candidate
        self._most_together = max(most_sources(len(component), budget), 1)

    def run(self) -> FarthestPair:
        """Return the new record, or the old one if it stands."""
        self._sweep_singly()
        candidates = list(self._caps)
        for first in range(0, len(candidates), self._most_together):
            self._sweep_together(candidates[first : first + self._most_together])
        return self._record

    def _sweep_singly(self) -> None:
        """Take turns: a likely end raises the record, and a likely centre lowers the caps."""
        size = len(self._component)
        remoteness = [0] * size  # each word's distance from the farthest of the swept words
        word = max(range(size), key=self._graph.degree)
        for sweep in range(_MOST_SWEEPS):
            distances = self._sweep_from(word)
            self._lower_caps(distances)
            is_worth_sweeping_together = _MANY_CANDIDATES < len(self._caps) <= self._most_together
            if not self._caps or (is_worth_sweeping_together and sweep >= _TRIAL_SWEEPS):
                return
            remoteness = list(map(max, remoteness, distances))
            remoteness[word] = size  # so that it is never taken for a centre again
            if sweep % 2 == 0:
                word = max(self._caps, key=self._caps.__getitem__)
            else:
                word = remoteness.index(min(remoteness))

    def _sweep_from(self, word: int) -> list[int]:
        """Return each word's distance from this one, and note any record."""
        self._budget.check()
        distances = [0] * len(self._component)
        for distance, ring in enumerate(self._graph.rings(word, self._budget)):
            for other in ring:
                distances[other] = distance
        if distance > self._record.moves:
            self._set_record(distance, word, min(ring))
        return distances

    def _lower_caps(self, distances: list[int]) -> None:
        farthest = max(map(distances.__getitem__, self._caps))
        record = self._record.moves
        self._caps = {
            word: min(cap, farthest + distances[word])
            for word, cap in self._caps.items()
            if farthest + distances[word] > record and cap > record
        }

    def _sweep_together(self, sources: list[int]) -> None:
        """Sweep from many words at once, each of which is one bit of a large integer."""
        steps = pairwise(reach_sets(self._graph, sources, self._budget))
        for moves, (before, after) in enumerate(steps, start=1):
            if moves > self._record.moves:
                end = next(word for word, bits in enumerate(after) if bits != before[word])
                newly_reached = before[end] ^ after[end]
                highest_bit = newly_reached.bit_length() - 1
                self._set_record(moves, end, sources[highest_bit])

    def _set_record(self, moves: int, one_end: int, other_end: int) -> None:
        self._record = FarthestPair(moves, self._component[one_end], self._component[other_end])
