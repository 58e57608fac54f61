"""What a setter demands of puzzles, and the pairs of words that meet it at some par."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import islice, pairwise
from operator import ne
from typing import Any, NamedTuple

from ladder_cli.search.budget import Budget
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.vocabulary import Vocabulary


class Demands(NamedTuple):
    """Each demand is one filter, on words, on ends or on pairs."""

    letters: int
    unique: bool = False
    familiar: Vocabulary | None = None
    never: Vocabulary | None = None
    ends: Vocabulary | None = None
    target: str | None = None
    past: AbstractSet[frozenset[str]] = frozenset()
    detours: int | None = None
    unfit: Vocabulary | None = None  # to print, unless as the target that was asked for

    def may_use(self, word: str) -> bool:
        """Tell whether a word may stand on a puzzle's first ladder."""
        if self.never and word in self.never:
            return False
        if word == self.target or (self.unfit and word in self.unfit):
            return word == self.target
        is_given = self.ends is not None and word in self.ends
        return is_given or self.familiar is None or word in self.familiar

    def may_start(self, word: str) -> bool:
        """Tell whether a usable word may be an end of the setter's choosing."""
        return len(word) == self.letters and (self.ends is None or word in self.ends)

    def may_pair(self, start: str, target: str, moves: int) -> bool:
        is_direct = self.detours and detours(start, target, moves) < self.detours
        return not is_direct and frozenset((start, target)) not in self.past

    def are_met(self, path: Sequence[str]) -> bool:
        """Tell whether a shortest ladder of any words would do as a puzzle, if it is unique."""
        start, target = path[0], path[-1]
        chosen = (start,) if self.target else (start, target)
        has_ends = self.target in (None, target) and all(x in (self.ends or chosen) for x in chosen)
        is_usable = all(map(self.may_use, path))
        return has_ends and is_usable and self.may_pair(start, target, len(path) - 1)

    def each_dropped(self) -> Iterator[tuple[str, "Demands"]]:
        """Yield the name of each demand that was made, with the demands that are left."""
        for name, nothing in self._field_defaults.items():
            if getattr(self, name):
                yield name, self._replace(**{name: nothing})


def detours(start: str, target: str, moves: int) -> int:
    """Count the moves beyond one for each place in which the ends differ."""
    return moves - sum(map(ne, start, target))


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
                is_usable = target in self._usable
                self._to_target[moves] = set(self._at_par(target, moves) if is_usable else ())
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
                if ways := [before[near] for near in before.keys() & self._graph.neighbours(word)]:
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
