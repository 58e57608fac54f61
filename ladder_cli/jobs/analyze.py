"""Describe the graph that the words of one length make."""

from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from ladder_cli.puzzles.ladder import Ladder
from ladder_cli.search.engine import solve
from ladder_cli.search.limits import UNLIMITED, Run
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.reach import Adjacency, components, most_sources, numbered, reach_sets, rings

_BEST_CONNECTED = 5
_SWEEPS_BEFORE_BITS = 24


class Analysis(NamedTuple):
    letters: int
    nodes: int
    edges: int
    components: int
    largest_component: int
    aloof: int
    max_degree: int
    diameter: int
    hardest: list[str]
    best_connected: dict[str, int]


class Surroundings(NamedTuple):
    word: str
    reachable: int
    rings: list[int]
    neighbours: list[str]
    farthest: list[str]


def analyze_length(lexicon: Lexicon, letters: int, run: Run) -> Analysis:
    """There must be a word of this length."""
    run.activity = f"analyzing the words of {letters} letters"
    adjacency = lexicon.adjacency(letters, run)
    degrees = {word: len(near) for word, near in adjacency.items()}
    groups = sorted(components(adjacency), key=len, reverse=True)
    longest = _Span(0, groups[0][0], groups[0][0])
    for group in groups:
        if len(group) - 1 > longest.moves:
            longest = _longest_in(adjacency, group, longest, run)
    ends = longest.one_end, longest.other_end
    ladder = Ladder(min(ends), max(ends), lexicon)
    best = nsmallest(_BEST_CONNECTED, degrees, key=lambda word: (-degrees[word], word))
    return Analysis(
        letters=letters,
        nodes=len(degrees),
        edges=sum(degrees.values()) // 2,
        components=len(groups),
        largest_component=len(groups[0]),
        aloof=sum(len(group) == 1 for group in groups),
        max_degree=degrees[best[0]],
        diameter=longest.moves,
        hardest=solve(ladder, limits=UNLIMITED).path or [],
        best_connected={word: degrees[word] for word in best if degrees[word]},
    )


def surroundings(lexicon: Lexicon, word: str, run: Run) -> Surroundings:
    """Like the start of a ladder, the word need not be listed."""
    adjacency = lexicon.adjacency(len(word), run)
    neighbours = list(lexicon.finder(len(word)).neighbours(word))
    around = list(rings({**adjacency, word: neighbours}, word))
    sizes = list(map(len, around))
    return Surroundings(word, sum(sizes), sizes, neighbours, sorted(around[-1]))


class _Span(NamedTuple):
    moves: int
    one_end: str
    other_end: str


def _longest_in(adjacency: Adjacency, group: list[str], longest: _Span, run: Run) -> _Span:
    """The longest shortest ladder in a component, if it beats `longest`.

    A new record needs two ends that are both still in the running. If no such word is more than
    e moves from a swept word, none is more than e + d from a word d moves away. Each sweep so
    caps every word, and one capped at the record is out of the running.

    Sweeps alternate between a likely end, to raise the record, and a likely centre, to lower
    the caps. Where few words drop out, as in very regular graphs, the rest are swept together.
    """
    caps = dict.fromkeys(group, len(group) - 1)
    floors = dict.fromkeys(group, 0)  # the distance to the farthest word swept so far
    word = max(group, key=lambda each: len(adjacency[each]))
    for sweep in range(_SWEEPS_BEFORE_BITS):
        run.check()
        around = list(rings(adjacency, word))
        if len(around) - 1 > longest.moves:
            longest = _Span(len(around) - 1, word, min(around[-1]))
        reach = max(d for d, ring in enumerate(around) if not caps.keys().isdisjoint(ring))
        for distance, ring in enumerate(around):
            for other in ring:
                if distance > floors[other]:
                    floors[other] = distance
            for other in caps.keys() & ring:
                caps[other] = min(caps[other], reach + distance)
        caps = {other: cap for other, cap in caps.items() if cap > longest.moves}
        if not caps:
            return longest
        floors[word] = len(group)  # never a centre again
        word = min(floors, key=floors.__getitem__) if sweep % 2 else max(caps, key=caps.__getitem__)

    candidates = [place for place, word in enumerate(group) if word in caps]
    links, batch = numbered(adjacency, group), max(most_sources(len(group), run), 1)
    for first in range(0, len(candidates), batch):
        sources = candidates[first : first + batch]
        generations = pairwise(reach_sets(links, sources, run))
        for moves, (before, after) in enumerate(generations, 1):
            if moves > longest.moves:
                end = next(place for place, bits in enumerate(after) if bits != before[place])
                source = sources[(before[end] ^ after[end]).bit_length() - 1]
                longest = _Span(moves, group[end], group[source])
    return longest
