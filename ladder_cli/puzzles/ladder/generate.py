"""Make varied puzzles of an exact par."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Budget
from ladder_cli.wording import plural


class Made(NamedTuple):
    """A puzzle, with its first ladder."""

    path: list[str]
    shortest_count: int


def generate_puzzles(
    lexicon: Lexicon, letters: int, moves: int, unique: bool, seed: int, budget: Budget
) -> Iterator[Made]:
    """Yield every such puzzle, lazily. The time limit is on the search for each."""
    budget.announce("looking for a first puzzle")
    for made, ends in enumerate(_Pairs(lexicon, letters, moves, unique, seed, budget), 1):
        path, best_paths = Ladder(*ends, lexicon).shortest(budget)
        yield Made(path, best_paths.count())
        budget.announce(f"{plural(made, 'puzzle')} made")
        budget.restart_clock()


class _Pairs:
    """Iterates over every puzzle of a par, as (start, target), in an order fixed by the seed.

    Of `Random` it uses only `random()`, the one method whose values Python promises to keep.
    """

    def __init__(
        self, lexicon: Lexicon, letters: int, moves: int, unique: bool, seed: int, budget: Budget
    ) -> None:
        self._unique, self._budget = unique, budget
        self._random = Random(seed).random
        self._graph = lexicon.graph(letters, budget)
        self._moves = min(moves, len(self._graph.links))  # as impossible as any larger par
        familiar = lexicon.familiar
        self._usable = {word for word in self._graph.links if not familiar or word in familiar}
        self._ends = {word for word in self._usable if len(word) == letters}
        self._partners: dict[str, list[str]] = {}

    def __iter__(self) -> Iterator[tuple[str, str]]:
        starts = self._shuffled(sorted(self._ends))
        used: set[str] = set()
        made: set[frozenset[str]] = set()

        def take(start: str, target: str) -> tuple[str, str]:
            used.update((start, target))
            made.add(frozenset((start, target)))
            return start, target

        # First puzzles of two fresh words, until no such pair is left; then of one.
        for both_fresh in (True, False):
            for start in starts:
                if start not in used:
                    partners = self._partners_of(start)
                    choice = [word for word in partners if not (both_fresh and word in used)]
                    if choice:
                        yield take(start, choice[int(self._random() * len(choice))])
        # Then all the rest, dealt round by round so that no word dominates.
        hands = {start: self._shuffled(self._partners_of(start)) for start in starts}
        while hands := {start: hand for start, hand in hands.items() if hand}:
            for start, hand in hands.items():
                if frozenset((start, target := hand.pop())) not in made:
                    yield take(start, target)

    def _shuffled(self, words: Sequence[str]) -> list[str]:
        return sorted(words, key=lambda _: self._random())

    def _partners_of(self, start: str) -> list[str]:
        """The words at exactly the par from `start` whose best ladder has only usable words."""
        if start not in self._partners:
            around = list(islice(self._graph.rings(start, self._budget), self._moves + 1))
            # If nothing is more than e moves from here, nothing is more than e + d from a word
            # d moves away. So one short sweep can rule out many starts.
            if (short_by := self._moves + 1 - len(around)) > 0:
                for ring in around[:short_by]:
                    self._partners.update((word, []) for word in ring)
            else:
                self._partners[start] = sorted(self._well_reached(around) & self._ends)
                self._budget.hold(len(self._partners[start]))
            self._budget.check()
        return self._partners[start]

    def _well_reached(self, around: list[set[str]]) -> set[str]:
        graph, good = self._graph, around[0]
        for previous, ring in pairwise(around):
            good = ring & self._usable & graph.around(good)
            if self._unique:  # one way in, from a word that had one way in
                good = {
                    word for word in good if len(previous.intersection(graph.neighbours(word))) == 1
                }
        return good
