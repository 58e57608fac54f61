"""Ways to find the listed words one move from a word. All give the same words, sorted.

A *gap* is a place where a neighbour has a new letter, as what stands before and after it. So l*mp
is the gap ("l", "mp"). Each word or bucket that is looked at counts as one *probe* of work.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import filterfalse
from typing import TYPE_CHECKING, NamedTuple

from ladder_cli.search.budget import Budget
from ladder_cli.words.buckets import (
    WordIndex,
    by_sorted_letters,
    by_wildcards,
    moves_fit_buckets,
    neighbour_buckets,
    sorted_letters,
)
from ladder_cli.words.rules import Rules

if TYPE_CHECKING:
    from ladder_cli.words.graph import WordGraph

_LINKS_PER_STATE = 8  # this many take about the memory of one state of a search
_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"


class _Shuffle(NamedTuple):
    """What else happens to a word in a move that rearranges it."""

    loses_one: bool
    gains_one: bool


_ONLY_REARRANGE = _Shuffle(loses_one=False, gains_one=False)
_AND_CHANGE = _Shuffle(loses_one=True, gains_one=True)
_AND_DROP = _Shuffle(loses_one=True, gains_one=False)
_AND_ADD = _Shuffle(loses_one=False, gains_one=True)


class Finder(ABC):
    """Finds the neighbours of any word, listed or not. An index is built on first use."""

    method: str

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        self.words = words
        self.rules = rules

    @abstractmethod
    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        """Return a word's neighbours, and charge the work to the budget as `probes`."""


class Scan(Finder):
    """Compares the word with every listed word."""

    method = "scan"

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        return sorted(self._among(budget, word, self.words))

    def _among(self, budget: Budget, word: str, others: AbstractSet[str]) -> list[str]:
        budget.tally("probes", len(others))
        is_move = self.rules.is_move
        return [other for other in budget.paced(others) if is_move(word, other)]


