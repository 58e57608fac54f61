"""Sets of words as the bits of integers, for much faster union and intersection.

Such an integer is a *mask*. Setting or reading its bits one by one would copy it each time, so
masks are made and read through their binary digits, as text.
"""

from collections import deque
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from ladder_cli.search.blocks import on_a_path
from ladder_cli.search.budget import Budget
from ladder_cli.words.graph import WordGraph

_DIGIT_ONE = ord("1")
_DIGITS_TO_TRUTHS = bytes.maketrans(b"01", b"\0\1")
_NEIGHBOURHOODS_REMEMBERED = 24

# Each end of a ladder may be any of several words. These two stand just outside the ends, and are
# linked to all of those.
_ENTRANCE = "<"
_EXIT = ">"


class _Neighbourhood(NamedTuple):
    """The masks of some words and of their neighbours."""

    words: int
    neighbours: int


class Masks:
    """Makes and reads masks of the words of one graph."""

    def __init__(self, graph: WordGraph[str], budget: Budget) -> None:
        self.graph = graph
        self._budget = budget
        self._words = list(graph.links)  # in the order of a mask's digits, so highest bit first
        self.bit_of = {word: bit for bit, word in enumerate(reversed(self._words))}
        self._recent: deque[_Neighbourhood] = deque(maxlen=_NEIGHBOURHOODS_REMEMBERED)

    def of(self, words: Iterable[str]) -> int:
        """Return the mask of some words."""
        digits = bytearray(b"0") * (len(self._words) + 1)  # one more, so that it is never empty
        for bit in map(self.bit_of.__getitem__, words):
            digits[bit] = _DIGIT_ONE
        return int(digits[::-1], 2)

    def words(self, mask: int) -> set[str]:
        """Return the words in a mask."""
        digits = f"{mask:b}".zfill(len(self._words)).encode()
        return set(compress(self._words, digits.translate(_DIGITS_TO_TRUTHS)))

    def around(self, mask: int) -> int:
        """Return the mask of some words' neighbours.

        A mask is often a superset of a recent one, as along a gap. So the recent answer is reused,
        and only the added words are looked up.
        """
        self._budget.check()
        known = self._largest_known_part(mask)
        if known.words == mask:
            return known.neighbours
        new_words = self.words(mask & ~known.words)
        neighbours = known.neighbours | self.of(self.graph.around(new_words))
        self._recent.append(_Neighbourhood(mask, neighbours))
        return neighbours

    def _largest_known_part(self, mask: int) -> _Neighbourhood:
        parts = [known for known in self._recent if known.words & mask == known.words]
        return max(parts, key=lambda part: part.words.bit_count(), default=_Neighbourhood(0, 0))

    def on_a_ladder(self, *, firsts: int, lasts: int, usable: int) -> int:
        """Return the usable words that lie on a ladder from one of the firsts to a last."""
        first_words = self.words(firsts)
        last_words = self.words(lasts & usable)
        usable_words = self.words(usable)

        def links(word: str) -> Iterable[str]:
            if word == _EXIT:
                return last_words
            self._budget.check()
            near = usable_words.intersection(self.graph.neighbours(word))
            if word in first_words:
                near.add(_ENTRANCE)
            if word in last_words:
                near.add(_EXIT)
            return near

        return self.of(on_a_path(links, _ENTRANCE, _EXIT) & usable_words)
