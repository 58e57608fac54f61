"""The pairs of words that make a puzzle of some par and meet the demands."""

from itertools import islice, pairwise
from typing import Any

from ladder_cli.puzzles.ladder.generate.demands import Demands
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Budget


class Candidates:
    """Par is taken on the whole graph, whatever words the demands rule out."""

    def __init__(self, lexicon: Lexicon, demands: Demands, budget: Budget) -> None:
        self._lexicon, self.demands, self._budget = lexicon, demands, budget
        self._graph = graph = lexicon.graph(demands.letters, budget)
        self._usable = set(filter(demands.may_use, graph.links))
        self.starts = set(filter(demands.may_start, self._usable)) - {demands.target}
        self._far: dict[tuple[str, int], list[str]] = {}
        self._to_target: dict[int, set[str]] = {}

    def targets(self, start: str, moves: int) -> list[str]:
        """Return, sorted, the words that make a puzzle of this par with one of the `starts`."""
        if (target := self.demands.target) is None:
            found = self._at_par(start, moves)
        else:
            if moves not in self._to_target:
                self._to_target[moves] = set(
                    self._at_par(target, moves) if target in self._usable else ()
                )
            found = [target] if start in self._to_target[moves] else []
        if self.demands.past or self.demands.detours:
            return [word for word in found if self.demands.may_pair(start, word, moves)]
        return found

    def ladders(self, start: str, moves: int) -> list[tuple[str, ...]]:
        """Return the first ladder to each of a start's `targets`, all found in one sweep."""
        if not (targets := self.targets(start, moves)):
            return []
        rings = [*islice(self._graph.rings(start, self._budget), moves), set(targets)]
        for depth in range(moves - 1, 0, -1):
            rings[depth] &= self._usable & self._graph.around(rings[depth + 1])
        rank, spell = self._lexicon.rank or (lambda word: 0), self._lexicon.spell
        best: dict[str, tuple[Any, ...]] = {start: (rank(start), (), (start,))}
        for ring in rings[1:]:
            before, best = best, {}
            for word in ring:
                if ways := [
                    before[near] for near in self._graph.neighbours(word) if near in before
                ]:
                    total, spelled, path = min(ways)
                    best[word] = total + rank(word), (*spelled, spell(word)), (*path, word)
        self._budget.hold(len(targets))
        return [best[target][-1] for target in targets]

    def count(self, moves: int, enough: int) -> int:
        """Count the puzzles of a par, but stop at `enough`."""
        pairs: set[frozenset[str]] = set()
        for start in self.starts:
            pairs.update(frozenset((start, target)) for target in self.targets(start, moves))
            if len(pairs) >= enough:
                return enough
        return len(pairs)

    def _at_par(self, word: str, moves: int) -> list[str]:
        """Return the starts at exactly `moves` from a word, by a ladder of usable words."""
        if (word, moves) not in self._far:
            depth = min(moves, len(self._graph.links))  # as impossible as any larger par
            around = list(islice(self._graph.rings(word, self._budget), depth + 1))
            # If nothing is more than e moves from here, nothing is more than e + d from a word
            # d moves away. So one short sweep can rule out many words.
            if (short_by := depth + 1 - len(around)) > 0:
                self._far.update(((near, moves), []) for ring in around[:short_by] for near in ring)
            else:
                self._far[word, moves] = sorted(self._well_reached(around) & self.starts)
                self._budget.hold(len(self._far[word, moves]))
            self._budget.check()
        return self._far[word, moves]

    def _well_reached(self, around: list[set[str]]) -> set[str]:
        graph, good = self._graph, around[0]
        for previous, ring in pairwise(around):
            good = ring & self._usable & graph.around(good)
            if self.demands.unique:  # one way in, from a word that had one way in
                good = graph.beside_only_one(previous, good)
        return good
