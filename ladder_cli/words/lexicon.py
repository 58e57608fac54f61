"""A word list under a game's rules: which words may be used, and which are preferred."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from copy import copy
from itertools import filterfalse
from typing import Any, NamedTuple

from ladder_cli.messages import InputError, quoted, series
from ladder_cli.search.budget import UNLIMITED, Budget
from ladder_cli.words.graph import WordGraph
from ladder_cli.words.neighbours import FINDERS, Auto, Finder
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import is_digits, without_accents
from ladder_cli.words.vocabulary import Vocabulary, Without

_SUGGESTIONS = 5
# Each of these outweighs the sum over any ladder of those before it, and of the levels.
_COUNTED, _UNRANKED, _UNFAMILIAR = 1 << 30, 1 << 60, 1 << 90


class Lexicon:
    """Shared by every puzzle on one list, so each length is read and indexed at most once."""

    def __init__(
        self, listed: Vocabulary, familiar: Vocabulary | None, avoid: Iterable[str], rules: Rules
    ) -> None:
        """A bundled list's sensitive words are not familiar."""
        self.spelling, self.method, self._given_familiar = listed.spelling, "auto", familiar
        self.spell: Callable[[str], str] = str if self.spelling.is_usual else self.spelling.spell
        self.letters, self.rules = self.spelling.letters, rules
        self.avoided = frozenset(map(self.spelling.parse, avoid))
        self._take(listed)

    def on(self, listed: Vocabulary) -> "Lexicon":
        """Return the lexicon of another list under the same rules. Nothing built is shared."""
        other = copy(self)
        other._take(listed)
        return other

    def using(self, method: str) -> "Lexicon":
        """Return this lexicon with another way to find neighbours."""
        if method not in FINDERS:
            raise InputError(f"{quoted(method)} is not a neighbour method. Use {series(FINDERS)}.")
        other = self if method == self.method else copy(self)
        other.method = method
        return other

    def as_given(self) -> "Lexicon":
        """Return this lexicon with its familiar words as they were given, sensitive or not."""
        other = copy(self)
        other._prefer(self._given_familiar or self.listed.companion("common"))
        return other

    def _take(self, listed: Vocabulary) -> None:
        self.listed, given = listed, self._given_familiar
        self._finders: dict[tuple[str, int], Finder] = {}
        self._spellers: dict[int, Finder] = {}
        self._accented: dict[int, dict[str, str]] = {}
        familiar = given or listed.companion("common")
        self.sensitive = listed.companion("sensitive")
        sensitive = self.sensitive or (given and given.companion("sensitive"))
        self._prefer(Without(familiar, sensitive) if familiar and sensitive else familiar)

    def _prefer(self, familiar: Vocabulary | None) -> None:
        self.familiar = familiar
        self.prices: dict[str, dict[str, Any]] = {}  # of each word's moves, by each measure
        has_ranks = familiar or self.listed.has_levels or self.listed.has_counts
        self.rank = _Ranks(self.listed, familiar).__getitem__ if has_ranks else None

    def allows(self, word: str) -> bool:
        return word in self.listed and word not in self.avoided

    def parse(self, text: str) -> str:
        word = self.spelling.parse(text)
        if not (word.isalpha() or self.listed.numeric) and is_digits(word):
            fix = f"{self.listed.source} lists words of letters. Give numbers with `words`."
            raise InputError(f"{quoted(text)} is a number, and {fix}")
        return word

    def is_word(self, text: str) -> bool:
        """Tell whether `parse` would take the text, listed or not."""
        try:
            self.parse(text)
        except InputError:
            return False
        return True

    def is_move(self, before: str, after: str) -> bool:
        """Tell whether two texts are words, listed or not, that are one move apart."""
        try:
            return self.rules.is_move(self.parse(before), self.parse(after))
        except InputError:
            return False

    def is_unfamiliar(self, word: str) -> bool:
        return self.familiar is not None and word not in self.familiar

    def finder(self, length: int) -> Finder:
        """Return the finder for the usable words that a word of this length could reach."""
        key = self.method, 0 if self.rules.add_drop else length
        if key not in self._finders:
            parts = [self.listed.words(each) for each in self._in_play([length])]
            words: AbstractSet[str] = parts[0] if len(parts) == 1 else set().union(*parts)
            usable = words - self.avoided if self.avoided else words
            self._finders[key] = FINDERS[self.method](usable, self.rules)
        return self._finders[key]

    def graph(self, length: int, budget: Budget) -> WordGraph[str]:
        """Return the whole graph, for jobs that visit most of it. The method must be `auto`."""
        finder = self.finder(length)
        assert isinstance(finder, Auto)
        budget.check(len(finder.words))
        return finder.graph(budget)

    def rings(self, word: str, budget: Budget) -> Iterator[set[str]]:
        """Yield the words at distance 0, 1, ... from a word, which need not be listed."""
        graph = self.graph(len(word), budget)
        return graph.rings(word, budget, self.finder(len(word)).neighbours(budget, word))

    def summary(self, *lengths: int) -> dict[str, str | int]:
        count = sum(len(self.listed.words(length)) for length in self._in_play(lengths))
        return {"source": self.listed.source, "count": count}

    def absence(self, word: str, suggest: bool = False) -> str:
        """Return the rest of a sentence on a word that is not listed, and any advice after it."""
        advice = self.listed.why_missing(word) or self._accent_advice(word)
        if suggest and not advice and (near := self.near_spellings(word)):
            advice = f"Did you mean {series(map(self.spell, near))}?"
        return f"is not in the list ({self.listed.source}). {advice or ''}".rstrip()

    def near_spellings(self, typed: str) -> list[str]:
        """Return the listed words one slip away, likeliest first."""
        size = len(typed)
        swaps = {typed[:i] + typed[i + 1] + typed[i] + typed[i + 2 :] for i in range(size - 1)}
        near = {word for word in swaps if word in self.listed}
        near.update(self._speller(size).neighbours(Budget(UNLIMITED), typed))
        rank = self.rank or (lambda word: 0)
        ranked = sorted(near - self.avoided, key=lambda x: (len(x) != size, rank(x), self.spell(x)))
        return ranked[:_SUGGESTIONS]

    def _accent_advice(self, word: str) -> str | None:
        if not self.spelling.is_usual:
            return None
        if (size := len(word)) not in self._accented:
            accented = sorted(filterfalse(str.isascii, self.listed.words(size)), reverse=True)
            self._accented[size] = {without_accents(each): each for each in accented}
        plain = without_accents(word)
        twin = plain if plain in self.listed else self._accented[size].get(plain)
        setting = '`alphabet="a-z"`' if plain.isascii() else "`alphabet`"
        return twin and f"But {twin} is, and {setting} ignores accents."

    def _speller(self, size: int) -> Finder:
        if size not in self._spellers:
            sizes = range(max(size - 1, 1), size + 2)
            words = set[str]().union(*map(self.listed.words, sizes))
            self._spellers[size] = FINDERS["substitute"](words, Rules(add_drop=True))
        return self._spellers[size]

    def _in_play(self, lengths: Iterable[int]) -> set[int]:
        return set(self.listed.lengths() if self.rules.add_drop else lengths)


