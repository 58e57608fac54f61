"""Describe the graph that the words of one length make."""

from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError
from ladder_cli.search.budget import Budget
from ladder_cli.words.graph import WordGraph, most_sources, reach_sets
from ladder_cli.words.lexicon import Lexicon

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


def analyze_length(lexicon: Lexicon, letters: int, budget: Budget) -> Analysis:
    """Describe the words of one length."""
    if not lexicon.finder(letters).words:
        raise InputError(f"{lexicon.listed.source} has no word of that length. Change `letters`.")
    if any(lexicon.rules):
        raise InputError("The graph is described under the usual moves only. Drop `allow`.")
    budget.announce(f"analyzing the words of {letters} letters")
    graph = lexicon.graph(letters, budget)
    degrees = {word: graph.degree(word) for word in budget.paced(graph.links)}
    groups = sorted(graph.components(budget), key=len, reverse=True)
    longest = _Span(0, groups[0][0], groups[0][0])
    for group in groups:
        if len(group) - 1 > longest.moves:
            longest = _longest_in(graph, group, longest, budget)
    ends = longest.one_end, longest.other_end
    hardest, _ = Ladder(min(ends), max(ends), lexicon).shortest(budget)
    best = nsmallest(_BEST_CONNECTED, degrees, key=lambda x: (-degrees[x], lexicon.spell(x)))
    return Analysis(
        letters=letters,
        nodes=len(degrees),
        edges=sum(degrees.values()) // 2,
        components=len(groups),
        largest_component=len(groups[0]),
        aloof=sum(len(group) == 1 for group in groups),
        max_degree=degrees[best[0]],
        diameter=longest.moves,
        hardest=list(map(lexicon.spell, hardest)),
        best_connected={lexicon.spell(word): degrees[word] for word in best if degrees[word]},
    )


def surroundings(lexicon: Lexicon, word: str, budget: Budget) -> Surroundings:
    """Describe what lies around a word. Like the start of a ladder, it need not be listed."""
    around = [sorted(map(lexicon.spell, ring)) for ring in lexicon.rings(word, budget)]
    sizes = list(map(len, around))
    return Surroundings(around[0][0], sum(sizes), sizes, [*around, []][1], around[-1])


class _Span(NamedTuple):
    moves: int
    one_end: str
    other_end: str


def _longest_in(words: WordGraph[str], group: list[str], longest: _Span, budget: Budget) -> _Span:
    """Return the longest shortest ladder in a component, if it beats `longest`.

    A new record needs two ends that are both still in the running. If no such word is more than
    e moves from a swept word, none is more than e + d from a word d moves away. Each sweep so
    caps every word, and one capped at the record is out of the running.

    Sweeps alternate between a likely end, to raise the record, and a likely centre, to lower
    the caps. Where few words drop out, as in very regular graphs, the rest are swept together.
    """
    graph, places = words.numbered(group, budget), range(len(group))
    batch = max(most_sources(len(group), budget), 1)
    caps = dict.fromkeys(places, len(group) - 1)
    floors = [0] * len(group)  # the distance to the farthest word swept so far
    word = max(places, key=graph.degree)
    for sweep in range(_MOST_SWEEPS):
        budget.check()
        distances = [0] * len(group)
        for distance, ring in enumerate(graph.rings(word, budget)):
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
        generations = pairwise(reach_sets(graph, sources, budget))
        for moves, (before, after) in enumerate(generations, 1):
            if moves > longest.moves:
                end = next(place for place, bits in enumerate(after) if bits != before[place])
                source = sources[(before[end] ^ after[end]).bit_length() - 1]
                longest = _Span(moves, group[end], group[source])
    return longest
