"""The words that may fill a template, and which of them are preferred."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ladder_cli.ladders.fill.template import Template, is_word
from ladder_cli.results.paths import Rank
from ladder_cli.search.budget import Budget
from ladder_cli.words.graph import WordGraph
from ladder_cli.words.lexicon import Lexicon


class Pool(NamedTuple):
    """All that the search needs to know of a word list."""

    graph: WordGraph[str]
    unfamiliar: set[str]  # excludes the template's own words, which are in every fit
    rank: Callable[[str], Rank] | None  # less for a better word; None on a plain list
    has_counts: bool  # whether the ranks come from how often words are used
    spell: Callable[[str], str]

    def cut_down_to(self, words: set[str]) -> "Pool":
        """Return a pool of only some of the words. It keeps no reference to the lexicon."""
        is_kept = words.__contains__
        links: dict[str, Sequence[str]] = {
            word: list(filter(is_kept, near))
            for word, near in self.graph.links.items()
            if word in words
        }
        crowds = [list(filter(is_kept, crowd)) for crowd in self.graph.crowds]
        spellings = {word: self.spell(word) for word in words}
        rank = None
        if self.rank:
            rank = {word: self.rank(word) for word in words}.__getitem__
        return Pool(
            graph=WordGraph(links, crowds),
            unfamiliar=self.unfamiliar & words,
            rank=rank,
            has_counts=self.has_counts,
            spell=spellings.__getitem__,
        )


def pool_for(template: Template, lexicon: Lexicon, budget: Budget) -> Pool:
    """Return the pool of the words that any rung could be."""
    graph = _graph_for(template, lexicon, budget)
    unfamiliar = _unfamiliar_among(graph.links, lexicon).difference(template.words)
    return Pool(
        graph=graph,
        unfamiliar=unfamiliar,
        rank=lexicon.rank,
        has_counts=lexicon.listed.has_counts,
        spell=lexicon.spell,
    )


def _unfamiliar_among(words: Collection[str], lexicon: Lexicon) -> set[str]:
    """Return the unfamiliar words, by whole sets, which is far quicker than asking of each."""
    if lexicon.familiar is None:
        return set()
    familiar = [lexicon.familiar.words(length) for length in set(map(len, words))]
    return set(words).difference(*familiar)


def _graph_for(template: Template, lexicon: Lexicon, budget: Budget) -> WordGraph[str]:
    lengths = template.lengths or sorted(lexicon.listed.lengths())
    if lexicon.rules.add_drop:
        # With add-drop, the graph for any one length already has the words of every length.
        lengths = lengths[:1]
    links: dict[str, Sequence[str]] = {}
    crowds: list[Sequence[str]] = []
    for length in lengths:
        graph = lexicon.graph(length, budget)
        links |= graph.links
        crowds += graph.crowds
    first = template.rungs[0]
    if is_word(first) and first not in links:  # a start need not be listed
        links[first] = lexicon.finder(len(first)).neighbours(budget, first)
        for word in links[first]:
            links[word] = [*links[word], first]
    return WordGraph(links, crowds)
