"""The whole graph of a word list, for jobs that sweep it many times.

These sweeps keep no parents and count no work, so they can use set operations and big integers.
Words that differ only in one place form a *bucket*, in which all are neighbours. A large bucket is
a *crowd*: it is kept as it is, since its edges would number the square of its words.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Generic, TypeVar

from ladder_cli.search.budget import Budget

W = TypeVar("W", str, int)  # a word, or its number

_SMALLEST_CROWD = 40
_BITS_PER_STATE = 64
_MOST_BITS = 1 << 28  # in the reach sets of all words together: 32 MiB


class WordGraph(Generic[W]):
    """Words and the moves between them.

    Attributes:
        links: Every word, with its sorted neighbours but for those that share a crowd with it.
        crowds: The large groups of words that are all neighbours of each other.
    """

    def __init__(self, links: dict[W, Sequence[W]], crowds: Sequence[Sequence[W]] = ()) -> None:
        self.links: dict[W, Sequence[W]] = links
        self.crowds: Sequence[Sequence[W]] = crowds
        self._crowd_numbers: dict[W, list[int]] = {}  # only for words that are in a crowd
        for number, crowd in enumerate(crowds):
            for word in crowd:
                self._crowd_numbers.setdefault(word, []).append(number)

    def neighbours(self, word: W) -> Sequence[W]:
        """Return the words one move from a word, sorted."""
        if word in self._crowd_numbers:
            return sorted(self.around([word]) - {word})
        return self.links[word]

    def degree(self, word: W) -> int:
        """Count a word's neighbours.

        With add-drop moves the count may be too high: a pair such as aab and ab shares two
        buckets, and is counted twice if either is a crowd.
        """
        in_crowds = sum(len(crowd) - 1 for crowd in self.crowds_with([word]))
        return len(self.links[word]) + in_crowds

    def crowds_with(self, words: Iterable[W]) -> list[Sequence[W]]:
        """Return the crowds that hold any of the words."""
        if not self.crowds:
            return []
        numbers: set[int] = set()
        for word in self._crowd_numbers.keys() & words:
            numbers.update(self._crowd_numbers[word])
        return [self.crowds[number] for number in sorted(numbers)]

    def around(self, words: Collection[W]) -> set[W]:
        """Return the neighbours of some words, perhaps with those words among them."""
        linked = map(self.links.__getitem__, words)
        found: set[W] = set()
        return found.union(*linked, *self.crowds_with(words))

    def beside_only_one(self, group: set[W], others: Iterable[W]) -> set[W]:
        """Return those of the others that have exactly one neighbour in the group."""
        if not self.crowds:
            return {word for word in others if len(group.intersection(self.links[word])) == 1}
        members = self._two_in_each_crowd(group)
        found = set()
        for word in others:
            neighbours = group.intersection(self.links[word])
            for number in self._crowd_numbers.get(word, ()):
                neighbours.update(members[number])
            if len(neighbours) == 1:
                found.add(word)
        return found

    def rings(self, centre: W, budget: Budget, beside: Iterable[W] = ()) -> Iterator[set[W]]:
        """Yield the words at distance 0, 1, ... from the centre.

        For a centre that is not in the graph, pass its neighbours as `beside`.
        """
        inner = {centre}
        yield inner
        ring = set(self.neighbours(centre) if centre in self.links else beside)
        while ring:
            yield ring
            budget.check()
            outer = self.around(ring).difference(ring, inner)
            inner = ring
            ring = outer

    def components(self, budget: Budget) -> list[list[W]]:
        """Return the connected groups of words, each sorted, in the order of their first words."""
        components: list[list[W]] = []
        seen: set[W] = set()
        for word in budget.paced(sorted(self.links)):
            if not self.links[word] and word not in self._crowd_numbers:
                components.append([word])  # most long words are alone, and need no sweep
            elif word not in seen:
                component = sorted(set().union(*self.rings(word, budget)))
                components.append(component)
                seen.update(component)
        return components

    def numbered(self, component: Sequence[W], budget: Budget) -> "WordGraph[int]":
        """Return the graph of one component, with each word as its place in that list."""
        places = {word: place for place, word in enumerate(component)}
        place_of = places.__getitem__
        links: dict[int, Sequence[int]] = {}
        for place, word in enumerate(budget.paced(component)):
            links[place] = sorted(map(place_of, self.links[word]))
        crowds = [list(map(place_of, crowd)) for crowd in self.crowds_with(component)]
        return WordGraph(links, crowds)

    def _two_in_each_crowd(self, group: set[W]) -> dict[int, list[W]]:
        """Return up to two of the group's words in each crowd: enough to tell one from several."""
        members: defaultdict[int, list[W]] = defaultdict(list)
        for word in group:
            for number in self._crowd_numbers.get(word, ()):
                if len(members[number]) < 2:
                    members[number].append(word)
        return members


def graph_of_buckets(
    words: Iterable[str], buckets: Iterable[list[str]], budget: Budget
) -> WordGraph[str]:
    """Return the graph in which two words are neighbours if they share a bucket."""
    bucket_mates: dict[str, list[str]] = {word: [] for word in words}
    crowds = []
    for bucket in budget.paced(buckets):
        if len(bucket) >= _SMALLEST_CROWD:
            crowds.append(bucket)
        else:
            for word in bucket:
                bucket_mates[word] += bucket
    links: dict[str, Sequence[str]] = {}
    for word, mates in budget.paced(bucket_mates.items()):
        # The words that have no neighbour all share one empty tuple, which saves memory.
        links[word] = sorted({*mates} - {word}) if mates else ()
    return WordGraph(links, crowds)


def most_sources(words: int, budget: Budget) -> int:
    """Return how many sources one call of `reach_sets` may take on a component of this size."""
    bits = _MOST_BITS
    if budget.limits.max_states:
        bits = min(bits, budget.limits.max_states * _BITS_PER_STATE)
    return bits // words


def reach_sets(
    graph: WordGraph[int], sources: Sequence[int], budget: Budget
) -> Iterator[list[int]]:
    """Yield, for 0, 1, 2, ... moves, the sources within that many moves of each word.

    A word's sources are the bits of one integer, where bit i stands for `sources[i]`. So one "or"
    takes a step from all of them at once. It ends when another move would reach nothing new.
    """
    every_source = (1 << len(sources)) - 1
    reach = [0] * len(graph.links)
    for bit, source in enumerate(sources):
        reach[source] = 1 << bit
    while True:
        yield reach
        wider = _one_move_wider(reach, graph, every_source, budget)
        if wider == reach:
            return
        reach = wider


def _one_move_wider(
    reach: list[int], graph: WordGraph[int], every_source: int, budget: Budget
) -> list[int]:
    """Give each word the sources of its neighbours too."""
    reach_of = reach.__getitem__
    wider = []
    for sources, neighbours in zip(reach, budget.paced(graph.links.values()), strict=True):
        if sources != every_source:
            sources = reduce(or_, map(reach_of, neighbours), sources)
        wider.append(sources)
    for crowd in graph.crowds:
        budget.check()
        pooled = reduce(or_, map(reach_of, crowd))
        for word in crowd:
            wider[word] |= pooled
    return wider
