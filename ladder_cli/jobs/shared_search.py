"""Solve thousands of ladders on one list with one search from all their targets at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from operator import xor

from ladder_cli.puzzles.ladder import Ladder
from ladder_cli.search.dag import ShortestPaths
from ladder_cli.search.limits import GaveUp, Run
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.reach import Adjacency, components, most_sources, numbered, reach_sets

_FEWEST_LADDERS = 100
# Each step of shared work costs in proportion to the words, and saves in proportion to the ladders.
_WORDS_PER_LADDER_TO_INDEX = 100
_WORDS_PER_LADDER_TO_SWEEP = 8
_WORDS_PER_LADDER_TO_GO_ON = 300


class SharedSearch:
    """Gives ladders a shortcut to the very answer that `auto` would find for each alone."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._components: dict[int, Mapping[str, list[str]]] = {}

    def prepare(self, ladders: Sequence[Ladder], run: Run) -> None:
        """Do the shared work where it pays. A ladder without a shortcut is searched as usual."""
        by_graph = defaultdict(list)
        for ladder in ladders:
            if ladder.lexicon is self._lexicon:
                by_graph[0 if self._lexicon.rules.add_drop else len(ladder.start)].append(ladder)
        with suppress(GaveUp):
            for length, group in by_graph.items():
                words = len(self._lexicon.finder(length).words)
                if len(group) >= max(_FEWEST_LADDERS, words // _WORDS_PER_LADDER_TO_INDEX):
                    self._prepare_graph(length, group, run)

    def _prepare_graph(self, length: int, ladders: list[Ladder], run: Run) -> None:
        adjacency = self._lexicon.adjacency(length, run)
        if length not in self._components:
            self._components[length] = {w: each for each in components(adjacency) for w in each}
        component_of = self._components[length]
        connected = defaultdict(list)
        for ladder in ladders:
            if ladder.start in component_of and ladder.goal in component_of:
                component = component_of[ladder.start]
                if component is component_of[ladder.goal]:
                    connected[component[0]].append(ladder)
                else:
                    ladder.shortcut = _disconnected
        for member, group in connected.items():
            component = component_of[member]
            batch = most_sources(len(component), run)
            for first in range(0, len(group), batch) if batch else ():
                sharing = group[first : first + batch]
                if len(sharing) * _WORDS_PER_LADDER_TO_SWEEP > len(component):
                    distances = _Distances(adjacency, component)
                    for ladder, moves in distances.measure(sharing, run):
                        ladder.shortcut = partial(distances.walk, moves)


def _disconnected(ladder: Ladder, run: Run) -> None:
    run.strategy = "bfs"


class _Distances:
    """Two bits for each word and target: enough to walk from the word to the target.

    One bit is the parity of how many even generations of reach sets have the target at the word,
    and the other the same for the odd ones. The neighbours of a word d moves away are d - 1, d
    or d + 1 moves away. Among the generations as even or odd as d - 1, only the first kind has
    one more than the word itself has, so only they differ from it in that bit.
    """

    def __init__(self, adjacency: Adjacency, component: list[str]) -> None:
        self._words, self._links = component, numbered(adjacency, component)
        self._places = {word: place for place, word in enumerate(component)}

    def measure(self, ladders: list[Ladder], run: Run) -> list[tuple[Ladder, int]]:
        """The ladders with their moves, but for the last few, which are cheaper to search alone."""
        places = self._places
        targets = list(dict.fromkeys(places[ladder.goal] for ladder in ladders))
        self._bits = {target: bit for bit, target in enumerate(targets)}
        waiting = [(each, places[each.start], self._bits[places[each.goal]]) for each in ladders]
        parities = [[0] * len(places)] * 2
        found = []
        for moves, reach in enumerate(reach_sets(self._links, targets, run)):
            parities[moves % 2] = list(map(xor, parities[moves % 2], reach))
            pending, waiting = waiting, []
            for query in pending:
                if reach[query[1]] >> query[2] & 1:
                    found.append((query[0], moves))
                else:
                    waiting.append(query)
            if len(waiting) * _WORDS_PER_LADDER_TO_GO_ON <= len(places):
                break
        # Testing a bit takes constant time in bytes, but not in an integer.
        size = len(targets) // 8 + 1
        self._parities = [[bits.to_bytes(size, "little") for bits in each] for each in parities]
        return found

    def walk(self, moves: int, ladder: Ladder, run: Run) -> list[str] | None:
        run.strategy = "bfs"
        if not run.allows(moves):
            return None
        words, links, start = self._words, self._links, self._places[ladder.start]
        byte, bit = divmod(self._bits[self._places[ladder.goal]], 8)
        flag, cost = 1 << bit, ladder.cost
        left = {start: moves}

        def nearer(place: int) -> list[int]:
            onward = []
            if depth := left[place]:
                parity = self._parities[(depth - 1) % 2]
                own = parity[place][byte] & flag
                for near in links[place]:
                    if parity[near][byte] & flag != own:
                        left[near] = depth - 1
                        onward.append(near)
                        if cost is None:  # only the alphabetical first can matter
                            break
            return onward

        path = ShortestPaths(start, nearer, cost and (lambda place: cost(words[place]))).first()
        run.visited, run.expanded = len(left), len(left) - 1
        return [words[place] for place in path]
