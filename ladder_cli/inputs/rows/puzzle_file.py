"""Puzzles as the library takes them: in a file, or as any rows or pairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, islice

from ladder_cli.inputs.rows.fields import Ends, Fields, Tests
from ladder_cli.inputs.rows.puzzles import read_rows
from ladder_cli.inputs.source import File, source_of
from ladder_cli.messages import InputError, Notes, quoted
from ladder_cli.results.generated import GeneratedPuzzle
from ladder_cli.results.rows import Row
from ladder_cli.words.rules import Rules

Named = str | Mapping[str, str]
"""The names of a file's fields, as in "start=first,moves=steps"."""


class PuzzleFile:
    """A file of puzzles. It is read when it is iterated over, or by the job that it is given to.

    Attributes:
        name: The name of the file.
    """

    def __init__(self, file: File, fields: Named, ends: Ends, notes: Notes) -> None:
        """The `ends` are the start and the target of rows that have none."""
        self._source, self._ends, self._notes = source_of(file), ends, notes
        self.name = self._source.name
        self._named = _named(fields) if isinstance(fields, str) else fields

    def __repr__(self) -> str:
        return f"<PuzzleFile {self.name}>"

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(self.chunks((str.isalnum, Rules().is_move)))

    def chunks(self, tests: Tests, wanted: str = "pars") -> Iterator[list[Row]]:
        """Yield the rows as they come, for a job that wants their "pars", "ends" or "answers"."""
        for end in (end for end in self._ends if end is not None and not tests[0](end)):
            raise InputError(f"{quoted(end)} can't be an end. Check its letters or symbols.")
        fields = Fields(tests, self._named, self._ends, wanted == "answers")
        fields.checks_par = wanted != "pars"  # so that nothing is said of other numbers
        for chunk in read_rows(self._source, self._notes, fields):
            yield [row._replace(file=self.name) for row in chunk]
            self._notes.flush()


Puzzles = PuzzleFile | Iterable[Row | GeneratedPuzzle | Sequence[str]]


def read_puzzles(
    file: File, *, fields: Named = "", from_: str | None = None, to: str | None = None
) -> PuzzleFile:
    """Return the puzzles of a file, for `WordList` to solve, judge or set out.

    Args:
        file: A path. The file is not opened until its rows are needed.
        fields: Which of its keys or columns is which field, as in "start=first,moves=steps".
        from_: The start of the rows that have none.
        to: The target of the rows that have none.

    >>> from pathlib import Path
    >>> _ = Path("may.csv").write_text("from,to,steps\\nlamp,fire,4\\n")
    >>> list(read_puzzles("may.csv", fields="moves=steps"))
    [Row(line=2, start='lamp', target='fire', expected_moves=4, file='may.csv')]
    """
    return PuzzleFile(file, fields, (from_, to), Notes())


def chunks_of(puzzles: Puzzles, tests: Tests, wanted: str) -> Iterator[list[Row]]:
    """Yield any puzzles as rows. Chunks of an iterator grow, so its first is answered at once."""
    if isinstance(puzzles, PuzzleFile):
        yield from puzzles.chunks(tests, wanted)
        return
    if isinstance(puzzles, str):
        raise InputError(f"{quoted(puzzles)} is no puzzles. Pass a file's name to read_puzzles.")
    rows = (_row(line, puzzle, wanted) for line, puzzle in enumerate(puzzles, 1))
    for turn in count(13 if isinstance(puzzles, Sequence) else 0):
        if not (chunk := list(islice(rows, 1 << min(turn, 13)))):
            return
        yield chunk


def _row(line: int, puzzle: Row | GeneratedPuzzle | Sequence[str], wanted: str) -> Row:
    if isinstance(puzzle, Row):
        return puzzle
    if isinstance(puzzle, GeneratedPuzzle):
        words: Sequence[str] = puzzle.path or [puzzle.start, puzzle.target]
    else:
        words = puzzle.split() if isinstance(puzzle, str) else getattr(puzzle, "path", puzzle)
    if wanted == "answers":
        return Row(line, path=list(words))
    if len(words) < 2 or not all(isinstance(word, str) for word in words):
        return Row(line, fault="A puzzle is a start and a target, or a whole path.")
    row = Row(line, words[0], words[-1], path=list(words) if words[2:] else None)
    ways = getattr(puzzle, "shortest_count", None)  # as of a puzzle that `generate` made
    return row._replace(date=getattr(puzzle, "date", None), shortest_count=ways and str(ways))


def _named(fields: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in fields.split(",") if fields]
    for field in (field for field, _, name in pairs if not name.strip()):
        raise InputError(f"{quoted(field)} in `fields` has no name. Write it like start=first.")
    return {field.strip(): name.strip() for field, _, name in pairs}
