"""Solve thousands of ladders on one list with one search from all their targets at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from ladder_cli.puzzles.ladder import Ladder
from ladder_cli.search.dag import ShortestPaths
from ladder_cli.search.limits import GaveUp, Run
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.reach import Adjacency, components, most_sources, reach_sets

_FEWEST_LADDERS = 100
_WORDS_PER_LADDER_TO_INDEX = 100
_WORDS_PER_LADDER_TO_SWEEP = 20  # one more generation costs about a search per this many words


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
            if batch := most_sources(len(component), run):
                for first in range(0, len(group), batch):
                    _Distances(adjacency, component, group[first : first + batch], run)


def _disconnected(ladder: Ladder, run: Run) -> None:
    run.strategy = "bfs"


class _Distances:
    """Each word's distance to each target, modulo 3.

    That is enough to walk to a target: a word's neighbours are one move nearer, as near or one
    move farther, and the remainder tells which.
    """

    def __init__(
        self, adjacency: Adjacency, component: list[str], ladders: list[Ladder], run: Run
    ) -> None:
        stragglers = len(component) // _WORDS_PER_LADDER_TO_SWEEP
        if len(ladders) <= 4 * stragglers:
            return
        self._adjacency = adjacency
        targets = list(dict.fromkeys(ladder.goal for ladder in ladders))
        self._bits = bits = {target: bit for bit, target in enumerate(targets)}
        planes = [dict.fromkeys(component, 0) for _ in range(3)]
        earlier = planes[0].copy()
        found: list[tuple[Ladder, int]] = []
        for moves, reach in enumerate(reach_sets(adjacency, component, targets, run)):
            plane = planes[moves % 3]
            for word, now in reach.items():
                if now is not earlier[word]:
                    plane[word] |= now ^ earlier[word]
            earlier, waiting = reach, []
            for ladder in ladders:
                if reach[ladder.start] >> bits[ladder.goal] & 1:
                    found.append((ladder, moves))
                else:
                    waiting.append(ladder)
            ladders = waiting
            if len(ladders) <= stragglers // 4:
                break
        # Testing a bit takes constant time in bytes, but not in an integer.
        size = len(targets) // 8 + 1
        self._planes = [{w: n.to_bytes(size, "little") for w, n in p.items()} for p in planes]
        for ladder, moves in found:
            ladder.shortcut = partial(self._walk, moves)

    def _walk(self, moves: int, ladder: Ladder, run: Run) -> list[str] | None:
        run.strategy = "bfs"
        if not run.allows(moves):
            return None
        adjacency, planes = self._adjacency, self._planes
        byte, bit = divmod(self._bits[ladder.goal], 8)
        flag = 1 << bit
        left = {ladder.start: moves}

        def nearer(word: str) -> list[str]:
            if not (depth := left[word]):
                return []
            plane = planes[(depth - 1) % 3]
            onward = [near for near in adjacency[word] if plane[near][byte] & flag]
            for near in onward:
                left[near] = depth - 1
            run.expanded += 1
            return onward

        path = ShortestPaths(ladder.start, nearer, ladder.cost).first()
        run.visited = len(left)
        return path
