"""Describe the graph that a word list makes: all of one length, or what lies around one word."""

from heapq import nsmallest

from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError, plural
from ladder_cli.results.analyses import Analysis, Surroundings
from ladder_cli.search.budget import Budget
from ladder_cli.words.diameter import FarthestPair, farthest_pair
from ladder_cli.words.lexicon import Lexicon

_MOST_BEST_CONNECTED = 5


def analyze_length(lexicon: Lexicon, letters: int, budget: Budget) -> Analysis:
    """Describe the words of one length."""
    _require_describable(lexicon, letters)
    budget.announce(f"analyzing the words of {plural(letters, 'letter')}")
    graph = lexicon.graph(letters, budget)
    degrees = {word: graph.degree(word) for word in budget.paced(graph.links)}
    components = sorted(graph.components(budget), key=len, reverse=True)
    farthest = farthest_pair(graph, components, budget)
    return Analysis(
        letters=letters,
        nodes=len(degrees),
        edges=sum(degrees.values()) // 2,
        components=len(components),
        largest_component=len(components[0]),
        aloof=sum(len(component) == 1 for component in components),
        max_degree=max(degrees.values()),
        diameter=farthest.moves,
        hardest=_ladder_between(farthest, lexicon, budget),
        best_connected=_best_connected(degrees, lexicon),
        list=lexicon.summary(letters),
    )


def surroundings(lexicon: Lexicon, word: str, budget: Budget) -> Surroundings:
    """Describe what lies around a parsed word. Like a ladder's start, it need not be listed."""
    rings = [sorted(map(lexicon.spell, ring)) for ring in lexicon.rings(word, budget)]
    sizes = [len(ring) for ring in rings]
    return Surroundings(
        word=lexicon.spell(word),
        reachable=sum(sizes),
        rings=sizes,
        neighbours=rings[1] if len(rings) > 1 else [],
        farthest=rings[-1],
        list=lexicon.summary(len(word)),
    )


def _require_describable(lexicon: Lexicon, letters: int) -> None:
    if not lexicon.finder(letters).words:
        raise InputError(
            f"The list ({lexicon.listed.source}) has no word of {plural(letters, 'letter')}. "
            "Change `letters`."
        )
    if lexicon.rules.has_extra_moves:
        raise InputError("The graph is described under the usual moves only. Drop `allow`.")


def _ladder_between(pair: FarthestPair, lexicon: Lexicon, budget: Budget) -> list[str]:
    start, goal = sorted([pair.one_end, pair.other_end])
    path, _ = Ladder(start, goal, lexicon).shortest(budget)
    return [lexicon.spell(word) for word in path]


def _best_connected(degrees: dict[str, int], lexicon: Lexicon) -> dict[str, int]:
    """Return the few words with the most neighbours. Ties go by the alphabet."""

    def order(word: str) -> tuple[int, str]:
        return -degrees[word], lexicon.spell(word)

    best = nsmallest(_MOST_BEST_CONNECTED, degrees, key=order)
    return {lexicon.spell(word): degrees[word] for word in best if degrees[word] > 0}
