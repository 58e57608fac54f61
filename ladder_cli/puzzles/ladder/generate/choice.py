"""Choose among the candidates, in an order fixed by the seed, so that the puzzles are varied."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from ladder_cli.puzzles.ladder.generate.candidates import Candidates
from ladder_cli.puzzles.ladder.vocabulary import Vocabulary

Test = Callable[[str], bool]


class Chooser:
    """Remembers the ends that it has used, whatever their par.

    Of `Random` it uses only `random()`, the one method whose values Python promises to keep.
    """

    def __init__(self, candidates: Candidates, preferred: Vocabulary | None, seed: int) -> None:
        """Ends come from the `preferred` list for as long as fresh ones last."""
        self._candidates, self._preferred, self._random = candidates, preferred, Random(seed).random
        self._starts = self._shuffled(sorted(candidates.starts))
        self._past = {word for pair in candidates.demands.past for word in pair}
        self._used: set[str] = set()
        self._made: set[frozenset[str]] = set()

    def pairs(self, moves: int) -> Iterator[tuple[str, str]]:
        """Yield every puzzle of a par as (start, target), those with the best ends first."""
        best, fresh, unused = self._is_best, self._is_fresh, self._is_unused
        stages: list[tuple[Test, Test]] = [
            *((best, best), (best, fresh), (fresh, fresh)),
            *((fresh, unused), (unused, unused), (unused, bool)),
        ]
        for suits_start, suits_target in stages:
            for start in filter(suits_start, self._starts):
                targets = self._candidates.targets(start, moves)
                if self._candidates.demands.target is None:
                    targets = list(filter(suits_target, targets))
                if targets:
                    yield self._take(start, targets[int(self._random() * len(targets))])
        yield from self._the_rest(moves)

    def _the_rest(self, moves: int) -> Iterator[tuple[str, str]]:
        """Deal the remaining puzzles round by round, so that no word dominates."""
        hands = {
            start: self._shuffled(self._candidates.targets(start, moves)) for start in self._starts
        }
        while hands := {start: hand for start, hand in hands.items() if hand}:
            for start, hand in hands.items():
                if frozenset((start, target := hand.pop())) not in self._made:
                    yield self._take(start, target)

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
