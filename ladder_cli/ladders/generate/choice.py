"""Choose among the candidates, in an order that the seed fixes, so that the puzzles are varied.

A word is unused if no puzzle of this run has it as an end, and fresh if no past puzzle has
either. A triple is three words in a row of an answer.

A seed must give the same puzzles in every release. So the order of the calls of `random` must
never change, and no other method of `Random` may be used: Python promises to keep only that one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random

from ladder_cli.ladders.generate.candidates import Answer, Candidates
from ladder_cli.ladders.generate.demands import Pair
from ladder_cli.words.vocabulary import Vocabulary

Triple = tuple[str, str, str]
StartAndTarget = tuple[str, str]
WordTest = Callable[[str], bool]


def triples_in(path: Sequence[str]) -> set[Triple]:
    """Return a ladder's triples. Each is written the same whichever way the ladder runs."""
    in_a_row = zip(path, path[1:], path[2:], strict=False)
    return {(min(first, last), middle, max(first, last)) for first, middle, last in in_a_row}


def shuffled(words: Iterable[str], random: Callable[[], float]) -> list[str]:
    return sorted(words, key=lambda word: random())


class Chooser:
    """Deals out the candidates, each once. It remembers the ends it has used, whatever their par.

    Its first aim is to repeat none of the `used_triples`, unless they are None. Its second is to
    take fresh ends, and among those the `preferred` words.
    """

    def __init__(
        self,
        candidates: Candidates,
        *,
        seed: int,
        preferred: Vocabulary | None,
        used_triples: set[Triple] | None,
    ) -> None:
        self._candidates = candidates
        self._preferred = preferred
        self._used_triples = used_triples
        self._random = Random(seed).random
        self._starts = shuffled(sorted(candidates.possible_ends), self._random)
        self._past_ends = {word for pair in candidates.demands.past for word in pair}
        self._used_ends: set[str] = set()
        self._made: set[Pair] = set()
        self._novel_answers: dict[tuple[str, int], list[Answer]] = {}  # by start and par

    def puzzles(self, moves: int) -> Iterator[StartAndTarget]:
        """Yield every puzzle of a par, the best first."""
        if self._used_triples is not None:
            yield from self._with_unused_starts(partial(self._novel_targets, moves=moves))
            yield from self._other_novel_puzzles(moves)
        yield from self._with_unused_starts(partial(self._candidates.targets, moves=moves))
        yield from self._all_the_rest(moves)

    def _with_unused_starts(
        self, targets_of: Callable[[str], list[str]]
    ) -> Iterator[StartAndTarget]:
        """Yield a puzzle for each unused start, lowering the standard for the ends by stages."""
        stages: list[tuple[WordTest, WordTest]] = [
            (self._is_best, self._is_best),
            (self._is_best, self._is_fresh),
            (self._is_fresh, self._is_fresh),
            (self._is_fresh, self._is_unused),
            (self._is_unused, self._is_unused),
            (self._is_unused, lambda word: True),
        ]
        is_target_fixed = self._candidates.demands.target is not None
        for suits_as_start, suits_as_target in stages:
            for start in filter(suits_as_start, self._starts):
                targets = targets_of(start)
                if not is_target_fixed:
                    targets = list(filter(suits_as_target, targets))
                if targets:
                    yield self._take(start, self._any_of(targets))

    def _other_novel_puzzles(self, moves: int) -> Iterator[StartAndTarget]:
        """Yield the puzzles that repeat no triple, even though they repeat a start."""
        for start in self._starts:
            while targets := self._novel_targets(start, moves):
                yield self._take(start, self._any_of(targets))

    def _all_the_rest(self, moves: int) -> Iterator[StartAndTarget]:
        """Yield the remaining puzzles, one for each start in a round, so that none dominates."""
        targets_left = {
            start: shuffled(self._candidates.targets(start, moves), self._random)
            for start in self._starts
        }
        while targets_left:
            targets_left = {start: left for start, left in targets_left.items() if left}
            for start, left in targets_left.items():
                target = left.pop()
                if not self._is_made(start, target):
                    yield self._take(start, target)

    def _novel_targets(self, start: str, moves: int) -> list[str]:
        """Return the targets of the puzzles not yet made whose answers repeat no triple."""
        answers = self._novel_answers.get((start, moves))
        if answers is None:
            answers = self._candidates.answers(start, moves)
        # An answer never becomes novel again, so only those that still are need be kept.
        novel = list(filter(self._is_novel, answers))
        self._novel_answers[start, moves] = novel
        return [answer[-1] for answer in novel]

    def _is_novel(self, answer: Answer) -> bool:
        if self._is_made(answer[0], answer[-1]):
            return False
        return not self._used_triples or self._used_triples.isdisjoint(triples_in(answer))

    def _is_made(self, start: str, target: str) -> bool:
        return frozenset((start, target)) in self._made

    def _is_unused(self, word: str) -> bool:
        return word not in self._used_ends

    def _is_fresh(self, word: str) -> bool:
        return word not in self._used_ends and word not in self._past_ends

    def _is_best(self, word: str) -> bool:
        return self._is_fresh(word) and (self._preferred is None or word in self._preferred)

    def _any_of(self, words: Sequence[str]) -> str:
        return words[int(self._random() * len(words))]

    def _take(self, start: str, target: str) -> StartAndTarget:
        self._used_ends.update((start, target))
        self._made.add(frozenset((start, target)))
        return start, target
