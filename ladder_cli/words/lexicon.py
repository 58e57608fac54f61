"""A word list under a game's rules: which words may be used, and which are preferred."""

from collections.abc import Callable, Iterable, Iterator
from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, Any

from ladder_cli.messages import InputError, quoted, series
from ladder_cli.search.budget import Budget
from ladder_cli.words.cache import Cache
from ladder_cli.words.neighbours import FINDERS, Auto, Finder
from ladder_cli.words.ranks import Ranks
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import is_digits
from ladder_cli.words.vocabulary import Vocabulary, Without

if TYPE_CHECKING:
    from ladder_cli.words.graph import WordGraph
    from ladder_cli.words.suggestions import Suggester

_MOST_SUGGESTIONS = 5
_EVERY_LENGTH = 0  # one finder serves all lengths where a move can change the length


class Lexicon:
    """Shared by every puzzle on one list, so each length is read and indexed at most once.

    Its words have one character for each letter: `parse` makes one of what a user typed, and
    `spell` gives the text back. It can be pickled, which leaves its indexes behind.

    Attributes:
        listed: All the words, the avoided ones too.
        avoided: The words that no ladder may use.
        familiar: The words that people know, if anything says which.
        sensitive: The words that are unfit to print, if the list is a bundled dictionary.
        rank: Gives a word's rank, the lower the better, if some words are preferred to others.
        prices: A cache of move prices, by measure and then by word. Ladder searches fill it.
        method: The name of the way in which neighbours are found.
    """

    def __init__(
        self, listed: Vocabulary, familiar: Vocabulary | None, avoid: Iterable[str], rules: Rules
    ) -> None:
        """Unless `familiar` is given, a bundled dictionary's familiar words are its common ones."""
        self.rules = rules
        self.method = "auto"
        self.spelling = listed.spelling
        # Long jobs spell many words, and `str` returns a word faster than a method could.
        self.spell: Callable[[str], str] = str if self.spelling.is_usual else self.spelling.spell
        self.letters = self.spelling.letters
        self.avoided = frozenset(map(self.spelling.parse, avoid))
        self._given_familiar = familiar
        self._set_list(listed)

    def on(self, listed: Vocabulary) -> "Lexicon":
        """Return a copy that has another word list, and the same rules. It shares no index."""
        other = self._copy()
        other._set_list(listed)
        return other

    def using(self, method: str) -> "Lexicon":
        """Return a lexicon that finds neighbours by this method, and is otherwise the same."""
        if method not in FINDERS:
            raise InputError(f"{quoted(method)} is not a neighbour method. Use {series(FINDERS)}.")
        if method == self.method:
            return self
        other = self._copy()
        other.method = method
        return other

    def as_given(self) -> "Lexicon":
        """Return a copy in which sensitive words are not taken out of the familiar ones."""
        other = self._copy()
        other._set_familiar(self._given_familiar or self.listed.companion("common"))
        return other

    def allows(self, word: str) -> bool:
        """Tell whether a word may stand on a ladder."""
        return word in self.listed and word not in self.avoided

    def parse(self, text: str) -> str:
        """Return the word that a user typed, which need not be listed."""
        word = self.spelling.parse(text)
        if not word.isalpha() and is_digits(word) and not self.listed.numeric:
            raise InputError(
                f"{quoted(text)} is a number, and {self.listed.source} lists words of letters. "
                "Give a list of numbers with `words`."
            )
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
        """Tell whether some words are known to be familiar, and this is not one of them."""
        return self.familiar is not None and word not in self.familiar

    def finder(self, length: int) -> Finder:
        """Return the finder for the usable words that a word of this length could reach."""
        key = (self.method, _EVERY_LENGTH if self.rules.add_drop else length)
        if key not in self._finders:
            self._finders[key] = FINDERS[self.method](self._usable_words(length), self.rules)
        return self._finders[key]

    def graph(self, length: int, budget: Budget) -> "WordGraph[str]":
        """Return the whole graph, for jobs that visit most of it. The method must be `auto`."""
        finder = self.finder(length)
        assert isinstance(finder, Auto)
        budget.check(len(finder.words))
        return finder.graph(budget)

    def rings(self, word: str, budget: Budget) -> Iterator[set[str]]:
        """Yield the words at distance 0, 1, ... from a word, which need not be listed."""
        graph = self.graph(len(word), budget)
        neighbours = self.finder(len(word)).neighbours(budget, word)
        return graph.rings(word, budget, beside=neighbours)

    def summary(self, *lengths: int) -> dict[str, str | int]:
        """Return the list's `source`, and its `count` of words in play at these lengths."""
        if lengths not in self._word_counts:  # kept, since a batch asks again for each row
            in_play = self._lengths_in_play(lengths)
            self._word_counts[lengths] = sum(len(self.listed.words(length)) for length in in_play)
        return {"source": self.listed.source, "count": self._word_counts[lengths]}

    def absence(self, word: str, suggest: bool = False) -> str:
        """Return "is not in the list (...)." and any advice, to follow the word in a message."""
        sentence = f"is not in the list ({self.listed.source})."
        advice = self.listed.why_missing(word) or self._suggester().accent_advice(word)
        if advice:
            return f"{sentence} {advice}"
        if suggest and (near := self.near_spellings(word)):
            return f"{sentence} Did you mean {series(map(self.spell, near))}?"
        return sentence

    def near_spellings(self, typed: str) -> list[str]:
        """Return the few usable words that are one slip away, likeliest first."""

        def unlikeliness(word: str) -> tuple[bool, Any, str]:
            rank = self.rank(word) if self.rank else 0
            return len(word) != len(typed), rank, self.spell(word)

        near = self._suggester().one_slip_from(typed) - self.avoided
        return sorted(near, key=unlikeliness)[:_MOST_SUGGESTIONS]

    def _copy(self) -> "Lexicon":
        from copy import copy

        return copy(self)

    def _set_list(self, listed: Vocabulary) -> None:
        self.listed = listed
        self.sensitive = listed.companion("sensitive")
        self._finders: Cache[tuple[str, int], Finder] = Cache()  # by method and length
        self._word_counts: Cache[tuple[int, ...], int] = Cache()  # by the lengths asked for
        self._made_suggester: Suggester | None = None
        self._set_familiar(self._familiar_but_not_sensitive())

    def _familiar_but_not_sensitive(self) -> Vocabulary | None:
        """Return the familiar words less the sensitive ones.

        The sensitive words are known if the main list or the familiar list is a bundled dictionary.
        """
        familiar = self._given_familiar or self.listed.companion("common")
        if familiar is None:
            return None
        sensitive = self.sensitive or familiar.companion("sensitive")
        if sensitive is None:
            return familiar
        return Without(familiar, sensitive)

    def _set_familiar(self, familiar: Vocabulary | None) -> None:
        self.familiar = familiar
        self.prices: Cache[str, dict[str, Any]] = Cache()
        self.rank: Callable[[str], Any] | None = None
        if familiar or self.listed.has_levels or self.listed.has_counts:
            self.rank = Ranks(self.listed, familiar).__getitem__

    def _suggester(self) -> "Suggester":
        if self._made_suggester is None:
            from ladder_cli.words.suggestions import Suggester

            self._made_suggester = Suggester(self.listed)
        return self._made_suggester

    def _usable_words(self, length: int) -> AbstractSet[str]:
        parts = [self.listed.words(each) for each in self._lengths_in_play([length])]
        # The list's own set is used where it can be, since a copy may take much memory.
        words = parts[0] if len(parts) == 1 else set[str]().union(*parts)
        if self.avoided:
            return words - self.avoided
        return words

    def _lengths_in_play(self, lengths: Iterable[int]) -> set[int]:
        if self.rules.add_drop:
            return set(self.listed.lengths())
        return set(lengths)
