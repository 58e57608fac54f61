"""Solve thousands of ladders on one list with one search from all their targets at once.

That search grows, for each word, the set of targets within 0, 1, 2, ... moves, as bits. Keeping
every generation would take too much memory, so it keeps each word's distance to each target
modulo 4, in two bits. That is enough to walk by: a word's neighbours are one move nearer, as
near, or one move farther, and those three differ modulo 4.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from operator import xor

from ladder_cli.ladders.game import Ladder
from ladder_cli.search.best_paths import BestPaths
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem
from ladder_cli.search.strategies import Strategy
from ladder_cli.words.graph import WordGraph, most_sources, reach_sets
from ladder_cli.words.lexicon import Lexicon

_FEWEST_LADDERS = 100
# Each step of shared work costs in proportion to the words, and saves in proportion to the ladders.
_WORDS_PER_LADDER_TO_INDEX = 100
_WORDS_PER_LADDER_TO_SWEEP = 8
_WORDS_PER_LADDER_TO_GO_ON = 300

_DISCONNECTED = Strategy("bfs", lambda problem, budget: NotFound.EXHAUSTED)


class SharedSearch:
    """Finds strategies that go straight to the answer that `auto` would find for each alone."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._components: dict[int, Mapping[str, list[str]]] = {}
        self._numbered: dict[str, WordGraph[int]] = {}  # by a component's first word

    def shortcuts(self, ladders: Sequence[Ladder], budget: Budget) -> dict[Ladder, Strategy]:
        """Do the shared work where it pays, and return a strategy for each ladder served."""
        by_length = defaultdict(list)
        for ladder in ladders:
            by_length[0 if self._lexicon.rules.add_drop else len(ladder.start)].append(ladder)
        found: dict[Ladder, Strategy] = {}
        with suppress(GaveUp):
            for length, group in by_length.items():
                words = len(self._lexicon.finder(length).words)
                if len(group) >= max(_FEWEST_LADDERS, words // _WORDS_PER_LADDER_TO_INDEX):
                    found |= self._on_one_graph(length, group, budget)
        return found

    def _on_one_graph(
        self, length: int, ladders: list[Ladder], budget: Budget
    ) -> dict[Ladder, Strategy]:
        graph = self._lexicon.graph(length, budget)
        if length not in self._components:
            groups = [sorted(each, key=self._lexicon.spell) for each in graph.components(budget)]
            self._components[length] = {word: group for group in groups for word in group}
        component_of = self._components[length]
        found, connected = {}, defaultdict(list)
        for ladder in ladders:
            if ladder.start in component_of and ladder.goal in component_of:
                component = component_of[ladder.start]
                if component is not component_of[ladder.goal]:
                    found[ladder] = _DISCONNECTED
                elif ladder.minimise == "moves":
                    connected[component[0]].append(ladder)
        for member, group in connected.items():
            component = component_of[member]
            batch = most_sources(len(component), budget)
            for first in range(0, len(group), batch) if batch else ():
                sharing = group[first : first + batch]
                if len(sharing) * _WORDS_PER_LADDER_TO_SWEEP > len(component):
                    if member not in self._numbered:
                        self._numbered[member] = graph.numbered(component, budget)
                    distances = _Distances(self._numbered[member], component, sharing, budget)
                    found |= distances.strategies()
        return found


class _Distances:
    """The distances within one component to the targets of some ladders, modulo 4.

    They are in Gray code, as two planes of bits. A plane is the XOR of every second generation of
    reach sets, so a word's bit in it flips with every second move of distance. One move nearer
    than d, it is the plane of the generations as even or odd as d - 1 that differs.
    """

    def __init__(
        self, numbered: WordGraph[int], component: list[str], ladders: list[Ladder], budget: Budget
    ) -> None:
        self._words = component
        self._neighbours = numbered.neighbours if numbered.crowds else numbered.links.__getitem__
        self._places = places = {word: place for place, word in enumerate(component)}
        targets = list(dict.fromkeys(places[ladder.goal] for ladder in ladders))
        self._bits = {target: bit for bit, target in enumerate(targets)}
        self._moves: dict[Ladder, int] = {}
        waiting = [(x, places[x.start], 1 << self._bits[places[x.goal]]) for x in ladders]
        planes = [[0] * len(places)] * 2
        for moves, reach in enumerate(reach_sets(numbered, targets, budget)):
            planes[moves % 2] = list(map(xor, planes[moves % 2], reach))
            pending, waiting = waiting, []
            for ladder, start, flag in pending:
                if reach[start] & flag:
                    self._moves[ladder] = moves
                else:
                    waiting.append((ladder, start, flag))
            if len(waiting) * _WORDS_PER_LADDER_TO_GO_ON <= len(places):
                break  # the last few are cheaper to search alone
        # Testing a bit takes constant time in bytes, but not in an integer.
        size = len(targets) // 8 + 1
        self._planes = [[bits.to_bytes(size, "little") for bits in plane] for plane in planes]

    def strategies(self) -> dict[Ladder, Strategy]:
        return {x: Strategy("bfs", partial(self._walk, moves)) for x, moves in self._moves.items()}

    def _walk(self, moves: int, problem: Problem, budget: Budget) -> Outcome:
        if not budget.allows(moves):
            return NotFound.CUT_OFF
        byte, bit = divmod(self._bits[self._places[problem.goal]], 8)
        moves_left = {problem.start: moves}
        onward = partial(self._nearer, moves_left, byte, 1 << bit)
        best_paths = BestPaths(problem.start, onward, problem.rank, budget)
        unranked = partial(self._alphabetical, problem.start, moves, byte, 1 << bit)
        path = best_paths.first() if problem.rank else unranked()
        reached = max(len(moves_left), len(path))
        budget.count(expanded=reached - 1, visited=reached)
        return Found(path, best_paths)

    def _nearer(self, moves_left: dict[str, int], byte: int, flag: int, word: str) -> list[str]:
        """Return a word's neighbours that are nearer the target, whose bit is `flag` in `byte`."""
        found = []
        if left := moves_left[word]:
            place, plane = self._places[word], self._planes[(left - 1) % 2]
            own = plane[place][byte] & flag
            for near in self._neighbours(place):
                if plane[near][byte] & flag != own:
                    found.append(self._words[near])
                    moves_left[found[-1]] = left - 1
        return found

    def _alphabetical(self, start: str, moves: int, byte: int, flag: int) -> list[str]:
        """Follow the first of `_nearer` all the way. A large batch is measurably faster for it."""
        place, path = self._places[start], [start]
        for left in range(moves, 0, -1):
            plane = self._planes[(left - 1) % 2]
            own = plane[place][byte] & flag
            for near in self._neighbours(place):
                if plane[near][byte] & flag != own:
                    place = near
                    break
            path.append(self._words[place])
        return path
