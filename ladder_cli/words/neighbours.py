"""Ways to find the listed words one move from a word. All give the same words, sorted."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import filterfalse

from ladder_cli.search.limits import Run
from ladder_cli.words.rules import Rules

_WORDS_PER_CHECK = 2048


class Finder(ABC):
    """Finds the neighbours of any word, listed or not. An index is built on first use."""

    method: str

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        self.words, self.rules = words, rules

    def charge_to(self, run: Run) -> None:
        """Count work as this run's `probes` from now on, and keep to its time limit."""
        self._run = run
        run.work.setdefault("probes", 0)

    @abstractmethod
    def neighbours(self, word: str) -> Sequence[str]: ...

    def _probe(self, count: int) -> None:
        self._run.work["probes"] += count

    def _timed_words(self) -> Iterator[str]:
        """The words, for building an index within the time limit."""
        words = list(self.words)
        for first in range(0, len(words), _WORDS_PER_CHECK):
            self._run.check()
            yield from words[first : first + _WORDS_PER_CHECK]

    @cached_property
    def _anagrams(self) -> dict[str, list[str]]:
        """An index even for `substitute`: trying every order of the letters is hopeless."""
        groups = defaultdict(list)
        for word in self._timed_words():
            groups["".join(sorted(word))].append(word)
        return groups

    def _finish(self, word: str, found: set[str]) -> list[str]:
        """Add the neighbours that need no wildcard."""
        if self.rules.add_drop:
            self._probe(len(word))
            shorter = (word[:i] + word[i + 1 :] for i in range(len(word)))
            found.update(filter(self.words.__contains__, shorter))
        if self.rules.anagram:
            self._probe(1)
            found.update(self._anagrams.get("".join(sorted(word)), ()))
        found.discard(word)
        return sorted(found)

    def _gaps(self, word: str) -> list[tuple[str, str]]:
        """What stands before and after each place where a neighbour may have a new letter."""
        gaps = [(word[:i], word[i + 1 :]) for i in range(len(word))]
        if self.rules.add_drop:
            gaps += [(word[:i], word[i:]) for i in range(len(word) + 1)]
        return gaps


class Scan(Finder):
    """Compares the word with every listed word."""

    method = "scan"

    def neighbours(self, word: str) -> Sequence[str]:
        self._run.check()
        self._probe(len(self.words))
        is_move = self.rules.is_move
        return sorted([other for other in self.words if is_move(word, other)])


