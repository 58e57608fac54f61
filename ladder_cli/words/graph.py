"""The whole graph of a word list, for jobs that sweep it many times.

These sweeps keep no parents and count no work, so they can use set operations and big integers.
Words that differ only in one place form a bucket, in which all are neighbours. A large bucket is
a *crowd*: it is kept as it is, since its edges would number the square of its words.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Generic, TypeVar

from ladder_cli.search.budget import Budget
from ladder_cli.words.rules import Rules

W = TypeVar("W", str, int)

_SMALLEST_CROWD = 40
_BITS_PER_STATE = 64
_MOST_BITS = 1 << 28  # in one generation of reach sets: 32 MiB


class WordGraph(Generic[W]):
    """`links` has every word, with its sorted neighbours outside the crowds."""

    def __init__(self, links: dict[W, Sequence[W]], crowds: Sequence[Sequence[W]] = ()) -> None:
        self.links: dict[W, Sequence[W]] = links
        self.crowds: Sequence[Sequence[W]] = crowds
        self._crowds_of: dict[W, list[int]] = {}
        for number, crowd in enumerate(crowds):
            for word in crowd:
                self._crowds_of.setdefault(word, []).append(number)

    def neighbours(self, word: W) -> Sequence[W]:
        return sorted(self.around([word]) - {word}) if word in self._crowds_of else self.links[word]

    def degree(self, word: W) -> int:
        """Count a word's neighbours. No two buckets may share an edge, as anagrams could."""
        return len(self.links[word]) + sum(len(crowd) - 1 for crowd in self.crowds_with([word]))

    def crowds_with(self, words: Iterable[W]) -> list[Sequence[W]]:
        if not self.crowds:
            return []
        numbers = set[int]().union(*filter(None, map(self._crowds_of.get, words)))
        return [self.crowds[number] for number in sorted(numbers)]

    def around(self, words: Collection[W]) -> set[W]:
        """Return the neighbours of some words, perhaps with those words among them."""
        found: set[W] = set()
        return found.union(*map(self.links.__getitem__, words), *self.crowds_with(words))

    def beside_only_one(self, group: set[W], others: Iterable[W]) -> set[W]:
        """Return those of the others that have exactly one neighbour in the group."""
        if not self.crowds:
            return {word for word in others if len(group.intersection(self.links[word])) == 1}
        within: dict[int, list[W]] = {}  # two of a crowd's words in the group are already too many
        for word in group:
            for number in self._crowds_of.get(word, ()):
                if len(known := within.setdefault(number, [])) < 2:
                    known.append(word)

        def near(word: W) -> set[W]:
            crowded = (within.get(number, ()) for number in self._crowds_of.get(word, ()))
            return group.intersection(self.links[word]).union(*crowded)

        return {word for word in others if len(near(word)) == 1}

    def rings(self, centre: W, budget: Budget, beside: Iterable[W] = ()) -> Iterator[set[W]]:
        """Yield the words at distance 0, 1, ... An unlisted centre needs the words `beside` it."""
        inner = {centre}
        yield inner
        ring = set(self.neighbours(centre) if centre in self.links else beside)
        while ring:
            yield ring
            budget.check()
            inner, ring = ring, self.around(ring).difference(ring, inner)

    def components(self, budget: Budget) -> list[list[W]]:
        """Return the connected groups of words, each sorted, in the order of their first words."""
        found: list[list[W]] = []
        seen: set[W] = set()
        for word in budget.paced(sorted(self.links)):
            if not (self.links[word] or word in self._crowds_of):
                found.append([word])
            elif word not in seen:
                found.append(sorted(set().union(*self.rings(word, budget))))
                seen.update(found[-1])
        return found

    def numbered(self, component: Sequence[W], budget: Budget) -> "WordGraph[int]":
        """Return one component, with each word as its place in that list."""
        place = {word: number for number, word in enumerate(component)}.__getitem__
        links = (sorted(map(place, self.links[word])) for word in budget.paced(component))
        crowds = [list(map(place, crowd)) for crowd in self.crowds_with(component)]
        return WordGraph(dict(enumerate(links)), crowds)


def word_graph(words: Collection[str], rules: Rules, budget: Budget) -> WordGraph[str]:
    """Index a list, under any rules but scramble. Each bucket's pattern counts as a probe."""
    links: dict[str, list[str]] = {word: [] for word in words}
    crowds = []
    for bucket in budget.paced(_buckets(words, rules, budget)):
        if len(bucket) >= _SMALLEST_CROWD:
            crowds.append(bucket)
        else:
            for word in bucket:
                links[word] += bucket
    pairs = budget.paced(links.items())
    tidy: dict[str, Sequence[str]] = {x: sorted({*y} - {x}) if y else () for x, y in pairs}
    return WordGraph(tidy, crowds)


def by_letters(words: Iterable[str], dropped: int, budget: Budget) -> dict[str, list[str]]:
    """File the words under their `sorted_letters`."""
    groups = defaultdict(list)
    for word in budget.paced(words):
        for key in sorted_letters(word, dropped):
            groups[key].append(word)
    return groups


def sorted_letters(word: str, dropped: int) -> Iterable[str]:
    """Return a word's letters in order: all of them, or without each one in turn."""
    key = "".join(sorted(word))
    return {key[:i] + key[i + 1 :] for i in range(len(key))} if dropped else (key,)


def _buckets(words: Collection[str], rules: Rules, budget: Budget) -> Iterator[list[str]]:
    """Yield the groups whose words are all neighbours, a place at a time to save memory."""
    by_length = defaultdict(list)
    for word in budget.paced(words):
        by_length[len(word)].append(word)
    for length, alike in by_length.items():
        for i in range(length):
            budget.tally("probes", len(alike))
            first: dict[str, str] = {}
            shared: dict[str, list[str]] = {}
            for word in budget.paced(alike):
                rest = word[:i] + word[i + 1 :]
                if (holder := first.setdefault(rest, word)) is not word:
                    shared.setdefault(rest, [holder]).append(word)
            if rules.add_drop:  # what is left of the words is a neighbour of them all
                for rest in filter(words.__contains__, first):
                    shared.setdefault(rest, [first[rest]]).append(rest)
            yield from shared.values()
    if rules.anagram:
        yield from by_letters(words, 0, budget).values()


def most_sources(words: int, budget: Budget) -> int:
    """Return how many sources one call of `reach_sets` may take on a component of this size."""
    return min(_MOST_BITS, budget.limits.max_states * _BITS_PER_STATE or _MOST_BITS) // words


def reach_sets(
    graph: WordGraph[int], sources: Sequence[int], budget: Budget
) -> Iterator[list[int]]:
    """Yield, for 0, 1, 2, ... moves, the sources within that many moves of each word, as bits.

    Bit i stands for `sources[i]`. It ends once every word has reached every source.
    """
    reach, everything = [0] * len(graph.links), (1 << len(sources)) - 1
    for bit, source in enumerate(sources):
        reach[source] = 1 << bit
    while True:
        yield reach
        get = reach.__getitem__
        wider = [
            own if own == everything else reduce(or_, map(get, near), own)
            for own, near in zip(reach, budget.paced(graph.links.values()), strict=True)
        ]
        for crowd in graph.crowds:
            budget.check()
            pooled = reduce(or_, map(get, crowd))
            for word in crowd:
                wider[word] |= pooled
        if wider == reach:
            return
        reach = wider
