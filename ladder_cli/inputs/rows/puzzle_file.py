"""Puzzles as the library takes them: in files, or as any rows or pairs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Literal

from ladder_cli.inputs.rows.answers import AnswerReader
from ladder_cli.inputs.rows.chunks import read_chunks
from ladder_cli.inputs.rows.coverage import Checks, Coverage
from ladder_cli.inputs.rows.fields import FieldNames
from ladder_cli.inputs.rows.fields import Named as Named
from ladder_cli.inputs.rows.guess.answer_head import AnswerHead
from ladder_cli.inputs.rows.guess.puzzle_head import PuzzleHead
from ladder_cli.inputs.rows.objects import PuzzleObject, chunks_of_objects
from ladder_cli.inputs.rows.puzzles import PuzzleReader
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.inputs.source import File, Source, source_of
from ladder_cli.messages import InputError, Notes, quoted
from ladder_cli.results.rows import Row
from ladder_cli.words.rules import Rules

Purpose = Literal["ends", "pars", "strict", "keep", "answers"]
"""What a job wants of the rows, and so what it is warned of when a file has more.

"ends" only uses the puzzles. "pars" checks their pars and caps, and "strict" their stored ladders
too. "keep" is "strict" for rows that are to be written out again. "answers" judges their paths.
"""


class PuzzleFile:
    """The puzzles of a file. It is read when it is iterated over, or by the job it is given to.

    Attributes:
        name: The name of the file.
        checks: Which of par, cap, path and count its rows have given so far.
    """

    def __init__(
        self,
        file: File,
        *,
        fields: Named = "",
        from_: str | None = None,
        to: str | None = None,
        notes: Notes | None = None,
    ) -> None:
        self._source = source_of(file)
        self.name = self._source.name
        self._fields = FieldNames(fields)
        ends = {"start": from_, "target": to}
        self._default_ends = {field: end for field, end in ends.items() if end is not None}
        self._notes = notes or Notes()
        self.checks = Checks()

    def __repr__(self) -> str:
        return f"<PuzzleFile {self.name}>"

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(self.chunks(Shapes(str.isalnum, Rules().is_move), "pars"))

    def chunks(self, shapes: Shapes, purpose: Purpose) -> Iterator[list[Row]]:
        """Yield the rows as they come, and then warn of whatever the job leaves unchecked."""
        self._require_ends_to_fit(shapes)
        return self._chunks_in(self._source, shapes, purpose)

    def _require_ends_to_fit(self, shapes: Shapes) -> None:
        for end in self._default_ends.values():
            if not shapes.fits(end):
                raise InputError(f"{quoted(end)} can't be an end. Check its letters or symbols.")

    def _chunks_in(self, source: Source, shapes: Shapes, purpose: Purpose) -> Iterator[list[Row]]:
        read = self._answers_in if purpose == "answers" else partial(self._puzzles_in, purpose)
        for chunk in read(source, shapes):
            yield chunk
            self._notes.flush()

    def _answers_in(self, source: Source, shapes: Shapes) -> Iterator[list[Row]]:
        reader = AnswerReader(source.name, shapes, self._fields, self._default_ends)
        return read_chunks(source, reader, partial(AnswerHead, reader=reader), self._notes)

    def _puzzles_in(self, purpose: Purpose, source: Source, shapes: Shapes) -> Iterator[list[Row]]:
        is_confirmed = bool(self._fields.declared)  # whoever names a field has looked at the file
        coverage = Coverage(
            shapes,
            self.checks,
            of_pars=purpose != "ends" and not is_confirmed,
            of_paths=purpose in ("strict", "keep") and not is_confirmed,
        )
        reader = PuzzleReader(
            source.name,
            shapes,
            self._fields,
            self._default_ends,
            coverage=coverage,
            keeps_others=purpose == "keep",
        )
        yield from read_chunks(source, reader, partial(PuzzleHead, reader=reader), self._notes)
        for warning in coverage.warnings(source.name):
            self._notes.warn(warning)


class PuzzleFiles(PuzzleFile):
    """The puzzles of a command's files, one after another.

    A file that can't be read costs the others nothing: its error is told, and they go on.

    Attributes:
        unread: The names of the files that had an error.
    """

    def __init__(
        self,
        sources: Sequence[Source],
        *,
        fields: Named,
        from_: str | None,
        to: str | None,
        notes: Notes,
    ) -> None:
        super().__init__(sources[0], fields=fields, from_=from_, to=to, notes=notes)
        self._sources = sources
        self.unread: list[str] = []

    @property
    def are_several(self) -> bool:
        return len(self._sources) > 1

    def chunks(self, shapes: Shapes, purpose: Purpose) -> Iterator[list[Row]]:
        self._require_ends_to_fit(shapes)
        for source in self._sources:
            try:
                yield from self._chunks_in(source, shapes, purpose)
            except InputError as error:
                self.unread.append(source.name)
                if len(self.unread) == len(self._sources):
                    raise
                self._notes.alert(f"Error: {error}")


Puzzles = PuzzleFile | Iterable[PuzzleObject]


def read_puzzles(
    file: File, *, fields: Named = "", from_: str | None = None, to: str | None = None
) -> PuzzleFile:
    """Return the puzzles of a file, for `WordList` to solve, judge or set out.

    Args:
        file: A path. The file is not opened until its rows are needed.
        fields: Which key, column or position is which field, as in "start=first,moves=3".
        from_: The start of the rows that have none.
        to: The target of the rows that have none.

    >>> from pathlib import Path
    >>> _ = Path("may.csv").write_text("from,to,steps\\nlamp,fire,4\\n")
    >>> list(read_puzzles("may.csv", fields="moves=steps"))
    [Row(line=2, start='lamp', target='fire', expected_moves=4, file='may.csv')]
    """
    return PuzzleFile(file, fields=fields, from_=from_, to=to)


def chunks_of(puzzles: Puzzles, shapes: Shapes, purpose: Purpose) -> Iterator[list[Row]]:
    """Yield any puzzles as rows."""
    if isinstance(puzzles, PuzzleFile):
        yield from puzzles.chunks(shapes, purpose)
    elif isinstance(puzzles, str):
        raise InputError(
            f"Expected puzzles, but got the string {quoted(puzzles)}. "
            "To read a file, pass read_puzzles(name)."
        )
    else:
        yield from chunks_of_objects(puzzles, are_answers=purpose == "answers")