class Pairwise(Scan):
    """Compares every pair of listed words before the search."""

    method = "pairwise"
    _table: WordIndex | None = None

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        if self._table is None:
            self._table = self._compare_all_pairs(budget)
        if word in self._table:
            return self._table[word]
        return super().neighbours(budget, word)

    def _compare_all_pairs(self, budget: Budget) -> WordIndex:
        """The words are taken in order, so that each one's neighbours come out sorted."""
        table: WordIndex = {}
        memory = budget.child()
        for word in sorted(self.words):
            earlier_neighbours = self._among(budget, word, table.keys())
            memory.hold(len(earlier_neighbours) // _LINKS_PER_STATE)
            for other in earlier_neighbours:
                table[other].append(word)
            table[word] = earlier_neighbours
        return table


class _GapFinder(Finder):
    """Looks neighbours up. Subclasses differ in how they fill a gap, and share all other moves."""

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        super().__init__(words, rules)
        self._by_wildcards: WordIndex | None = None
        self._by_letters: dict[tuple[int, bool], WordIndex] = {}

    def _with_other_moves(self, budget: Budget, word: str, found: set[str]) -> list[str]:
        """Return all the neighbours, given those that were `found` by filling gaps."""
        rules = self.rules
        if rules.add_drop:
            budget.tally("probes", len(word))
            shorter = (word[:place] + word[place + 1 :] for place in range(len(word)))
            found.update(filter(self.words.__contains__, shorter))
        if rules.anagram or rules.scramble:
            buckets = self._shuffled_buckets(budget, word)
            budget.tally("probes", len(buckets))
            found.update(*buckets.values())
            if not rules.anagram:
                found = {other for other in found if sorted(other) != sorted(word)}
        found.discard(word)
        return sorted(found)

    def _gaps(self, word: str) -> list[tuple[str, str]]:
        gaps = [(word[:place], word[place + 1 :]) for place in range(len(word))]
        if self.rules.add_drop:
            gaps += [(word[:place], word[place:]) for place in range(len(word) + 1)]
        return gaps

    def _in_wildcard_buckets(self, budget: Budget, word: str, indexed: Iterable[str]) -> set[str]:
        """Fill a word's gaps from an index of the `indexed` words, which are always the same."""
        if self._by_wildcards is None:
            self._by_wildcards = by_wildcards(indexed, budget)
        gaps = self._gaps(word)
        budget.tally("probes", len(gaps))
        found: set[str] = set()
        for head, tail in gaps:
            found.update(self._by_wildcards.get(f"{head}*{tail}", ()))
        return found

    def _shuffled_buckets(self, budget: Budget, word: str) -> WordIndex:
        """Return a word's buckets of sorted letters, such as [alp*] for lamp and pale.

        Even `substitute` needs them, since trying every order is hopeless.
        """
        buckets = {}
        for loses_one, gains_one in self._shuffles():
            length = len(word) - int(loses_one) + int(gains_one)
            index = self._letter_index(budget, length, drop_one=gains_one)
            wildcard = "*" if gains_one else ""
            for letters in sorted(sorted_letters(word, drop_one=loses_one)):
                buckets[f"[{letters}{wildcard}]"] = index.get(letters, [])
        return buckets

    def _shuffles(self) -> list[_Shuffle]:
        if not self.rules.scramble:
            return [_ONLY_REARRANGE]
        # A letter may be changed for itself, so these find the plain anagrams too.
        if self.rules.add_drop:
            return [_AND_CHANGE, _AND_DROP, _AND_ADD]
        return [_AND_CHANGE]

    def _letter_index(self, budget: Budget, length: int, *, drop_one: bool) -> WordIndex:
        key = (length, drop_one)
        if key not in self._by_letters:
            words = (word for word in self.words if len(word) == length)
            self._by_letters[key] = by_sorted_letters(words, drop_one=drop_one, budget=budget)
        return self._by_letters[key]


class Buckets(_GapFinder):
    """Files each word under its wildcard patterns, such as l*mp."""

    method = "buckets"

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        found = self._in_wildcard_buckets(budget, word, self.words)
        return self._with_other_moves(budget, word, found)

    def looked_in(self, word: str) -> WordIndex:
        """Return the buckets that `neighbours` has looked in for a word, by their patterns."""
        index = self._by_wildcards or {}
        patterns = [f"{head}*{tail}" for head, tail in self._gaps(word)]
        buckets = {pattern: index.get(pattern, []) for pattern in patterns}
        if self.rules.anagram or self.rules.scramble:
            buckets.update(self._shuffled_buckets(Budget(), word))
        return buckets


class Substitute(_GapFinder):
    """Tries each letter of the list's own alphabet in each gap."""

    method = "substitute"

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        found = self._substituted(budget, word, self._alphabet)
        return self._with_other_moves(budget, word, found)

    @cached_property
    def _alphabet(self) -> str:
        text = "".join(self.words)
        latin = "".join(letter for letter in _A_TO_Z if letter in text)
        # Deleting the usual letters as bytes first is many times faster than set(text).
        others = text.encode().translate(None, delete=latin.encode()).decode()
        return latin + "".join(set(others))

    def _substituted(self, budget: Budget, word: str, alphabet: str) -> set[str]:
        gaps = self._gaps(word)
        budget.tally("probes", len(gaps) * len(alphabet))
        if not alphabet:
            return set()
        # One join and one split spell every candidate with no loop over the letters in Python.
        # For l*mp, the letters are joined by "mp l", which gives "lamp lbmp lcmp" and so on.
        filled = [head + f"{tail} {head}".join(alphabet) + tail for head, tail in gaps]
        candidates = " ".join(filled).split(" ")
        return set(filter(self.words.__contains__, candidates))


class _GapPlan(NamedTuple):
    """How `Auto` fills a gap: it tries some letters, and looks up the words that have others."""

    letters_to_try: str
    words_to_index: Iterable[str]


class Auto(Substitute):
    """Substitutes until that has cost about as much as the whole graph would, then builds that.

    So a single query seldom pays for an index, and a long job pays about twice at worst.
    """

    # What the graph costs, in substitutions of one letter throughout one word.
    _GRAPH_COST_PER_WORD = 8
    _LEAST_GRAPH_COST = 5000

    _MOST_LETTERS_TO_TRY = 200
    _MOST_NEIGHBOURS_TO_KEEP = 200  # longer lists, kept for a whole crowd, would fill memory
    _WORDS_PER_LOAN_WORD = 50  # with more accented words than this, the accents are the list's own

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        super().__init__(words, rules)
        self._known: dict[str, Sequence[str]] = {}
        self._graph: WordGraph[str] | None = None

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        known = self._known.get(word)
        if known is not None:
            return known
        if self._graph and word in self.words:
            return self._graph.neighbours(word)
        neighbours = self._with_other_moves(budget, word, self._in_gaps(budget, word))
        if not self._gap_plan.letters_to_try:
            self.method = Buckets.method
        elif word in self.words and len(neighbours) <= self._MOST_NEIGHBOURS_TO_KEEP:
            self._known[word] = neighbours
            if self._has_spent_a_graphs_worth():
                self.graph(budget)
        return neighbours

    def graph(self, budget: Budget) -> "WordGraph[str]":
        """Return the whole graph, and answer from it from now on."""
        if self._graph is None:
            from ladder_cli.words.graph import graph_of_buckets

            if moves_fit_buckets(self.rules):
                buckets = neighbour_buckets(self.words, self.rules, budget)
                graph = graph_of_buckets(self.words, buckets, budget)
            else:
                graph = self._graph_word_by_word(budget)
            self._graph = graph
            self._known = {} if graph.crowds else graph.links
            self.method = Buckets.method
        return self._graph

    def _in_gaps(self, budget: Budget, word: str) -> set[str]:
        letters_to_try, words_to_index = self._gap_plan
        found = self._substituted(budget, word, letters_to_try)
        if words_to_index:
            found |= self._in_wildcard_buckets(budget, word, words_to_index)
        return found

    def _has_spent_a_graphs_worth(self) -> bool:
        spent = len(self._known) * len(self._gap_plan.letters_to_try)
        return spent > self._LEAST_GRAPH_COST + self._GRAPH_COST_PER_WORD * len(self.words)

    def _graph_word_by_word(self, budget: Budget) -> "WordGraph[str]":
        """For rules under which words can share a bucket and be no neighbours, as in a scramble."""
        from ladder_cli.words.graph import WordGraph

        links: dict[str, Sequence[str]] = {}
        memory = budget.child()
        for word in self.words:
            # A scramble's buckets already hold all that filling the gaps would find.
            found = set() if self.rules.scramble else self._in_gaps(budget, word)
            links[word] = self._with_other_moves(budget, word, found)
            memory.hold(len(links[word]) // _LINKS_PER_STATE)
        return WordGraph(links)

    @cached_property
    def _gap_plan(self) -> _GapPlan:
        """Choose which letters to try in a gap, and which words to index instead.

        A few loan words can double an English list's alphabet, and so the cost of every step, so
        they are indexed. With a huge alphabet, as in Chinese, every word is indexed.
        """
        accented = list(filterfalse(str.isascii, self.words))
        if len(accented) * self._WORDS_PER_LOAN_WORD <= len(self.words):
            ascii_letters = "".join(filter(str.isascii, self._alphabet))
            return _GapPlan(letters_to_try=ascii_letters, words_to_index=accented)
        if len(self._alphabet) > self._MOST_LETTERS_TO_TRY:
            return _GapPlan(letters_to_try="", words_to_index=self.words)
        return _GapPlan(letters_to_try=self._alphabet, words_to_index=())


FINDERS: dict[str, type[Finder]] = {
    "auto": Auto,
    "pairwise": Pairwise,
    "scan": Scan,
    "substitute": Substitute,
    "buckets": Buckets,
}
