"""Ways to find the listed words one move from a word. All give the same words, sorted."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import filterfalse

from ladder_cli.search.budget import Budget
from ladder_cli.words.graph import WordGraph, by_letters, sorted_letters, word_graph
from ladder_cli.words.rules import Rules

Index = dict[str, list[str]]

_LINKS_PER_STATE = 8


class Finder(ABC):
    """Finds the neighbours of any word, listed or not. An index is built on first use."""

    method: str

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        self.words, self.rules = words, rules
        self._index: Index | None = None
        self._by_letters: dict[tuple[int, int], Index] = {}

    @abstractmethod
    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        """Return a word's neighbours, and charge the work to the budget as `probes`."""

    def _finish(self, budget: Budget, word: str, found: set[str]) -> list[str]:
        """Add the neighbours that need no wildcard."""
        if self.rules.add_drop:
            budget.tally("probes", len(word))
            shorter = (word[:i] + word[i + 1 :] for i in range(len(word)))
            found.update(filter(self.words.__contains__, shorter))
        if self.rules.anagram or self.rules.scramble:
            buckets = self._rearranged(budget, word)
            budget.tally("probes", len(buckets))
            found.update(*buckets.values())
            if not self.rules.anagram:
                found = {other for other in found if sorted(other) != sorted(word)}
        found.discard(word)
        return sorted(found)

    def _rearranged(self, budget: Budget, word: str) -> Index:
        """Return the buckets of sorted letters for a word, such as [amp*] for lamp and pale.

        Even `substitute` needs them, since trying every order is hopeless.
        """
        ways = [(0, 0)]  # how many letters the word loses, and how many it gains
        if self.rules.scramble:
            ways = [(1, 1), (1, 0), (0, 1)] if self.rules.add_drop else [(1, 1)]
        buckets = {}
        for lost, gained in ways:
            if (kind := (len(word) - lost + gained, gained)) not in self._by_letters:
                alike = (other for other in self.words if len(other) == kind[0])
                self._by_letters[kind] = by_letters(alike, gained, budget)
            for key in sorted(sorted_letters(word, lost)):
                buckets[f"[{key}{'*' * gained}]"] = self._by_letters[kind].get(key, [])
        return buckets

    def _gaps(self, word: str) -> list[tuple[str, str]]:
        """Return what stands before and after each place where a neighbour has a new letter."""
        gaps = [(word[:i], word[i + 1 :]) for i in range(len(word))]
        if self.rules.add_drop:
            gaps += [(word[:i], word[i:]) for i in range(len(word) + 1)]
        return gaps

    def _in_buckets(self, budget: Budget, word: str, indexed: Iterable[str]) -> set[str]:
        """Look a word's wildcard patterns up in an index of the `indexed` words."""
        if self._index is None:
            buckets = defaultdict(list)
            for other in budget.paced(indexed):
                for i in range(len(other)):
                    buckets[f"{other[:i]}*{other[i + 1 :]}"].append(other)
            self._index = buckets
        gaps = self._gaps(word)
        budget.tally("probes", len(gaps))
        found: set[str] = set()
        for head, tail in gaps:
            found.update(self._index.get(f"{head}*{tail}", ()))
        return found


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

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        if self._index is None:
            table: Index = {}
            memory = budget.child()
            for listed in sorted(self.words):
                earlier = self._among(budget, listed, table.keys())
                memory.hold(len(earlier) // _LINKS_PER_STATE)
                for other in earlier:
                    table[other].append(listed)
                table[listed] = earlier
            self._index = table
        return self._index[word] if word in self._index else super().neighbours(budget, word)


class Substitute(Finder):
    """Tries each letter of the list's own alphabet in each place."""

    method = "substitute"

    @cached_property
    def _alphabet(self) -> str:
        letters = "".join(self.words)
        latin = [letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter in letters]
        # Deleting the usual letters as bytes first is many times faster than set(letters).
        others = letters.encode().translate(None, "".join(latin).encode()).decode()
        return "".join([*latin, *set(others)])

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        return self._finish(budget, word, self._substituted(budget, word, self._alphabet))

    def _substituted(self, budget: Budget, word: str, alphabet: str) -> set[str]:
        # One join and one split spell every candidate without a Python-level loop over letters.
        spelled = [head + f"{tail} {head}".join(alphabet) + tail for head, tail in self._gaps(word)]
        budget.tally("probes", len(spelled) * len(alphabet))
        candidates = " ".join(spelled).split(" ") if alphabet else ()
        return set(filter(self.words.__contains__, candidates))


class Buckets(Finder):
    """Files each word under its wildcard patterns, such as l*mp."""

    method = "buckets"

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        return self._finish(budget, word, self._in_buckets(budget, word, self.words))

    def looked_in(self, word: str) -> Index:
        """Return the buckets that `neighbours` has looked in for a word, by their patterns."""
        patterns = (f"{head}*{tail}" for head, tail in self._gaps(word))
        buckets = {pattern: (self._index or {}).get(pattern, []) for pattern in patterns}
        is_sorted = self.rules.anagram or self.rules.scramble
        return buckets | self._rearranged(Budget(), word) if is_sorted else buckets


class Auto(Substitute):
    """Substitutes until that has cost about as much as the whole graph would, then builds that.

    So a single query seldom pays for an index, and a long job pays about twice at worst.
    """

    _LOOKUPS_PER_INDEX_ENTRY = 8
    _WORDS_PER_RARITY = 50
    _MOST_LETTERS = 200

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        super().__init__(words, rules)
        self._known: dict[str, Sequence[str]] = {}
        self._graph: WordGraph[str] | None = None

    def neighbours(self, budget: Budget, word: str) -> Sequence[str]:
        if (known := self._known.get(word)) is not None:
            return known
        if self._graph and word in self.words:
            return self._graph.neighbours(word)
        letters, odd_words = self._usual_letters
        found = self._substituted(budget, word, letters)
        if odd_words:
            found |= self._in_buckets(budget, word, odd_words)
        neighbours = self._finish(budget, word, found)
        if not letters:
            self.method = Buckets.method
        elif word in self.words and len(neighbours) <= self._MOST_LETTERS:
            self._known[word] = neighbours
            lookups = len(self._known) * len(letters)
            if lookups > self._LOOKUPS_PER_INDEX_ENTRY * len(self.words) + 5000:
                self.graph(budget)
        return neighbours

    def graph(self, budget: Budget) -> WordGraph[str]:
        if self._graph is None:
            build = self._scrambled_graph if self.rules.scramble else word_graph
            self._graph, self.method = build(self.words, self.rules, budget), Buckets.method
            self._known = {} if self._graph.crowds else self._graph.links
        return self._graph

    def _scrambled_graph(self, words: Iterable[str], _: Rules, budget: Budget) -> WordGraph[str]:
        """Anagrams share a bucket without being neighbours, so no bucket can be a crowd."""
        links: dict[str, Sequence[str]] = {}
        memory = budget.child()
        for word in words:
            links[word] = self._finish(budget, word, set())
            memory.hold(len(links[word]) // _LINKS_PER_STATE)
        return WordGraph(links)

    @cached_property
    def _usual_letters(self) -> tuple[str, Iterable[str]]:
        """The letters worth trying everywhere, and the words with any other, which get buckets.

        A few loan words can double an English list's alphabet, and so the cost of every step.
        In a script of thousands of characters, none is worth trying.
        """
        accented = list(filterfalse(str.isascii, self.words))
        if len(accented) * self._WORDS_PER_RARITY <= len(self.words):
            return "".join(filter(str.isascii, self._alphabet)), accented
        is_vast = len(self._alphabet) > self._MOST_LETTERS
        return ("", self.words) if is_vast else (self._alphabet, ())


_KINDS: tuple[type[Finder], ...] = (Auto, Pairwise, Scan, Substitute, Buckets)
FINDERS = {kind.__name__.lower(): kind for kind in _KINDS}
