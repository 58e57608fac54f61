"""What a setter asks of puzzles. Each demand is one filter, on words, on ends or on pairs."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from operator import ne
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
    detours: int | None = None
    unfit: Vocabulary | None = None  # to print, unless as the target that was asked for

    def may_use(self, word: str) -> bool:
        """Tell whether a word may stand on a puzzle's first ladder."""
        if self.never and word in self.never:
            return False
        if word == self.target or (self.unfit and word in self.unfit):
            return word == self.target
        is_given = self.ends is not None and word in self.ends
        return is_given or self.familiar is None or word in self.familiar

    def may_start(self, word: str) -> bool:
        """Tell whether a usable word may be an end of the setter's choosing."""
        return len(word) == self.letters and (self.ends is None or word in self.ends)

    def may_pair(self, start: str, target: str, moves: int) -> bool:
        is_direct = self.detours and detours(start, target, moves) < self.detours
        return not is_direct and frozenset((start, target)) not in self.past

    def are_met(self, path: Sequence[str]) -> bool:
        """Tell whether a shortest ladder of any words would do as a puzzle, if it is unique."""
        start, target = path[0], path[-1]
        chosen = (start,) if self.target else (start, target)
        has_ends = self.target in (None, target) and all(x in (self.ends or chosen) for x in chosen)
        return (
            has_ends
            and self.may_pair(start, target, len(path) - 1)
            and all(map(self.may_use, path))
        )

    def each_dropped(self) -> Iterator[tuple[str, "Demands"]]:
        """Yield the name of each demand that was made, with the demands that are left."""
        for name, nothing in self._field_defaults.items():
            if getattr(self, name):
                yield name, self._replace(**{name: nothing})


def detours(start: str, target: str, moves: int) -> int:
    """Count the moves beyond one for each place in which the ends differ."""
    return moves - sum(map(ne, start, target))
