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
# Sweeping the rest together costs about as much as thirty single sweeps.
_MOST_SWEEPS, _TRIAL_SWEEPS, _FEW_WORDS = 40, 10, 200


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
    around = list(rings(lambda each: adjacency.get(each, neighbours), word))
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
    links, places = numbered(adjacency, group), range(len(group))
    batch = max(most_sources(len(group), run), 1)
    caps = dict.fromkeys(places, len(group) - 1)
    floors = [0] * len(group)  # the distance to the farthest word swept so far
    word = max(places, key=lambda each: len(links[each]))
    for sweep in range(_MOST_SWEEPS):
        run.check()
        distances = [0] * len(group)
        for distance, ring in enumerate(rings(links.__getitem__, word)):
            for other in ring:
                distances[other] = distance
        if distance > longest.moves:
            longest = _Span(distance, group[word], group[min(ring)])
        reach = max(map(distances.__getitem__, caps))
        slack = longest.moves - reach
        caps = {
            other: min(cap, reach + distances[other])
            for other, cap in caps.items()
            if distances[other] > slack and cap > longest.moves
        }
        if not caps:
            return longest
        if sweep >= _TRIAL_SWEEPS and _FEW_WORDS < len(caps) <= batch:
            break
        floors = list(map(max, floors, distances))
        floors[word] = len(group)  # never a centre again
        word = floors.index(min(floors)) if sweep % 2 else max(caps, key=caps.__getitem__)

    candidates = list(caps)
    for first in range(0, len(candidates), batch):
        sources = candidates[first : first + batch]
        generations = pairwise(reach_sets(links, sources, run))
        for moves, (before, after) in enumerate(generations, 1):
            if moves > longest.moves:
                end = next(place for place, bits in enumerate(after) if bits != before[place])
                source = sources[(before[end] ^ after[end]).bit_length() - 1]
                longest = _Span(moves, group[end], group[source])
    return longest