class _Ranks(dict[str, Any]):
    """Each word's unfamiliarity and rarity as one rank, worked out when it is first needed."""

    def __init__(self, listed: Vocabulary, familiar: Vocabulary | None) -> None:
        self._listed, self._familiar = listed, familiar
        self._known: dict[int, tuple[Mapping[str, int], Mapping[str, float]]] = {}

    def __missing__(self, word: str) -> Any:
        if (length := len(word)) not in self._known:
            self._known[length] = self._listed.levels(length), self._listed.counts(length)
        levels, counts = self._known[length]
        penalty = levels.get(word, _COUNTED if word in counts else _UNRANKED)
        if self._familiar is not None and word not in self._familiar:
            penalty += _UNFAMILIAR
        count: Any = 1 if word in levels else counts.get(word, 1)
        if count == int(count):
            count = int(count)
        else:
            from ladder_cli.words.numbers import exact

            count = exact(count)
        self[word] = _Rarity(penalty, -count) if self._listed.has_counts else penalty
        return self[word]


class _Rarity(NamedTuple):
    """A rank on a list with counts. Adding two multiplies their counts, with no rounding."""

    penalty: int
    negated_count: Any

    def __add__(self, other: Any) -> Any:
        return _Rarity(self.penalty + other.penalty, -self.negated_count * other.negated_count)
