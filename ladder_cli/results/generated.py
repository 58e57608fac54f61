"""What `generate` returns: a run that yields puzzles."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

COLUMNS = ("start", "target", "moves", "shortest_count", "path", "date")
"""The columns of the CSV that `generate` prints. The last is there only if the run is dated."""

_PRINTED_ONLY_IF_SET = ("date", "detours", "replaced")


class _PuzzleTuple(NamedTuple):
    """The part of a generated puzzle that unpacks. Callers count on its length and order."""

    start: str
    target: str
    moves: int | None
    shortest_count: int | None
    path: list[str] | None
    date: str | None
    seed: int | None
    detours: int | None = None
    replaced: bool | None = None


class GeneratedPuzzle(_PuzzleTuple):
    """A puzzle with its answer. It unpacks as a tuple of the attributes up to `replaced`.

    In a mended calendar, whatever a broken row leaves unsaid is None.

    Attributes:
        start, target: Its ends.
        moves: Its par.
        shortest_count: How many shortest ladders it has.
        path: Its answer: the first of those ladders that meets the demands.
        date: Its day, such as "2027-01-04", if the run is dated.
        seed: The seed of the run that made it.
        detours: How far its par exceeds the number of letters that differ, if that was asked.
        replaced: In a mended calendar, whether it is a new puzzle. Otherwise None.
        list: The word list's `source`, and the `count` of its words in play.
        own_fields: In a mended calendar, the row's other columns or keys. In a replacement, the
            keys stay and their values are None. Outside a mended calendar, it is empty.

    >>> from ladder_cli import WordList
    >>> (puzzle,) = WordList("demo").generate(letters=4, moves=4, seed=1)
    >>> puzzle[:3]
    ('lamp', 'fire', 4)
    >>> puzzle.to_dict()["path"]
    ['lamp', 'lame', 'fame', 'fare', 'fire']
    """

    list: dict[str, str | int] | None = None
    own_fields: Mapping[str, Any] = {}

    def _replace(self, /, **fields: Any) -> "GeneratedPuzzle":
        """Return a changed copy. NamedTuple._replace would lose `list` and `own_fields`."""
        copy = super()._replace(**fields)
        copy.list = self.list
        copy.own_fields = self.own_fields
        return copy

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `generate` prints as JSON."""
        record = self._asdict()
        for key in _PRINTED_ONLY_IF_SET:
            if record[key] is None:
                del record[key]
        if self.shortest_count is not None:
            record["shortest_count"] = str(self.shortest_count)  # JSON would round a large number
        record["list"] = self.list
        for name, value in self.own_fields.items():
            record[unused_name(name, taken=record)] = value
        return record


def unused_name(name: str, *, taken: Container[str]) -> str:
    """Return the name under which a user's own field is printed, clear of the `taken` names."""
    while name in taken:
        name = f"own_{name}"
    return name


class Shortfall(NamedTuple):
    """Why a puzzle that was wanted is missing. The status is "unsolvable" or "gave_up"."""

    status: str
    reason: str


class PuzzleRun(Iterator[GeneratedPuzzle]):
    """An iterator that makes each puzzle when it is asked for, and says how it has fared.

    Pickling a run makes all its remaining puzzles first, so the copy needs no word list.

    Attributes:
        seed: The seed that makes the same puzzles again.
        wanted: How many puzzles were asked for.
        made: How many it has yielded so far.
        is_dated: Whether its puzzles have dates.
        own_columns: The names of their `own_fields`.
        status: "unfinished" at first, and "solved" once every puzzle is made. If it falls short,
            "unsolvable", or "gave_up" where a limit was the cause.
        reason: Why it fell short, or "" if it has not.

    >>> from ladder_cli import WordList
    >>> run = WordList("demo").generate(letters=4, moves=4, count=3, seed=1)
    >>> run
    <PuzzleRun unfinished: 0 of 3 made, seed 1>
    >>> [puzzle.start for puzzle in run], run.status
    (['lamp', 'mild', 'game'], 'solved')
    """

    def __init__(
        self,
        outcomes: Iterable[GeneratedPuzzle | Shortfall],
        *,
        seed: int,
        wanted: int,
        is_dated: bool,
        own_columns: Sequence[str] = (),
    ) -> None:
        self.seed = seed
        self.wanted = wanted
        self.made = 0
        self.is_dated = is_dated
        self.own_columns = list(own_columns)
        self._outcomes = iter(outcomes)
        self._shortfalls: list[Shortfall] = []

    @property
    def status(self) -> str:
        if any(shortfall.status == "gave_up" for shortfall in self._shortfalls):
            return "gave_up"
        if self._shortfalls:
            return "unsolvable"
        return "solved" if self.made == self.wanted else "unfinished"

    @property
    def reason(self) -> str:
        return " ".join(shortfall.reason for shortfall in self._shortfalls)

    def __next__(self) -> GeneratedPuzzle:
        for outcome in self._outcomes:
            if isinstance(outcome, GeneratedPuzzle):
                self.made += 1
                return outcome
            self._shortfalls.append(outcome)
        raise StopIteration

    def __repr__(self) -> str:
        progress = f"{self.made:,} of {self.wanted:,} made"
        return f"<PuzzleRun {self.status}: {progress}, seed {self.seed}>"

    def __getstate__(self) -> dict[str, Any]:
        """A generator can't be pickled, so put an iterator over a list in its place."""
        self._outcomes = iter(list(self._outcomes))
        return vars(self)
