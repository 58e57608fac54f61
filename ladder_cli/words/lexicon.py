"""A word list under a game's rules: which words may be used, and which are preferred."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet

from ladder_cli.errors import InputError
from ladder_cli.search.limits import UNLIMITED, Run
from ladder_cli.wording import quoted, series
from ladder_cli.words.neighbours import FINDERS, Auto, Finder
from ladder_cli.words.rules import Rules
from ladder_cli.words.spelling import is_digits, parse_word
from ladder_cli.words.wordlist import UNRANKED, WordList

_UNFAMILIAR = UNRANKED << 32  # outweighs the summed rarity of any ladder
_SUGGESTIONS = 5


class Lexicon:
    """Shared by every puzzle on one list, so each length is read and indexed at most once."""

    def __init__(
        self,
        listed: WordList,
        *,
        familiar: WordList | None = None,
        avoid: Iterable[str] = (),
        allow: Iterable[str] = (),
        method: str = "auto",
    ) -> None:
        if method not in FINDERS:
            raise InputError(f"{quoted(method)} is not a neighbour method. Use {series(FINDERS)}.")
        self.listed, self.method = listed, method
        self.familiar = familiar or listed.familiar()
        self.avoided = frozenset(map(parse_word, avoid))
        self.rules = Rules.allowing(allow)
        self.cost: Callable[[str], int] | None = None
        if self.familiar or listed.ranked:
            self.cost = _Costs(listed, self.familiar).__getitem__
        self._finders: dict[int | None, Finder] = {}
        self._spellers: dict[int, Finder] = {}

    def parse(self, text: str) -> str:
        word = parse_word(text)
        if is_digits(word) and not self.listed.numeric:
            raise InputError(
                f"{quoted(text)} is a number, and {self.listed.source} lists words of letters. "
                "Give a list of numbers with --words."
            )
        return word

    def finder(self, length: int) -> Finder:
        """Finds neighbours among the usable words that a word of this length could reach."""
        key = None if self.rules.add_drop else length
        if key not in self._finders:
            parts = [self.listed.words(each) for each in self._in_play([length])]
            words: AbstractSet[str] = parts[0] if len(parts) == 1 else set().union(*parts)
            usable = words - self.avoided if self.avoided else words
            self._finders[key] = FINDERS[self.method](usable, self.rules)
        return self._finders[key]

    def adjacency(self, length: int, run: Run) -> Mapping[str, Sequence[str]]:
        """The whole graph, for jobs that visit most of it. The method must be `auto`."""
        finder = self.finder(length)
        assert isinstance(finder, Auto)
        run.check(len(finder.words))
        finder.charge_to(run)
        return finder.adjacency()

    def summary(self, *lengths: int) -> dict[str, str | int]:
        count = sum(len(self.listed.words(length)) for length in self._in_play(lengths))
        return {"source": self.listed.source, "count": count}

    def near_spellings(self, typed: str) -> list[str]:
        """Listed words one slip away, likeliest first."""
        size = len(typed)
        swaps = {typed[:i] + typed[i + 1] + typed[i] + typed[i + 2 :] for i in range(size - 1)}
        near = {word for word in swaps if word in self.listed}
        near.update(self._speller(size).neighbours(typed))
        cost = self.cost or (lambda word: 0)
        ranked = sorted(near - self.avoided, key=lambda word: (len(word) != size, cost(word), word))
        return ranked[:_SUGGESTIONS]

    def _speller(self, size: int) -> Finder:
        if size not in self._spellers:
            sizes = range(max(size - 1, 1), size + 2)
            words = set[str]().union(*map(self.listed.words, sizes))
            self._spellers[size] = FINDERS["substitute"](words, Rules(add_drop=True))
            self._spellers[size].charge_to(Run(UNLIMITED))
        return self._spellers[size]

    def _in_play(self, lengths: Iterable[int]) -> set[int]:
        return set(self.listed.lengths() if self.rules.add_drop else lengths)


class _Costs(dict[str, int]):
    """Unfamiliarity and rarity in one number, worked out for a word when it is first needed."""

    def __init__(self, listed: WordList, familiar: WordList | None) -> None:
        self._listed, self._familiar = listed, familiar
        self._rarities: dict[int, Mapping[str, int]] = {}

    def __missing__(self, word: str) -> int:
        if len(word) not in self._rarities:
            self._rarities[len(word)] = self._listed.rarity(len(word))
        unfamiliar = self._familiar is not None and word not in self._familiar
        self[word] = unfamiliar * _UNFAMILIAR + self._rarities[len(word)].get(word, UNRANKED)
        return self[word]
