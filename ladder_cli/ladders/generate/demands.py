"""What is demanded of a puzzle: of its words, of its ends, and of the two ends as a pair."""

from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from operator import ne
from typing import NamedTuple

from ladder_cli.messages import plural
from ladder_cli.results.rows import Row
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.vocabulary import Vocabulary

Pair = frozenset[str]
"""The two ends of a puzzle. They have no order, since a puzzle and its reverse are the same."""


class Demands(NamedTuple):
    """The demands on one run's puzzles. The default of each field demands nothing."""

    letters: int
    unique: bool = False  # a puzzle must have only one shortest ladder
    familiar: Vocabulary | None = None  # the only words that an answer may hold
    never: Vocabulary | None = None  # words that no answer may hold
    ends: Vocabulary | None = None  # the only words that may be ends; they count as familiar
    target: str | None = None  # the target of every puzzle; it counts as familiar and fit
    past: AbstractSet[Pair] = frozenset()  # puzzles that must not be repeated
    detours: int | None = None  # the fewest that a puzzle may have
    unfit: Vocabulary | None = None  # a bundled dictionary's sensitive and awkward ("odd") words

    def may_use(self, word: str) -> bool:
        """Tell whether a word may stand in a puzzle's answer."""
        return self._flaw_of(word) is None

    def may_choose_as_end(self, word: str) -> bool:
        """Tell whether a usable word may be an end that the setter chooses."""
        return len(word) == self.letters and self._is_among_ends(word)

    def may_pair(self, start: str, target: str, moves: int) -> bool:
        """Tell whether two ends that are so many moves apart would make a puzzle."""
        if self.detours and count_detours(start, target, moves) < self.detours:
            return False
        return frozenset((start, target)) not in self.past

    def objection_to(self, answer: Sequence[str], spell: Callable[[str], str]) -> str | None:
        """Return a sentence on why a shortest ladder will not do, leaving `unique` aside."""
        for word in answer:
            if flaw := self._flaw_of(word):
                return f"Its answer holds {spell(word)}, which {flaw}."
        start, target = answer[0], answer[-1]
        if self.target is not None and target != self.target:
            return f"Its target is not {spell(self.target)}."
        for end in (start, target):
            if end != self.target and not self._is_among_ends(end):
                return f"Its end {spell(end)} is not among `ends`."
        detours = count_detours(start, target, moves=len(answer) - 1)
        if self.detours and detours < self.detours:
            return f"It has {plural(detours, 'detour')}, and `detours` asks for {self.detours}."
        if frozenset((start, target)) in self.past:
            return "It is among the puzzles to `exclude`."
        return None

    def _flaw_of(self, word: str) -> str | None:
        """Return what keeps a word out of the answers, as the rest of a sentence about it."""
        if self.never is not None and word in self.never:
            return "is among `never`"
        if word == self.target:
            return None
        if self.unfit is not None and word in self.unfit:
            return "is a sensitive or awkward word"
        if self.ends is not None and word in self.ends:
            return None
        if self.familiar is not None and word not in self.familiar:
            return "is not a familiar word"
        return None

    def _is_among_ends(self, word: str) -> bool:
        return self.ends is None or word in self.ends


def count_detours(start: str, target: str, moves: int) -> int:
    """Count the moves beyond one for each place in which the ends differ."""
    places_that_differ = sum(map(ne, start, target))
    return moves - places_that_differ


def pairs_in(rows: Iterable[Row], lexicon: Lexicon) -> set[Pair]:
    return {frozenset((lexicon.parse(row.start), lexicon.parse(row.target))) for row in rows}
