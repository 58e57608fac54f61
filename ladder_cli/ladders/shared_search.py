"""Solve thousands of ladders on one list with one search from all their targets at once.

That search grows, for each word, the set of targets within 0, 1, 2, ... moves, as bits. These are
the generations of its *reach sets*. Keeping every generation would take too much memory, so it
keeps each word's distance to each target modulo 4, in two bits. That is enough to walk by: a
word's neighbours are one move nearer, as near, or one move farther, and those three differ
modulo 4.

A *component* is a largest set of words that ladders join. A word's *place* is its number within
its component.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from operator import xor
from typing import NamedTuple

from ladder_cli.ladders.game import Ladder
from ladder_cli.search.best_paths import gather_paths
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem
from ladder_cli.search.strategies import Strategy
from ladder_cli.words.graph import WordGraph, most_sources, reach_sets
from ladder_cli.words.lexicon import Lexicon

_FEWEST_LADDERS = 100
# Each step of shared work costs in proportion to the words, and saves in proportion to the ladders.

# Build the graph only with at least one ladder per this many words.
_WORDS_PER_LADDER_TO_INDEX = 100
# Sweep a component only with more than one ladder per this many of its words.
_WORDS_PER_LADDER_TO_SWEEP = 8
# Stop the sweep once at most one ladder per this many words is still unreached.
_WORDS_PER_LADDER_TO_GO_ON = 300

_ANY_LENGTH = 0  # where a move may add or drop a letter, all the words are in one graph
_BITS_IN_A_BYTE = 8

_DISCONNECTED = Strategy("bfs", lambda problem, budget: NotFound.EXHAUSTED)

Component = list[str]
"""Its words in alphabetical order, which is the order in which ties are broken."""


class SharedSearch:
    """Finds strategies that go straight to the answer that `auto` would find for each alone."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._components: dict[int, Mapping[str, Component]] = {}  # by length, then by word
        self._numbered: dict[str, WordGraph[int]] = {}  # by a component's first word

    def shortcuts(self, ladders: Sequence[Ladder], budget: Budget) -> dict[Ladder, Strategy]:
        """Do the shared work where it pays, and return a strategy for each ladder served."""
        by_length = defaultdict(list)
        for ladder in ladders:
            length = _ANY_LENGTH if self._lexicon.rules.add_drop else len(ladder.start)
            by_length[length].append(ladder)
        found: dict[Ladder, Strategy] = {}
        with suppress(GaveUp):  # the ladders that are left are searched alone
            for length, group in by_length.items():
                words = len(self._lexicon.finder(length).words)
                if len(group) >= max(_FEWEST_LADDERS, words // _WORDS_PER_LADDER_TO_INDEX):
                    found |= self._on_one_graph(length, group, budget)
        return found

    def _on_one_graph(
        self, length: int, ladders: list[Ladder], budget: Budget
    ) -> dict[Ladder, Strategy]:
        """Serve ladders of one length. Ends in two components need no search at all."""
        graph = self._lexicon.graph(length, budget)
        component_of = self._components_of(length, graph, budget)
        found = {}
        connected = defaultdict(list)
        for ladder in ladders:
            if ladder.start not in component_of or ladder.goal not in component_of:
                continue
            component = component_of[ladder.start]
            if component is not component_of[ladder.goal]:
                found[ladder] = _DISCONNECTED
            elif ladder.minimise == "moves":
                connected[component[0]].append(ladder)
        for first_word, group in connected.items():
            found |= self._in_one_component(graph, component_of[first_word], group, budget)
        return found

    def _components_of(
        self, length: int, graph: WordGraph[str], budget: Budget
    ) -> Mapping[str, Component]:
        """Return the component of each word of a graph."""
        if length not in self._components:
            spell = self._lexicon.spell
            components = [sorted(words, key=spell) for words in graph.components(budget)]
            self._components[length] = {word: words for words in components for word in words}
        return self._components[length]

    def _in_one_component(
        self, graph: WordGraph[str], component: Component, ladders: list[Ladder], budget: Budget
    ) -> dict[Ladder, Strategy]:
        """Serve as many ladders at a time as the memory holds, while they are enough to pay."""
        found: dict[Ladder, Strategy] = {}
        most_at_once = most_sources(len(component), budget)
        if not most_at_once:
            return found
        for first in range(0, len(ladders), most_at_once):
            sharing = ladders[first : first + most_at_once]
            if len(sharing) * _WORDS_PER_LADDER_TO_SWEEP <= len(component):
                break
            if component[0] not in self._numbered:
                self._numbered[component[0]] = graph.numbered(component, budget)
            distances = _Distances(self._numbered[component[0]], component, sharing, budget)
            found |= distances.strategies()
        return found


class _Column(NamedTuple):
    """The distances from every word to eight targets: a byte a word, in each of the two planes."""

    even: bytes
    odd: bytes


class _Distances:
    """The distances within one component to the targets of some ladders, modulo 4.

    They are kept in two *planes*, each with a bit for every word and target. One plane is the XOR
    of the even generations of reach sets, and the other of the odd ones. So of two words that are
    d and d - 1 moves from a target, the bits differ in the plane that has generation d - 1. In
    that plane, words d and d + 1 moves away have the same bit.

    A walk toward the target therefore looks in the two planes by turns, and needs to know only
    which to begin with.
    """

    def __init__(
        self, graph: WordGraph[int], component: Component, ladders: list[Ladder], budget: Budget
    ) -> None:
        self._words = component
        self._places = {word: place for place, word in enumerate(component)}
        # With no crowds the links are the whole graph, and a look-up is quicker than a call.
        self._neighbours = graph.neighbours if graph.crowds else graph.links.__getitem__
        targets = dict.fromkeys(ladder.goal for ladder in ladders)
        self._bits = {target: bit for bit, target in enumerate(targets)}
        self._generations = 0
        self._reached: list[Ladder] = []
        even, odd = self._sweep(graph, ladders, budget)
        self._columns = list(map(_Column, self._in_columns(even), self._in_columns(odd)))

    def strategies(self) -> dict[Ladder, Strategy]:
        """Return, for each ladder that the sweep reached, a strategy that walks to its target."""
        return dict.fromkeys(self._reached, Strategy("bfs", self._walk))

    def _sweep(
        self, graph: WordGraph[int], ladders: list[Ladder], budget: Budget
    ) -> list[list[int]]:
        """Grow the reach sets until nearly every start is reached, and return the two planes."""
        targets = [self._places[target] for target in self._bits]
        planes = [[0] * len(self._words), [0] * len(self._words)]
        waiting = list(ladders)
        few = len(self._words) // _WORDS_PER_LADDER_TO_GO_ON  # these are cheaper to search alone
        for moves, reach in enumerate(reach_sets(graph, targets, budget)):
            planes[moves % 2] = list(map(xor, planes[moves % 2], reach))
            self._generations += 1
            self._take_reached(waiting, reach, few)
            if len(waiting) <= few:
                break
        return planes

    def _take_reached(self, waiting: list[Ladder], reach: list[int], few: int) -> None:
        """Move ladders from waiting to reached, until it is plain that more than a few must wait.

        So each is tested about once, and not once in every generation.
        """
        unreached: list[Ladder] = []
        while waiting and len(unreached) <= few:
            ladder = waiting.pop()
            targets_within_reach = reach[self._places[ladder.start]]
            if (targets_within_reach >> self._bits[ladder.goal]) & 1:
                self._reached.append(ladder)
            else:
                unreached.append(ladder)
        waiting += unreached

    def _in_columns(self, plane: list[int]) -> list[bytes]:
        """Transpose a plane to one bytes object per eight targets, so a walk reads only one."""
        width = len(self._bits) // _BITS_IN_A_BYTE + 1
        rows = b"".join([bits.to_bytes(width, "little") for bits in plane])
        return [rows[byte::width] for byte in range(width)]

    def _walk(self, problem: Problem, budget: Budget) -> Outcome:
        """Return the best ladder of a problem whose start the sweep reached."""
        if problem.rank or problem.wants_all:
            successors = self._successors(problem.start, problem.goal)
            onward = successors.__getitem__
            best_paths = gather_paths(problem.start, onward, rank=problem.rank, budget=budget)
            found = Found(best_paths.first(), best_paths)
            visited = len(successors)
        else:
            found = Found(list(self._alphabetical_ladders[problem.start, problem.goal]))
            visited = len(found.path)
        budget.count(expanded=visited - 1, visited=visited)
        return found if budget.allows(len(found.path) - 1) else NotFound.CUT_OFF

    def _planes_from(self, place: int, column: _Column, flag: int) -> tuple[bytes, bytes]:
        """Return the plane in which a word differs from its nearer neighbours, and the other.

        A word d moves away is in every generation from d on. Its two bits differ if that is an odd
        number of generations, which tells whether d is odd.
        """
        times_in_reach_is_odd = bool((column.even[place] ^ column.odd[place]) & flag)
        distance_is_odd = (self._generations - times_in_reach_is_odd) % 2 == 1
        if distance_is_odd:
            return column.even, column.odd
        return column.odd, column.even

    def _column_of(self, target: str) -> tuple[_Column, int]:
        """Return the column of a target, and the flag that picks its bit from a byte."""
        byte, bit = divmod(self._bits[target], _BITS_IN_A_BYTE)
        return self._columns[byte], 1 << bit

    def _successors(self, start: str, target: str) -> dict[str, list[str]]:
        """Return each word of the shortest ladders, with its neighbours nearer the target."""
        column, flag = self._column_of(target)
        words = self._words
        successors: dict[str, list[str]] = {target: []}
        layer = {self._places[start]}
        plane, next_plane = self._planes_from(self._places[start], column, flag)
        while self._places[target] not in layer:
            nearer_layer = set()
            for place in layer:
                own_bit = plane[place] & flag
                nearer = successors[words[place]] = []
                for near in self._neighbours(place):
                    if plane[near] & flag != own_bit:
                        nearer.append(words[near])
                        nearer_layer.add(near)
            layer = nearer_layer
            plane, next_plane = next_plane, plane
        return successors

    @cached_property
    def _alphabetical_ladders(self) -> dict[tuple[str, str], list[str]]:
        """The alphabetically first ladder for each start and target.

        They are walked in target order, so that each column stays in the CPU cache.
        """
        by_column = sorted(self._reached, key=lambda ladder: self._bits[ladder.goal])
        ends = ((ladder.start, ladder.goal) for ladder in by_column)
        return {(start, target): self._alphabetical(start, target) for start, target in ends}

    def _alphabetical(self, start: str, target: str) -> list[str]:
        """Follow only the first of the successors. A large batch is measurably faster for it."""
        column, flag = self._column_of(target)
        place = self._places[start]
        last_place = self._places[target]
        plane, next_plane = self._planes_from(place, column, flag)
        path = [start]
        while place != last_place:
            own_bit = plane[place] & flag
            for near in self._neighbours(place):
                if plane[near] & flag != own_bit:
                    place = near
                    break
            path.append(self._words[place])
            plane, next_plane = next_plane, plane
        return path
