"""Many padlocks with the same symbols and the same dead ends, each posed by a row of a file."""

from collections.abc import Callable, Sequence
from collections.abc import Set as AbstractSet
from itertools import chain
from operator import ne

from ladder_cli.messages import InputError
from ladder_cli.puzzles.batch import Batch
from ladder_cli.puzzles.padlock.game import Padlock
from ladder_cli.puzzles.padlock.lock import Lock
from ladder_cli.puzzles.padlock.rings import DIGITS, spelled_out
from ladder_cli.puzzles.padlock.wheels import Wheels, wheels_for
from ladder_cli.results.rows import Row
from ladder_cli.words.spelling import canonical

ReadDeadEnds = Callable[[Wheels], list[str]]
"""Gives the dead ends in one file, checked against the wheels of a lock."""


class PadlockBatch(Batch[Padlock]):
    """Padlocks whose dead ends are `typed`, or come from `files`.

    A row's own dead ends take the place of those from files. `first_of_width` has the first row
    that was posed with each number of wheels.
    """

    puzzle = "padlock"

    def __init__(
        self, symbols: Sequence[str], typed: Sequence[str], files: Sequence[ReadDeadEnds]
    ) -> None:
        self._symbols = symbols
        self._typed = typed
        self._files = files
        self._legal_symbols = frozenset("".join(map(spelled_out, symbols)) or DIGITS)
        # The shared dead ends are checked once for each width, whether or not they fit it.
        self._dead_ends: dict[Wheels, AbstractSet[str]] = {}
        self._faults: dict[Wheels, str] = {}
        self.first_of_width: dict[int, Row] = {}

    def fits(self, text: str) -> bool:
        """Tell whether a cell of a file could be a code."""
        return bool(text) and self._legal_symbols.issuperset(canonical(text))

    def is_move(self, before: str, after: str) -> bool:
        """Tell whether two cells of a file could be consecutive codes of a path."""
        return len(before) == len(after) and sum(map(ne, before, after)) == 1

    def pose(self, row: Row) -> Padlock:
        wheels = wheels_for(row.start, row.target, self._symbols)
        start = wheels.parse(row.start)
        target = wheels.parse(row.target)
        self.first_of_width.setdefault(len(start), row)
        dead: AbstractSet[str]
        if row.deadends is None:
            dead = self._shared_dead_ends(wheels)
        else:
            dead = {wheels.parse(code) for code in [*self._typed, *row.deadends]}
        return Padlock(Lock(start, target, wheels, dead))

    def _shared_dead_ends(self, wheels: Wheels) -> AbstractSet[str]:
        if wheels in self._faults:
            raise InputError(self._faults[wheels])
        if wheels not in self._dead_ends:
            try:
                self._dead_ends[wheels] = self._read_dead_ends(wheels)
            except InputError as error:
                self._faults[wheels] = str(error)
                raise
        return self._dead_ends[wheels]

    def _read_dead_ends(self, wheels: Wheels) -> AbstractSet[str]:
        from_files = [read(wheels) for read in self._files]
        typed = [wheels.parse(code) for code in self._typed]
        # A dict keeps the file's order, in which a million codes are much quicker to visit.
        return dict.fromkeys(chain(typed, *from_files)).keys()
