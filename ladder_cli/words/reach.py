"""Sweeps of a whole word graph: from one word with sets, and from many at once with bits."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import TypeVar

from ladder_cli.search.limits import Run

T = TypeVar("T")
Adjacency = Mapping[str, Sequence[str]]

_BITS_PER_STATE = 64
_MOST_BITS = 1 << 28  # in one generation of reach sets: 32 MiB


def rings(near: Callable[[T], Iterable[T]], centre: T) -> Iterator[set[T]]:
    """The words at distance 0, 1, ... from a listed word.

    Jobs that sweep a whole graph many times use this in place of the engine's layers: it keeps
    no parents and counts no work, so it can grow a layer with two set operations.
    """
    inner: set[T] = set()
    ring = {centre}
    while ring:
        yield ring
        outer = set[T]().union(*map(near, ring))
        inner, ring = ring, outer.difference(ring, inner)


def components(adjacency: Adjacency) -> list[list[str]]:
    """The connected groups of words, each sorted, in the order of their first words."""
    found = []
    seen: set[str] = set()
    for word in sorted(adjacency):
        if not adjacency[word]:
            found.append([word])
        elif word not in seen:
            found.append(sorted(set[str]().union(*rings(adjacency.__getitem__, word))))
            seen.update(found[-1])
    return found


def most_sources(words: int, run: Run) -> int:
    """How many sources one call of `reach_sets` may take on a component of this size."""
    return int(min(_MOST_BITS, run.max_states * _BITS_PER_STATE) // words)


def numbered(adjacency: Adjacency, component: Sequence[str]) -> list[list[int]]:
    """The neighbours of each word of a component, with words as their places in it."""
    place = {word: number for number, word in enumerate(component)}.__getitem__
    return [list(map(place, adjacency[word])) for word in component]


def reach_sets(links: list[list[int]], sources: Sequence[int], run: Run) -> Iterator[list[int]]:
    """For 0, 1, 2, ... moves: the sources within that many moves of each word, as bits.

    Bit i stands for `sources[i]`. It ends once every word has reached every source.
    """
    reach, everything = [0] * len(links), (1 << len(sources)) - 1
    for bit, source in enumerate(sources):
        reach[source] = 1 << bit
    while True:
        yield reach
        run.check()
        get = reach.__getitem__
        wider = [
            own if own == everything else reduce(or_, map(get, near), own)
            for own, near in zip(reach, links, strict=True)
        ]
        if wider == reach:
            return
        reach = wider
