"""What a setter asks of puzzles. Each demand is one filter, on words, on ends or on pairs."""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from ladder_cli.puzzles.ladder.vocabulary import Vocabulary


class Demands(NamedTuple):
    letters: int
    unique: bool = False
    familiar: Vocabulary | None = None
    never: Vocabulary | None = None
    ends: Vocabulary | None = None
    target: str | None = None
    past: AbstractSet[frozenset[str]] = frozenset()

    def may_use(self, word: str) -> bool:
        """Tell whether a word may stand on a puzzle's first ladder."""
        if self.never and word in self.never:
            return False
        is_given = word == self.target or (self.ends is not None and word in self.ends)
        return is_given or self.familiar is None or word in self.familiar

    def may_start(self, word: str) -> bool:
        """Tell whether a usable word may be an end of the setter's choosing."""
        return len(word) == self.letters and (self.ends is None or word in self.ends)

    def may_pair(self, start: str, target: str) -> bool:
        return not self.past or frozenset((start, target)) not in self.past

    def each_dropped(self) -> Iterator[tuple[str, "Demands"]]:
        """Yield the name of each demand that was made, with the demands that are left."""
        for name, nothing in self._field_defaults.items():
            if getattr(self, name):
                yield name, self._replace(**{name: nothing})
