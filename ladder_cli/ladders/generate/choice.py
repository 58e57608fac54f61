"""Choose among the candidates, in an order fixed by the seed, so that the puzzles are varied."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from ladder_cli.ladders.generate.candidates import Candidates
from ladder_cli.words.vocabulary import Vocabulary

Test = Callable[[str], bool]
Runs = set[tuple[str, str, str]]


def runs_in(path: Sequence[str]) -> Runs:
    """Return each three words in a row, the same either way round."""
    return {(min(a, c), b, max(a, c)) for a, b, c in zip(path, path[1:], path[2:], strict=False)}


class Chooser:
    """Remembers the ends that it has used, whatever their par.

    Of `Random` it uses only `random()`, the one method whose values Python promises to keep.
    """

    def __init__(
        self, candidates: Candidates, preferred: Vocabulary | None, seed: int, runs: Runs | None
    ) -> None:
        """Ends are `preferred` while fresh ones last. Before that comes avoiding any `runs`."""
        self._candidates, self._preferred, self._random = candidates, preferred, Random(seed).random
        self._starts, self._runs = self._shuffled(sorted(candidates.starts)), runs
        self._past = {word for pair in candidates.demands.past for word in pair}
        self._used: set[str] = set()
        self._made: set[frozenset[str]] = set()
        self._novel: dict[tuple[str, int], list[tuple[str, ...]]] = {}

    def pairs(self, moves: int) -> Iterator[tuple[str, str]]:
        """Yield every puzzle of a par as (start, target), the best first."""
        if self._runs is not None:
            yield from self._by_ends(partial(self._novel_targets, moves=moves))
            for start in self._starts:
                while targets := self._novel_targets(start, moves):
                    yield self._take(start, self._any_of(targets))
        yield from self._by_ends(partial(self._candidates.targets, moves=moves))
        yield from self._the_rest(moves)

    def _by_ends(self, targets_of: Callable[[str], list[str]]) -> Iterator[tuple[str, str]]:
        """Yield a puzzle for each unused start, those with the best ends first."""
        best, fresh, unused = self._is_best, self._is_fresh, self._is_unused
        stages: list[tuple[Test, Test]] = [(best, best), (best, fresh), (fresh, fresh)]
        stages += [(fresh, unused), (unused, unused), (unused, bool)]
        for suits_start, suits_target in stages:
            for start in filter(suits_start, self._starts):
                targets = targets_of(start)
                if self._candidates.demands.target is None:
                    targets = list(filter(suits_target, targets))
                if targets:
                    yield self._take(start, self._any_of(targets))

    def _novel_targets(self, start: str, moves: int) -> list[str]:
        """Return the targets of new puzzles whose ladders repeat no run. They only grow fewer."""
        if (key := (start, moves)) not in self._novel:
            self._novel[key] = self._candidates.ladders(start, moves)
        unmade = (x for x in self._novel[key] if frozenset((start, x[-1])) not in self._made)
        self._novel[key] = [x for x in unmade if (self._runs or set()).isdisjoint(runs_in(x))]
        return [path[-1] for path in self._novel[key]]

    def _the_rest(self, moves: int) -> Iterator[tuple[str, str]]:
        """Deal the remaining puzzles round by round, so that no word dominates."""
        hands = {x: self._shuffled(self._candidates.targets(x, moves)) for x in self._starts}
        while hands := {start: hand for start, hand in hands.items() if hand}:
            for start, hand in hands.items():
                if frozenset((start, target := hand.pop())) not in self._made:
                    yield self._take(start, target)

    def _any_of(self, words: Sequence[str]) -> str:
        return words[int(self._random() * len(words))]

    def _is_unused(self, word: str) -> bool:
        return word not in self._used

    def _is_fresh(self, word: str) -> bool:
        return word not in self._used and word not in self._past

    def _is_best(self, word: str) -> bool:
        return self._is_fresh(word) and (self._preferred is None or word in self._preferred)

    def _take(self, start: str, target: str) -> tuple[str, str]:
        self._used.update((start, target))
        self._made.add(frozenset((start, target)))
        return start, target

    def _shuffled(self, words: Sequence[str]) -> list[str]:
        return sorted(words, key=lambda _: self._random())
