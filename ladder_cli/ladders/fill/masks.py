"""Sets of words as the bits of integers, which join and meet hundreds of times as fast."""

from collections import deque
from collections.abc import Iterable
from itertools import compress

from ladder_cli.search.blocks import on_a_path
from ladder_cli.search.budget import Budget
from ladder_cli.words.graph import WordGraph

_ONE, _TRUTHS = ord("1"), bytes.maketrans(b"01", b"\0\1")
_BEFORE, _BEYOND = "<", ">"  # stand outside a ladder's ends, which may then be any of several
_REMEMBERED = 24


class Masks:
    def __init__(self, graph: WordGraph[str], budget: Budget) -> None:
        self.graph, self._words, self._budget = graph, list(graph.links), budget
        self.bits = {word: bit for bit, word in enumerate(reversed(self._words))}
        self._recent = deque[tuple[int, int]](maxlen=_REMEMBERED)

    def of(self, words: Iterable[str]) -> int:
        digits = bytearray(b"0" * (len(self.bits) + 1))
        for bit in map(self.bits.__getitem__, words):
            digits[~bit] = _ONE
        return int(digits, 2)

    def words(self, mask: int) -> set[str]:
        digits = f"{mask:0{len(self._words)}b}".encode()
        return set(compress(self._words, digits.translate(_TRUTHS)))

    def around(self, mask: int) -> int:
        """Return some words' neighbours. Along a gap the words grow, so only the new ones cost."""
        self._budget.check()
        parts = (pair for pair in self._recent if pair[0] & mask == pair[0])
        known, near = max(parts, key=lambda pair: pair[0].bit_count(), default=(0, 0))
        if known != mask:
            near |= self.of(self.graph.around(self.words(mask ^ known)))
            self._recent.append((mask, near))
        return near

    def on_a_ladder(self, firsts: Iterable[str], lasts: int, usable: int) -> int:
        """Return the usable words that lie on a ladder from one of the firsts to a last."""
        starts, ends, words = set(firsts), self.words(lasts & usable), self.words(usable)

        def links(word: str) -> Iterable[str]:
            if word == _BEYOND:
                return ends
            near = words.intersection(self.graph.neighbours(word))
            self._budget.check()
            near.update([_BEFORE] * (word in starts), [_BEYOND] * (word in ends))
            return near

        return self.of(on_a_path(links, _BEFORE, _BEYOND) & words)