class Pairwise(Scan):
    """Compares every pair of listed words before the search."""

    method = "pairwise"

    @cached_property
    def _table(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        is_move = self.rules.is_move
        for word in sorted(self.words):
            self._run.check()
            self._probe(len(table))
            earlier = [other for other in table if is_move(word, other)]
            for other in earlier:
                table[other].append(word)
            table[word] = earlier
        return table

    def neighbours(self, word: str) -> Sequence[str]:
        return self._table[word] if word in self._table else super().neighbours(word)


class Substitute(Finder):
    """Tries each letter of the list's own alphabet in each place."""

    method = "substitute"

    @cached_property
    def alphabet(self) -> str:
        letters = "".join(self.words)
        latin = [letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter in letters]
        # Deleting the usual letters as bytes first is many times faster than set(letters).
        others = letters.encode().translate(None, "".join(latin).encode()).decode()
        return "".join([*latin, *set(others)])

    def neighbours(self, word: str) -> Sequence[str]:
        return self._finish(word, self._substituted(word, self.alphabet))

    def _substituted(self, word: str, alphabet: str) -> set[str]:
        # One join and one split spell every candidate without a Python-level loop over letters.
        spelled = [head + f"{tail} {head}".join(alphabet) + tail for head, tail in self._gaps(word)]
        self._probe(len(spelled) * len(alphabet))
        candidates = " ".join(spelled).split(" ") if alphabet else ()
        return set(filter(self.words.__contains__, candidates))


class Buckets(Finder):
    """Files each word under its wildcard patterns, such as l*mp."""

    method = "buckets"

    @cached_property
    def _buckets(self) -> dict[str, list[str]]:
        return _by_pattern(self._timed_words())

    def neighbours(self, word: str) -> Sequence[str]:
        buckets, gaps = self._buckets, self._gaps(word)
        self._probe(len(gaps))
        found: set[str] = set()
        for head, tail in gaps:
            found.update(buckets.get(f"{head}*{tail}", ()))
        return self._finish(word, found)


class Auto(Substitute):
    """Substitutes until that has cost about as much as an index would, then builds one.

    So a single query seldom pays for an index, and a long job pays about twice at worst.
    """

    _LOOKUPS_PER_INDEX_ENTRY = 8
    _WORDS_PER_RARITY = 50

    def __init__(self, words: AbstractSet[str], rules: Rules) -> None:
        super().__init__(words, rules)
        self._known: dict[str, Sequence[str]] = {}
        self._indexed = False

    def neighbours(self, word: str) -> Sequence[str]:
        if word in self._known:
            return self._known[word]
        lookups = len(self._known) * len(self._usual_letters[0])
        if not self._indexed and lookups > self._LOOKUPS_PER_INDEX_ENTRY * len(self.words) + 5000:
            self.adjacency()
            return self.neighbours(word)
        alphabet, accented = self._usual_letters
        found = self._substituted(word, alphabet)
        if accented:
            for head, tail in self._gaps(word):
                found.update(accented.get(f"{head}*{tail}", ()))
        neighbours = self._finish(word, found)
        if word in self.words:
            self._known[word] = neighbours
        return neighbours

    @cached_property
    def _usual_letters(self) -> tuple[str, dict[str, list[str]]]:
        """The letters worth trying everywhere, and buckets for the words with any other.

        A few loan words can double an English list's alphabet, and so the cost of every step.
        """
        accented = list(filterfalse(str.isascii, self.words))
        if len(accented) * self._WORDS_PER_RARITY > len(self.words):
            return self.alphabet, {}
        return "".join(filter(str.isascii, self.alphabet)), _by_pattern(accented)

    def adjacency(self) -> dict[str, Sequence[str]]:
        """The neighbours of every listed word."""
        if not self._indexed:
            self._known = self._index()
            self._indexed, self.method = True, Buckets.method
        return self._known

    def _index(self) -> dict[str, Sequence[str]]:
        """Buckets again, but built a place at a time and dropped as soon as they are read."""
        links: dict[str, list[str]] = {word: [] for word in self.words}
        by_length = defaultdict(list)
        for word in self.words:
            by_length[len(word)].append(word)
        for length, words in by_length.items():
            for i in range(length):
                self._run.check()
                self._probe(len(words))
                first: dict[str, str] = {}
                shared: dict[str, list[str]] = {}
                for word in words:
                    rest = word[:i] + word[i + 1 :]
                    if (holder := first.setdefault(rest, word)) is not word:
                        shared.setdefault(rest, [holder]).append(word)
                _link_within(links, shared.values())
                if self.rules.add_drop:
                    for rest in first.keys() & links.keys():
                        for word in shared.get(rest) or [first[rest]]:
                            links[rest].append(word)
                            links[word].append(rest)
        if self.rules.anagram:
            _link_within(links, self._anagrams.values())
        return {word: sorted({*near} - {word}) if near else () for word, near in links.items()}


def _by_pattern(words: Iterable[str]) -> dict[str, list[str]]:
    buckets = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            buckets[f"{word[:i]}*{word[i + 1 :]}"].append(word)
    return buckets


def _link_within(links: dict[str, list[str]], groups: Iterable[list[str]]) -> None:
    for group in groups:
        for word in group:
            links[word] += group


FINDERS: dict[str, type[Finder]] = {
    "auto": Auto,
    "pairwise": Pairwise,
    "scan": Scan,
    "substitute": Substitute,
    "buckets": Buckets,
}
